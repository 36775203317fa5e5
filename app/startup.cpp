#include "app/startup.h"

#include "app/cli/interruption.h"
#include "core/api/registry.h"
#include "core/base/error.h"
#include "core/base/ranks/ranks.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>
#include <QTranslator>

#include <csignal>
#include <cstdlib>

namespace corpuscle {

int exitStatusOf(const std::exception& error) {
    // As a shell reports it.
    if (const auto* interrupted = dynamic_cast<const Interrupted*>(&error))
        return 128 + interrupted->signal;
    return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
}

void leave(const std::exception& error, Ranks* ranks) {
    printRemark(messageOf(error));
    if (ranks != nullptr)
        ranks->abort(exitStatusOf(error));
    std::_Exit(exitStatusOf(error));
}

int runProgram(const std::function<int()>& body) {
    QCoreApplication::setOrganizationName("corpuscle");
    QCoreApplication::setApplicationName("corpuscle");
    QCoreApplication::setApplicationVersion(CORPUSCLE_VERSION);
#ifdef SIGXFSZ
    // A file past its quota is then an error that can be reported, not the end of the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    QTranslator plurals;
    if (plurals.load(":/translations/corpuscle_en"))
        QCoreApplication::installTranslator(&plurals);
    try {
        return body();
    } catch (const std::exception& error) {
        printRemark(messageOf(error));
        return exitStatusOf(error);
    }
}

void parseArguments(QCommandLineParser& parser, const QStringList& arguments) {
    parser.addOption({"plugin", Text::tr("Load this plugin library too. May be repeated."), "FILE"});
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(arguments))
        throw InputError(parser.errorText());
    if (parser.isSet(help) || parser.isSet("help-all"))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    static const QStringList repeatable{"o",       "output", "set",    "plugin", "vary",
                                        "measure", "series", "events", "record", "units"};
    for (const QString& name : parser.optionNames())
        if (const QStringList values = parser.values(name);
            !repeatable.contains(name) && values.count(values.value(0)) != values.size())
            throw InputError(Text::tr("--%1 takes one value, but was given %2").arg(name, values.join(", ")));
}

QCommandLineOption setOption() {
    return {"set", Text::tr("Change a setting, as in integrator.dt=1e-4. May be repeated."), "PATH=VALUE"};
}

QList<Override> overridesFrom(const QCommandLineParser& parser) {
    QList<Override> overrides;
    for (const QString& text : parser.values("set"))
        overrides << Override::parse(text);
    return overrides;
}

void loadPlugins(Registry& registry, const QCommandLineParser& parser) {
    registry.loadStandardFolders();
    for (const Library& library : registry.libraries())
        if (!library.error.isEmpty())
            printRemark(Text::tr("skipped the plugin %1: %2").arg(library.path, library.error));
    for (const QString& path : parser.values("plugin"))
        registry.load(path);
}

qint64 countFrom(const QCommandLineParser& parser, const QString& option, qint64 least) {
    const Parameter count = parameter::integer({}, 0, {static_cast<double>(least)});
    return within("--" + option, [&] { return count.read(parser.value(option)); }).toInteger();
}

void printLine(const QString& text) {
    if (std::puts(text.toUtf8().constData()) < 0 || std::fflush(stdout) != 0)
        throw RunError(Text::tr("cannot write to standard output: %1").arg(qt_error_string(errno)));
}

void printJson(const QJsonObject& object) {
    printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void printRemark(const QString& text) {
    QTextStream(stderr) << QFileInfo(QCoreApplication::applicationFilePath()).fileName() << ": " << text
                        << '\n';
}

} // namespace corpuscle
