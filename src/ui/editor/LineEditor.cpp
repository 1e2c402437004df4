#include "ui/editor/LineEditor.h"

#include "models/editor/FieldEdits.h"
#include "models/editor/FieldText.h"
#include "ui/editor/ChoiceList.h"
#include "ui/look/Look.h"
#include "ui/look/Panels.h"

#include <QAction>
#include <QCalendarWidget>
#include <QKeyEvent>

namespace stowage {

namespace {

constexpr qsizetype mostSuggestions = 200;

bool isUndoOrRedo(const QKeyEvent* event)
{
    return event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo);
}

} // namespace

LineEditor::LineEditor(FieldModel* model, const QModelIndex& row, QWidget* parent)
    : QLineEdit(parent)
    , m_model(model)
    , m_row(row)
    , m_field(model->field(row))
    , m_value(m_field.state.value)
    , m_list(new ChoiceList(this))
{
    m_list->hide();
    setMaxLength(std::numeric_limits<int>::max());
    setAccessibleName(m_field.state.label);
    setPlaceholderText(fieldText::placeholder(m_field));
    setText(fieldText::editable(m_field, m_value));
    if (m_field.state.control == Field::Control::Number) {
        addButton("up", tr("Increase"), [this] { step(1); });
        addButton("down", tr("Decrease"), [this] { step(-1); });
    } else if (m_field.state.control == Field::Control::Time) {
        addButton("calendar", tr("Choose a date"), [this] { dropDown(); });
    } else if (choices::hasSuggestions(m_field)) {
        addButton("down", tr("Show suggestions"), [this] { dropDown(); });
    }
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        commit(fieldText::parse(m_field, text));
        suggest(text);
    });
    connect(m_list, &ChoiceList::picked, this, [this](const Choice& choice) {
        setText(choice.id);
        commit(choice.id.isEmpty() ? QJsonValue("") : fieldText::parse(m_field, choice.id));
        emit finished(Exit::Stay);
    });
    m_lookup = askCluster();
}

void LineEditor::addButton(const QString& icon, const QString& name, const std::function<void()>& action)
{
    QAction* button = addAction(look::icon(icon, look::Tone::Muted), TrailingPosition);
    button->setText(name);
    connect(button, &QAction::triggered, this, action);
}

void LineEditor::showDraftValue()
{
    const Field& current = m_model->field(m_row);
    setEchoMode(current.state.isMasked ? Password : Normal);
    if (current.state.value == m_value)
        return;
    m_field = current;
    m_value = current.state.value;
    setText(fieldText::editable(m_field, m_value));
    setReadOnly(!current.isTyped()); // one line can no longer hold it
}

void LineEditor::commit(const QJsonValue& value)
{
    m_value = value;
    fieldEdits::set(*m_model, m_field, value, Draft::Step::Typed);
}

void LineEditor::enter(const QString& text)
{
    setText(text);
    commit(fieldText::parse(m_field, text));
}

void LineEditor::step(int direction)
{
    double next = m_value.toDouble(m_field.state.hint.toDouble()) + direction;
    next = std::max(next, m_field.schema.keyword("minimum").toDouble(next));
    next = std::min(next, m_field.schema.keyword("maximum").toDouble(next));
    enter(json::display(next));
}

void LineEditor::dropDown()
{
    if (m_field.state.control == Field::Control::Time)
        showCalendar();
    else if (m_list->isVisible())
        m_list->hide();
    else
        suggest({});
}

void LineEditor::suggest(const QString& filter)
{
    if (!choices::hasSuggestions(m_field))
        return;
    m_filter = filter;
    QList<Choice> all = m_fromCluster;
    for (const Choice& choice : choices::suggestions(m_field, text())) {
        if (!std::ranges::contains(m_fromCluster, choice.id, &Choice::id))
            all.append(choice);
    }
    all = ChoiceList::matching(all, filter).mid(0, mostSuggestions);
    const bool isComplete = all.size() == 1 && all.first().id == filter && !filter.isEmpty();
    m_list->setChoices(isComplete ? QList<Choice>() : all);
    m_list->floatAt(rect());
}

Task<> LineEditor::askCluster()
{
    m_fromCluster = co_await choices::fromCluster(*m_model, m_field);
    if (m_filter && isVisible())
        suggest(*m_filter);
}

void LineEditor::showCalendar()
{
    const QDateTime shown = QDateTime::fromString(text(), Qt::ISODate).toUTC();
    auto* calendar = new QCalendarWidget(this);
    calendar->setWindowFlags(Qt::Popup);
    calendar->setAttribute(Qt::WA_DeleteOnClose);
    calendar->setAccessibleName(m_field.state.label);
    calendar->setSelectedDate(shown.date());
    const auto take = [this, calendar, time = shown.isValid() ? shown.time() : QTime(0, 0)](QDate date) {
        enter(date.toString(Qt::ISODate) + u'T' + time.toString(Qt::ISODate) + u'Z');
        calendar->close();
    };
    connect(calendar, &QCalendarWidget::clicked, this, take);
    connect(calendar, &QCalendarWidget::activated, this, take);
    calendar->adjustSize();
    placeBeside(calendar, {mapToGlobal(QPoint()), size()});
    calendar->show();
    calendar->setFocus();
}

bool LineEditor::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (event->type() == QEvent::KeyPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab)) {
        if (m_list->isVisible())
            m_list->pickCurrent();
        emit finished(key == Qt::Key_Tab ? Exit::Next : Exit::Previous);
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && key == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::Move)
        m_list->hide();
    if (event->type() == QEvent::Hide && !event->spontaneous())
        m_lookup = {}; // a closed editor lives a moment longer than the cluster may
    return QLineEdit::event(event);
}

void LineEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_list->handleKey(event))
        return;
    if (isUndoOrRedo(event)) {
        event->ignore(); // the draft has the history
    } else if (key == Qt::Key_Escape) {
        if (m_value != m_field.state.value)
            commit(m_field.state.value);
        emit finished(Exit::Stay);
    } else if (look::isEnter(key)) {
        emit finished(Exit::Stay);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down)
               && m_field.state.control == Field::Control::Number) {
        step(key == Qt::Key_Up ? 1 : -1);
    } else if (key == Qt::Key_Down
               && (choices::hasSuggestions(m_field) || m_field.state.control == Field::Control::Time)) {
        dropDown();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        emit finished(key == Qt::Key_Down ? Exit::Next : Exit::Previous);
    } else {
        QLineEdit::keyPressEvent(event);
        if (event->modifiers() == Qt::NoModifier)
            event->accept(); // Delete at the end of the text must not remove the field
    }
}

void LineEditor::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    m_list->hide();
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        emit finished(Exit::Stay);
}

} // namespace stowage
