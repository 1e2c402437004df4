#include "models/storage/StorageCards.h"

#include "base/Tr.h"
#include "base/Units.h"
#include "storage/Binding.h"
#include "storage/Users.h"
#include "storage/Volume.h"

namespace stowage::storage {

namespace {

Branch branchWith(const Card& card, const Branch::List& children)
{
    return {card, children.isEmpty() ? nullptr : Branch::lazily([children] { return children; }), false};
}

Card withKind(Card card)
{
    card.title = card.ref.qualifiedName();
    card.line.prepend({card.ref.kind == volumeKind ? Tr::tr("Volume") : Tr::tr("Claim")});
    return card;
}

Branch::List chainBranches(const SurveyPtr& survey, const QList<int>& indexes)
{
    Branch::List branches;
    for (const int index : indexes) {
        const Chain& chain = survey->chains[index];
        Branch::List below;
        for (const QJsonObject& pod : chain.pods)
            below.append({Card::of(pod)});
        for (const QJsonObject& snapshot : chain.snapshots)
            below.append({snapshotCard(snapshot)});
        if (!chain.claimRef.name.isEmpty())
            below = {branchWith(withKind(marked(*survey, claimCard(chain))), below)};
        for (const QJsonObject& attachment : chain.attachments)
            below.append({attachmentCard(*survey, attachment)});
        branches += chain.volume.isEmpty()
            ? below
            : Branch::List{branchWith(withKind(marked(*survey, volumeCard(chain))), below)};
    }
    return branches;
}

Branch::List classChildren(const SurveyPtr& survey, const QList<int>& chains)
{
    if (chains.size() <= maxUngrouped)
        return chainBranches(survey, chains);
    Branch::List groups;
    for (const QList<int>& run : runsOf(*survey, chains, namespaceOf))
        groups.append({groupCard(*survey, run), Branch::lazily(std::bind_front(chainBranches, survey, run))});
    return groups;
}

} // namespace

bool mentions(const Chain& chain, const QString& word)
{
    const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    return has(chain.claimRef.qualifiedName()) || has(chain.volumeRef.name) || has(chain.className)
        || has(chain.phase) || std::ranges::any_of(chain.workloads, [&](const Workload& workload) {
               return has(workload.ref.name);
           });
}

QList<int> ChainFilter::apply(const Survey& survey) const
{
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    QList<int> kept;
    for (int i = 0; i < std::ssize(survey.chains); ++i) {
        const Chain& chain = survey.chains[i];
        if ((!onlyAttention || chain.needsAttention)
            && std::ranges::all_of(words, [&](const QString& word) { return mentions(chain, word); }))
            kept.append(i);
    }
    return kept;
}

Card marked(const Survey& survey, Card card)
{
    const auto warns = [](const Card::Piece& piece) { return piece.health > Health::Good; };
    if (survey.troubled.contains(card.ref.key()) && std::ranges::none_of(card.line, warns))
        card.line.prepend({Tr::tr("attention"), Health::Warning});
    return card;
}

Card workloadCard(const Workload& workload)
{
    const Card::Piece pods = workload.waitingPods > 0 ? Card::Piece{Tr::tr("waiting"), Health::Warning}
        : workload.pods > 0 ? Card::Piece{Tr::tr("running")}
                            : Card::Piece{workload.ref.kind == "Pod" ? Tr::tr("ended") : Tr::tr("no pod")};
    return {workload.ref, workload.ref.name, {pods, {workload.ref.kind}}};
}

Card::Piece usagePiece(const Chain& chain)
{
    if (!chain.usage)
        return {chain.describeSize()};
    return {Tr::tr("%1% of %2").arg(chain.usage->percent()).arg(chain.describeSize()),
            chain.usage->isNearlyFull() ? Health::Bad : Health::Unknown};
}

Card claimCard(const Chain& chain)
{
    if (chain.isMissing())
        return {chain.claimRef, chain.claimRef.name, {{Tr::tr("does not exist"), Health::Bad}, {chain.ns()}}};
    Card card{chain.claimRef, chain.claimRef.name, {usagePiece(chain), {chain.ns()}}};
    Card::Piece status = statusOf(chain.claim);
    if (status.text == "Pending" && !chain.needsAttention)
        status.health = Health::Unknown;
    if (status.text != "Bound")
        card.line.prepend(status);
    else if (isGrowing(chain.claim) && card.line.first().health == Health::Unknown)
        card.line.first().health = Health::Warning;
    return card;
}

Card volumeCard(const Chain& chain)
{
    Card card{chain.volumeRef, chain.volumeRef.name, {statusOf(chain.volume), {policyOf(chain.volume)}}};
    if (chain.claim.isEmpty())
        card.line.append({capacityOf(chain.volume)});
    return card;
}

Card classCard(const Survey& survey, const QString& name)
{
    const QJsonObject object = survey.stock.find(classKind, name);
    if (name.isEmpty())
        return {.title = Tr::tr("No class")};
    if (object.isEmpty())
        return {.title = name,
                .line = {{survey.stock.sees(classKind) ? Tr::tr("no class of this name")
                                                       : Tr::tr("not visible to you")}}};
    const QString provisioner = json::text(object, "provisioner");
    Card card{ObjectRef::of(object),
              name,
              {{provisioner == noProvisioner ? Tr::tr("static")
                                             : json::at(object, "parameters.type").toString(provisioner)}}};
    if (isDefaultClass(object))
        card.line.prepend({Tr::tr("default")});
    if (object["allowVolumeExpansion"].toBool())
        card.line.append({Tr::tr("expandable")});
    return card;
}

Card snapshotCard(const QJsonObject& snapshot)
{
    const bool isReady = json::at(snapshot, "status.readyToUse").toBool();
    return {ObjectRef::of(snapshot),
            nameOf(snapshot),
            {{Tr::tr("Snapshot")},
             isReady ? Card::Piece{Tr::tr("ready"), Health::Good}
                     : Card::Piece{Tr::tr("not ready"), Health::Warning}}};
}

Card attachmentCard(const Survey& survey, const QJsonObject& attachment)
{
    const QString node = json::text(attachment, "spec.nodeName");
    Card card{
        ObjectRef::of(attachment),
        node,
        {{json::at(attachment, "status.attached").toBool() ? Tr::tr("Attached") : Tr::tr("Attaching")}}};
    if (survey.stock.sees("Node") && !hasCondition(survey.stock.find("Node", node), "Ready"))
        card.line.append({Tr::tr("node is dead"), Health::Bad});
    return card;
}

Card groupCard(const Survey& survey, const QList<int>& chains)
{
    double bytes = 0;
    int troubled = 0;
    for (const int index : chains) {
        bytes += survey.chains[index].bytes;
        troubled += survey.chains[index].needsAttention ? 1 : 0;
    }
    const QString ns = survey.chains[chains.first()].ns();
    const int count = int(chains.size());
    Card card{.title = ns.isEmpty() ? Tr::tr("Without a claim") : ns,
              .line = {{ns.isEmpty() ? Tr::tr("%n volume(s)", nullptr, count)
                                     : Tr::tr("%n claim(s)", nullptr, count)},
                       {formatBytes(bytes)}}};
    if (troubled > 0)
        card.line.append({Tr::tr("%1 needing attention").arg(troubled), Health::Warning});
    return card;
}

QString classOf(const Chain& chain)
{
    return chain.className;
}

QString namespaceOf(const Chain& chain)
{
    return chain.ns();
}

QList<QList<int>> runsOf(const Survey& survey, const QList<int>& chains, QString (*field)(const Chain&))
{
    QList<QList<int>> runs;
    for (const int index : chains) {
        if (runs.isEmpty() || field(survey.chains[runs.last().last()]) != field(survey.chains[index]))
            runs.emplace_back();
        runs.last().append(index);
    }
    return runs;
}

QStringList idleClasses(const Survey& survey)
{
    QSet<QString> used;
    for (const Chain& chain : survey.chains)
        used.insert(chain.className);
    QStringList names = survey.stock.all(classKind).keys();
    names.removeIf([&](const QString& name) { return used.contains(name); });
    return names;
}

Branch::List storageBranches(const SurveyPtr& survey, const ChainFilter& filter)
{
    const QList<int> chains = filter.apply(*survey);
    Branch::List classes;
    for (const QList<int>& run : runsOf(*survey, chains, classOf))
        classes.append({classCard(*survey, survey->chains[run.first()].className),
                        Branch::lazily(std::bind_front(classChildren, survey, run)),
                        chains.size() <= maxUngrouped});
    for (const QString& name : filter.isSet() ? QStringList() : idleClasses(*survey))
        classes.append({classCard(*survey, name)});
    return classes;
}

} // namespace stowage::storage
