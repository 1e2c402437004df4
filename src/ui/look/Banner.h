#pragma once

#include "ui/look/Label.h"

class QHBoxLayout;
class QPushButton;

namespace stowage {

// A message in the flow of a page, with the buttons that answer it. Hidden until it has one.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    // Replaces the message and removes the buttons.
    void showMessage(look::Tone tone, const QString& headline, const QString& text);
    // Puts the headline above the text, for one that holds a name of any length.
    void stackWords();
    void stackButtons(); // for a narrow pane
    QPushButton* addButton(const QString& text, const std::function<void()>& action);

    QString text() const { return m_text->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    look::Tone m_tone = look::Tone::Plain;
    Label* m_headline;
    Label* m_text;
    QHBoxLayout* m_words;
    QHBoxLayout* m_answers;
    QList<QPushButton*> m_buttons;
};

} // namespace stowage
