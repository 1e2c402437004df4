#pragma once

#include "models/editor/Field.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace stowage {

class Label;

// The box below the form that describes the current field.
class FieldHelp : public QWidget {
    Q_OBJECT

public:
    explicit FieldHelp(QWidget* parent);

    // The root of the form gives the description of the kind.
    void describe(const Field& field, const QString& description);
    // Leaves the description to the tooltip.
    void setBrief(bool isBrief);

signals:
    void actionRequested(stowage::FieldAction action);
    void menuRequested(const QPoint& onScreen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* makeButton(FieldAction action, const QString& tip);

    Label* m_path;
    Label* m_facts;
    QPushButton* m_recreate;
    QPushButton* m_clone;
    QToolButton* m_more;
    QPlainTextEdit* m_description;
};

} // namespace stowage
