#include "plan/Intent.h"

#include "base/Diff.h"
#include "base/Tr.h"

namespace stowage {

Source::Source(QString file, yaml::Document document)
    : m_file(std::make_shared<File>(File{std::move(file), std::move(document), {}}))
{}

Source Source::below(const Path& path) const
{
    Source item = *this;
    item.m_prefix = Path(m_prefix.segments() + path.segments());
    return item;
}

QString Source::place(const Path& field) const
{
    if (!m_file)
        return {};
    if (!m_file->positions)
        m_file->positions = m_file->document.positions();
    return yaml::place(m_file->name, yaml::locate(*m_file->positions, below(field).m_prefix));
}

Intent Intent::toWrite(Mode mode, const QJsonObject& object)
{
    return {.mode = mode, .ref = ObjectRef::of(object), .body = object};
}

Intent Intent::toPatch(const ObjectRef& ref, const QJsonObject& patch)
{
    return {.mode = Patch, .ref = ref, .body = patch};
}

Intent Intent::toEdit(const QJsonObject& base, const QJsonObject& edited)
{
    return {.mode = Patch,
            .ref = ObjectRef::of(base),
            .body = mergePatchBetween(withoutServerMetadata(base), withoutServerMetadata(edited)),
            .base = base,
            .uid = uidOf(base)};
}

Intent Intent::toDelete(const ObjectRef& ref, const QString& uid)
{
    return {.mode = Delete, .ref = ref, .uid = uid};
}

Intent Intent::toWait(const ObjectRef& ref, const Condition& condition)
{
    return {.mode = Patch, .ref = ref, .until = condition};
}

Intent Intent::toAwaitGone(const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    return toWait(ref, {.value = uidOf(object), .text = Tr::tr("%1 is gone").arg(ref.title())});
}

QString keyword(Intent::Mode mode)
{
    static const QStringList words{"apply", "create", "patch", "replace", "delete"};
    return words[mode];
}

} // namespace stowage
