#include "core/base/parallel.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// More than the slices that are held at a time.
constexpr std::size_t count = 270'000;

double radiusOf(std::size_t k) {
    return 1 + static_cast<double>(k) / count;
}

/// Tracers on circles about a unit mass that drifts along z. The last ten of each 100,000 run the other way,
/// into a detector.
Scene ring() {
    Scene scene = unitless(
        "{'integrator': {'dt': 0.2}, 'forces': [{'type': 'gravity'}], 'processes': [{'type': 'detector', "
        "'position': [0, -0.1, 0], 'axis': [0, 1, 0], 'radius': 9, 'absorb': true}], 'particles': "
        "[{'velocity': [0, 0, "
        "1]}]}");
    for (std::size_t k = 0; k < count; ++k) {
        const double r = radiusOf(k), sense = k % 100'000 < 99'990 ? 1 : -1;
        scene.present.particles.add(
            {.position = {r, 0, 0}, .momentum = {0, sense / std::sqrt(r), 1}, .tracer = true});
    }
    return scene;
}

} // namespace

class SlicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTracerOfAHugeRingKeepsItsOrbit() {
        const Outcome end = run(ring(), 2);
        QCOMPARE(end.particles().size(), 1 + count - 20);
        VERIFY_NEAR(distance(end[0].position, {0, 0, 0.4}), 0, 1e-12);
        double worst = 0;
        for (std::size_t i = 1; i < end.particles().size(); ++i) {
            const double r = radiusOf(end[i].id - 2), angle = 0.4 * std::pow(r, -1.5);
            worst =
                std::max(worst, distance(end[i].position, {r * std::cos(angle), r * std::sin(angle), 0.4}));
        }
        VERIFY_NEAR(worst, 0, 1e-9);

        QCOMPARE(end.events.size(), 20);
        QVERIFY(std::ranges::is_sorted(end.events, {}, &Event::time));
        for (const Event& hit : end.events) {
            const double r = radiusOf(hit.in[0].id - 2);
            VERIFY_CLOSE(hit.time, std::asin(0.1 / r) * std::pow(r, 1.5), 1e-8);
        }
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
    }

    void restartsAndThreadsChangeNoBit() {
        const State whole = run(ring(), 2).scene.present;
        const auto oneThread = limitThreads(1);
        QVERIFY(run(run(ring(), 1).scene, 1).scene.present == whole);
    }
};

QTEST_GUILESS_MAIN(SlicesTest)
#include "slices_test.moc"
