#include "ui/window/Palette.h"

#include "models/Tools.h"
#include "ui/look/ListView.h"
#include "ui/window/Browser.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace stowage {

namespace {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

} // namespace

Palette::Palette(QMainWindow& window, Browser& browser, Reviews& reviews)
    : QDialog(&window)
    , m_browser(browser)
    , m_text(new QLineEdit)
    , m_list(new ListView(tr("Matches"), {tr("Name"), tr("What it is")}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Go to anything"));
    m_text->setAccessibleName(windowTitle());
    m_text->setPlaceholderText(tr("A kind, connection, command or object; “secret tls” searches one kind"));
    m_text->installEventFilter(this);
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addWidget(m_list);
    resize(fontMetrics().averageCharWidth() * 96, fontMetrics().height() * 26);

    const Selection selection = browser.selection();
    auto* actions = new QMenu(this);
    addObjectActions(*actions, selection, browser, reviews);
    addCommands(*actions, {},
                selection.refs.size() == 1 ? selection.refs.first().title() : tr("The selected rows"));
    addPlaces();
    for (const QAction* title : window.menuBar()->actions()) {
        emit title->menu()->aboutToShow(); // some fill themselves only then
        addCommands(*title->menu(), {}, {});
    }
    if (Connection* connection = browser.place().connection; connection && connection->hasCatalog()) {
        m_objects = std::make_unique<ObjectSearch>(*connection, browser.place());
        connect(
            m_objects.get(), &ObjectSearch::changed, this, [this] { m_searching = search(); },
            Qt::QueuedConnection);
    }

    connect(m_text, &QLineEdit::textChanged, this, [this] {
        m_hasMoved = false;
        showChoices({});
        m_searching = search();
    });
    connect(m_text, &QLineEdit::returnPressed, this, &Palette::runChosen);
    connect(m_list, &ListView::itemClicked, this, &Palette::runChosen);
    showChoices({});
}

void Palette::addCommands(const QMenu& menu, const QString& prefix, const QString& detail)
{
    for (QAction* action : menu.actions()) {
        const QString name = withoutMnemonic(action->text());
        if (name.isEmpty() || !action->isEnabled() || !action->isVisible()
            || action->objectName() == "notInPalette")
            continue;
        if (QMenu* below = action->menu()) {
            emit below->aboutToShow();
            addCommands(*below, prefix + name + u' ', detail);
            continue;
        }
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        m_fixed.append({prefix + name,
                        !detail.isEmpty()    ? detail
                            : keys.isEmpty() ? tr("Command")
                                             : tr("Command, %1").arg(keys),
                        {},
                        [action = QPointer<QAction>(action)] {
                            if (action)
                                action->trigger();
                        }});
    }
}

void Palette::addPlaces()
{
    Browser* browser = &m_browser;
    Connection* shown = browser->place().connection;
    for (Connection* here : shown ? QList{shown} : browser->workspace().connections()) {
        // A page that belongs to no connection offers the places of all that are open.
        if (!here->hasCatalog())
            continue;
        const QString where = shown ? QString() : here->name() + " · ";
        for (const Tool& tool : Tool::all())
            m_fixed.append({tool.fullName, where + tr("Page"), {tool.id, tool.label}, [=] {
                                browser->openKind(here, tool.id);
                            }});
        for (const Kind& kind : here->cluster().catalog().preferred()) {
            if (kind.can("list"))
                m_fixed.append({pluralLabel(kind), where + kind.groupKind(),
                                kind.shortNames + QStringList{kind.kind, kind.resource},
                                [=] { browser->openKind(here, kind.groupKind()); }});
        }
    }
    for (Connection* connection : browser->workspace().connections())
        m_fixed.append(
            {connection->name(), tr("Connection"), {}, [=] { browser->openKind(connection, {}); }});
}

Task<> Palette::search()
{
    if (m_objects)
        showChoices(co_await m_objects->find(m_text->text()));
}

void Palette::showChoices(const QList<ObjectRef>& objects)
{
    const QStringList words = m_text->text().split(u' ', Qt::SkipEmptyParts);
    std::multimap<int, Choice> ranked;
    for (const Choice& choice : std::as_const(m_fixed)) {
        constexpr int noMatch = 3;
        int rank = matchRank(choice.name, words).value_or(noMatch);
        for (const QString& alias : choice.aliases)
            rank = std::min(rank, matchRank(alias, words).value_or(noMatch));
        if (rank < noMatch)
            ranked.emplace(2 * rank, choice);
    }
    // An object of that very name comes before what only resembles it, and other objects come last.
    for (const ObjectRef& ref : objects)
        ranked.emplace(matchRank(ref.name, words) == 0 ? 1 : 5,
                       Choice{ref.qualifiedName(), ref.kind, {}, [browser = &m_browser, ref] {
                                  browser->follow(Link::to(ref));
                              }});

    m_shown.clear();
    QList<ListView::Entry> rows;
    for (const auto& [rank, choice] : ranked) {
        rows.append({choice.name + choice.detail,
                     {choice.name, {choice.detail, look::Tone::Muted}},
                     int(m_shown.size())});
        m_shown.append(choice);
    }
    m_list->setEntries(rows);
    m_list->setColumnWidth(0, width() * 11 / 20);
    m_list->setEmptyText(
        m_objects && m_objects->isLoading() ? tr("Searching…")
            : m_browser.selection().refs.isEmpty()
            ? tr("Nothing matches. Actions such as Logs or Scale appear once a row is selected.")
            : tr("Nothing matches"));
    m_list->setCurrentItem(m_list->topLevelItem(m_hasMoved ? m_list->chosenData().toInt() : 0));
}

void Palette::runChosen()
{
    if (!m_list->chosenData().isValid())
        return;
    // Once the window has the focus again. This dialog's own actions live until it is deleted, later still.
    QMetaObject::invokeMethod(&m_browser, m_shown[m_list->chosenData().toInt()].run, Qt::QueuedConnection);
    accept();
}

bool Palette::eventFilter(QObject* watched, QEvent* event)
{
    static const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress && listKeys.contains(static_cast<QKeyEvent*>(event)->key())) {
        m_hasMoved = true;
        return QApplication::sendEvent(m_list, event);
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace stowage
