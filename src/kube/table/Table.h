#pragma once

#include <QList>
#include <QString>

#include <memory>
#include <string_view>

namespace stowage {

// One object as a table shows it. Immutable and compact, since there may be half a million.
class Row {
public:
    // The server's cells follow these. Labels are key=value lines.
    enum Field { Namespace, Name, Uid, Labels, FirstCell };

    Row(const std::vector<std::string_view>& fields, qint64 created, qint64 received);

    // UTF-8; empty beyond the last field.
    std::string_view field(int index) const;
    QString text(int index) const;
    // The first `count`, for a row that is made from this one.
    std::vector<std::string_view> fields(int count) const;
    // Seconds since 1970. `created` is 0 in a row that came without metadata.
    qint64 created() const { return m_created; }
    qint64 received() const { return m_received; }

    // By namespace, then name.
    std::strong_ordering compareKey(const Row& other) const;

private:
    std::string m_text;
    std::vector<quint32> m_ends;
    qint64 m_created;
    qint64 m_received;
};

using RowPtr = std::shared_ptr<const Row>;

struct Column {
    enum Type {
        Name,     // sorts as text, whatever it looks like
        Value,    // sorts as a number or quantity where it is one
        Duration, // 3h20m
        Elapsed,  // a duration that grows
        Age,      // of the object
    };

    // Seconds, as of `now`, for the three types of time.
    std::optional<qint64> seconds(const Row& row, qint64 now) const;
    QString text(const Row& row, qint64 now) const;
    bool operator==(const Column&) const = default;

    QString name;
    QString description;
    Type type = Value;
    int field = 0;
    bool isWide = false; // kubectl shows it only with -o wide
};

// A snapshot. Workers make new ones; nobody changes one.
struct Table {
    // The index of the row with that key, or -1.
    qsizetype find(const QString& ns, const QString& name) const;
    int fieldCount() const;

    QList<Column> columns;
    std::vector<RowPtr> rows; // in key order
    bool hasAllRows = false;
    bool hasMetadata = true; // labels, UIDs and exact ages
};

using TablePtr = std::shared_ptr<const Table>;

} // namespace stowage
