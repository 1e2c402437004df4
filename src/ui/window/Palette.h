#pragma once

#include "models/ObjectSearch.h"

#include <QDialog>

class QLineEdit;
class QMainWindow;
class QMenu;

namespace stowage {

class Browser;
class ListView;
class Reviews;

// Reaches any kind, object, connection or command by typing. It deletes itself.
class Palette : public QDialog {
    Q_OBJECT

public:
    Palette(QMainWindow& window, Browser& browser, Reviews& reviews);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Choice {
        QString name;
        QString detail;
        QStringList aliases;
        std::function<void()> run;
    };

    void addCommands(const QMenu& menu, const QString& prefix, const QString& detail);
    void addPlaces();
    Task<> search();
    void showChoices(const QList<ObjectRef>& objects);
    void runChosen();

    Browser& m_browser;
    QLineEdit* m_text;
    ListView* m_list;
    QList<Choice> m_fixed;
    QList<Choice> m_shown;
    bool m_hasMoved = false; // from the first row
    std::unique_ptr<ObjectSearch> m_objects;
    Task<> m_searching;
};

} // namespace stowage
