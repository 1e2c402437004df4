#include "ui/export/ExportDialog.h"

#include "base/Async.h"
#include "ui/look/Banner.h"
#include "ui/look/Label.h"
#include "ui/look/Panels.h"
#include "ui/look/Questions.h"
#include "ui/look/SecretClipboard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stowage {

namespace {

constexpr qsizetype maxPreview = 100'000; // more would stall the window

} // namespace

ExportDialog::ExportDialog(QWidget* parent)
    : QDialog(parent)
    , m_title(new Label(tr("Export")))
    , m_format(new QComboBox)
    , m_secrets(new QCheckBox(tr("&Include secret values")))
    , m_failure(new Banner)
    , m_preview(new QPlainTextEdit)
    , m_buttons{new QPushButton(tr("Save to a f&older…")), new QPushButton(tr("&Save to a file…")),
                look::primaryButton(tr("&Copy"))}
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    resize(QSize(860, 640).boundedTo(parent->window()->size()));
    m_title->setFont(look::bold(font(), 1.2));
    m_title->setElided(true);
    m_format->setAccessibleName(tr("Format"));
    for (int index = 0; index < exports::keywords.size(); ++index)
        m_format->addItem(exports::label(exports::Format(index)));
    m_preview->setAccessibleName(tr("Exported text"));
    m_preview->setPlaceholderText(tr("Reading…"));
    m_preview->setReadOnly(true);
    m_preview->setTabChangesFocus(true);
    m_preview->setFrameShape(QFrame::NoFrame);
    m_preview->setFont(look::monospace());
    m_preview->document()->setDocumentMargin(12);
    m_buttons.first()->setToolTip(tr("One file for each object"));
    auto* close = new QPushButton(tr("Close"));

    QBoxLayout* layout = look::pageLayout(this);
    QBoxLayout* header = look::addRow(layout);
    header->addWidget(m_title, 1);
    header->addWidget(m_format);
    layout->addWidget(look::divider());
    look::addBanner(layout, m_failure);
    layout->addWidget(m_preview, 1);
    layout->addWidget(look::divider());
    QBoxLayout* footer = look::addRow(layout, look::Fill::Tinted);
    footer->addWidget(m_secrets);
    footer->addStretch();
    for (QPushButton* button : QList{close} + m_buttons)
        footer->addWidget(button);
    m_buttons.last()->setDefault(true);
    m_secrets->hide();
    m_format->setEnabled(false);
    setReady(false);

    connect(m_secrets, &QCheckBox::toggled, this, [this] { m_working = render(); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_buttons[0], &QPushButton::clicked, this, &ExportDialog::chooseFolder);
    connect(m_buttons[1], &QPushButton::clicked, this, &ExportDialog::chooseFile);
    connect(m_buttons[2], &QPushButton::clicked, this, &ExportDialog::copyAndClose);
}

void ExportDialog::offer(const ExportSource& source)
{
    open();
    m_loading = load(source);
}

void ExportDialog::copy(const ExportSource& source, exports::Format format)
{
    m_format->setCurrentIndex(int(format));
    m_loading = load(source);
}

exports::Format ExportDialog::format() const
{
    return exports::Format(m_format->currentIndex());
}

exports::Secrets ExportDialog::secrets() const
{
    return m_secrets->isChecked() ? exports::Secrets::Include : exports::Secrets::LeaveOut;
}

Task<> ExportDialog::load(ExportSource source)
{
    const Result<QList<exports::Item>> items = co_await source();
    if (!items)
        co_return showFailure(items.error());
    m_items = *items;
    m_title->setText(m_items.size() == 1 ? tr("Export %1").arg(m_items.first().ref().title())
                                         : tr("Export %n object(s)", nullptr, int(m_items.size())));
    m_secrets->setVisible(exports::hasSecrets(m_items));
    co_await render();
    m_format->setEnabled(true);
    m_format->setFocus();
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] { m_working = render(); });
    if (isHidden() && m_secrets->isHidden())
        copyAndClose();
    else if (isHidden())
        open();
}

Task<> ExportDialog::render()
{
    setReady(false);
    m_code = co_await onWorker([items = m_items, format = format(), secrets = secrets()] {
        return exports::write(items, format, secrets).code;
    });
    m_preview->setPlaceholderText(tr("There is nothing to export."));
    m_preview->setPlainText(m_code.size() > maxPreview ? m_code.left(maxPreview) + u'\n'
                                    + tr("… The preview ends here, and the export goes on.")
                                                       : m_code);
    setReady(!m_code.isEmpty());
}

void ExportDialog::setReady(bool isReady)
{
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(isReady);
}

void ExportDialog::showFailure(const Error& error)
{
    m_preview->setPlaceholderText({});
    m_failure->showMessage(look::Tone::Danger, tr("Cannot export."), error.message);
    if (isHidden())
        open();
}

void ExportDialog::copyAndClose()
{
    if (secrets() == exports::Secrets::Include)
        copySecret(m_code);
    else
        QApplication::clipboard()->setText(m_code);
    accept();
}

void ExportDialog::chooseFile()
{
    QFileDialog* dialog = look::fileDialog(this, tr("Save to a file"), QFileDialog::AnyFile);
    dialog->setDefaultSuffix(exports::suffix(format()));
    dialog->selectFile((m_items.size() == 1 ? m_items.first().ref().name : tr("export")) + u'.'
                       + exports::suffix(format()));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_working = save(
            [path, code = m_code, secrets = secrets()] { return exports::saveFile(path, code, secrets); });
    });
    dialog->open();
}

void ExportDialog::chooseFolder()
{
    QFileDialog* dialog = look::fileDialog(this, tr("Save one file for each object"), QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_working = save([path, items = m_items, format = format(), secrets = secrets()] {
            const Result<QStringList> saved = exports::saveFolder(path, items, format, secrets);
            return saved ? Result<>() : saved.error();
        });
    });
    dialog->open();
}

Task<> ExportDialog::save(std::function<Result<>()> write)
{
    setReady(false);
    const Result<> saved = co_await onWorker(write);
    setReady(true);
    if (saved)
        accept();
    else
        showFailure(saved.error());
}

} // namespace stowage
