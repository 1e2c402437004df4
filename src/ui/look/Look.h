#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

// The few semantic colours, fonts and icons that all widgets draw with.
namespace stowage::look {

enum class Scheme { System, Light, Dark };

// Sets the application's style and palette. Call it before creating widgets, and again to switch.
void install(Scheme scheme);

// What a status means. It is always shown as a shape and a word too, never by colour alone.
enum class Tone { Plain, Muted, Accent, Good, Warning, Danger };

QColor ink(Tone tone);     // for text
QColor wash(Tone tone);    // for the background behind such text
QString symbol(Tone tone); // ● ▲ ■, or nothing
QString withSymbol(Tone tone, const QString& text);
QColor line(); // for borders

// Like ink(), for a row of a view. Some platforms select with a strong colour that only one ink suits.
QColor inkOn(const QPalette& palette, bool isSelected, Tone tone);

QFont monospace();
QFont bold(QFont font, double scale = 1);

// resources/icons/NAME.svg, tinted whenever it is painted.
QIcon icon(const QString& name, Tone tone = Tone::Plain);

// The rounded frame of an input field.
void paintField(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border);

} // namespace stowage::look
