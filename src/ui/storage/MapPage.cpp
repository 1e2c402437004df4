#include "ui/storage/MapPage.h"

#include "ui/look/Questions.h"
#include "ui/review/Reviews.h"
#include "ui/storage/MapView.h"

#include <QMenu>
#include <QPushButton>

namespace stowage {

MapPage::MapPage(const Place& place, Reviews& reviews)
    : SurveyPage(tr("Storage map"), place, reviews)
    , m_reviews(reviews)
    , m_view(new MapView)
{
    setContent(m_view);
    auto* menu = new QMenu(this);
    menu->addAction(tr("Zoom &in"), QKeySequence::ZoomIn, this, [this] { m_view->zoom(1); });
    menu->addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this, [this] { m_view->zoom(-1); });
    menu->addAction(tr("&Full size"), Qt::CTRL | Qt::Key_0, this, [this] { m_view->zoom(0); });
    menu->addSeparator();
    menu->addAction(tr("&Export as a picture…"), this, &MapPage::askToExport);
    auto* button = new QPushButton(tr("View"));
    button->setMenu(menu);
    addControl(button);
    connect(m_view, &MapView::objectChosen, this, &ToolPage::objectChosen);
}

void MapPage::markObject(const Link& object)
{
    m_view->showObject(object);
}

bool MapPage::showSurvey(const storage::SurveyPtr& survey, const storage::ChainFilter& filter)
{
    m_view->setSurvey(survey, filter);
    return m_view->map().rowCount() > 0;
}

void MapPage::askToExport()
{
    QFileDialog* dialog = look::fileDialog(this, tr("Export the map"), QFileDialog::AnyFile);
    dialog->setNameFilter(tr("Pictures (*.png *.svg)"));
    dialog->selectFile("storage-map.png");
    dialog->setDefaultSuffix("png");
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        if (const Result<> written = m_view->exportTo(path); !written)
            emit m_reviews.failed(tr("Cannot export the map."), written.error());
    });
    dialog->open();
}

} // namespace stowage
