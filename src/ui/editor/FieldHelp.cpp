#include "ui/editor/FieldHelp.h"

#include "schema/Wording.h"
#include "ui/look/Label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace stowage {

namespace {

QString factsOf(const Field& field)
{
    if (field.state.lock == Field::Lock::Fixed)
        return FieldHelp::tr("Fixed at creation");
    if (field.state.lock == Field::Lock::Server)
        return FieldHelp::tr("Written by the cluster");
    QStringList facts{field.state.control == Field::Control::OneOf ? FieldHelp::tr("one of several")
                                                                   : wording::typeName(field.schema)};
    if (field.state.isRequired)
        facts.append(FieldHelp::tr("required"));
    if (const QString hint = wording::defaultHint(field.schema); !hint.isEmpty())
        facts.append(FieldHelp::tr("when not set: %1").arg(hint));
    return facts.join(" · ");
}

} // namespace

FieldHelp::FieldHelp(QWidget* parent)
    : QWidget(parent)
    , m_path(new Label)
    , m_facts(new Label({}, look::Tone::Muted))
    , m_recreate(
          makeButton(FieldAction::Recreate,
                     tr("Unlock the fixed fields. Applying then deletes the object and creates it again.")))
    , m_clone(makeButton(FieldAction::Clone, tr("Start a new object from this one")))
    , m_more(new QToolButton)
    , m_description(new QPlainTextEdit)
{
    m_path->setFont(look::monospace());
    m_path->setElided(true);
    m_facts->setElided(true);
    m_more->setIcon(look::icon("more"));
    m_more->setAutoRaise(true);
    m_more->setAccessibleName(tr("Actions for this field"));
    m_more->setToolTip(m_more->accessibleName());
    connect(m_more, &QToolButton::clicked, this,
            [this] { emit menuRequested(m_more->mapToGlobal(m_more->rect().bottomLeft())); });
    m_description->setAccessibleName(tr("Description"));
    m_description->setReadOnly(true);
    m_description->setFrameShape(QFrame::NoFrame);
    m_description->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_description->setFocusPolicy(Qt::ClickFocus);
    m_description->document()->setDocumentMargin(0);
    m_description->viewport()->setAutoFillBackground(false);
    m_description->setFixedHeight(3 * fontMetrics().lineSpacing() + 1);
    QPalette clear;
    clear.setColor(QPalette::Base, Qt::transparent);
    m_description->setPalette(clear);

    auto* names = new QVBoxLayout;
    names->addWidget(m_path);
    names->addWidget(m_facts);
    names->setSpacing(1);
    auto* top = new QHBoxLayout;
    top->addLayout(names, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{m_recreate, m_clone, m_more})
        top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 8, 8);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_description);
}

QPushButton* FieldHelp::makeButton(FieldAction action, const QString& tip)
{
    auto* button = new QPushButton(Field().actionText(action));
    button->setAccessibleName(button->text());
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, [this, action] { emit actionRequested(action); });
    return button;
}

void FieldHelp::describe(const Field& field, const QString& description)
{
    const bool isRoot = field.id.isEmpty() && field.state.path.isEmpty();
    m_path->setText(isRoot ? field.state.value["kind"].toString() : field.state.path.toString());
    m_facts->setText(isRoot ? field.state.value["apiVersion"].toString() : factsOf(field));
    m_recreate->setVisible(field.offers(FieldAction::Recreate));
    m_clone->setVisible(field.offers(FieldAction::Clone));
    m_more->setVisible(!isRoot);
    setToolTip(plainTooltip(description));
    // Setting the same text again would scroll it back to the top with each live update.
    if (description != m_description->toPlainText())
        m_description->setPlainText(description);
}

void FieldHelp::setBrief(bool isBrief)
{
    m_description->setHidden(isBrief);
}

void FieldHelp::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    look::paintField(painter, rect(), look::wash(look::Tone::Accent), look::wash(look::Tone::Accent));
}

} // namespace stowage
