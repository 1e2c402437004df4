#include "ui/connect/PemField.h"

#include "base/Files.h"
#include "ui/look/Look.h"
#include "ui/look/Questions.h"

namespace stowage {

PemField::PemField(QWidget* parent)
    : QLineEdit(parent)
{
    setMaxLength(1 << 20);
    QAction* choose = addAction(look::icon("more"), TrailingPosition);
    choose->setText(tr("Choose a file…"));
    choose->setShortcut(QKeySequence::Open);
    choose->setShortcutContext(Qt::WidgetShortcut);
    connect(choose, &QAction::triggered, this, &PemField::browse);
    connect(this, &QLineEdit::textChanged, this, [this] { setEchoMode(holdsPem() ? Password : Normal); });
}

void PemField::writeTo(QJsonObject& entry, const QString& key) const
{
    QString value = text().trimmed();
    if (holdsPem()) {
        entry.insert(key + "-data", QString::fromLatin1((value.toUtf8() + '\n').toBase64()));
    } else if (!value.isEmpty()) {
        if (value.startsWith("file:")) // a dropped file
            value = QUrl(value).toLocalFile();
        entry.insert(key, QDir::home().absoluteFilePath(withHomeExpanded(value)));
    }
}

void PemField::browse()
{
    QFileDialog* dialog = look::fileDialog(window(), accessibleName(), QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &QLineEdit::setText);
    dialog->open();
}

} // namespace stowage
