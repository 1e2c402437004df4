#include "ui/storage/SurveyPage.h"

#include "ui/look/Panels.h"
#include "ui/storage/DiagnosisList.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QTimer>

namespace stowage {

using namespace storage;

SurveyPage::SurveyPage(const QString& title, const Place& place, Reviews& reviews)
    : FilteredPage(title)
    , m_connection(*place.connection)
    , m_live(m_connection.survey(place.ns))
    , m_attention(new QCheckBox(tr("Needs attention")))
    , m_notes(new QCheckBox(tr("Notes")))
    , m_diagnoses(new DiagnosisList(reviews, DiagnosisList::Many))
{
    m_attention->setObjectName("attention");
    m_attention->setToolTip(tr("Show only what has a warning"));
    m_notes->setToolTip(tr("Also list what is normal but worth knowing"));
    addControl(m_attention);
    addControl(m_notes);
    layout()->addWidget(look::divider());
    layout()->addWidget(m_diagnoses);

    connect(m_live.get(), &LiveSurvey::changed, this, &SurveyPage::refresh);
    connect(&filter(), &QLineEdit::textChanged, this, &SurveyPage::refresh);
    for (QCheckBox* box : {m_attention, m_notes})
        connect(box, &QCheckBox::toggled, this, &SurveyPage::refresh);
    connect(m_diagnoses, &DiagnosisList::objectChosen, this,
            [this](const ObjectRef& ref) { emit objectChosen(Link::to(ref)); });
    QTimer::singleShot(0, this, &SurveyPage::refresh); // once the subclass is built
}

void SurveyPage::refresh()
{
    const SurveyPtr survey = m_live->survey();
    if (!survey)
        return;
    m_attention->setText(tr("Needs attention (%1)").arg(survey->warningCount));
    m_notes->setText(tr("Notes (%1)").arg(survey->diagnoses.size() - survey->warningCount));
    const ChainFilter wanted{filter().text(), m_attention->isChecked()};
    const bool showsAnything = showSurvey(survey, wanted);

    const QStringList words = wanted.text.split(u' ', Qt::SkipEmptyParts);
    QList<Diagnosis> listed;
    for (const Diagnosis& diagnosis : survey->diagnoses) {
        const Chain* chain = words.isEmpty() ? nullptr : survey->chainOf(diagnosis.ref);
        const auto occurs = [&](const QString& word) {
            return diagnosis.message().contains(word, Qt::CaseInsensitive)
                || (chain && mentions(*chain, word));
        };
        // What was not checked is no mere note: without it, an empty list would read as all clear.
        const bool isWanted = diagnosis.severity != Finding::Info || m_notes->isChecked()
            || (diagnosis.ref.name.isEmpty() && !survey->stock.unread.isEmpty());
        if (isWanted && std::ranges::all_of(words, occurs))
            listed.append(diagnosis);
    }
    m_diagnoses->setDiagnoses(&m_connection, listed);
    showLoaded(showsAnything              ? QString()
                   : wanted.onlyAttention ? tr("No claim or volume needs attention")
                                          : tr("There is no storage"));
}

} // namespace stowage
