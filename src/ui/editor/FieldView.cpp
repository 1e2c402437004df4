#include "ui/editor/FieldView.h"

#include "models/editor/FieldModel.h"
#include "ui/editor/FieldDelegate.h"
#include "ui/editor/LineEditor.h"
#include "ui/look/Panels.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace stowage {

namespace {

using Control = Field::Control;

// A huge object shows its upper levels only.
constexpr qsizetype mostRowsOpened = 400;

QString memoryKey(const FieldModel& fields, const Field& field)
{
    return fields.draft()->base()["kind"].toString() + u' ' + (field.owner / field.id).toString();
}

} // namespace

FieldView::FieldView(FieldModel* fields, QWidget* parent)
    : QTreeView(parent)
    , m_fields(fields)
{
    setAccessibleName(tr("Fields"));
    setItemDelegate(new FieldDelegate(this));
    connect(fields, &FieldModel::modelAboutToBeReset, this, &FieldView::stopTyping);
    setModel(fields);
    setHeaderHidden(true);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setFrameShape(NoFrame);
    setIndentation(14);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& row) { remember(row, true); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& row) { remember(row, false); });
    connect(fields, &FieldModel::refreshed, this, [this] {
        openNewRows();
        if (!m_fields->field(currentIndex()).isEditable())
            stopTyping();
        updateEditorGeometries();
    });
}

FieldView::~FieldView()
{
    if (m_editor) // it would report its loss of focus to what is left of us
        m_editor->disconnect(this);
}

RowLayout FieldView::layoutOf(const QModelIndex& row) const
{
    return {m_fields->field(row), visualRect(row), fontMetrics(), isOpen(row)};
}

bool FieldView::isOpen(const QModelIndex& row) const
{
    return isExpanded(row) && m_fields->rowCount(row) > 0;
}

QRect FieldView::anchorOf(const QModelIndex& row) const
{
    const RowLayout layout = layoutOf(row);
    return layout.control.united(layout.rectOf(FieldAction::Add))
        .translated(viewport()->mapToGlobal(QPoint()));
}

void FieldView::remember(const QModelIndex& row, bool isOpen)
{
    if (m_isOpeningRows)
        return;
    if (!m_fields->form().isSearching())
        m_leftOpen.insert(memoryKey(*m_fields, m_fields->field(row)), isOpen);
    if (isOpen)
        m_fields->fetchMore(row);
    openNewRows();
}

void FieldView::rowsInserted(const QModelIndex& parent, int first, int last)
{
    QTreeView::rowsInserted(parent, first, last);
    for (int row = first; row <= last; ++row)
        m_newRows.append(m_fields->index(row, 0, parent));
}

void FieldView::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last)
{
    for (QModelIndex row = currentIndex(); row.isValid(); row = row.parent()) {
        if (row.parent() == parent && row.row() >= first && row.row() <= last)
            stopTyping();
    }
    QTreeView::rowsAboutToBeRemoved(parent, first, last);
}

void FieldView::openNewRows()
{
    if (m_newRows.isEmpty())
        return;
    const QScopedValueRollback opening(m_isOpeningRows, true);
    scheduleDelayedItemsLayout(); // so that the rows are laid out once, and not for each
    for (qsizetype i = 0; i < m_newRows.size() && m_newRows.size() < mostRowsOpened; ++i) {
        const QModelIndex row = m_newRows[i];
        const Field& field = m_fields->field(row);
        if (!row.isValid() || !field.isContainer())
            continue;
        const bool isWanted = m_fields->form().isSearching() ? m_fields->form().opensForSearch(field)
            : m_fields->draft()->isNew() || !field.isSet()
            ? field.startsOpen
            : m_leftOpen.value(memoryKey(*m_fields, field), field.startsOpen);
        if (isWanted) {
            m_fields->fetchMore(row);
            expand(row);
        }
    }
    m_newRows.clear();
}

void FieldView::openDownTo(const QModelIndex& row)
{
    {
        const QScopedValueRollback opening(m_isOpeningRows, true);
        for (QModelIndex level = row; level.isValid(); level = level.parent()) {
            m_fields->fetchMore(level);
            expand(level);
        }
    }
    openNewRows();
}

void FieldView::enter(const QModelIndex& row)
{
    if (!row.isValid())
        return;
    openDownTo(row);
    const Field& field = m_fields->field(row);
    const bool passesOn = field.state.control == Control::Group || field.state.control == Control::OneOf;
    if (passesOn && m_fields->rowCount(row) > 0)
        return enter(m_fields->index(0, 0, row));
    setFocus();
    setCurrentIndex(row);
    scrollTo(row);
    startTyping(row);
}

LineEditor* FieldView::startTyping(const QModelIndex& row)
{
    setCurrentIndex(row);
    if (m_editor || !edit(row, AllEditTriggers, nullptr))
        return m_editor;
    m_editor = qobject_cast<LineEditor*>(indexWidget(row));
    connect(m_editor, &LineEditor::finished, this, [this](LineEditor::Exit exit) {
        stopTyping();
        if (exit != LineEditor::Exit::Stay && !goToNeighbour(exit == LineEditor::Exit::Next))
            focusNextPrevChild(exit == LineEditor::Exit::Next);
    });
    return m_editor;
}

void FieldView::stopTyping()
{
    LineEditor* editor = std::exchange(m_editor, nullptr);
    if (!editor)
        return;
    closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (m_fields->draft())
        m_fields->draft()->endTyping();
}

void FieldView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    stopTyping();
    QTreeView::currentChanged(current, previous);
    viewport()->update();
    emit currentFieldChanged();
}

