#include "ui/connect/KubeconfigsDialog.h"

#include "ui/look/Questions.h"
#include "ui_KubeconfigsDialog.h"
#include "workspace/Workspace.h"

namespace stowage {

KubeconfigsDialog::KubeconfigsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_ui(std::make_unique<Ui::KubeconfigsDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().height() * 22);
    connect(m_ui->addFile, &QPushButton::clicked, this, [this] { choose(QFileDialog::ExistingFile); });
    connect(m_ui->addFolder, &QPushButton::clicked, this, [this] { choose(QFileDialog::Directory); });
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        const QString path = m_workspace.sources().added.value(m_ui->added->currentRow());
        if (const Result<> removed = m_workspace.removeKubeconfig(path); !removed)
            m_ui->problems->showMessage(look::Tone::Danger, {}, removed.error().message);
    });
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&workspace, &Workspace::connectionsChanged, this, &KubeconfigsDialog::refresh);
    refresh();
}

KubeconfigsDialog::~KubeconfigsDialog() = default;

void KubeconfigsDialog::refresh()
{
    const Sources& sources = m_workspace.sources();
    m_ui->standard->setText(tr("Like kubectl, Stowage reads:\n%1")
                                .arg(QDir::toNativeSeparators(sources.kubeconfig.files.join(u'\n'))));
    m_ui->added->clear();
    for (const QString& path : sources.added)
        m_ui->added->addItem(QDir::toNativeSeparators(path));
    m_ui->added->setCurrentRow(0);
    m_ui->remove->setEnabled(!sources.added.isEmpty());
    m_ui->problems->showMessage(look::Tone::Warning, {}, sources.complaints().join(u'\n'));
    m_ui->problems->setVisible(!sources.complaints().isEmpty());
}

void KubeconfigsDialog::choose(QFileDialog::FileMode mode)
{
    QFileDialog* dialog = look::fileDialog(this, tr("Add kubeconfigs"), mode);
    dialog->setDirectory(QDir::home().filePath(".kube"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        if (const Result<> added = m_workspace.addKubeconfig(path); !added)
            m_ui->problems->showMessage(look::Tone::Danger, {}, added.error().message);
    });
    dialog->open();
}

} // namespace stowage
