#include "operations/Driving.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QRandomGenerator>

namespace stowage::test {

bool select(WindowDriver& driver, const QString& kind, const QString& ns, const QStringList& names,
            const QString& connection)
{
    if (!driver.open(kind, connection)
        || !eventually([&] { return driver.window.browser().tablePage().kind()->groupKind() == kind; }))
        return false;
    for (const QString& name : names) {
        if (!driver.waitForRow(name, ns))
            return false;
    }
    for (const QString& name : names) {
        const QModelIndex cell = driver.indexOf(name, "Name", ns);
        driver.table().scrollTo(cell);
        QTest::mouseClick(driver.table().viewport(), Qt::LeftButton,
                          name == names.first() ? Qt::NoModifier : Qt::ControlModifier,
                          driver.table().visualRect(cell).center());
    }
    return driver.table().selectedCount() == names.size();
}

bool chooseFrom(QWidget& menu, const QStringList& texts)
{
    if (auto* popup = qobject_cast<QMenu*>(&menu))
        emit popup->aboutToShow(); // some fill themselves only then
    for (QAction* action : menu.actions()) {
        if (action->text().remove(u'&') != texts.first() || !action->isEnabled())
            continue;
        if (texts.size() > 1)
            return chooseFrom(*action->menu(), texts.sliced(1));
        action->trigger();
        return true;
    }
    return false;
}

bool chooseFromMenu(WindowDriver& driver, const QStringList& texts)
{
    emit driver.table().customContextMenuRequested({});
    auto& menu = shown<QMenu>(driver.window);
    menu.close();
    driver.window.activateWindow();
    return chooseFrom(menu, texts);
}

void openTool(WindowDriver& driver, const QString& tool, const QString& ns)
{
    if (!driver.openTool(tool))
        qFatal("%s did not open", qPrintable(tool));
    driver.window.browser().setNamespace(ns);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // the page of the former namespace
}

void chooseFiles(const QWidget& parent, const QString& folder, const QStringList& names)
{
    auto& dialog = shown<QFileDialog>(parent);
    dialog.setDirectory(folder);
    dialog.findChild<QLineEdit*>("fileNameEdit")
        ->setText(names.size() > 1 ? u'"' + names.join("\" \"") + u'"' : names.value(0));
    static_cast<QDialog&>(dialog).accept();
}

QString textOf(const QAbstractItemView& view)
{
    QString text;
    for (int row = 0; row < view.model()->rowCount(); ++row) {
        for (int column = 0; column < view.model()->columnCount(); ++column)
            text += view.model()->index(row, column).data().toString() + u'|';
        text += u'\n';
    }
    return text;
}

bool comesToList(const QAbstractItemView& view, const QString& text)
{
    if (eventually([&] { return textOf(view).contains(text); }))
        return true;
    qWarning("It lists:\n%s", qPrintable(textOf(view)));
    return false;
}

bool clickRow(ListView& list, const QString& firstCell, Qt::KeyboardModifiers modifiers)
{
    QTreeWidgetItem* item = nullptr;
    if (!eventually([&] { return item = list.findItems(firstCell, Qt::MatchExactly).value(0); }))
        return false;
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers,
                      list.visualItemRect(item).topLeft() + QPoint(5, 5));
    return item->isSelected();
}

QByteArrayList randomPieces(const QByteArray& bytes, quint32 seed)
{
    QRandomGenerator random(seed);
    QByteArrayList pieces;
    for (qsizetype at = 0; at < bytes.size(); at += pieces.last().size())
        pieces.append(bytes.mid(at, 1 + random.bounded(1 << random.bounded(15))));
    return pieces;
}

} // namespace stowage::test
