#include "ui/window/Help.h"

#include "base/Tr.h"
#include "base/Yaml.h"
#include "ui/look/ActionDialog.h"

#include <QHeaderView>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

namespace stowage {

namespace {

QTreeWidget* showTable(QMainWindow& window, const QString& title, const QString& text,
                       const QStringList& headings, int rows)
{
    auto* dialog = new ActionDialog(&window, title, text);
    auto* table = new QTreeWidget;
    table->setAccessibleName(title);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setMinimumSize(table->fontMetrics().averageCharWidth() * 115,
                          rows * table->fontMetrics().height() * 3 / 2);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    dialog->addForm(table);
    dialog->open();
    return table;
}

void showAbout(QMainWindow& window)
{
    const QString text =
        Tr::tr(
            "Version %1, on Qt %2. Stowage is under the Apache License 2.0. It has no telemetry and no account, "
            "and talks only to the servers that you give it. Its translations are model-translated.")
            .arg(QCoreApplication::applicationVersion(), QLatin1String(qVersion()));
    QTreeWidget* table =
        showTable(window, Tr::tr("About Stowage"), text,
                  {Tr::tr("Library"), Tr::tr("Licence"), Tr::tr("Source and full text")}, 13);
    for (const QJsonValue library : yaml::readResource("libraries.yaml").toArray())
        new QTreeWidgetItem(
            table,
            {json::text(library, "name"), json::text(library, "licence"), json::text(library, "source")});
}

// The menus' own shortcuts are read from them, so the sheet is right on each system.
void showShortcuts(QMainWindow& window)
{
    QTreeWidget* table =
        showTable(window, Tr::tr("Keyboard shortcuts"),
                  Tr::tr("Tab moves between panes and fields, and the menu key opens an object's actions."),
                  {Tr::tr("Keys"), Tr::tr("Where"), Tr::tr("Does")}, 18);
    const auto plain = [](const QAction* action) { return action->iconText(); };
    const auto add = [&](const QKeySequence& keys, const QString& where, const QString& what) {
        new QTreeWidgetItem(table, {keys.toString(QKeySequence::NativeText), where, what});
    };
    add(QKeySequence::New, Tr::tr("Table"), Tr::tr("Create an object of this kind"));
    for (const QAction* menu : window.menuBar()->actions()) {
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                add(action->shortcut(), plain(menu), plain(action));
        }
    }
    add(QKeySequence::Find, Tr::tr("Inspector"), Tr::tr("Find a field or text"));
    add(QKeySequence::Undo, Tr::tr("Inspector"), Tr::tr("Undo in the draft"));
    add(Qt::CTRL | Qt::Key_Space, Tr::tr("YAML"), Tr::tr("Complete a key or value"));
    add(Qt::CTRL | Qt::Key_Return, Tr::tr("Review"), Tr::tr("Apply the plan"));
    add(Qt::Key_Plus, Tr::tr("Storage map"), Tr::tr("Zoom in"));
    add(Qt::Key_Minus, Tr::tr("Storage map"), Tr::tr("Zoom out"));
}

} // namespace

void addHelpMenu(QMainWindow& window)
{
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Keyboard shortcuts"), QKeySequence::HelpContents, &window,
                    [&window] { showShortcuts(window); });
    menu->addAction(Tr::tr("&About Stowage"), &window, [&window] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace stowage
