#include "base/Exit.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "cli/Commands.h"
#include "exchange/Export.h"

using namespace stowage;
using namespace stowage::cli;

namespace {

struct Command {
    QString name;
    QString usage;
    QString description;
    Task<Status> (*run)(Call);
    qsizetype minArguments;
    qsizetype maxArguments;
    QStringList formats; // of -o; the first is the default
    QStringList options;
};

QList<Command> commands()
{
    const QStringList report{"text", "json"};
    return {
        {"get",
         "KIND [NAME]",
         Tr::tr("List objects."),
         get,
         1,
         2,
         QStringList{"table", "wide", "csv"} + exports::keywords,
         {"selector", "show-secrets", "export", "output-dir"}},
        {"plan",
         "-f PATH...",
         Tr::tr("Show what apply would do. Writes nothing."),
         plan,
         0,
         0,
         {"text", "json", "yaml", "command", "terraform", "ansible"},
         {"filename", "recursive", "extra-vars", "state", "trust-task-connections", "show-secrets"}},
        {"apply",
         "-f PATH...",
         Tr::tr("Plan, ask, and carry the plan out."),
         apply,
         0,
         0,
         report,
         {"filename", "recursive", "extra-vars", "state", "trust-task-connections", "yes", "destroy-data"}},
        {"convert",
         "-f PATH...",
         Tr::tr("Translate between manifests, Ansible and Terraform. Needs no cluster."),
         convert,
         0,
         0,
         exports::keywords,
         {"filename", "recursive", "extra-vars", "show-secrets", "export", "output-dir"}},
        {"doctor", "", Tr::tr("Say what is wrong with the storage, and why."), doctor, 0, 0, report, {}},
        {"fix",
         "[JOB [NAME]...]",
         Tr::tr("Run a guided storage job, or list them."),
         fix,
         0,
         std::numeric_limits<qsizetype>::max(),
         report,
         {"set", "yes", "destroy-data"}},
        {"history", "[ID]", Tr::tr("List the plans that ran, or show one."), showHistory, 0, 1, report, {}},
        {"undo",
         "[ID]",
         Tr::tr("Reverse a plan; by default the last on this cluster."),
         undo,
         0,
         1,
         report,
         {"yes", "destroy-data"}},
        {"finish",
         "[ID]",
         Tr::tr("Complete a job or a recreation that was interrupted."),
         finish,
         0,
         1,
         report,
         {"yes", "destroy-data"}},
        {"check",
         "",
         Tr::tr("Try the connection step by step, and say what fails."),
         check,
         0,
         0,
         report,
         {}},
        {"credentials",
         "ACTION",
         Tr::tr(
             "list, import [GOOGLE_KEY_FILE] (into the keychain), restore NAME, remove NAME or token NAME."),
         credentials,
         1,
         2,
         report,
         {"yes", "scope"}},
    };
}

QList<QCommandLineOption> commandOptions()
{
    return {
        {{"f", "filename"}, Tr::tr("A file, a folder, or - for standard input. Repeats."), "PATH"},
        {{"R", "recursive"}, Tr::tr("Read subfolders too.")},
        {{"e", "extra-vars"}, Tr::tr("A variable for Ansible tasks, or @FILE. Repeats."), "NAME=VALUE"},
        {"trust-task-connections",
         Tr::tr("Use the hosts, credential files and plugins that Ansible tasks name.")},
        {"export", Tr::tr("Leave out what the cluster added, so that the objects can be created again.")},
        {"output-dir", Tr::tr("Export one file for each object into this folder."), "FOLDER"},
        {"scope", Tr::tr("An OAuth scope for an imported Google key. Repeats."), "SCOPE"},
        {"set", Tr::tr("An answer that a job asks for. Repeats."), "KEY=VALUE"},
        {"state", Tr::tr("present (the default), absent or replaced."), "STATE", "present"},
        {{"y", "yes"}, Tr::tr("Apply without asking. Never consents to data loss.")},
        {"destroy-data", Tr::tr("Consent to losing the data of this volume, GKE cluster or pool. Repeats."),
         "NAME"},
        {{"l", "selector"}, Tr::tr("Only objects with these labels."), "SELECTOR"},
        {"show-secrets", Tr::tr("Print the values of Secrets.")},
    };
}

QString description()
{
    QString text =
        Tr::tr("Plans and applies changes to Kubernetes, and says first what they do to your data.") + "\n\n"
        + Tr::tr("Commands:");
    for (const Command& command : commands())
        text += "\n  " + (command.name + u' ' + command.usage).leftJustified(22) + command.description;
    return text + "\n\n"
        + Tr::tr(
               "Exit status: 0 success, 1 changes or warnings found, 2 error, 3 no consent and nothing written.");
}

// With only the options that it takes.
Status showHelpOf(const Command& command, const QStringList& arguments)
{
    const bool namesJob = command.name == "fix" && !arguments.isEmpty();
    const Result<QString> text = namesJob ? helpOfJob(arguments.first()) : command.description;
    if (!text)
        return fail(text.error());
    QCommandLineParser parser;
    parser.setApplicationDescription(*text);
    parser.addPositionalArgument(command.name, command.description, command.name + u' ' + command.usage);
    for (const QCommandLineOption& option : commandOptions()) {
        if (command.options.contains(option.names().last()))
            parser.addOption(option);
    }
    parser.addOption({{"o", "output"}, command.formats.join(", "), "FORMAT"});
    Options::addTo(parser);
    parser.showHelp(Success);
}

Result<Command> chooseCommand(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    QStringList names;
    for (const Command& command : commands()) {
        names.append(command.name);
        if (command.name != words.first())
            continue;
        if (words.size() - 1 < command.minArguments || words.size() - 1 > command.maxArguments)
            return Error(Tr::tr("Usage: stowage-cli %1 %2").arg(command.name, command.usage));
        if (parser.isSet("output") && !command.formats.contains(parser.value("output")))
            return Error(Tr::tr("%1 -o takes: %2").arg(command.name, command.formats.join(", ")));
        for (const QCommandLineOption& option : commandOptions()) {
            if (parser.isSet(option) && !command.options.contains(option.names().last()))
                return Error(Tr::tr("%1 does not take --%2.").arg(command.name, option.names().last()));
        }
        return command;
    }
    return Error(Tr::tr("There is no command “%1”.").arg(words.first()) + didYouMean(words.first(), names));
}

Task<> runAndExit(Command command, Call call)
{
    co_await delay(std::chrono::milliseconds(0)); // exit() needs a running event loop
    const Status status = co_await command.run(call);
    QCoreApplication::exit(hasPrintedAll() ? status : fail(Error(Tr::tr("Cannot write all of the output."))));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    setUpApplication();
    prepareTerminal();

    QCommandLineParser parser;
    parser.setApplicationDescription(description());
    parser.addPositionalArgument("command", Tr::tr("One of the commands above, and its arguments."));
    parser.addOptions(commandOptions());
    parser.addOption(
        {{"o", "output"},
         Tr::tr(
             "text or json. get: table, wide or csv. get, plan and convert: also yaml, command, terraform or ansible."),
         "FORMAT"});
    Options::addTo(parser);
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return fail(Error(parser.errorText()));
    if (parser.isSet(version))
        parser.showVersion();
    for (const Command& command : commands()) {
        if (parser.isSet("help") && parser.positionalArguments().value(0) == command.name)
            return showHelpOf(command, parser.positionalArguments().mid(1));
    }
    if (parser.isSet("help") || parser.positionalArguments().isEmpty())
        parser.showHelp(parser.isSet("help") ? Success : Failure);

    const Result<Command> command = chooseCommand(parser);
    if (!command)
        return fail(command.error());
    const QString output = parser.isSet("output") ? parser.value("output") : command->formats.first();
    Options options = Options::from(parser);
    options.console = canAsk() ? Console::Interactive : Console::Output;
    const Task<> task = runAndExit(*command, {parser, parser.positionalArguments().mid(1), output, options});
    exitProgram(QCoreApplication::exec());
}
