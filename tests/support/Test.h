#pragma once

#include "base/Json.h"
#include "base/Task.h"

#include <QTest>

namespace stowage::test {

using Factory = std::function<std::unique_ptr<QObject>()>;
std::map<QString, Factory>& testClasses();

// `const test::Register<PathTest> registered;` below a test class makes the program run it.
template<typename Class>
struct Register {
    Register()
    {
        testClasses()[QString::fromLatin1(Class::staticMetaObject.className())] = &std::make_unique<Class>;
    }
};

// Spins the event loop until the condition holds. False after a generous deadline.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

template<typename T>
T wait(Task<T> task)
{
    if (!eventually([&] { return !task.isRunning(); }))
        qFatal("The task never finished");
    return task.take();
}

template<typename T>
std::optional<QString> errorOf(const Result<T>& result)
{
    return result ? std::nullopt : std::optional(result.error().message);
}

// An object written as YAML.
QJsonObject object(const QString& yamlText);

// A path below the project's root.
QString sourcePath(const QString& relative);
// The reference material's file, or nothing where that folder is absent.
QString sharedFile(const QString& name);
// Writes a file below the temporary HOME and returns its path.
QString writeFile(const QString& name, const QByteArray& bytes);

} // namespace stowage::test

// Like QVERIFY for a Result, and shows its error.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const std::optional<QString> verified = stowage::test::errorOf(result);                              \
        QVERIFY2(!verified, qPrintable(verified.value_or(QString())));                                       \
    } while (false)

// Like QVERIFY(text.contains(part)), and shows the text.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString verified = QString(text);                                                              \
        QVERIFY2(verified.contains(part), qPrintable(verified));                                             \
    } while (false)