bool FieldView::isTabStop(const QModelIndex& row) const
{
    const Field& field = m_fields->field(row);
    return field.isEditable() && (field.state.control != Control::Group || !isOpen(row));
}

bool FieldView::goToNeighbour(bool forward)
{
    QModelIndex row = currentIndex();
    do
        row = forward ? indexBelow(row) : indexAbove(row);
    while (row.isValid() && !isTabStop(row));
    if (row.isValid())
        startTyping(row);
    return row.isValid();
}

bool FieldView::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && goToNeighbour(key == Qt::Key_Tab))
            return true;
    }
    // The window's shortcuts concern the whole object. Here Delete must mean the field, or nothing.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Delete || actionFor(key)) {
            event->accept();
            return true;
        }
    }
    return QTreeView::event(event);
}

std::optional<FieldAction> FieldView::actionFor(const QKeyEvent* event) const
{
    using enum FieldAction;
    const int key = event->key();
    const bool isEnter = look::isEnter(key) || key == Qt::Key_Space;
    const bool withAlt = event->modifiers().testFlag(Qt::AltModifier);
    const bool isText = !event->text().isEmpty() && event->text()[0].isPrint();
    const Field& field = m_fields->field(currentIndex());
    const QList<std::pair<bool, FieldAction>> candidates{
        {event->matches(QKeySequence::Copy), CopyValue},
        {withAlt && key == Qt::Key_Up, MoveUp},
        {withAlt && key == Qt::Key_Down, MoveDown},
        {key == Qt::Key_Delete, Remove},
        {key == Qt::Key_F2, Rename},
        {isEnter && event->modifiers().testFlag(Qt::ShiftModifier), EditAsText},
        {isEnter || key == Qt::Key_F2, Edit},
        {isText && field.isEditable() && field.state.control != Control::Boolean
             && !event->modifiers().testFlag(Qt::ControlModifier) && !withAlt,
         Edit},
        {event->matches(QKeySequence::Paste) && field.isTyped(), Edit},
        {key == Qt::Key_Insert || key == Qt::Key_Plus || (isEnter && field.state.control != Control::Group),
         Add}};
    for (const auto& [isAsked, action] : candidates) {
        if (isAsked && currentIndex().isValid() && field.offers(action))
            return action;
    }
    return std::nullopt;
}

void FieldView::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex row = currentIndex();
    const int key = event->key();
    const bool isEnter = look::isEnter(key) || key == Qt::Key_Space;
    if (m_editor) // what the editor left over is for the window
        return event->ignore();
    if (const std::optional<FieldAction> action = actionFor(event)) {
        emit actionRequested(row, *action,
                             isEnter || *action != FieldAction::Edit ? QString() : event->text());
        if (*action == FieldAction::Edit && m_editor && !isEnter && key != Qt::Key_F2)
            QApplication::sendEvent(m_editor, event);
    } else if (isEnter) {
        setExpanded(row, !isExpanded(row));
    } else if (!event->text().isEmpty() || event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void FieldView::mousePressEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const QPersistentModelIndex row = indexAt(point);
    if (!row.isValid() || event->button() != Qt::LeftButton || point.x() < visualRect(row).left())
        return QTreeView::mousePressEvent(event);
    const RowLayout layout = layoutOf(row);
    stopTyping();
    setFocus();
    setCurrentIndex(row);
    if (const std::optional<FieldAction> action = layout.actionAt(point)) {
        emit actionRequested(row, *action);
        if (*action == FieldAction::Edit && m_editor && point.x() > layout.control.right() - 26)
            m_editor->dropDown();
    }
}

void FieldView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex row = indexAt(point);
    if (!row.isValid() || point.x() < visualRect(row).left())
        return QTreeView::mousePressEvent(event);
    // Removing twice would hit the row that has moved under the pointer.
    if (const std::optional<FieldAction> action = layoutOf(row).actionAt(point); !action)
        setExpanded(row, !isExpanded(row));
    else if (action == FieldAction::Edit)
        mousePressEvent(event);
}

void FieldView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex row = indexAt(point);
    const std::optional<FieldAction> action = row.isValid() ? layoutOf(row).actionAt(point) : std::nullopt;
    const bool isTyping = action == FieldAction::Edit && m_fields->field(row).isTyped();
    viewport()->setCursor(isTyping ? Qt::IBeamCursor : action ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FieldView::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    if (const QModelIndex row = isByMouse ? indexAt(event->pos()) : currentIndex(); row.isValid())
        emit menuRequested(row, isByMouse ? event->globalPos() : anchorOf(row).bottomLeft());
}

void FieldView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout(); // messages wrap anew
}

void FieldView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_fields->form().isSearching() && m_fields->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(look::ink(look::Tone::Muted));
        painter.drawText(viewport()->rect().adjusted(0, 24, 0, 0), Qt::AlignHCenter, tr("No field matches"));
    }
}

void FieldView::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const
{
    // Beside the label, also where a message makes the row taller.
    QTreeView::drawBranches(painter, {rect.topLeft(), QSize(rect.width(), layoutOf(index).label.height())},
                            index);
}

void FieldView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), rowHeight(index));
    const bool isMarked = layoutOf(index).isMarked;
    if (isMarked || index == currentIndex())
        painter->fillRect(row, look::wash(isMarked ? look::Tone::Warning : look::Tone::Muted));
    if (isMarked)
        painter->fillRect(row.adjusted(0, 0, 3 - row.width(), 0), look::ink(look::Tone::Warning));
    QTreeView::drawRow(painter, option, index);
}

} // namespace stowage
