#pragma once

#include "base/Async.h"
#include "base/Result.h"
#include "workloads/logs/LogLine.h"

namespace stowage::workloads {

// The newest lines of any number of containers, in order of time, and those of them that a filter shows.
class LogBuffer : public QObject {
    Q_OBJECT

public:
    static constexpr size_t maxLines = 100'000;
    static constexpr qsizetype maxBytes = 64 << 20;

    void add(const LogLines& lines);
    void clear();
    // A line must have every word, and none of those that start with !.
    void setFilter(const QString& text);
    // What shows stays as it is, while the buffer goes on filling.
    void setPaused(bool paused);

    const LogLines& shown() const { return m_shown.lines; }
    // Of that line in shown(), or else of the next.
    qsizetype indexOf(LogLine::Key key) const;
    qsizetype keptCount() const { return std::ssize(m_all.lines); }
    qint64 receivedCount() const { return m_received; }
    bool hasSeveralSources() const { return m_hasSeveralSources; }

    // The next shown line with that text, going round at the end.
    Task<std::optional<LogLine::Key>> find(QString text, LogLine::Key after, bool backward) const;
    // The shown lines, as plain text that only the owner can read.
    Task<Result<>> save(QString path, bool withTimes) const;

signals:
    void changed();

private:
    struct Store {
        void merge(const LogLines& more);

        LogLines lines;
        qsizetype bytes = 0;
    };

    Task<> refilter();

    Store m_all;
    Store m_shown;
    Store m_late; // what came while a worker was filtering
    std::optional<LogLines> m_whenPaused;
    QStringList m_words;
    qint64 m_received = 0;
    bool m_hasSeveralSources = false;
    Task<> m_filtering;
};

} // namespace stowage::workloads
