#pragma once

#include "ui/look/Pacer.h"
#include "ui/window/ToolPage.h"
#include "workloads/Helm.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace stowage {

class Banner;
class ListView;

// Helm's releases above; below, the chosen one's history, and one revision's values and objects.
class HelmPage : public ToolPage {
    Q_OBJECT

public:
    explicit HelmPage(const Place& place);

    void reload() override { m_feed->start(); }
    void focusFilter() override;
    const Feed* feed() const override { return m_feed.get(); }

private:
    using Record = workloads::helm::Record;
    using Release = workloads::helm::Release;

    void follow();
    QList<Record> chosenHistory() const;
    Task<> readMissing();
    Task<> read(Record record);
    const Release* releaseOf(const Record& record) const;
    void showReleases();
    void showHistory();
    void showRevision();

    Cluster& m_cluster;
    std::shared_ptr<TableFeed> m_feed;
    QList<QList<Record>> m_histories;
    std::map<QString, Result<Release>> m_releases; // by the UID and status of their Secrets
    QLineEdit* m_filter;
    Banner* m_problem;
    ListView* m_list;
    QTabWidget* m_details;
    ListView* m_history;
    ListView* m_objects;
    QComboBox* m_whichValues;
    QPlainTextEdit* m_values;
    Pacer m_pace{50, [this] { showReleases(); }};
    Task<> m_reading;
};

} // namespace stowage
