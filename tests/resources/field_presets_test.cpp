#include "tests/resources/promises.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Of Rutherford's beam with some changes to its gun, the share that is turned by more than 90°.
double shareTurnedBack(const QString& words, const QStringList& changes) {
    const std::vector<Event> hits =
        runUntil(promising("rutherford", words,
                           changes + QStringList{"processes.1.rate=2e22", "processes.1.until=5e-20"}),
                 2e-19)
            .all(EventType::Hit);
    return meanOver(0, hits.size(), [&](std::size_t i) { return hits[i].in[0].momentum[0] < 0 ? 1.0 : 0.0; });
}

/// The names of the ions that leave the Paul trap at a voltage.
QStringList ionsLostAt(double volts) {
    const Scene scene = promising("paul-trap", "the lightest ion is thrown out first",
                                  {QString("forces.0.constants.V=%1").arg(volts)});
    QStringList names;
    for (const Event& escape : runUntil(scene, 1e-4).all(EventType::Escape))
        names << scene.present.particles[scene.present.particles.indexOf(escape.in[0].id).value()].name;
    return names;
}

/// Once the bath has had its way.
struct Argon {
    double neighbours = 0;
    /// The share of neighbours that part within 20 ps.
    double parted = 0;
    Sample totals;
};

Argon argonAt(const QString& temperature) {
    constexpr double bond = 0.5e-9, box = 12e-9;
    const Outcome settled =
        runUntil(promising("argon", "45 K", {"processes.0.temperature=" + temperature}), 6e-11);
    const Outcome later = runUntil(settled.scene, 8e-11);
    const auto bound = [](const Particles& atoms, std::size_t i, std::size_t j) {
        return std::hypot(std::remainder(atoms.position[0][i] - atoms.position[0][j], box),
                          std::remainder(atoms.position[1][i] - atoms.position[1][j], box)) < bond;
    };
    std::vector<double> parted;
    for (std::size_t i = 0; i < 400; ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (bound(settled.particles(), i, j))
                parted.push_back(bound(later.particles(), i, j) ? 0 : 1);
    return {static_cast<double>(parted.size()) / 200, meanOf(parted), settled.totals};
}

} // namespace

class FieldPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rutherfordsAngles() {
        Scene scene = promising("rutherford", "d = 45.5 fm");
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "b is 0.95 of their distance");

        // Only the gun's alphas make a flat beam.
        scene.present.particles =
            load("preset:rutherford", {R"(particles=[{"species": "Au-197", "fixed": true}])"})
                .present.particles;
        scene.settings.processes[1].values.set("rate", 1e23);
        const Outcome end = runUntil(scene, 1.5e-19);
        const std::vector<Event> shots = end.all(EventType::Emit);
        std::int64_t landed = 0, back = 0;
        for (const Event& hit : end.all(EventType::Hit)) {
            // From the angular momentum, and the momentum that 5 MeV would be far away.
            const Particle& shot = std::ranges::find(shots, hit.in[0].id, [](const Event& event) {
                                       return event.out[0].id;
                                   })->out[0];
            const double impact = std::abs(shot.position[1]) * shot.momentum[0] / (193.13 * mevOverC);
            VERIFY_CLOSE(impact, 0.95 * std::abs(shot.position[1]), 0.005);
            const double angle = std::atan2(std::abs(hit.in[0].momentum[1]), hit.in[0].momentum[0]);
            VERIFY_NEAR(angle, 2 * std::atan(45.5e-15 / (2 * impact)), 0.02);
            landed += shot.born < 6e-20 ? 1 : 0;
            back += shot.born < 6e-20 && angle > std::numbers::pi / 2 ? 1 : 0;
        }
        QCOMPARE(landed, 6000);
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "16%");
        VERIFY_SHARE(back, landed, 0.16);
    }

    void anAlphaAimedAtTheNucleusComesNoCloserThanD() {
        Outcome now = run(promising("rutherford", "0.46 MeV",
                                    {"processes.1.rate=0", "particles.1.position=['-500 fm', 0]"}),
                          0);
        const double potential = length(vectorAt(now.force, 1)) * 500e-15;
        VERIFY_NEAR(potential / mev, 0.46, 0.006);
        VERIFY_NEAR((potential + now.totals.kinetic) / mev, 5, 0.005);
        while (now[1].momentum[0] > 0)
            now = run(now.scene, 1);
        VERIFY_NEAR(length(now[1].position), 45.5e-15, 0.05e-15);
    }

    void aNarrowerBeamBouncesMoreAndAFasterOneLess() {
        // Those with b < d/2 come back, and d falls with the energy.
        VERIFY_NEAR(shareTurnedBack("a narrower beam", {"processes.1.width=100 fm"}), 3 * 0.16, 0.06);
        VERIFY_NEAR(shareTurnedBack("a faster one", {"processes.1.momentum=['267 MeV/c', 0]"}), 0.078, 0.03);
        VERIFY_NEAR(shareTurnedBack("a faster one", {"processes.1.momentum=['18 GeV/c', 0]"}), 0, 0.003);
    }

    void cyclotronRadiusAndPeriod() {
        const Scene scene = promising("cyclotron", "10.44 cm");
        VERIFY_NEAR(length(runUntil(scene, 328e-9)[1].position) / 2, 0.1044, 5e-5);
        const Outcome turn = runUntil(promising("cyclotron", "656 ns"), 656e-9);
        VERIFY_NEAR(distance(turn[0].position, turn[1].position), 0, 1e-4);
        VERIFY_CLOSE(turn.totals.kinetic, run(scene, 0).totals.kinetic, 1e-9);
        // The alpha has come half round, to the far side of its circle.
        const double radius = length(turn[3].momentum) / (turn[3].charge * 0.1);
        VERIFY_NEAR(distance(turn[3].position, {0, -2 * radius, 0}), 0, 0.025 * radius);
    }

    void everyChargeDriftsAlike() {
        Scene scene = promising("exb-drift", "200 km/s");
        scene.settings.world.set("boundary", "open");
        const Outcome end = runUntil(scene, 1e-4);
        for (std::size_t i = 0; i < end.particles().size(); ++i)
            VERIFY_CLOSE((end[i].position[0] + 0.6) / 1e-4, 2e5, 0.005);
    }

    void theSelectorPassesOneVelocityStraight() {
        const Outcome end = runUntil(promising("exb-drift", "flies straight"), 5e-6);
        VERIFY_NEAR(distance(end[2].position, {0.4, 0.06, 0}), 0, 1e-8);
    }

    void theDriftFollowsTheSliders() {
        for (const auto& [change, speed] :
             {std::pair("forces.0.E=[0, 60000, 0]", 6e5), {"forces.0.B=[0, 0, 0.2]", 1e5}}) {
            const Outcome end =
                runUntil(promising("exb-drift", "sliders of E and B", {change, "world.boundary=open"}), 1e-4);
            for (std::size_t i = 0; i < end.particles().size(); ++i)
                VERIFY_CLOSE((end[i].position[0] + 0.6) / 1e-4, speed, 0.005);
        }
    }

    void theElectronRadiatesAndTheMuonDoesNot() {
        const Outcome turn = runUntil(promising("synchrotron", "2.8 GeV"), 62.6e-6);
        VERIFY_NEAR(turn.totals.removed / mev, 2800, 50);
        VERIFY_NEAR(length(turn[1].position), 3000, 50);
        const Outcome end = runUntil(promising("synchrotron", "2.18 ms"), 2.18e-3);
        VERIFY_CLOSE(length(end[0].momentum) / mevOverC, 50'000, 1e-3);
        VERIFY_CLOSE(length(end[1].momentum) / mevOverC, 100'000, 1e-8);
    }

    void theLossGoesAsTheFourthPowerOfGamma() {
        const auto lossOf = [](std::size_t row, double time) {
            Scene scene = promising("synchrotron", "loses 1.6 eV a turn");
            scene.present.particles.keep(std::array{row});
            return runUntil(scene, time).totals.removed / si::elementaryCharge;
        };
        VERIFY_NEAR(lossOf(1, 63.55e-6), 1.6, 0.05);
        VERIFY_CLOSE(lossOf(0, 1e-7) / lossOf(1, 1e-7), std::pow(206.768, 4), 1e-3);
    }

    void theIsotopesLandApart() {
        const std::vector<Event> hits =
            runUntil(promising("mass-spectrometer", "38.4 cm for neon-20, and 40.3 cm"), 3e-5)
                .all(EventType::Hit);
        QVERIFY(hits.size() > 130);
        const auto heavy =
            std::ranges::count(hits, 1000100220, [](const Event& hit) { return hit.in[0].species; });
        VERIFY_NEAR(static_cast<double>(std::ssize(hits) - heavy) / static_cast<double>(heavy), 10, 0.7);
        for (const Event& hit : hits)
            VERIFY_NEAR(hit.position[1], hit.in[0].species == 1000100200 ? -0.384 : -0.403, 0.004);
    }

    void theSpectrometersBeamFansOutAndMeetsAgain() {
        const Outcome end = runUntil(promising("mass-spectrometer", "meets again after half a turn",
                                               {"processes.1.rate=0", "processes.2.spread=0"}),
                                     3e-5);
        VERIFY_CLOSE(end.totals.kinetic / end.totals.particles, 2e-3 * mev, 1e-4);
        const double radius = 0.1919, aim = 2 * degree;
        // An ion aimed α aside strays by up to rα, and lands only rα² short.
        const double stray = meanOver(0, end.particles().size(), [&](std::size_t i) {
            return std::abs(distance(end[i].position, {0, -radius, 0}) - radius);
        });
        const std::vector<Event> hits = end.all(EventType::Hit);
        const double miss = meanOver(
            0, hits.size(), [&](std::size_t i) { return std::abs(hits[i].position[1] + 2 * radius); });
        VERIFY_CLOSE(stray, radius * aim * std::pow(2 / std::numbers::pi, 1.5), 0.6);
        VERIFY_CLOSE(miss, radius * aim * aim, 0.6);
    }

    void saltHasMadelungsEnergyAndStaysACrystal() {
        const Scene scene = promising("salt-crystal", "−863 eV");
        VERIFY_NEAR(run(scene, 0).totals.potential / si::elementaryCharge, -863, 0.5);
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "−7.99 eV for each pair");
        VERIFY_NEAR(run(scene, 0).totals.potential / si::elementaryCharge / 108, -7.99, 0.005);
        QCOMPARE(layerSetting(scene, "particles", "scale"), QJsonValue(0.6));
        const Outcome end = runUntil(scene, 3e-13);
        QVERIFY(end.count(EventType::Bounce) > 1000);
        VERIFY_CLOSE(end.totals.potential / si::elementaryCharge, -863, 0.03);
        VERIFY_NEAR(end.totals.kinetic / (1.5 * 216 * si::boltzmannConstant), 300, 50);
    }

    void thePaulTrapHoldsUpToMathieusEdge() {
        const auto holds = [](double q) {
            Scene scene = promising("paul-trap", "V = 186");
            const double volts = q * 40 * si::atomicMass * std::pow(5e-3 * 2e6 * std::numbers::pi, 2) /
                                 (2 * si::elementaryCharge);
            scene.settings.forces[0].values.set("constants",
                                                QJsonObject{{"V", volts}, {"R", 5e-3}, {"f", 1e6}});
            scene.present.particles.position[0].set(0, 1e-5);
            scene.present.particles.momentum[1].set(0, 0);
            return std::pair(runUntil(scene, 2e-4).particles().indexOf(1).has_value(), volts);
        };
        QVERIFY(holds(0.907).first);
        QVERIFY(!holds(0.909).first);
        VERIFY_NEAR(holds(0.908).second, 186, 0.5);
        QCOMPARE(runUntil(load("preset:paul-trap"), 1e-4).particles().size(), 3);
    }

    void thePaulTrapThrowsOutTheLightestFirst() {
        QCOMPARE(ionsLostAt(110), QStringList());
        QCOMPARE(ionsLostAt(113), QStringList{"magnesium-24"});
        QCOMPARE(ionsLostAt(184), QStringList{"magnesium-24"});
        QCOMPARE(ionsLostAt(188), (QStringList{"magnesium-24", "calcium-40"}));
    }

    void aSaddleThatDoesNotFlipHoldsNothing() {
        QCOMPARE(
            runUntil(promising("paul-trap", "would otherwise push out", {"forces.0.constants.f=0"}), 1e-5)
                .particles()
                .size(),
            0);
    }

    void thePenningTrapSwingsCirclesAndDrifts() {
        const Scene trap = promising("penning-trap", "6.42 µs");
        const double time = 10.25 * 6.42e-6;
        const Vec3 end = runUntil(trap, time)[0].position;
        VERIFY_NEAR(end[2], 0, 2e-5);

        // Across the field, x + iy is the sum of two circles, with ω± = (ωc ± √(ωc² − 2ωz²))/2.
        const double perMass = trap.present.particles.charge[0] / trap.present.particles.mass[0];
        const double cyclotron = 0.05 * perMass, root = std::sqrt(cyclotron * cyclotron - 2 * perMass / 1e-4);
        const double quick = (cyclotron + root) / 2, slow = (cyclotron - root) / 2;
        const double small = -(7000 + slow * 9e-3) / root, large = 9e-3 - small;
        VERIFY_NEAR(end[0], small * std::cos(quick * time) + large * std::cos(slow * time), 1e-8);
        VERIFY_NEAR(end[1], -small * std::sin(quick * time) - large * std::sin(slow * time), 1e-8);
    }

    void thePenningTrapLosesItsProtonToTheBox() {
        promising("penning-trap", "0.022 T");
        for (const auto& [field, left] : {std::pair(0.023, 1), {0.022, 0}})
            QCOMPARE(
                runUntil(load("preset:penning-trap", {QString("forces.0.constants.B=%1").arg(field)}), 1e-4)
                    .particles()
                    .size(),
                left);
    }

    void noBoxHoldsThePenningTrapsProtonInAWeakField() {
        for (const auto& [field, left] : {std::pair(0.0148, 1), {0.0141, 0}})
            QCOMPARE(
                runUntil(promising("penning-trap", "0.0144 T",
                                   {QString("forces.0.constants.B=%1").arg(field), "world.size=[9,9,9]"}),
                         2e-4)
                    .particles()
                    .size(),
                left);
    }

    void theBottleTurnsAProtonBackWhereTheFieldHasDoubled() {
        Outcome now = run(promising("magnetic-bottle", "x = 1 m"), 0);
        double farthest = 0;
        for (int look = 0; look < 120; ++look)
            farthest = std::max(farthest, (now = run(now.scene, 50))[0].position[0]);
        VERIFY_NEAR(farthest, 1, 0.03);
        QCOMPARE(now.particles().size(), 1);
        QCOMPARE(now[0].name, "trapped");
    }

    void theBottleDoesNoWork() {
        const Scene scene = promising("magnetic-bottle", "stays level until one leaves");
        const Outcome end = runUntil(scene, 5e-6);
        QCOMPARE(end.particles().size(), 2);
        VERIFY_CLOSE(end.totals.kinetic, run(scene, 0).totals.kinetic, 1e-9);
    }

    void thePlasmaStaysHot() {
        const Outcome end = runUntil(promising("plasma-gas", "1.3 eV"), 5e-13);
        VERIFY_NEAR(end.totals.kinetic / 600 / si::elementaryCharge, 1.3, 0.12);
        const auto rmsSpeed = [&](std::size_t first) {
            return std::sqrt(
                meanOver(first, first + 300, [&](std::size_t i) { return squaredLength(end.velocity(i)); }));
        };
        VERIFY_CONTAINS(end.scene.settings.about.text("notes"), "43 times as fast");
        // Each mean is over 900 components, so the ratio is uncertain by 3.3%.
        VERIFY_CLOSE(rmsSpeed(300) / rmsSpeed(0), 43, 0.1);
        QVERIFY(std::ssize(end.all(EventType::Wall, 11)) > end.count(EventType::Wall) * 95 / 100);
    }

    void aStrongerForceClumpsThePlasma() {
        const Outcome hot = runUntil(promising("plasma-gas", "too hot to make atoms"), 3e-13);
        // An even gas has so many others within 6 nm of each particle.
        const double reach = 6e-9, even = 599 * 4 * std::numbers::pi / 3 * std::pow(reach / 200e-9, 3);
        VERIFY_NEAR(neighboursWithin(hot.particles(), reach), even, 0.05);
        Scene scene = hot.scene;
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "Raise k");
        scene.settings.constants.set("k", 100 * scene.settings.constants.number("k"));
        const double clumped = neighboursWithin(runUntil(scene, 6e-13).particles(), reach);
        QVERIFY(clumped > 2 * even);
    }

    void theSpringsPeriodFollowsTheMassAndK() {
        const Scene scene = promising("spring", "3.14 s");
        const Particles& start = scene.present.particles;
        for (const Outcome& turn :
             {runUntil(scene, std::numbers::pi),
              runUntil(promising("spring", "Slide k", {"forces.0.constants.k=8"}), std::numbers::pi / 2)}) {
            VERIFY_NEAR(distance(turn[0].position, start[0].position), 0, 1e-8);
            VERIFY_NEAR(distance(turn[1].position, start[1].position), 0, 1e-8);
            VERIFY_NEAR(length(turn[2].position + start[2].position), 0, 1e-8);
        }
    }

    void aQuarticSpringsOrbitDoesNotClose() {
        // The ball starts at its farthest. An ellipse would bring it there again on the same axis.
        Outcome now = run(promising("spring", "change r^2 to r^4", {"forces.0.potential=k * r^4 / 2"}), 10);
        for (Outcome next = run(now.scene, 1);
             dot(now[0].position, now[0].momentum) < 0 || dot(next[0].position, next[0].momentum) > 0;
             next = run(now.scene, 1))
            now = next;
        VERIFY_NEAR(length(now[0].position), 4, 0.01);
        QVERIFY(std::abs(now[0].position[1]) > 0.2);
    }

    void dragGivesTheTerminalSpeed() {
        Scene scene = promising("falling-with-drag", "4.9 m/s");
        scene.settings.world.set("boundary", "open");
        VERIFY_NEAR(runUntil(scene, 8).velocity(0)[1], -4.9, 1e-5);
    }

    void heavierBallsFlyFartherAndTheDragsWorkIsRemoved() {
        const Scene scene = promising("falling-with-drag", "fly farther and fall faster");
        const Outcome flying = runUntil(scene, 1.8);
        for (std::size_t i = 0; i < 3; ++i) {
            const double rate = 2 / flying[i].mass;
            VERIFY_NEAR(flying[i].position[0], -7 - 8 / rate * std::expm1(-1.8 * rate), 1e-8);
        }
        const Sample start = run(scene, 0).totals, end = flying.totals;
        VERIFY_CLOSE(end.removed, start.kinetic + start.potential - end.kinetic - end.potential, 1e-8);
        // The light ball has all but settled before it reaches the floor.
        const Outcome late = runUntil(scene, 2.3);
        VERIFY_CLOSE(late.velocity(0)[1], -4.9, 0.04);
        QVERIFY(late.velocity(1)[1] < late.velocity(0)[1]);
        QVERIFY(late.velocity(2)[1] < late.velocity(1)[1]);
    }

    void argonCondensesFreezesAndBoils() {
        const Argon drops = argonAt("45 K"), cold = argonAt("15 K"), hot = argonAt("150 K");
        VERIFY_NEAR(drops.totals.observed[0], 45, 8);
        QVERIFY(drops.totals.potential < -400 * 1.65e-21);
        QVERIFY(drops.parted > 0.2);
        QVERIFY(cold.parted < 0.05);
        QVERIFY(hot.neighbours < 0.6 * drops.neighbours);
    }
};

QTEST_GUILESS_MAIN(FieldPresetsTest)
#include "field_presets_test.moc"
