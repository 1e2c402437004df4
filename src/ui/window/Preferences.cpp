#include "ui/window/Preferences.h"

#include "base/Tr.h"
#include "ui/look/ActionDialog.h"
#include "workspace/Settings.h"

#include <QComboBox>

namespace stowage {

namespace {

const QStringList& schemeKeywords()
{
    static const QStringList keywords{"system", "light", "dark"};
    return keywords;
}

} // namespace

look::Scheme savedScheme()
{
    return look::Scheme(
        std::max<qsizetype>(schemeKeywords().indexOf(settings::value("scheme").toString()), 0));
}

void askForPreferences(QWidget* parent)
{
    auto* scheme = new QComboBox;
    scheme->setObjectName("scheme");
    scheme->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    scheme->setCurrentIndex(int(savedScheme()));
    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(Tr::tr("As the system"), QString());
    // Each under its own name, so that it can be found from any other.
    language->addItem("English", "en");
    language->addItem("Deutsch", "de");
    language->addItem(QStringLiteral("简体中文"), "zh_CN");
    language->setCurrentIndex(std::max(language->findData(settings::value("language").toString()), 0));

    auto* dialog = new ActionDialog(
        parent, Tr::tr("Preferences"),
        Tr::tr("A new language takes effect at the next start. German and Chinese are model-translated."));
    dialog->setQuickAction(Tr::tr("&Save"), [=] {
        look::install(look::Scheme(scheme->currentIndex()));
        const Result<> stored = settings::setValue("scheme", schemeKeywords()[scheme->currentIndex()]);
        return stored ? settings::setValue("language", language->currentData()) : stored;
    });
    dialog->addField(Tr::tr("&Appearance"), scheme);
    dialog->addField(Tr::tr("&Language"), language);
    dialog->open();
}

} // namespace stowage
