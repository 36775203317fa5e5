#include "app/cli/commands.h"
#include "app/startup.h"
#include "core/base/error.h"

using namespace corpuscle;

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    // What scripts read must not depend on the user's language.
    QLocale::setDefault(QLocale::c());
    return runProgram([] {
        const QStringList arguments = QCoreApplication::arguments();
        const QString command = arguments.value(1);
        const QMap<QString, void (*)(const QStringList&)> commands{{"run", runCommand},
                                                                   {"sweep", sweepCommand},
                                                                   {"list", listCommand},
                                                                   {"reference", referenceCommand},
                                                                   {"new-plugin", newPluginCommand},
                                                                   {"check-plugin", checkPluginCommand}};
        if (command.isEmpty() || command.startsWith('-')) {
            QCommandLineParser parser;
            parser.setApplicationDescription(Text::tr("Runs Corpuscle scenes without a window."));
            parser.addPositionalArgument(
                "COMMAND", Text::tr("One of %1. Each has its own --help.").arg(commands.keys().join(", ")));
            parseArguments(parser, arguments);
            throw InputError(
                Text::tr("give a command: %1. --help says more").arg(commands.keys().join(", ")));
        }
        if (!commands.contains(command))
            throw unknownName(Text::tr("command"), command, commands.keys());
        commands[command](arguments.sliced(1));
        return 0;
    });
}
