#include "ui/inspector/EventsPane.h"

#include "ui/look/Label.h"

#include <QLayout>

namespace stowage {

EventsPane::EventsPane()
{
    view().setAccessibleName(tr("Events"));
    auto* eventMessage = new Label; // the pane is too narrow for it in the table
    eventMessage->setWordWrap(true);
    eventMessage->setMargin(12);
    eventMessage->setMinimumWidth(80);
    eventMessage->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout()->addWidget(eventMessage);
    const auto showEventMessage = [this, eventMessage] {
        const TableModel& events = view().table();
        const auto message = std::ranges::find(events.headings(), QString("Message"),
                                               [](const auto& h) { return h.column.name; });
        const int row = view().selectedRows().value(0);
        eventMessage->setText(events.index(row, int(message - events.headings().begin())).data().toString());
    };
    connect(&view(), &TableView::chosen, this, showEventMessage);
    connect(&view().table(), &TableModel::rearranged, this, showEventMessage);
}

void EventsPane::follow(Connection& connection, const QJsonObject& object)
{
    const ObjectRef ref = ObjectRef::of(object);
    const Result<Kind> events = kindNamed(connection, "Event");
    if (!events)
        return showFailure(tr("Cannot load events"), events.error());
    // The kubelet gives a node's name in place of its UID.
    const QString selector = ref.groupKind() == "Node"
        ? "involvedObject.kind=Node,involvedObject.name=" + ref.name
        : "involvedObject.uid=" + uidOf(object);
    const auto feed = std::make_shared<TableFeed>(
        connection.cluster(), Query{.kind = *events, .ns = ref.ns, .fieldSelector = selector});
    feed->start();
    setFeed(feed, tr("No recent events"));
    view().sortByColumn(0, Qt::AscendingOrder);
}

} // namespace stowage
