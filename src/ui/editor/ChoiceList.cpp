#include "ui/editor/ChoiceList.h"

#include "ui/look/Look.h"
#include "ui/look/Panels.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace stowage {

namespace {

constexpr int padding = 4;
constexpr int tallest = 380;

class ChoiceDelegate : public QStyledItemDelegate {
public:
    explicit ChoiceDelegate(ChoiceList* list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int lines = m_list->choices().value(index.row()).detail.isEmpty() ? 1 : 2;
        return {0, lines * option.fontMetrics.height() + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Choice choice = m_list->choices().value(index.row());
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, look::wash(look::Tone::Accent));
        const QFontMetrics& metrics = option.fontMetrics;
        const bool hasTicks = std::ranges::any_of(m_list->choices(), &Choice::isChosen);
        QRect line(option.rect.adjusted(hasTicks ? 26 : 8, padding, -8, 0));
        line.setHeight(metrics.height());
        if (choice.isChosen)
            look::icon("tick", look::Tone::Accent)
                .paint(painter, QRect(option.rect.left() + 7, line.top(), 14, line.height()));
        const auto write = [&](const QString& text, const QRect& rect, look::Tone tone, Qt::Alignment side) {
            painter->setPen(look::ink(tone));
            painter->drawText(rect, side | Qt::AlignVCenter,
                              metrics.elidedText(text, Qt::ElideRight, rect.width()));
        };
        const QString note = metrics.elidedText(choice.note, Qt::ElideRight, line.width() / 2);
        write(choice.title, line.adjusted(0, 0, -metrics.horizontalAdvance(note) - padding, 0),
              look::Tone::Plain, Qt::AlignLeft);
        write(note, line, choice.isDiscouraged ? look::Tone::Warning : look::Tone::Muted, Qt::AlignRight);
        write(choice.detail, line.translated(0, line.height()), look::Tone::Muted, Qt::AlignLeft);
    }

private:
    ChoiceList* m_list;
};

} // namespace

ChoiceList::ChoiceList(QWidget* parent)
    : QListWidget(parent)
{
    setAccessibleName(tr("Choices"));
    setItemDelegate(new ChoiceDelegate(this));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    connect(this, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
        if (!isWindow()) // a list that opens under a resting pointer must not take over Enter
            setCurrentItem(item);
    });
    connect(this, &QListWidget::itemClicked, this, &ChoiceList::pickCurrent);
}

void ChoiceList::setChoices(const QList<Choice>& choices)
{
    clear();
    m_choices = choices;
    for (const Choice& choice : choices) {
        auto* item = new QListWidgetItem(choice.title);
        item->setData(Qt::AccessibleDescriptionRole, QString(choice.note + u' ' + choice.detail));
        if (choice.isChosen)
            item->setData(Qt::CheckStateRole, Qt::Checked);
        addItem(item);
    }
}

QList<Choice> ChoiceList::matching(QList<Choice> choices, const QString& text)
{
    const auto rank = [&](const Choice& choice) {
        if (choice.id == text || choice.title == text)
            return 0;
        if (choice.title.startsWith(text, Qt::CaseInsensitive)
            || choice.id.startsWith(text, Qt::CaseInsensitive))
            return 1;
        if (choice.title.contains(text, Qt::CaseInsensitive) || choice.id.contains(text, Qt::CaseInsensitive))
            return 2;
        return choice.detail.contains(text, Qt::CaseInsensitive) ? 3 : -1;
    };
    if (text.isEmpty())
        return choices;
    choices.removeIf([&](const Choice& choice) { return rank(choice) < 0; });
    return ranked(choices, rank);
}

bool ChoiceList::handleKey(const QKeyEvent* event)
{
    static const QHash<int, int> steps{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -8}, {Qt::Key_PageDown, 8}};
    if (!isVisible())
        return false;
    if (const int step = steps.value(event->key()); step != 0 && count() > 0)
        setCurrentRow(std::clamp(currentRow() + step, 0, count() - 1));
    else if (look::isEnter(event->key()) && currentRow() >= 0)
        pickCurrent();
    else if (event->key() == Qt::Key_Escape && isWindow())
        hide();
    else
        return false;
    return true;
}

void ChoiceList::pickCurrent()
{
    if (currentRow() < 0)
        return;
    const Choice choice = m_choices[currentRow()]; // a copy, as the receiver may replace the list
    if (isWindow())
        hide();
    emit picked(choice);
}

void ChoiceList::floatAt(const QRect& anchor)
{
    if (!isWindow())
        setWindowFlags(Qt::ToolTip);
    if (count() > 0) {
        resize(sizeHint().expandedTo({anchor.width(), 0}).boundedTo({QWIDGETSIZE_MAX, tallest * 2 / 3}));
        placeBeside(this, {parentWidget()->mapToGlobal(anchor.topLeft()), anchor.size()});
    }
    setVisible(count() > 0);
}

QSize ChoiceList::sizeHint() const
{
    QSize size(160, 2 * frameWidth());
    for (int row = 0; row < count() && size.height() < tallest; ++row) {
        const Choice& choice = m_choices[row];
        size.rheight() += sizeHintForRow(row);
        size.rwidth() =
            std::max({size.width(), fontMetrics().horizontalAdvance(choice.title + choice.note) + 64,
                      fontMetrics().horizontalAdvance(choice.detail) + 50});
    }
    return size.boundedTo({400, tallest});
}

void placeBeside(QWidget* window, const QRect& anchor)
{
    const QWidget* owner = window->parentWidget()->window();
    const QRect screen = owner->screen()->availableGeometry();
    const int roomBelow = screen.bottom() - anchor.bottom();
    const bool goesBelow = window->height() <= roomBelow || roomBelow >= anchor.top() - screen.top();
    const int rightmost = std::min(screen.right(), owner->geometry().right() - 8) - window->width();
    window->move(std::max(screen.left(), std::min(anchor.left(), rightmost)),
                 goesBelow ? anchor.bottom() + 2 : anchor.top() - window->height() - 1);
}

} // namespace stowage
