#include "ui/inspector/ClaimNote.h"

#include "base/Async.h"
#include "base/Units.h"
#include "models/editor/Draft.h"
#include "models/editor/Lookups.h"
#include "storage/Binding.h"
#include "storage/Volume.h"

namespace stowage {

using namespace std::chrono_literals;
using look::Tone;

void ClaimNote::setDraft(Draft* draft, Lookups* lookups)
{
    if (m_draft)
        m_draft->disconnect(this);
    m_takingStock = {};
    m_forecasting = {};
    m_stock.reset();
    hide();
    const bool isClaim =
        draft && draft->isNew() && lookups && ObjectRef::of(draft->base()).groupKind() == storage::claimKind;
    m_draft = isClaim ? draft : nullptr;
    m_lookups = lookups;
    if (!m_draft)
        return;
    connect(m_draft, &Draft::changed, this, &ClaimNote::follow);
    follow();
}

void ClaimNote::follow()
{
    if (!m_takingStock.isRunning() && (!m_stock || m_stockExpiry.hasExpired()))
        m_takingStock = takeStock();
    m_forecasting = forecast();
}

Task<> ClaimNote::takeStock()
{
    const Result<QList<QJsonObject>> classes = co_await m_lookups->objects(storage::classKind, QString());
    const Result<QList<QJsonObject>> volumes = co_await m_lookups->objects(storage::volumeKind, QString());
    if (volumes && classes)
        m_stock = Stock{*volumes, *classes};
    else
        m_stock = volumes ? classes.error() : volumes.error();
    m_stockExpiry.setRemainingTime(15s);
    m_forecasting = forecast();
}

Task<> ClaimNote::forecast()
{
    const QJsonObject claim = m_draft->value();
    if (!parseQuantity(json::display(json::at(claim, "spec.resources.requests.storage")))
        || json::array(claim, "spec.accessModes").isEmpty()) {
        showMessage(Tone::Muted, {},
                    tr("Give a size and an access mode to see which volume this claim would get."));
    } else if (!m_stock) {
        showMessage(Tone::Muted, {}, tr("Looking at the volumes and classes…"));
    } else if (!*m_stock) {
        showMessage(Tone::Muted, {},
                    tr("Cannot tell which volume this claim would get: %1").arg(m_stock->error().message));
    } else {
        co_await delay(100ms); // a worker cannot be called back, so wait for a pause in the typing
        const storage::Forecast result = co_await onWorker([claim, stock = **m_stock] {
            return storage::forecastBinding(claim, stock.volumes, stock.classes);
        });
        showMessage(result.outcome == storage::Forecast::StaysPending ? Tone::Warning : Tone::Good, {},
                    result.explanation);
    }
}

} // namespace stowage
