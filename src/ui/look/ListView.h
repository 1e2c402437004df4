#pragma once

#include "ui/look/Look.h"

#include <QTreeWidget>

namespace stowage {

// A short list with headings, whose rows are replaced in place, so that the selection and the scroll
// position stay.
class ListView : public QTreeWidget {
    Q_OBJECT

public:
    struct Cell {
        Cell(QString text = {}, look::Tone tone = look::Tone::Plain, QString tooltip = {})
            : text(std::move(text))
            , tone(tone)
            , tooltip(std::move(tooltip))
        {}

        QString text;
        look::Tone tone;
        QString tooltip; // without one, text that is cut off shows
    };
    struct Entry {
        QString key; // tells the row from all others
        QList<Cell> cells;
        QVariant data;
    };

    ListView(const QString& name, const QStringList& headings, QWidget* parent = nullptr);

    void setEntries(const QList<Entry>& entries);
    // Shown in place of no rows.
    void setEmptyText(const QString& text);
    // Of the selected row; invalid without one.
    QVariant chosenData() const;
    static QVariant dataOf(const QTreeWidgetItem* item);

signals:
    // By the user.
    void chosen();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    QString m_emptyText;
    bool m_isFilling = false;
};

} // namespace stowage
