#include "ui/editor/PropertyEditor.h"

#include "models/editor/FieldModel.h"
#include "ui/editor/FieldCommands.h"
#include "ui/editor/FieldHelp.h"
#include "ui/editor/FieldView.h"
#include "ui/editor/LineEditor.h"
#include "ui/look/Panels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QUndoStack>

namespace stowage {

namespace {

// Where a field is now that list items may have moved. Nothing if its item is gone.
std::optional<Path> whereItWent(const Path& path, QJsonValue before, QJsonValue after)
{
    const auto identity = [](const QJsonValue& item) {
        return item["name"].isString() ? item["name"] : item;
    };
    Path moved;
    for (const Path::Segment& segment : path.segments()) {
        if (!segment.isIndex()) {
            moved = moved / segment.key;
            before = before[segment.key];
            after = after[segment.key];
            continue;
        }
        const QJsonArray items = after.toArray();
        const QJsonValue wanted = identity(before[segment.index]);
        qsizetype index = segment.index;
        if (identity(after[index]) != wanted) {
            const qsizetype found =
                std::find_if(items.begin(), items.end(),
                             [&](const QJsonValue& item) { return identity(item) == wanted; })
                - items.begin();
            if (found < items.size())
                index = found;
            else if (items.size() != before.toArray().size())
                return std::nullopt;
        }
        moved = moved / index;
        before = before[segment.index];
        after = after[index];
    }
    return moved;
}

} // namespace

PropertyEditor::PropertyEditor(QWidget* parent)
    : QWidget(parent)
    , m_model(new FieldModel(this))
    , m_search(new QLineEdit(this))
    , m_addField(new QPushButton(tr("Add field…"), this))
    , m_view(new FieldView(m_model, this))
    , m_help(new FieldHelp(this))
    , m_commands(new FieldCommands(m_view))
{
    setAccessibleName(tr("Properties"));
    setFocusProxy(m_view);
    m_search->setPlaceholderText(tr("Find a field"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setObjectName("findField");
    m_addField->setObjectName("addField");
    m_addField->setAccessibleName(tr("Add field"));

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* top = look::addRow(layout);
    top->addWidget(m_search, 1);
    top->addWidget(m_addField);
    auto* inset = new QHBoxLayout;
    inset->setContentsMargins(5, 0, 0, 0);
    inset->addWidget(m_view);
    layout->addLayout(inset, 1);
    look::addRow(layout)->addWidget(m_help);
    setTabOrder(m_search, m_addField);
    setTabOrder(m_addField, m_view);

    connect(m_search, &QLineEdit::textChanged, this, &PropertyEditor::search);
    connect(m_addField, &QPushButton::clicked, this,
            [this] { m_commands->addAnyField({m_addField->mapToGlobal(QPoint()), m_addField->size()}); });
    connect(m_view, &FieldView::currentFieldChanged, this, &PropertyEditor::showCurrentField);
    connect(m_model, &FieldModel::refreshed, this, &PropertyEditor::showCurrentField);
    connect(m_help, &FieldHelp::actionRequested, this,
            [this](FieldAction action) { m_commands->perform(m_view->currentIndex(), action); });
    connect(m_help, &FieldHelp::menuRequested, this,
            [this](const QPoint& onScreen) { m_commands->showMenu(m_view->currentIndex(), onScreen); });
    connect(m_commands, &FieldCommands::cloneRequested, this, &PropertyEditor::cloneRequested);
    connect(m_commands, &FieldCommands::linkActivated, this, &PropertyEditor::linkActivated);
    setDraft(nullptr, nullptr);
}

void PropertyEditor::setDraft(Draft* draft, Lookups* lookups)
{
    m_commands->dismissAll();
    m_view->stopTyping();
    if (m_model->draft())
        m_model->draft()->disconnect(this);
    m_shownConflicts.clear();
    m_search->clear();
    m_model->setDraft(draft, lookups);
    m_search->setEnabled(draft != nullptr);
    m_help->setVisible(draft != nullptr);
    if (!draft)
        return;
    m_shown = draft->value();
    connect(draft, &Draft::liveMerged, this, &PropertyEditor::followMovedItem);
    connect(draft, &Draft::changed, this, [this, draft] { m_shown = draft->value(); });
    connect(draft, &Draft::serverProblemsArrived, this, &PropertyEditor::showServerProblems);
    connect(draft, &Draft::changed, this, &PropertyEditor::showNewConflicts);
    connect(draft, &Draft::discarded, this, &PropertyEditor::commitPendingEdit);
}

// Rows stand for positions, so an edit under way would otherwise land on another item.
void PropertyEditor::followMovedItem()
{
    if (!m_view->currentIndex().isValid())
        return;
    const Path path = m_model->field(m_view->currentIndex()).state.path;
    const std::optional<Path> moved = whereItWent(path, m_shown, m_model->draft()->value());
    if (moved == path)
        return;
    const bool wasTyping = m_view->isTyping();
    m_commands->dismiss();
    m_view->setCurrentIndex({});
    const auto resume = [this, moved, wasTyping] {
        const QModelIndex row = moved ? m_model->locate(*moved) : QModelIndex();
        m_view->setCurrentIndex(row);
        if (LineEditor* editor = wasTyping && row.isValid() ? m_view->startTyping(row) : nullptr)
            editor->end(false);
    };
    connect(m_model->draft(), &Draft::changed, this, resume,
            Qt::SingleShotConnection); // once the rows are updated
}

void PropertyEditor::setReadOnly(bool readOnly)
{
    if (readOnly && !m_model->form().isReadOnly)
        m_commands->dismiss();
    m_model->setReadOnly(readOnly);
}

void PropertyEditor::commitPendingEdit()
{
    m_view->stopTyping();
}

void PropertyEditor::editField(const Path& path)
{
    m_search->clear();
    m_model->pin(path);
    m_view->enter(m_model->locate(path));
}

bool PropertyEditor::askForMissingChoice()
{
    for (QModelIndex row = m_model->index(0, 0); row.isValid(); row = m_view->indexBelow(row)) {
        const Field& field = m_model->field(row);
        if (field.state.control == Field::Control::OneOf && field.state.isRequired
            && field.chosenMember().isEmpty()) {
            m_view->enter(row);
            m_commands->perform(row, FieldAction::Edit);
            return true;
        }
    }
    return false;
}

void PropertyEditor::search(const QString& text)
{
    const Path current = m_model->field(m_view->currentIndex()).state.path;
    m_model->search(text);
    if (const QModelIndex row = m_model->locate(current); text.isEmpty() && row.isValid()) {
        m_view->openDownTo(row.parent());
        m_view->setCurrentIndex(row);
    }
}

void PropertyEditor::enterFirstMatch()
{
    QModelIndex row = m_model->index(0, 0);
    while (m_model->form().isSearching() && m_view->isOpen(row))
        row = m_model->index(0, 0, row);
    m_view->enter(row);
}

void PropertyEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool mayUndo = m_model->draft() && !m_model->form().isReadOnly;
    if (event->matches(QKeySequence::Undo) && mayUndo) {
        m_model->draft()->undoStack()->undo();
    } else if (event->matches(QKeySequence::Redo) && mayUndo) {
        m_model->draft()->undoStack()->redo();
    } else if (event->matches(QKeySequence::Find)) {
        m_search->setFocus();
        m_search->selectAll();
    } else if (m_search->hasFocus() && (key == Qt::Key_Down || look::isEnter(key))) {
        enterFirstMatch();
    } else if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool PropertyEditor::event(QEvent* event)
{
    // While the focus is in here, these keys are ours and not the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Find)
            || (key->key() == Qt::Key_Escape && !m_search->text().isEmpty())) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::Resize) // the fields matter more than their help
        m_help->setBrief(height() < 30 * fontMetrics().lineSpacing());
    return QWidget::event(event);
}

void PropertyEditor::showCurrentField()
{
    m_help->describe(m_model->field(m_view->currentIndex()), m_model->description(m_view->currentIndex()));
    m_addField->setEnabled(m_model->draft() && !m_model->form().isReadOnly);
}

void PropertyEditor::showServerProblems()
{
    m_search->clear();
    QModelIndex first;
    for (const Problem& problem : m_model->draft()->serverProblems()) {
        const QModelIndex row = m_model->locate(problem.path);
        m_view->openDownTo(row.parent());
        first = first.isValid() ? first : row;
    }
    m_view->setCurrentIndex(first);
    m_view->scrollTo(first);
}

void PropertyEditor::showNewConflicts()
{
    const QList<Path> conflicts = m_model->draft()->conflicts();
    for (const Path& path : conflicts) {
        if (m_shownConflicts.contains(path))
            continue;
        if (!m_model->field(m_model->locate(path)).standsFor(path))
            m_model->pin(path);
        const QModelIndex row = m_model->locate(path);
        m_view->openDownTo(row.parent());
        if (!m_view->isTyping())
            m_view->scrollTo(row);
    }
    m_shownConflicts = conflicts;
}

} // namespace stowage
