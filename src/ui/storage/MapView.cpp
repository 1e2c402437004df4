#include "ui/storage/MapView.h"

#include "ui/look/Label.h"
#include "ui/look/Panels.h"
#include "ui/table/TableView.h"

#include <QKeyEvent>
#include <QPainter>
#include <QSaveFile>
#include <QScrollBar>
#include <QSvgGenerator>
#include <QToolTip>

namespace stowage {

using storage::MapLayout;
using MapBox = MapLayout::Box;

namespace {

constexpr int pictureWidth = 1200;
constexpr int maxPixelRows = 32000; // QPainter's own limit is just above

} // namespace

MapView::MapView(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    verticalScrollBar()->setSingleStep(24);
    horizontalScrollBar()->setSingleStep(24);
}

MapPainter MapView::drawing() const
{
    const QPoint origin(horizontalScrollBar()->value(), verticalScrollBar()->value());
    return {m_map, m_openGroups, font(), palette(), QRect(origin, viewport()->size() / m_scale), m_current};
}

QRect MapView::rectOf(int box) const
{
    const MapPainter map = drawing();
    const QRect rect = map.rectOf(m_map.boxes()[box]).translated(-map.visible.topLeft());
    return {rect.topLeft() * m_scale, rect.size() * m_scale};
}

int MapView::boxAt(const QPoint& position) const
{
    return drawing().boxAt(drawing().visible.topLeft() + position / m_scale);
}

void MapView::setSurvey(const storage::SurveyPtr& survey, const storage::ChainFilter& filter)
{
    m_survey = survey;
    m_filter = filter;
    arrange();
}

void MapView::arrange()
{
    if (!m_survey)
        return;
    m_map = MapLayout(m_survey, m_filter, m_openGroups, m_anchor);
    m_current = -1;
    for (int i = 0; i < std::ssize(m_map.boxes()) && !m_currentKey.isEmpty(); ++i) {
        // A workload has a box under each class that it uses.
        const MapBox& box = m_map.boxes()[i];
        if (m_map.keyOf(box) == m_currentKey && (m_current < 0 || m_map.anchorOf(box) == m_anchor))
            m_current = i;
    }
    fitScrollBars();
}

void MapView::fitScrollBars()
{
    const MapPainter map = drawing();
    const QSize excess = (map.size() - map.visible.size()).expandedTo({0, 0});
    horizontalScrollBar()->setRange(0, excess.width());
    horizontalScrollBar()->setPageStep(map.visible.width());
    verticalScrollBar()->setRange(0, excess.height());
    verticalScrollBar()->setPageStep(map.visible.height() * 4 / 5);
    viewport()->update();
}

void MapView::makeCurrent(int box)
{
    m_currentKey = m_map.keyOf(m_map.boxes()[box]);
    m_anchor = m_map.anchorOf(m_map.boxes()[box]);
    arrange();
    const Card card = m_map.cardOf(m_map.boxes()[m_current]);
    setAccessibleDescription(card.ref.kind + u' ' + card.title + ", " + card.detail());

    const MapPainter map = drawing();
    const QRect wanted = map.rectOf(m_map.boxes()[m_current]).adjusted(-20, -50, 20, 20);
    const auto reveal = [](QScrollBar* bar, int from, int to, int length) {
        bar->setValue(std::min(from, std::max(bar->value(), to - length)));
    };
    reveal(horizontalScrollBar(), wanted.left(), wanted.right(), map.visible.width());
    reveal(verticalScrollBar(), wanted.top(), wanted.bottom(), map.visible.height());
}

void MapView::choose(int box)
{
    const Card card = m_map.cardOf(m_map.boxes()[box]);
    if (m_map.boxes()[box].type == MapBox::Group) {
        if (const QString key = m_map.keyOf(m_map.boxes()[box]); !m_openGroups.remove(key))
            m_openGroups.insert(key);
    }
    makeCurrent(box);
    emit objectChosen(card.link()); // without a name, it closes the inspector
}

void MapView::showObject(const Link& object)
{
    const QString key = object.kind + u'/' + object.ns + u'/' + object.name;
    if (object.name.isEmpty() || key == m_currentKey)
        return;
    m_currentKey = key;
    if (const storage::Chain* chain =
            m_survey ? m_survey->chainOf({"v1", object.kind, object.ns, object.name}) : nullptr)
        m_openGroups.insert(MapLayout::groupKeyOf(*chain));
    arrange();
    if (m_current >= 0)
        makeCurrent(m_current);
}

void MapView::zoom(int steps)
{
    m_scale = steps == 0 ? 1 : std::clamp(m_scale * std::pow(1.2, steps), 0.3, 2.5);
    fitScrollBars();
}

// Up and down stay in the column. Left and right follow a line, to the nearest row.
int MapView::neighbour(int key) const
{
    const std::vector<MapBox>& boxes = m_map.boxes();
    if (m_current < 0)
        return boxes.empty()
            ? -1
            : int(std::ranges::min_element(boxes, {},
                                           [](const MapBox& box) { return std::pair(box.row, box.column); })
                  - boxes.begin());
    const MapBox& here = boxes[m_current];
    QList<int> candidates;
    for (const MapLayout::Edge& edge : m_map.edges()) {
        if (boxes[edge.from].column == boxes[edge.to].column)
            continue;
        if (key == Qt::Key_Right && edge.from == m_current)
            candidates.append(edge.to);
        if (key == Qt::Key_Left && edge.to == m_current)
            candidates.append(edge.from);
    }
    for (int i = 0; i < std::ssize(boxes); ++i) {
        // A row may have no box in this column, such as a volume's among claims, and must be reached too.
        const bool isAhead =
            key == Qt::Key_Down ? boxes[i].row > here.row : key == Qt::Key_Up && boxes[i].row < here.row;
        if (isAhead && (boxes[i].column == MapLayout::Classes) == (here.column == MapLayout::Classes))
            candidates.append(i);
    }
    const auto distance = [&](int i) {
        return std::pair(std::abs(boxes[i].row - here.row), std::abs(boxes[i].column - here.column));
    };
    return candidates.isEmpty() ? -1 : *std::ranges::min_element(candidates, {}, distance);
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Left || key == Qt::Key_Right) {
        if (const int next = neighbour(key); next >= 0 && m_map.boxes()[next].type == MapBox::Group)
            makeCurrent(next);
        else if (next >= 0)
            choose(next);
    } else if ((look::isEnter(key) || key == Qt::Key_Space) && m_current >= 0) {
        choose(m_current);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_0) {
        zoom(key == Qt::Key_0 ? 0 : key == Qt::Key_Minus ? -1 : 1);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    const int box = boxAt(event->pos());
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        event->ignore();
    else if (box >= 0)
        choose(box);
}

void MapView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0)
        zoom(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool MapView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ContextMenu) {
        // The menu is about the inspected object, so it must not open over anything else.
        const auto* request = static_cast<QContextMenuEvent*>(event);
        if (const int box = boxAt(request->pos());
            box < 0 || m_map.cardOf(m_map.boxes()[box]).ref.name.isEmpty())
            return true;
    }
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int box = boxAt(help->pos());
    const Card card = box < 0 ? Card() : m_map.cardOf(m_map.boxes()[box]);
    QToolTip::showText(help->globalPos(),
                       box < 0 ? QString() : plainTooltip(card.title + u'\n' + card.detail()), viewport());
    return true;
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBars();
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    const MapPainter map = drawing();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().alternateBase());
    painter.scale(m_scale, m_scale);
    painter.translate(-map.visible.topLeft());
    map.paint(painter);
    if (m_survey)
        logPainted(m_loggedStage, m_survey->chains.size(), true);
}

Result<> MapView::exportTo(const QString& path) const
{
    MapPainter map{m_map, m_openGroups, font(), palette(), QRect(0, 0, pictureWidth, 1)};
    map.visible.setHeight(map.size().height());
    const auto draw = [&](QPaintDevice& device) {
        QPainter painter(&device);
        map.paint(painter);
    };
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return Error(file.errorString()).prefixed(path);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator picture;
        picture.setOutputDevice(&file);
        picture.setResolution(logicalDpiY());
        picture.setSize(map.visible.size());
        picture.setViewBox(map.visible);
        draw(picture);
    } else if (map.visible.height() > maxPixelRows) {
        return Error(tr("This map is too long for a PNG. Filter it, fold its groups, or export it as SVG."));
    } else {
        const int ratio = map.visible.height() < 4000 ? 2 : 1;
        QImage picture(map.visible.size() * ratio, QImage::Format_RGB32);
        picture.setDevicePixelRatio(ratio);
        draw(picture);
        picture.save(&file, "PNG");
    }
    return file.commit() ? Result<>() : Error(file.errorString()).prefixed(path);
}

} // namespace stowage
