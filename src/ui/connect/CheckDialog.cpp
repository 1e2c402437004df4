#include "ui/connect/CheckDialog.h"

#include "auth/SignIn.h"
#include "ui/look/ActionDialog.h"
#include "ui_CheckDialog.h"

namespace stowage {

using look::Tone;

CheckDialog::CheckDialog(Connection& connection, QWidget* parent)
    : QDialog(parent)
    , m_connection(connection)
    , m_ui(std::make_unique<Ui::CheckDialog>())
    , m_check(connection)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->title->setFont(look::bold(font(), 1.2));
    m_ui->title->setText(tr("Check of %1").arg(connection.name()));
    m_ui->signIn->hideFailures();
    m_ui->signIn->follow(&connection);
    m_ui->close->setDefault(true);
    for (int stage = 0; stage < ConnectionCheck::StageCount; ++stage) {
        auto* title = new Label(ConnectionCheck::title(ConnectionCheck::Stage(stage)));
        title->setFont(look::bold(font()));
        const auto [outcome, detail] = m_rows.emplace_back(new Label, new Label);
        detail->setWordWrap(true);
        detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
        int column = 0;
        for (Label* label : {title, outcome, detail}) {
            label->setAlignment(Qt::AlignTop | Qt::AlignLeading);
            m_ui->steps->addWidget(label, stage, column++);
        }
    }
    m_ui->steps->setColumnMinimumWidth(1, fontMetrics().averageCharWidth() * 13);
    m_ui->steps->setColumnStretch(2, 1);
    resize(fontMetrics().averageCharWidth() * 110, fontMetrics().height() * 20);

    const auto restart = [this] { m_task = run(); };
    connect(m_ui->again, &QPushButton::clicked, this, restart);
    connect(m_ui->signIn, &SignInBanner::retryRequested, this, restart);
    connect(m_ui->signIn, &SignInBanner::shown, this, [this] { fitHeight(*this); });
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_check, &ConnectionCheck::changed, this, &CheckDialog::showSteps);
    restart();
}

CheckDialog::~CheckDialog()
{
    if (m_connection.state() == Connection::State::Closed)
        m_connection.close(); // ends a plugin that only the check was waiting for
}

Task<> CheckDialog::run()
{
    m_ui->verdict->clear();
    const bool passed = co_await m_check.run();
    m_ui->verdict->setStatus(passed ? Tone::Good : Tone::Danger,
                             passed ? tr("The connection works") : tr("The connection does not work"));
    if (passed && m_connection.state() == Connection::State::Failed)
        m_connection.open();
}

void CheckDialog::showSteps()
{
    const std::array<std::pair<Tone, QString>, 5> outcomes{{{Tone::Muted, tr("Not reached")},
                                                            {Tone::Muted, tr("Checking…")},
                                                            {Tone::Good, tr("OK")},
                                                            {Tone::Warning, tr("Warning")},
                                                            {Tone::Danger, tr("Failed")}}};
    for (int stage = 0; stage < ConnectionCheck::StageCount; ++stage) {
        const ConnectionCheck::Step& step = m_check.step(ConnectionCheck::Stage(stage));
        m_rows[stage].first->setStatus(outcomes[step.outcome].first, outcomes[step.outcome].second);
        m_rows[stage].second->setText(step.detail);
    }
    fitHeight(*this);
}

} // namespace stowage
