#include "cli/Terminal.h"

#include "base/Tr.h"

#include <csignal>
#include <iostream>

#ifdef Q_OS_WIN
#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace stowage::cli {

namespace {

volatile std::sig_atomic_t interrupted = 0;

bool isTerminal(int descriptor)
{
#ifdef Q_OS_WIN
    DWORD mode = 0; // _isatty() is also true of NUL
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), &mode) != 0;
#else
    return isatty(descriptor) != 0;
#endif
}

QByteArray harmless(QString text)
{
    const auto isControl = [](QChar c) {
        return (c < u' ' && c != u'\n') || (c.unicode() >= 0x7F && c.unicode() <= 0x9F);
    };
    std::ranges::replace_if(text, isControl, QChar(QChar::ReplacementCharacter));
    return text.toUtf8();
}

// Chinese, Japanese and Korean take two columns for each character.
qsizetype widthOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               const char16_t code = c.unicode();
               return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60);
           });
}

} // namespace

void prepareTerminal()
{
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
    // Text mode would change line ends, and spoil UTF-16 on its way in.
    for (const int descriptor : {0, 1})
        _setmode(descriptor, _O_BINARY);
#endif
}

void printData(const QByteArray& bytes)
{
    std::cout.write(bytes.constData(), bytes.size()).flush();
}

void printText(const QString& text)
{
    printData(harmless(text + u'\n'));
}

void printNotice(const QString& text)
{
    std::cerr << harmless(text).constData() << '\n';
}

bool hasPrintedAll()
{
    return std::cout.good();
}

Status fail(const Error& error)
{
    printNotice(Tr::tr("error: %1").arg(error.message));
    return error.kind == Error::NoConsent ? Refused : Failure;
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.value(0).size());
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], widthOf(row[i]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            text += QString(row[i]).replace(u'\n', u' ');
            if (i + 1 < row.size())
                text.resize(text.size() + widths[i] - widthOf(row[i]) + 3, u' ');
        }
        text += u'\n';
        if (text.size() > 1 << 16 || &row == &rows.last())
            printData(harmless(std::exchange(text, {})));
    }
}

void showProgress(qsizetype done, qsizetype total)
{
    static const bool isShown = isTerminal(2);
    const std::string counter = std::to_string(done) + '/' + std::to_string(total);
    if (isShown && (done % 16 == 0 || done == total))
        std::cerr << (done == total ? std::string(counter.size(), ' ') : counter) + '\r';
}

bool canAsk()
{
    return isTerminal(0);
}

QString ask(const QString& question)
{
    std::cerr << harmless(question).constData() << ' ';
    std::string answer;
    std::getline(std::cin, answer);
    return QString::fromStdString(answer).trimmed();
}

bool confirm(const QString& question)
{
    return canAsk() && QStringList{"y", "yes"}.contains(ask(question + " [y/N]").toLower());
}

void catchInterrupt()
{
    std::signal(SIGINT, [](int) {
        interrupted = 1;
        std::signal(SIGINT, SIG_DFL);
    });
}

bool wasInterrupted()
{
    return interrupted != 0;
}

} // namespace stowage::cli
