#include "app/commands.h"
#include "app/startup.h"
#include "core/model/error.h"

using namespace corpuscle;

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    // What scripts read must not depend on the user's language.
    QLocale::setDefault(QLocale::c());
    return runProgram([] {
        const QStringList arguments = QCoreApplication::arguments();
        const QString command = arguments.value(1);
        if (command == "run") {
            runCommand(arguments.sliced(1));
        } else if (command == "list") {
            listCommand(arguments.sliced(1));
        } else if (command.isEmpty() || command.startsWith('-')) {
            QCommandLineParser parser;
            parser.setApplicationDescription(Text::tr("Runs Corpuscle scenes without a window."));
            parser.addPositionalArgument("run", Text::tr("Run a scene; see run --help."), "run SCENE ...");
            parser.addPositionalArgument("list", Text::tr("List presets or plugins; see list --help."),
                                         "| list KIND");
            parseArguments(parser, arguments);
            throw InputError(Text::tr("give a command: run or list. --help says more"));
        } else {
            throw unknownName(Text::tr("command"), command, {"run", "list"});
        }
        return 0;
    });
}
