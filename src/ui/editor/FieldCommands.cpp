#include "ui/editor/FieldCommands.h"

#include "base/Files.h"
#include "models/editor/FieldEdits.h"
#include "models/editor/FieldText.h"
#include "models/editor/YamlBuffer.h"
#include "ui/editor/FieldView.h"
#include "ui/editor/TextDialog.h"
#include "ui/look/Label.h"
#include "ui/look/Questions.h"
#include "ui/look/SecretClipboard.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonDocument>
#include <QMenu>
#include <QToolTip>

namespace stowage {

namespace {

using Control = Field::Control;

constexpr qsizetype largestFile = 1 << 20; // what a Secret or ConfigMap can hold

QJsonValue emptyValue(const Field& field)
{
    return !field.isContainer()                ? QJsonValue("")
        : field.state.control == Control::List ? QJsonValue(QJsonArray())
                                               : QJsonObject();
}

QJsonValue valueOfChoice(const QString& id)
{
    return QJsonDocument::fromJson('[' + id.toUtf8() + ']')[0];
}

void copy(const QString& text, bool isSecret)
{
    if (isSecret)
        copySecret(text);
    else
        QApplication::clipboard()->setText(text);
}

Result<QJsonValue> valueOfFile(const Field& field, const QString& name)
{
    const Result<QByteArray> bytes = readFile(name, largestFile);
    if (!bytes)
        return bytes.error();
    if (field.isBytes())
        return QJsonValue(QString::fromLatin1(bytes->toBase64()));
    if (!QByteArrayView(*bytes).isValidUtf8())
        return Error(FieldCommands::tr("this field holds text, and the file is not UTF-8")).prefixed(name);
    return QJsonValue(QString::fromUtf8(*bytes));
}

} // namespace

FieldCommands::FieldCommands(FieldView* view)
    : QObject(view)
    , m_view(view)
    , m_model(*view->fields())
{
    connect(view, &FieldView::actionRequested, this, &FieldCommands::perform);
    connect(view, &FieldView::menuRequested, this, &FieldCommands::showMenu);
}

void FieldCommands::perform(const QModelIndex& row, FieldAction action, const QString& typed)
{
    const Field field = m_model.field(row);
    if (!row.isValid() || !field.offers(action))
        return;
    switch (action) {
    case FieldAction::Edit:
        return edit(row, typed);
    case FieldAction::Add:
        return add(row);
    case FieldAction::Open:
        return emit linkActivated(field.refers, choices::namespaceOfReference(m_model, field),
                                  field.state.value.toString());
    case FieldAction::Reveal:
    case FieldAction::Hide:
        return m_model.setRevealed(field.state.path, action == FieldAction::Reveal);
    case FieldAction::Revert:
        return fieldEdits::revert(m_model, row);
    case FieldAction::KeepMine:
    case FieldAction::TakeTheirs:
        return fieldEdits::resolve(m_model, field,
                                   action == FieldAction::KeepMine ? Draft::Side::Mine : Draft::Side::Theirs);
    case FieldAction::MoveUp:
    case FieldAction::MoveDown:
        return m_view->setCurrentIndex(
            m_model.locate(fieldEdits::move(m_model, field, action == FieldAction::MoveUp ? -1 : 1)));
    case FieldAction::Rename:
        return pick(row, tr("New key"), choices::additions(m_model, m_model.field(row.parent())),
                    Picker::Mode::AnyText, field.id, [this](const Field& entry, const QString& key) {
                        m_view->setCurrentIndex(m_model.locate(fieldEdits::rename(m_model, entry, key)));
                    });
    case FieldAction::EditAsText:
        return editAsText(field);
    case FieldAction::EditAsYaml:
        return editAsYaml(field);
    case FieldAction::LoadFile:
        return loadFile(field);
    case FieldAction::SetEmpty:
        return fieldEdits::set(m_model, field, emptyValue(field));
    case FieldAction::Remove:
        return fieldEdits::remove(m_model, field);
    case FieldAction::Recreate:
        m_model.draft()->allowRecreation();
        return goOnWith(field.state.path);
    case FieldAction::Clone:
        return emit cloneRequested();
    case FieldAction::CopyValue:
        return copy(fieldText::editable(field, field.state.value), field.state.isSecret);
    case FieldAction::CopyPath:
        return copy(field.state.path.toString(), false);
    }
}

void FieldCommands::showMenu(const QModelIndex& row, const QPoint& onScreen)
{
    auto* menu = new QMenu(m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(tr("Actions for this field"));
    const Field& field = m_model.field(row);
    for (const FieldAction action : field.actions()) {
        if (action == FieldAction::CopyValue
            || (action == FieldAction::CopyPath && !field.offers(FieldAction::CopyValue)))
            menu->addSeparator();
        menu->addAction(field.actionText(action), this,
                        [this, action, row = QPersistentModelIndex(row)] { perform(row, action); });
    }
    m_open = menu;
    menu->popup(onScreen);
}

void FieldCommands::dismiss()
{
    if (m_open)
        m_open->close();
}

void FieldCommands::dismissAll()
{
    dismiss();
    if (m_typing)
        m_typing->done(QDialog::Rejected);
}

void FieldCommands::pick(const QModelIndex& row, const QString& prompt, const QList<Choice>& choices,
                         Picker::Mode mode, const QString& typed, const Pick& take)
{
    auto* picker = new Picker(prompt, choices, mode, m_view);
    // The row may change or go while the picker is open.
    connect(picker, &Picker::picked, this, [this, take, row = QPersistentModelIndex(row)](const QString& id) {
        if (row.isValid() && m_model.field(row).isEditable())
            take(Field(m_model.field(row)), id);
    });
    m_open = picker;
    m_view->scrollTo(row);
    picker->popUp(m_view->anchorOf(row), typed);
}

void FieldCommands::edit(const QModelIndex& row, const QString& typed)
{
    const Field field = m_model.field(row);
    switch (field.state.control) {
    case Control::Boolean:
        return fieldEdits::set(m_model, field, !field.state.value.toBool(field.state.hint == "true"));
    case Control::Choice:
        return pick(row, field.state.label, choices::values(field), Picker::Mode::One, typed,
                    [this](const Field& now, const QString& id) {
                        fieldEdits::set(m_model, now, valueOfChoice(id));
                    });
    case Control::MultiChoice:
        return pick(row, field.state.label, choices::values(field), Picker::Mode::Several, typed,
                    [this](const Field& now, const QString& id) {
                        fieldEdits::toggle(m_model, now, valueOfChoice(id));
                    });
    case Control::OneOf:
        return pick(row, field.state.label, choices::members(m_model, field), Picker::Mode::One, typed,
                    [this](const Field& now, const QString& id) {
                        goOnWith(fieldEdits::chooseMember(m_model, now, id));
                    });
    case Control::MultiLine:
    case Control::Binary:
    case Control::Yaml:
        if (field.state.isMasked) // a dialog cannot mask it, so the first click only reveals
            return m_model.setRevealed(field.state.path, true);
        return field.state.control == Control::Yaml ? editAsYaml(field) : editAsText(field);
    default:
        m_view->startTyping(row);
    }
}

void FieldCommands::add(const QModelIndex& row)
{
    const Field field = m_model.field(row);
    if (field.state.control == Control::List)
        return goOnWith(fieldEdits::addItem(m_model, field));
    const bool takesAnyKey = field.isInline || field.schema.allowsUnknownFields();
    pick(
        row, takesAnyKey ? tr("Type a key") : tr("Add a field to %1").arg(field.state.label),
        choices::additions(m_model, field), takesAnyKey ? Picker::Mode::AnyText : Picker::Mode::One, {},
        [this](const Field& parent, const QString& key) { goOnWith(fieldEdits::add(m_model, parent, key)); });
}

void FieldCommands::addAnyField(const QRect& anchor)
{
    QList<QModelIndex> groups;
    for (QModelIndex row = m_view->currentIndex(); row.isValid(); row = row.parent())
        groups.append(row);
    groups += {m_model.locate(Path() / "spec"), QModelIndex(), m_model.locate(Path() / "metadata")};

    QList<Choice> all;
    QSet<QModelIndex> seen;
    for (const QModelIndex& row : groups) {
        const Field& group = m_model.field(row);
        if (seen.contains(row) || !group.isContainer() || !group.offers(FieldAction::Add))
            continue;
        seen.insert(row);
        for (Choice choice : choices::additions(m_model, group)) {
            choice.id = (group.state.path / choice.id).toString();
            choice.note = group.state.label;
            all.append(choice);
        }
    }
    auto* picker = new Picker(tr("Add a field"), all, Picker::Mode::One, m_view);
    connect(picker, &Picker::picked, this, [this](const QString& id) {
        m_model.pin(Path::parse(id));
        goOnWith(Path::parse(id));
    });
    m_open = picker;
    picker->popUp(anchor);
}

void FieldCommands::editAsText(const Field& field)
{
    Draft* draft = m_model.draft();
    if (field.state.isMasked)
        m_model.setRevealed(field.state.path, true);
    const bool isBase64 = field.state.control == Control::Binary;
    const auto save = [draft, field, isBase64, before = draft->value()](const QString& text) -> Result<> {
        const QString entered = isBase64 ? text.simplified().remove(u' ') : text;
        if (isBase64
            && !QByteArray::fromBase64Encoding(entered.toLatin1(), QByteArray::AbortOnBase64DecodingErrors))
            return Error(tr("This is not base64."));
        draft->edit(before, json::with(before, field.state.path, fieldText::parse(field, entered)));
        return {};
    };
    auto* dialog = new TextDialog(isBase64 ? tr("%1, in base64").arg(field.state.label) : field.state.label,
                                  fieldText::editable(field, field.state.value), TextDialog::Syntax::Plain,
                                  field.isEditable() ? save : TextDialog::Save(), m_view);
    m_typing = dialog;
    dialog->open();
}

void FieldCommands::editAsYaml(const Field& field)
{
    Draft* draft = m_model.draft();
    YamlBuffer buffer;
    const QString text = buffer.render(*draft, field.state.isSecret, field.state.path);
    const auto save = [draft, buffer](const QString& edited) mutable {
        return buffer.commit(*draft, edited, Draft::Step::Single);
    };
    auto* dialog = new TextDialog(field.state.label, text, TextDialog::Syntax::Yaml,
                                  field.isEditable() ? save : TextDialog::Save(), m_view);
    m_typing = dialog;
    dialog->open();
}

void FieldCommands::loadFile(const Field& field)
{
    QFileDialog* dialog =
        look::fileDialog(m_view, tr("Load %1").arg(field.state.label), QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, field](const QString& name) {
        if (const Result<QJsonValue> value = valueOfFile(field, name))
            fieldEdits::set(m_model, field, *value);
        else
            QToolTip::showText(m_view->anchorOf(m_model.locate(field.state.path)).bottomLeft(),
                               plainTooltip(value.error().message), m_view);
    });
    m_open = dialog;
    dialog->open();
}

void FieldCommands::goOnWith(const Path& path)
{
    m_view->enter(m_model.locate(path));
}

} // namespace stowage
