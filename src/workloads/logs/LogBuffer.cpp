#include "workloads/logs/LogBuffer.h"

#include "base/Files.h"

namespace stowage::workloads {

namespace {

qsizetype bytesOf(const LogLine& line)
{
    return line.text.size() * qsizetype(sizeof(QChar)) + line.spans.size() * qsizetype(sizeof(LogLine::Span));
}

LogLines matching(const LogLines& lines, const QStringList& words, bool showsSources)
{
    LogLines found;
    std::ranges::copy_if(lines, std::back_inserter(found), [&](const auto& line) {
        return std::ranges::all_of(words, [&](QStringView word) {
            const bool isNegated = word.size() > 1 && word.startsWith(u'!');
            const auto isIn = [&](const QString& text) {
                return text.contains(word.sliced(isNegated ? 1 : 0), Qt::CaseInsensitive);
            };
            return (isIn(line->text) || (showsSources && isIn(line->source))) != isNegated;
        });
    });
    return found;
}

} // namespace

void LogBuffer::Store::merge(const LogLines& more)
{
    if (more.empty())
        return;
    const auto first =
        std::ranges::upper_bound(lines, more.front()->key(), {}, &LogLine::key) - lines.begin();
    lines.insert(lines.end(), more.begin(), more.end());
    std::inplace_merge(lines.begin() + first, lines.end() - std::ssize(more), lines.end(),
                       [](const auto& a, const auto& b) { return a->key() < b->key(); });
    for (const auto& line : more)
        bytes += bytesOf(*line);
    while (lines.size() > maxLines || bytes > maxBytes) {
        bytes -= bytesOf(*lines.front());
        lines.pop_front();
    }
}

void LogBuffer::add(const LogLines& lines)
{
    m_hasSeveralSources =
        m_hasSeveralSources || (!m_all.lines.empty() && m_all.lines.back()->source != lines.front()->source);
    m_received += std::ssize(lines);
    m_all.merge(lines);
    if (!m_whenPaused)
        (m_filtering.isRunning() ? m_late : m_shown).merge(matching(lines, m_words, m_hasSeveralSources));
    emit changed();
}

void LogBuffer::clear()
{
    m_filtering = {};
    m_all = m_shown = m_late = {};
    if (m_whenPaused)
        m_whenPaused->clear();
    m_received = 0;
    m_hasSeveralSources = false;
    emit changed();
}

void LogBuffer::setFilter(const QString& text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    m_filtering = refilter();
}

void LogBuffer::setPaused(bool paused)
{
    m_whenPaused = paused ? std::optional(m_all.lines) : std::nullopt;
    if (!paused)
        m_filtering = refilter();
}

Task<> LogBuffer::refilter()
{
    m_late = {};
    const auto work = [lines = std::make_shared<const LogLines>(m_whenPaused.value_or(m_all.lines)),
                       words = m_words, showsSources = m_hasSeveralSources] {
        Store store;
        store.merge(matching(*lines, words, showsSources));
        return store;
    };
    m_shown = co_await onWorker(work);
    m_shown.merge(std::exchange(m_late, {}).lines);
    emit changed();
}

qsizetype LogBuffer::indexOf(LogLine::Key key) const
{
    return std::ranges::lower_bound(shown(), key, {}, &LogLine::key) - shown().begin();
}

Task<std::optional<LogLine::Key>> LogBuffer::find(QString text, LogLine::Key after, bool backward) const
{
    const qsizetype at = indexOf(after);
    const bool isThere = at < std::ssize(shown()) && shown()[at]->key() == after;
    const qsizetype first = backward ? at - 1 : at + (isThere ? 1 : 0);
    const auto work = [=,
                       lines = std::make_shared<const LogLines>(shown())]() -> std::optional<LogLine::Key> {
        const qsizetype count = std::ssize(*lines);
        for (qsizetype step = 0; step < count; ++step) {
            const LogLine& line = *(*lines)[(count + first + (backward ? -step : step)) % count];
            if (line.text.contains(text, Qt::CaseInsensitive))
                return line.key();
        }
        return std::nullopt;
    };
    co_return co_await onWorker(work);
}

Task<Result<>> LogBuffer::save(QString path, bool withTimes) const
{
    const auto work = [path, withTimes, withSources = m_hasSeveralSources,
                       lines = std::make_shared<const LogLines>(shown())]() -> Result<> {
        QByteArray text;
        for (const auto& line : *lines) {
            const QString prefix = (withTimes ? line->timeText() + u' ' : QString())
                + (withSources ? line->source + u' ' : QString());
            if (!line->isNote)
                text += (prefix + line->text + u'\n').toUtf8();
        }
        return replaceFile(path, text, Readers::OnlyOwner); // programs do log their secrets
    };
    co_return co_await onWorker(work);
}

} // namespace stowage::workloads
