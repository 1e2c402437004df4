#include "ui/storage/DiagnosisList.h"

#include "ui/look/Banner.h"
#include "ui/storage/JobDialog.h"

#include <QPushButton>

namespace stowage {

using look::Tone;

namespace {

constexpr qsizetype maxBanners = 30;

} // namespace

DiagnosisList::DiagnosisList(Reviews& reviews, Scope scope)
    : m_reviews(reviews)
    , m_scope(scope)
{
    setObjectName("diagnoses");
    setAccessibleName(tr("Findings"));
    setLargestShare(0.25);
}

void DiagnosisList::setDiagnoses(Connection* connection, const QList<storage::Diagnosis>& diagnoses,
                                 const QString& lead)
{
    const auto next = std::tuple(connection, diagnoses, lead);
    if (std::exchange(m_shown, next) == next)
        return;
    if (!lead.isEmpty())
        addBanner(Tone::Muted, {}, lead);
    for (const storage::Diagnosis& diagnosis : diagnoses.mid(0, maxBanners)) {
        const Tone tone = diagnosis.severity == Finding::Info ? Tone::Accent : Tone::Warning;
        Banner* banner = addBanner(tone, diagnosis.headline, diagnosis.cause);
        banner->stackWords();
        if (m_scope != Many)
            banner->stackButtons();
        if (m_scope == Many && !diagnosis.ref.name.isEmpty())
            banner->addButton(tr("Show"), [this, ref = diagnosis.ref] { emit objectChosen(ref); })
                ->setAccessibleName(tr("Show %1").arg(diagnosis.ref.title()));
        addRemedies(*banner, diagnosis, *connection, m_reviews);
    }
    if (diagnoses.size() > maxBanners)
        addBanner(Tone::Muted, {},
                  tr("And %n more. Filter to see them.", nullptr, int(diagnoses.size() - maxBanners)));
    finish();
}

} // namespace stowage
