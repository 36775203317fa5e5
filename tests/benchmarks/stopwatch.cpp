// Times what the window does to a document, through the calls that it makes. Prints JSON, in seconds.

#include "core/base/stopwatch.h"
#include "app/startup.h"
#include "core/api/field_source.h"
#include "core/api/registry.h"
#include "core/base/error.h"
#include "core/document/player.h"
#include "core/io/scene/scene_files.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <random>

using namespace corpuscle;

namespace {

double timed(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return secondsOn(timer);
}

void finish(const Player& player) {
    while (!player.idle())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

QJsonObject saveAndOpen(const Scene& scene, const Registry& registry, const QString& path) {
    Reading reading{registry};
    Scene opened;
    const double save = timed([&] { saveScene(path, scene); });
    return {{"save", save}, {"open", timed([&] { opened = loadScene(path, reading); })}};
}

/// The run is as long as `watched` seconds of play at normal speed.
QJsonObject scrub(const Scene& scene, const Registry& registry, double watched) {
    Document document(scene);
    Player player(document, registry);
    const double end = watched * paceOf(scene.settings);
    player.setSpeed(Player::flatOut);
    player.playUntil(end);
    finish(player);
    std::mt19937 random(1);
    std::vector<double> waits(101);
    for (double& wait : waits)
        wait = timed([&] {
            player.seek(std::uniform_real_distribution(0.0, end)(random));
            finish(player);
        });
    std::ranges::sort(waits);
    return {{"median", waits[waits.size() / 2]},
            {"worst", waits.back()},
            {"steps", static_cast<double>(document.timeline().last().step)},
            {"bytes", static_cast<double>(document.timeline().bytes())}};
}

/// B at all particles, on one thread. Its mean square shows that a peer has worked out the same.
QJsonObject magneticField(const Scene& scene, const Registry& registry) {
    const auto oneThread = limitThreads(1);
    const auto sources = Context(registry, scene.settings).makeOtherFields();
    const Particles& particles = scene.present.particles;
    VectorBuffer field(particles.size());
    const double seconds =
        timed([&] { sources->addFields(read(particles.position), 0, {.magnetic = field.columns()}); });
    double sum = 0;
    for (const double component : field.flat())
        sum += component * component;
    return {{"seconds", seconds}, {"mean square", sum / static_cast<double>(particles.size())}};
}

int measure() {
    QCommandLineParser parser;
    parser.addOptions({setOption(),
                       {"files", "Save to this file, and open it.", "FILE"},
                       {"field", "Work out B at the particles."},
                       {"scrub", "Scrub a run that is so long.", "SECONDS"}});
    parseArguments(parser, QCoreApplication::arguments());
    Registry registry;
    loadPlugins(registry, parser);
    Reading reading{registry, overridesFrom(parser)};
    Scene scene;
    const double load = timed([&] { scene = loadScene(parser.positionalArguments().value(0), reading); });
    if (parser.optionNames().isEmpty())
        printJson({{"load", load}});
    if (parser.isSet("files"))
        printJson(saveAndOpen(scene, registry, parser.value("files")));
    if (parser.isSet("field"))
        printJson(magneticField(scene, registry));
    if (parser.isSet("scrub"))
        printJson(scrub(scene, registry, parser.value("scrub").toDouble()));
    return 0;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return runProgram(measure);
}
