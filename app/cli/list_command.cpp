#include "app/cli/commands.h"
#include "app/startup.h"

#include "core/api/family.h"
#include "core/api/registry.h"
#include "core/base/error.h"
#include "core/io/scene/presets.h"

namespace corpuscle {
namespace {

void printEntry(const QString& name, const QString& description) {
    printLine(name.leftJustified(18) + ' ' + description);
}

void printExtension(const Extension& extension) {
    QStringList keys;
    for (const QString& ending : extension.fileExtensions)
        keys << '.' + ending;
    for (const Parameter& parameter : extension.parameters)
        keys << parameter.key;
    printEntry(extension.name,
               keys.isEmpty() ? extension.help : extension.help + " [" + keys.join(", ") + ']');
}

} // namespace

void listCommand(const QStringList& arguments) {
    QStringList kinds{"presets", "plugins", "species", "devices"};
    for (const FamilyInfo& family : families())
        kinds << family.key;
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Lists what there is of a kind, one to a line, name first."));
    parser.addPositionalArgument("KIND", kinds.join(", "), "list KIND");
    parseArguments(parser, arguments);
    if (parser.positionalArguments().size() != 1)
        throw InputError(Text::tr("say what to list: %1").arg(kinds.join(", ")));
    const QString kind = parser.positionalArguments().first();
    if (!kinds.contains(kind))
        throw unknownName(Text::tr("kind"), kind, kinds);

    Registry registry;
    loadPlugins(registry, parser);
    if (kind == "presets")
        for (const Preset& preset : presets())
            printEntry(preset.name, preset.title);
    if (kind == "species")
        for (const Species* species : Catalogue().all())
            printEntry(species->name, QString::number(species->code).leftJustified(12) + summaryOf(*species));
    if (kind == "devices")
        printLine(registry.describeDevices().join('\n'));
    if (kind == "plugins")
        for (const Library& library : registry.libraries())
            printEntry(library.path, library.error.isEmpty() ? library.offered.join(", ") : library.error);
    for (const FamilyInfo& family : families())
        if (family.key == kind)
            for (const Extension* extension : registry.extensions(family.family))
                printExtension(*extension);
}

} // namespace corpuscle
