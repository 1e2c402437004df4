#pragma once

#include <QList>
#include <QString>

#include <variant>

namespace stowage {

// A place in a text, counted from 1. Line 0 means unknown.
struct Position {
    int line = 0;
    int column = 0;
};

// What is wrong with one field. `field` is a path as Path::parse() reads it, or empty.
struct Cause {
    QString field;
    QString message;

    QString text() const { return field.isEmpty() ? message : field + ": " + message; }
    bool operator==(const Cause&) const = default;
};

struct Error {
    enum Kind {
        Other,
        Invalid,
        Unauthorized,
        Forbidden,
        NotFound,
        AlreadyExists,
        Conflict,
        Expired,     // the server no longer has that resource version
        Unreachable, // no answer, so a write may or may not have happened
        NoConsent,
        TooSoon,    // the server may agree later
        Incomplete, // a file needs a variable that the user can give
    };

    Error() = default;
    explicit Error(QString message, Kind kind = Other)
        : message(std::move(message))
        , kind(kind)
    {}

    static Error inField(const QString& field, const QString& message)
    {
        const Cause cause{field, message};
        Error error(cause.text(), Invalid);
        error.causes = {cause};
        return error;
    }

    Error prefixed(const QString& place) const
    {
        Error placed = *this;
        placed.message = place + ": " + message;
        return placed;
    }

    QString message;
    Kind kind = Other;
    QList<Cause> causes;
    Position position;
};

// A value or the reason why there is none. `Result<>` is plain success, written `{}`.
template<typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result()
        requires std::same_as<T, std::monostate>
    = default;
    Result(T value)
        : m_state(std::in_place_index<0>, std::move(value))
    {}
    Result(Error error)
        : m_state(std::in_place_index<1>, std::move(error))
    {}

    explicit operator bool() const { return m_state.index() == 0; }
    bool failedWith(Error::Kind kind) const { return !*this && error().kind == kind; }

    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

} // namespace stowage
