#include "ui/connect/ConnectionForm.h"

#include "base/Files.h"
#include "ui_ConnectionForm.h"
#include "workspace/credentials/Adding.h"

#include <QDropEvent>
#include <QMimeData>

namespace stowage {

namespace {

constexpr qsizetype maxDroppedBytes = 4 << 20;

} // namespace

ConnectionForm::ConnectionForm(QWidget* parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ConnectionForm>())
{
    m_ui->setupUi(this);
    m_ui->tabs->setAccessibleName(tr("How to describe the connection"));
    m_ui->pasted->setFont(look::monospace());
    setFocusProxy(m_ui->name);
    connect(m_ui->insecure, &QCheckBox::toggled, m_ui->authority, &QWidget::setDisabled);
    connect(m_ui->pasted, &QPlainTextEdit::textChanged, this, &ConnectionForm::listPasted);
    listPasted();
}

ConnectionForm::~ConnectionForm() = default;

Result<QList<Context>> ConnectionForm::contexts() const
{
    if (m_ui->tabs->currentWidget() == m_ui->detailsTab)
        return typedContext();
    QList<Context> chosen;
    for (int row = 0; row < m_pasted.size(); ++row) {
        if (m_ui->contexts->item(row)->checkState() == Qt::Checked)
            chosen.append(m_pasted[row]);
    }
    if (chosen.isEmpty())
        return Error(tr("Paste a kubeconfig, and tick at least one of its contexts."));
    return chosen;
}

Result<QList<Context>> ConnectionForm::typedContext() const
{
    QString server = m_ui->server->text().trimmed();
    if (server.isEmpty())
        return Error(tr("Enter the server's address."));
    if (!server.contains("://"))
        server.prepend("https://");
    if (!server.startsWith("https://"))
        return Error(tr("The address must start with https://. Credentials are never sent unencrypted."));
    const Result<QJsonObject> user = m_ui->credential->fields();
    if (!user)
        return user.error();
    const QString typedName = m_ui->name->text().trimmed();
    const QString name = typedName.isEmpty() ? QUrl(server).host() : typedName;
    Context context{.name = name,
                    .ns = m_ui->ns->text().trimmed(),
                    .userName = name,
                    .cluster = {{"server", server}},
                    .user = *user};
    if (m_ui->insecure->isChecked())
        context.cluster.insert("insecure-skip-tls-verify", true);
    else
        m_ui->authority->writeTo(context.cluster, "certificate-authority");
    return QList<Context>{context};
}

void ConnectionForm::listPasted()
{
    const QByteArray text = m_ui->pasted->toPlainText().toUtf8();
    if (text.isEmpty())
        m_droppedFile.clear();
    const Kubeconfig config =
        Kubeconfig::parse(text, m_droppedFile.isEmpty() ? tr("Pasted text") : m_droppedFile);
    m_pasted = config.contexts;
    m_ui->contexts->clear();
    for (const Context& context : std::as_const(m_pasted)) {
        const Result<Context> usable = selfContained(context);
        const QString detail = usable
            ? json::text(context.cluster, "server") + QStringLiteral(" · ") + label(kindOf(context.user))
            : usable.error().message;
        auto* item = new QListWidgetItem(context.name + QStringLiteral(" · ") + detail, m_ui->contexts);
        item->setToolTip(plainTooltip(item->text()));
        item->setCheckState(usable ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, bool(usable)));
    }
    const bool hasProblem = m_pasted.isEmpty() && !text.trimmed().isEmpty();
    m_ui->pasteProblem->setStatus(look::Tone::Warning,
                                  config.problems.value(0, Error(tr("This defines no context."))).message);
    m_ui->pasteProblem->setVisible(hasProblem);
    m_ui->contexts->setVisible(!m_pasted.isEmpty());
}

void ConnectionForm::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() ? event->mimeData()->urls().value(0).isLocalFile()
                                     : event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction); // a move would let the file manager delete the file
        event->accept();
    }
}

void ConnectionForm::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_ui->tabs->setCurrentWidget(m_ui->pasteTab);
    m_ui->pasted->clear();
    const QString file = event->mimeData()->urls().value(0).toLocalFile();
    const Result<QByteArray> bytes =
        file.isEmpty() ? event->mimeData()->text().toUtf8() : readFile(file, maxDroppedBytes);
    if (!bytes) {
        m_ui->pasteProblem->setStatus(look::Tone::Warning, bytes.error().message);
        return m_ui->pasteProblem->show();
    }
    m_ui->pasted->setPlainText(decodeText(*bytes));
    m_droppedFile = file; // relative paths start beside it
    listPasted();
}

} // namespace stowage
