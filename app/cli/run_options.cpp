#include "app/cli/run_options.h"

#include "app/import_arguments.h"
#include "app/startup.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/units.h"

namespace corpuscle {

void RunOptions::declare(QCommandLineParser& parser, const QString& command) {
    parser.addPositionalArgument("SCENE", Text::tr("A file, or preset:NAME."), command + " SCENE");
    parser.addOptions(
        {{"steps", Text::tr("Take this many further steps. 0 converts a file."), "N"},
         {"until", Text::tr("Run until the clock shows this, as in 10 or \"2 yr\"."), "T"},
         setOption(),
         {"index", Text::tr("Take this event or frame of the file: from 0, or from the end if negative."),
          "K", "0"},
         {"threads", Text::tr("Use at most this many threads. It changes no result."), "N"}});
    parser.addOptions(importArguments());
}

RunOptions::RunOptions(const QCommandLineParser& parser)
    : scene(parser.positionalArguments().value(0)),
      overrides(overridesFrom(parser)),
      index(countFrom(parser, "index", std::numeric_limits<int>::min())),
      importOptions(importOptionsFrom(parser)) {
    if (const QStringList words = parser.positionalArguments(); words.size() > 1)
        throw InputError(Text::tr("give one scene, not both “%1” and “%2”; a value with a space needs "
                                  "quotes, as in --until \"2 yr\"")
                             .arg(words[0], words[1]));
    if (parser.positionalArguments().isEmpty())
        throw InputError(Text::tr("give one scene: a file, or preset:NAME"));
    if (parser.isSet("steps") == parser.isSet("until"))
        throw InputError(Text::tr("give either --steps N or --until T"));
    if (parser.isSet("steps"))
        extent.steps = countFrom(parser, "steps", 0);
    else
        extent.until =
            within("--until", [&] { return parseQuantity(parser.value("until"), dimension::time); });
    if (parser.isSet("threads"))
        threadLimit =
            limitThreads(std::min(threadCount(), static_cast<std::size_t>(countFrom(parser, "threads", 1))));
}

Reading RunOptions::reading(const Registry& registry) const {
    return {.registry = registry, .overrides = overrides, .index = index, .options = importOptions};
}

} // namespace corpuscle
