#pragma once

#include "ui/look/Pacer.h"
#include "ui/window/ToolPage.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace stowage {

class Banner;
class Label;
class TableView;

// One kind's live table across this connection and the others that the user chooses.
class ManyClustersPage : public ToolPage {
    Q_OBJECT

public:
    ManyClustersPage(const Place& place, Workspace& workspace, Reviews& reviews);

    void reload() override;
    void focusFilter() override;
    const Feed* feed() const override;

private:
    struct Member {
        Connection* connection;
        std::shared_ptr<TableFeed> feed;
    };

    void chooseMembers();
    void openFeeds();
    void merge();
    void open(Connection* connection, const Link& object);
    Connection* connectionAt(int row) const;
    void showMenu(const QPoint& position);

    Place m_place;
    Workspace& m_workspace;
    Reviews& m_reviews;
    std::vector<Member> m_members; // the first is the page's own connection
    QComboBox* m_kind;
    QPushButton* m_choice;
    Label* m_count;
    QLineEdit* m_filter;
    Banner* m_problems;
    TableView* m_view;
    Pacer m_pace{100, [this] { merge(); }};
};

} // namespace stowage
