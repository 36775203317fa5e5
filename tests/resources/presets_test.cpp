#include "core/engine/field_sampler.h"
#include "core/io/presets.h"
#include "core/model/constants.h"
#include "core/model/histogram.h"
#include "core/model/histogram_entries.h"
#include "core/numerics/fit.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A preset whose notes do promise `value`.
Scene promising(const QString& name, const QString& value) {
    Scene scene = load("preset:" + name);
    verifyContains(scene.settings.general.text("notes"), value, __FILE__, __LINE__);
    return scene;
}

} // namespace

class PresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPresetHasNotesAndRunsWithLittleDrift_data() {
        QTest::addColumn<QString>("address");
        for (const Preset& preset : presets() + templates())
            QTest::newRow(qPrintable(preset.name)) << preset.address();
    }
    void everyPresetHasNotesAndRunsWithLittleDrift() {
        QFETCH(const QString, address);
        const Scene scene = load(address);
        QVERIFY(!scene.settings.general.text("title").isEmpty() &&
                !scene.settings.general.text("notes").isEmpty());
        VERIFY_NEAR(runUntil(scene, 10 * paceOf(scene.settings)).relativeDrift, 0, 1e-3);
    }

    void sandboxKeepsItsChargeThroughMerges() {
        const Outcome end = runUntil(promising("sandbox", "47 µC"), 60);
        QVERIFY(end.count(EventType::Merge) > 0);
        VERIFY_CLOSE(
            std::accumulate(end.particles().charge.read().begin(), end.particles().charge.read().end(), 0.0),
            47e-6, 1e-12);
    }

    void dipoleFieldMidway() {
        const Scene scene = promising("dipole", "22.5 kV/m");
        const Field::Value midway =
            FieldSampler(scene.settings, scene.present, registry()).at(std::array<Vec3, 1>{})[0];
        VERIFY_NEAR(distance(midway.vector, {22.5e3, 0, 0}), 0, 50);
        VERIFY_NEAR(midway.potential, 0, 1e-9);
    }

    void capacitorDeflection() {
        const Outcome leaving = runUntil(promising("capacitor", "1.41 m"), 2.5);
        VERIFY_NEAR(leaving[0].position[0], 3, 1e-9);
        VERIFY_NEAR(0.5 - leaving[0].position[1], 1.41, 0.005);
    }

    void uniformFieldRange() {
        const Outcome landing = runUntil(promising("uniform-field", "12.8 m"), 2 * 8 * std::sqrt(0.5) / 5);
        VERIFY_NEAR(distance(landing[1].position, {-7 + 12.8, -4, 0}), 0, 1e-3);
    }

    void orbitPeriod() {
        const Outcome turn = runUntil(promising("orbit", "2.65 s"), 2.65);
        VERIFY_NEAR(distance(turn[1].position, {2, 0, 0}) / length(turn.velocity(1)), 0, 0.005);
    }

    void wignerCrystalFreezesWithSixNeighbours() {
        const Outcome end = runUntil(promising("wigner-crystal", "about 0.8 m"), 15);
        std::vector<double> nearestSix, seventh;
        for (std::size_t i = 72; i < end.particles().size(); ++i) {
            std::vector<double> gaps;
            for (std::size_t j = 0; j < end.particles().size() && length(end[i].position) < 1.3; ++j)
                gaps.push_back(distance(end[i].position, end[j].position));
            std::ranges::sort(gaps);
            if (!gaps.empty()) {
                nearestSix.push_back(std::accumulate(gaps.begin() + 1, gaps.begin() + 7, 0.0) / 6);
                seventh.push_back(gaps[7]);
            }
        }
        const auto mean = [](const std::vector<double>& all) {
            return std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
        };
        VERIFY_NEAR(mean(nearestSix), 0.8, 0.05);
        QVERIFY(mean(seventh) > 1.4 * mean(nearestSix));
    }

    void hardDiscsFollowBoltzmann() {
        const Outcome end = runUntil(promising("hard-discs", "90 mJ"), 15);
        VERIFY_CLOSE(end.totals.kinetic / 400, 0.09, 1e-12);
        const Histogram energies = histogramOf(HistogramEntries().of(end.scene), end.scene.settings.charts);
        const Fit fit = fitHistogram(FitShape::Exponential, energies.edges, energies.counts).value();
        VERIFY_NEAR(fit.estimates[0].value, 0.09, 2 * fit.estimates[0].uncertainty);
        QVERIFY(fit.deviance < 2.5 * static_cast<double>(fit.degreesOfFreedom));
    }

    void pythagoreanThrowsOutTheLightest() {
        const Outcome end = runUntil(promising("pythagorean", "71°"), 100);
        QVERIFY(length(end[0].position) > 50);
        VERIFY_NEAR(std::atan2(end[0].position[1], end[0].position[0]) * 180 / std::numbers::pi, 71, 0.5);
    }

    void clusterStaysInVirialBalance() {
        const Sample totals = run(promising("cluster", "0.5"), 2000).totals;
        VERIFY_NEAR(totals.kinetic / -totals.potential, 0.5, 0.03);
    }

    void galaxiesPassClosestAsPromised() {
        const Scene scene = promising("galaxy-collision", "12 kpc after about 190 Myr");
        const auto apartAt = [&](double megayears) {
            const Outcome then = runUntil(scene, megayears * 1e6 * si::year);
            return distance(then[0].position, then[4001].position) /
                   parseQuantity(u"1 kpc", dimension::length);
        };
        VERIFY_NEAR(apartAt(190), 12, 0.2);
        QVERIFY(apartAt(175) > apartAt(190) && apartAt(205) > apartAt(190));
    }

    void figureEightCloses() {
        const Scene scene = promising("figure-eight", "6.3259");
        VERIFY_NEAR(distance(runUntil(scene, 6.32591398)[0].position, scene.present.particles[0].position), 0,
                    2e-7);
    }

    void earthReturnsAfterAYear() {
        const Scene scene = promising("solar-system", "365.3 days");
        const auto longitude = [](const Particles& all) {
            return std::atan2(all.position[1][3] - all.position[1][0],
                              all.position[0][3] - all.position[0][0]);
        };
        const double past =
            longitude(runUntil(scene, 365.3 * si::day).particles()) - longitude(scene.present.particles);
        VERIFY_NEAR(past / (2 * std::numbers::pi) * 365.3, 0, 0.05);
    }

    void cyclotronRadiusAndPeriod() {
        const Scene scene = promising("cyclotron", "10.44 cm");
        VERIFY_NEAR(length(runUntil(scene, 328e-9)[1].position) / 2, 0.1044, 5e-5);
        const Outcome turn = runUntil(promising("cyclotron", "656 ns"), 656e-9);
        VERIFY_NEAR(distance(turn[0].position, turn[1].position), 0, 1e-4);
    }
};

QTEST_GUILESS_MAIN(PresetsTest)
#include "presets_test.moc"
