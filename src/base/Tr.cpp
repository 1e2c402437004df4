#include "base/Tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace stowage {

namespace {

// Gives the language that it found.
QString install(const QLocale& locale, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

void installTranslations()
{
    // The last one is asked first. English has the plurals of any text that another language lacks.
    install(QLocale::English, "stowage", ":/translations");
    // windeployqt merges Qt's own catalogues into one.
    const QString ofQt = QLatin1String(QSysInfo::productType() == "windows" ? "qt" : "qtbase");
    if (const QString language = install(QLocale(), "stowage", ":/translations"); !language.isEmpty())
        install(QLocale(language), ofQt, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace stowage
