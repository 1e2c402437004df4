#include "ui/storage/StorageNote.h"

#include "storage/Volume.h"

namespace stowage {

using namespace storage;

StorageNote::StorageNote(Reviews& reviews)
    : DiagnosisList(reviews, One)
{}

void StorageNote::setObject(Connection* connection, const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    if (m_live)
        m_live->disconnect(this);
    // One volume is not worth reading them all, but a claim cannot be understood alone.
    std::shared_ptr<LiveSurvey> live = connection ? connection->runningSurvey(ref.ns) : nullptr;
    if (connection && !live && ref.groupKind() == claimKind)
        live = connection->survey(ref.ns);
    m_live = live;
    if (m_live)
        connect(m_live.get(), &LiveSurvey::changed, this, &StorageNote::refresh);
    m_connection = connection;
    m_object = object;
    refresh();
}

void StorageNote::refresh()
{
    const ObjectRef ref = ObjectRef::of(m_object);
    SurveyPtr survey = m_live ? m_live->survey() : nullptr;
    if (!survey && ref.groupKind() == volumeKind)
        survey = std::make_shared<const Survey>(
            Stock{.objects = {{volumeKind, {{ref.name, m_object}}}},
                  .version = QVersionNumber::fromString(m_connection->version())});
    if (!survey || m_object.isEmpty())
        return setDiagnoses(nullptr, {});

    QStringList facts;
    if (const Chain* chain = ref.groupKind() == claimKind ? survey->chainOf(ref) : nullptr;
        chain && chain->phase == "Bound") {
        facts.append(chain->usage
                         ? tr("%1, %2% full.").arg(chain->describeSize()).arg(chain->usage->percent())
                         : tr("Size: %1.").arg(chain->describeSize()));
        if (!chain->isUnused())
            facts.append(tr("Mounted by: %1.").arg(chain->describeUsers()));
    }
    QList<Diagnosis> own;
    std::ranges::copy_if(survey->diagnoses, std::back_inserter(own),
                         [&](const Diagnosis& each) { return each.ref == ref; });
    setDiagnoses(m_connection, own, facts.join(u' '));
}

} // namespace stowage
