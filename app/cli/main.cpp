#include "commands.h"
#include "invocation.h"
#include "resources.h"

#include <QFile>
#include <QProcess>

#include <array>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace ductus {
namespace {

struct Command {
    const char* name;
    const char* operands;
    const char* summary;
    void (*run)(Invocation&) = nullptr;
    /// Runs in place of `run`, so that no other command pays for loading Qt Widgets or libtorch.
    const char* program = nullptr;
};

constexpr auto allCommands = std::to_array<Command>({
    {"compare", "A B", QT_TRANSLATE_NOOP("Cli", "Weigh whether two files have one author."), compareCommand},
    {"attribute", "CASE", QT_TRANSLATE_NOOP("Cli", "Rank the candidates for each questioned file."),
     attributeCommand},
    {"audit", "CASE", QT_TRANSLATE_NOOP("Cli", "Find the files that do not fit their author's others."),
     auditCommand},
    {"link", "FOLDER", QT_TRANSLATE_NOOP("Cli", "Group questioned files by likely author."), linkCommand},
    {"matrix", "FOLDER", QT_TRANSLATE_NOOP("Cli", "Score every file against every other."), matrixCommand},
    {"strip", "FILE", QT_TRANSLATE_NOOP("Cli", "Find where the style changes within a file."), stripCommand},
    {"show", "FILE", QT_TRANSLATE_NOOP("Cli", "Print a file as decoded, or its stripped view."), showCommand},
    {"starter-code", "CASE", QT_TRANSLATE_NOOP("Cli", "List the passages that are masked as starter code."),
     starterCodeCommand},
    {"analyse", "CASE", QT_TRANSLATE_NOOP("Cli", "Write all findings as JSON."), analyseCommand},
    {"report", "CASE", QT_TRANSLATE_NOOP("Cli", "Write the evidence report as a PDF."), nullptr,
     "ductus-report"},
    {"import", "SOURCE...", QT_TRANSLATE_NOOP("Cli", "Make or extend a project."), importCommand},
    {"verify", "PROJECT", QT_TRANSLATE_NOOP("Cli", "Check a project's hashes and audit log."), verifyCommand},
    {"evaluate", "SET...", QT_TRANSLATE_NOOP("Cli", "Measure error rates on labelled code."),
     evaluateCommand},
    {"habits", "SET...", QT_TRANSLATE_NOOP("Cli", "Count the authors who have each habit."), habitsCommand},
    {"train", "SET...", QT_TRANSLATE_NOOP("Cli", "Train an engine."), nullptr, "ductus-train"},
});

void printOverview() {
    printLine(Cli::tr("Usage: ductus-cli COMMAND [options]\nForensic analysis of source code authorship.\n"));
    for (const Command& command : allCommands)
        printLine(QStringLiteral("  %1 %2").arg(command.name, command.operands).leftJustified(21) +
                  Cli::tr(command.summary));
    printLine(Cli::tr(
        "\nCASE is a .ductus project, or a folder or archive with known/AUTHOR/, questioned/ and,\n"
        "optionally, base/. SET is a folder of AUTHOR/FILE. Add --help to a command for its options."));
}

int handOver(const char* name, const QStringList& arguments) {
    const QString program = QString::fromStdU16String(siblingProgram(name).u16string());
#ifdef Q_OS_UNIX
    // Taking this process's place lets signals reach the program that does the work.
    QByteArrayList words{QFile::encodeName(program)};
    for (const QString& argument : arguments)
        words.push_back(QFile::encodeName(argument));
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data());
#else
    if (const int status = QProcess::execute(program, arguments); status >= 0)
        return status;
#endif
    fail(Cli::tr("%1 could not be run.").arg(program));
}

int runCommand(QStringList arguments) {
    if (arguments.isEmpty())
        throw UsageError(Cli::tr("Name a command."));
    QString name = arguments.takeFirst();
    if (name == "help" && !arguments.isEmpty()) {
        name = arguments.front();
        arguments = QStringList{"--help"};
    }
    const auto* command =
        std::ranges::find_if(allCommands, [&](const Command& some) { return name == some.name; });
    if (name == "--version") {
        printLine("ductus-cli " + programVersion());
    } else if (name == "--help" || name == "-h" || name == "help") {
        printOverview();
    } else if (command == allCommands.end()) {
        throw UsageError(Cli::tr("There is no command \"%1\".").arg(name));
    } else if (command->program != nullptr) {
        return handOver(command->program, arguments);
    } else {
        Invocation invocation(name, Cli::tr(command->summary), arguments);
        command->run(invocation);
    }
    return Done;
}

} // namespace
} // namespace ductus

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    int handedOver = ductus::Done;
    const int status =
        ductus::runGuarded([&] { handedOver = ductus::runCommand(QCoreApplication::arguments().mid(1)); });
    return status != ductus::Done ? status : handedOver;
}
