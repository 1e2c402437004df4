#pragma once

#include "base/Task.h"
#include "plan/History.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace stowage {

class Banner;
class ListView;
class Notice;
class StepBrowser;

// Who changed what, where and when.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(QWidget* parent = nullptr);

    void reload() { m_loading = load(); }

signals:
    void undoRequested(const stowage::history::Entry& entry);
    void finishRequested(const stowage::history::Entry& entry);

private:
    Task<> load();
    Task<> showCurrent();
    const history::Entry* current() const;

    QList<history::Entry> m_entries;
    QStackedWidget* m_pages;
    Notice* m_notice;
    ListView* m_list;
    Banner* m_problem;
    StepBrowser* m_steps;
    QPushButton* m_finish;
    QPushButton* m_undo;
    Task<> m_loading;
    Task<> m_showing;
};

} // namespace stowage
