#include "ui/look/ActionDialog.h"

#include "base/Async.h"
#include "ui/look/DiffHighlighter.h"
#include "ui_ActionDialog.h"

#include <QFormLayout>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTimer>

namespace stowage {

using look::Tone;

ActionDialog::ActionDialog(QWidget* parent, const QString& title, const QString& text)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ActionDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_ui->title->setFont(look::bold(font(), 1.2));
    m_ui->title->setText(title);
    m_ui->text->setText(text);
    m_ui->progress->setTone(Tone::Muted);
    m_ui->confirm->hide();
    m_ui->cancel->setText(tr("Close"));
    m_ui->cancel->setDefault(true);
    m_ui->layout->setStretchFactor(m_ui->body, 1);
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    resize(fontMetrics().averageCharWidth() * 90, 0);
    fitHeight(*this);
}

ActionDialog::~ActionDialog() = default;

void ActionDialog::setAction(const QString& buttonText, Action action)
{
    m_ui->cancel->setText(tr("Cancel"));
    m_ui->confirm->setText(buttonText);
    m_ui->confirm->show();
    // Plain Enter may belong to a text of several lines.
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_ui->confirm, &QPushButton::click);
    connect(m_ui->confirm, &QPushButton::clicked, this,
            [this, action = std::move(action)] { m_task = perform(action); });
}

void ActionDialog::setQuickAction(const QString& buttonText, const std::function<Result<>()>& action)
{
    setAction(buttonText, [action] { return ready(action()); });
}

void ActionDialog::addForm(QWidget* form)
{
    m_ui->body->addWidget(form);
    m_ui->confirm->setDefault(true);
    m_ui->confirm->setProperty("primary", true);
    form->setFocus();
    fitHeight(*this);
}

void ActionDialog::addField(const QString& label, QWidget* control)
{
    control->setAccessibleName(QString(label).remove(u'&'));
    if (!m_fields) {
        auto* form = new QWidget;
        m_fields = new QFormLayout(form);
        m_fields->setContentsMargins({});
        m_fields->addRow(label, control);
        form->setFocusProxy(control);
        return addForm(form);
    }
    m_fields->addRow(label, control);
    fitHeight(*this);
}

void ActionDialog::addListing(const QString& name, const QStringList& lines)
{
    auto* listing = new QPlainTextEdit;
    listing->setAccessibleName(name);
    listing->setReadOnly(true);
    listing->setTabChangesFocus(true);
    listing->setFont(look::monospace());
    listing->setPlainText(lines.join(u'\n'));
    new DiffHighlighter(listing->document());
    listing->setMinimumHeight(listing->fontMetrics().lineSpacing()
                              * int(std::min<qsizetype>(lines.size() + 3, 22)));
    m_ui->body->addWidget(listing);
    fitHeight(*this);
}

void ActionDialog::addButton(const QString& text, const std::function<void()>& action)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, action] {
        m_ui->failure->hide();
        action();
    });
    m_ui->buttons->insertWidget(0, button);
}

void ActionDialog::showFailure(const Error& error)
{
    m_ui->failure->showMessage(Tone::Danger, {}, error.message);
    fitHeight(*this);
}

void ActionDialog::reject()
{
    m_task = {};
    QDialog::reject();
}

Task<> ActionDialog::perform(Action action)
{
    m_ui->failure->hide();
    m_ui->confirm->setEnabled(false);
    m_ui->progress->setText(m_busyText);
    const Result<> result = co_await action();
    m_ui->progress->clear();
    m_ui->confirm->setEnabled(true);
    if (result)
        co_return accept();
    showFailure(result.error());
    if (m_withoutKeychain && result.failedWith(Error::Unreachable)) {
        m_ui->failure->addButton(tr("Keep in memory until I &quit"),
                                 [this] { m_task = perform(m_withoutKeychain); });
        fitHeight(*this);
    }
}

void fitHeight(QDialog& dialog)
{
    const auto fit = [&dialog] {
        dialog.layout()->activate();
        const int needed = dialog.layout()->totalMinimumHeightForWidth(dialog.width());
        dialog.resize(dialog.width(), std::max(dialog.height(), needed));
    };
    fit();                               // so that it opens in the middle
    QTimer::singleShot(0, &dialog, fit); // once the widgets that were just added count
}

} // namespace stowage
