#pragma once

#include "kube/ListFeed.h"
#include "storage/survey/Survey.h"

namespace stowage::storage {

// Watches all that a survey is made from, and makes a new one as it changes.
class LiveSurvey : public QObject {
    Q_OBJECT

public:
    // The cluster must know its kinds. An empty namespace means all.
    LiveSurvey(Cluster& cluster, const QString& ns);

    const QString& ns() const { return m_stock.ns; }
    // Null until each list has come or failed.
    const SurveyPtr& survey() const { return m_survey; }
    // The first survey that has usage and Secrets too. It fails if a list did, other than for want of
    // permission.
    Task<Result<SurveyPtr>> complete();
    // One that has lost touch, or else that of the claims.
    const Feed& leadingFeed() const { return m_feeds.leading(); }
    void reload();

signals:
    // The survey, or the state of a feed.
    void changed();

private:
    void refresh();
    Task<> catchUp();
    Task<> keepProbing();

    Cluster& m_cluster;
    ListFeeds m_feeds;
    Stock m_stock;
    SurveyPtr m_survey;
    bool m_isBehind = false;
    bool m_wantsOnlyComplete = false;
    Task<> m_surveying;
    Task<> m_probing;
};

} // namespace stowage::storage
