#include "app/import_arguments.h"
#include "app/startup.h"
#include "app/window/frame_meter.h"
#include "core/base/error.h"
#include "core/io/import/archive.h"
#include "core/io/scene/presets.h"
#include "core/io/scene/scene_files.h"
#include "ui/common/background_task.h"
#include "ui/common/theme.h"
#include "ui/viewport/gl_surface.h"
#include "ui/window/file_menu.h"
#include "ui/window/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QRegularExpression>

using namespace corpuscle;

namespace {

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(Text::tr("A workbench for particle physics."));
    parser.addPositionalArgument("SCENE", Text::tr("A file, or preset:NAME."), "[SCENE]");
    parser.addOptions({setOption(),
                       {"index", Text::tr("The event or frame to show, from 0; negative from the end."), "K"},
                       {"size", Text::tr("The window's size, as in 1366x768."), "WxH"},
                       {"fullscreen", Text::tr("Fill the screen.")},
                       {"frames", Text::tr("Play this many frames, print timings as JSON, and exit."), "N"},
                       {"screenshot", Text::tr("Save a picture of the window, and exit."), "FILE.png"},
                       {"image", Text::tr("Save a picture of the scene alone, and exit."), "FILE.png"},
                       {"image-size", Text::tr("The size of that picture."), "WxH", "1600x1000"}});
    parser.addOptions(importArguments());
}

QSize sizeFrom(const QString& text) {
    const auto match = QRegularExpression("^([1-9]\\d{0,3})[xX×]([1-9]\\d{0,3})$").match(text);
    if (!match.hasMatch())
        throw InputError(Text::tr("a size is a width and a height, as in 1366x768, not “%1”").arg(text));
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

int showWindow(const QStringList& arguments) {
    useSavedLanguage();
    QCommandLineParser parser;
    declareOptions(parser);
    parseArguments(parser, arguments);
    if (parser.positionalArguments().size() > 1)
        throw InputError(Text::tr("give at most one scene"));
    const bool scripted = parser.isSet("frames") || parser.isSet("screenshot") || parser.isSet("image");
    const qint64 frames = parser.isSet("frames") ? countFrom(parser, "frames", 0) : 0;

    Registry registry;
    loadPlugins(registry, parser);
    const QString address = parser.positionalArguments().value(0, presets().first().address());
    Reading reading{registry, overridesFrom(parser)};
    reading.options = importOptionsFrom(parser);
    if (parser.isSet("index"))
        reading.index = countFrom(parser, "index", -static_cast<qint64>(mostEntries));
    Scene scene = loadScene(address, reading);

    useTheme(savedTheme());
    if (!GlSurface::isSupported()) {
        const QString reason =
            Text::tr("the window needs OpenGL 3.3, which this display does not offer; install Mesa, "
                     "or use corpuscle-cli, which needs no display");
        if (!scripted)
            showProblem(nullptr, Text::tr("Corpuscle cannot start."), reason);
        throw RunError(reason);
    }
    MainWindow window(registry, std::move(scene));
    window.files().adopt(address, reading);
    if (parser.isSet("size")) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(sizeFrom(parser.value("size")));
    }
    if (parser.isSet("fullscreen"))
        window.setWindowState(Qt::WindowFullScreen);
    const auto meter = scripted ? std::make_unique<FrameMeter>(
                                      window, frames,
                                      FrameMeter::Pictures{parser.value("screenshot"), parser.value("image"),
                                                           sizeFrom(parser.value("image-size"))})
                                : nullptr;
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char* argv[]) {
    const QStringList arguments(argv, argv + argc);
    // Qt would take --plugin for an option of its own.
    int shownToQt = 1;
    const QApplication application(shownToQt, argv);
    QGuiApplication::setDesktopFileName("org.corpuscle.Corpuscle");
    return runProgram([&arguments] { return showWindow(arguments); });
}
