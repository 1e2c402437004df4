#pragma once

#include "exchange/Export.h"
#include "kube/ObjectFeed.h"
#include "models/ClusterLookups.h"
#include "models/Place.h"
#include "models/editor/Draft.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace stowage {

class Banner;
class ClaimNote;
class Label;
class EventsPane;
class Notice;
class PropertyEditor;
class RelatedPane;
class Reviews;
class StorageNote;
class TemplateButton;
class YamlPane;

// One object, live or new: its properties, YAML, relations and events, and the way from a draft to the
// review.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Reviews& reviews, QWidget* parent = nullptr);
    ~Inspector() override;

    // These drop the present draft; see confirmLeaving().
    void inspect(Connection& connection, const Kind& kind, const ObjectRef& ref);
    void create(Connection& connection, const Kind& kind, const QJsonObject& start);
    void clear();

    // Calls `leave` at once if no work would be lost; else asks, and calls one of the two.
    void confirmLeaving(const std::function<void()>& leave, const std::function<void()>& stay = {});
    bool hasUnsavedWork() const;

    // The live object's; empty for a new one.
    const ObjectRef& ref() const { return m_ref; }
    const Kind& kind() const { return m_kind; }
    Draft* draft() const { return m_draft.get(); }
    bool canClone() const { return m_draft && !m_draft->isNew(); }

    void review();
    void clone();

signals:
    void changed();
    void closeRequested();
    void menuRequested(const QPoint& globalPosition);
    void created(const stowage::ObjectRef& ref);
    void linkActivated(const stowage::Link& link);

private:
    void begin(Connection& connection, const Kind& kind);
    Task<> loadDraft(QJsonObject start);
    void setDraft(std::unique_ptr<Draft> draft);
    Result<QList<exports::Item>> exportedDraft();
    void followLive();
    void showState();
    void showLiveness();
    void showEvents();
    bool commitPendingEdits();
    Task<> check();
    void finish(const Plan& plan);

    Reviews& m_reviews;
    Connection* m_connection = nullptr;
    Kind m_kind;
    ObjectRef m_ref;
    std::unique_ptr<ObjectFeed> m_feed;
    std::unique_ptr<ClusterLookups> m_lookups;
    std::unique_ptr<Draft> m_draft;

    Label* m_name;
    Label* m_status;
    Label* m_kindLine;
    Banner* m_liveness;
    Banner* m_problem;
    ClaimNote* m_claimNote;
    StorageNote* m_storageNote;
    QPushButton* m_actions;
    TemplateButton* m_templates;
    QStackedWidget* m_pages;
    Notice* m_notice;
    QTabWidget* m_tabs;
    PropertyEditor* m_form;
    YamlPane* m_yaml;
    RelatedPane* m_related;
    EventsPane* m_events;
    Label* m_changeCount;
    QPushButton* m_discard;
    QPushButton* m_review;

    Task<> m_loading;
    Task<> m_checking;
};

} // namespace stowage
