#include "ui/look/Banner.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace stowage {

Banner::Banner(QWidget* parent)
    : QWidget(parent)
    , m_headline(new Label)
    , m_text(new Label)
    , m_words(new QHBoxLayout)
    , m_answers(new QHBoxLayout)
{
    m_headline->setFont(look::bold(font()));
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(80);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 7, 8, 7);
    m_words->addWidget(m_headline);
    m_words->addWidget(m_text, 1);
    layout->addLayout(m_words, 1);
    layout->addLayout(m_answers);
    hide();
}

void Banner::showMessage(look::Tone tone, const QString& headline, const QString& text)
{
    m_tone = tone;
    m_headline->setStatus(tone, headline);
    m_headline->setVisible(!headline.isEmpty());
    m_text->setText(text);
    setAccessibleName(headline + u' ' + text);
    for (QPushButton* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater(); // its own click may have brought us here
    }
    show();
    update();
}

void Banner::stackWords()
{
    m_words->setDirection(QBoxLayout::TopToBottom);
    m_words->setSpacing(0);
    m_headline->setElided(true);
}

void Banner::stackButtons()
{
    m_answers->setDirection(QBoxLayout::TopToBottom);
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& action)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    m_answers->addWidget(button);
    m_buttons.append(button);
    return button;
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    look::paintField(painter, contentsRect(), look::wash(m_tone), look::wash(m_tone));
}

} // namespace stowage
