#include "core/io/presets.h"
#include "core/model/constants.h"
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
        VERIFY_NEAR(relativeDrift(runUntil(scene, 10 * paceOf(scene.settings)).totals), 0, 1e-4);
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
