#include "app/cli/commands.h"
#include "app/contracts/contracts.h"
#include "app/startup.h"
#include "core/api/guard.h"
#include "core/base/error.h"
#include "core/io/plugin_project.h"
#include "core/io/text/reference.h"

#include <QDir>

namespace corpuscle {
namespace {

/// Someone else's force may be far stiffer than ours at the values that are tried.
constexpr double leniency = 1000;

QString soleArgument(const QCommandLineParser& parser) {
    if (parser.positionalArguments().size() != 1)
        throw InputError(Text::tr("give one name; --help says more"));
    return parser.positionalArguments().first();
}

} // namespace

void referenceCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Prints every plugin's parameters, as Markdown."));
    parseArguments(parser, arguments);
    Registry registry;
    loadPlugins(registry, parser);
    printLine(referenceOf(registry).trimmed());
}

void newPluginCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Writes a project for a plugin of your own, and prints how to build it."));
    parser.addPositionalArgument("FOLDER", Text::tr("A new folder. The plugin takes its name."),
                                 "new-plugin FOLDER");
    QStringList kinds;
    for (const Choice& kind : findParameter(pluginProjectParameters(), "kind").choices)
        kinds << kind.value.toString();
    parser.addOption({"kind", kinds.join(", "), "KIND", "pair-force"});
    parseArguments(parser, arguments);
    const QFileInfo folder(QDir::cleanPath(soleArgument(parser)));
    printLine(buildCommandsFor(writePluginProject(
        folder.path(), readValues(pluginProjectParameters(),
                                  {{"name", folder.fileName()}, {"kind", parser.value("kind")}}))));
}

void checkPluginCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Tests a plugin against the contracts that the built-in ones keep."));
    parser.addPositionalArgument("FILE", Text::tr("The plugin's library."), "check-plugin FILE");
    parseArguments(parser, arguments);
    const QString path = soleArgument(parser);
    Registry registry;
    loadPlugins(registry, parser);
    registry.load(path);
    QStringList culprits;
    for (const Extension* extension : registry.extensionsFrom(QFileInfo(path).canonicalFilePath()))
        for (const Contract& contract : contracts())
            try {
                const Trial trial(registry, *extension, leniency);
                if (!guarded(extension->name, [&] { return contract.appliesTo(trial); }))
                    continue;
                guarded(extension->name, [&] { contract.check(trial); });
                printLine(Text::tr("ok      %1 %2").arg(extension->name, contract.name));
            } catch (const Error& error) {
                printLine(
                    Text::tr("FAILED  %1 %2: %3").arg(extension->name, contract.name, messageOf(error)));
                culprits << extension->name;
            }
    culprits.removeDuplicates();
    if (!culprits.isEmpty())
        throw RunError(Text::tr("these break a contract: %1").arg(culprits.join(", ")));
}

} // namespace corpuscle
