#include "core/analysis/fit.h"
#include "core/analysis/histogram.h"
#include "core/analysis/histogram_entries.h"
#include "core/analysis/two_body.h"
#include "core/engine/forces/field_sampler.h"
#include "core/io/import/archive.h"
#include "core/io/scene/presets.h"
#include "core/run/edits/apparatus.h"
#include "core/run/edits/spawning.h"
#include "core/run/known_problems.h"
#include "core/run/scene_step.h"
#include "tests/resources/promises.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Field::Value fieldAt(const Scene& scene, const Vec3& point) {
    return FieldSampler(scene.settings, scene.present, registry()).at(std::array{point})[0];
}

/// The rows of the Wigner crystal's free charges, after those of its ring.
constexpr std::size_t firstFree = 72, endOfFree = 132;

/// The share of the crystal's neighbours that are neighbours no more.
double shareParted(const Outcome& before, const Outcome& after) {
    std::vector<double> parted;
    for (std::size_t i = firstFree; i < endOfFree; ++i)
        for (std::size_t j = firstFree; j < i; ++j)
            if (distance(before[i].position, before[j].position) < 1)
                parted.push_back(distance(after[i].position, after[j].position) > 1.3 ? 1 : 0);
    return meanOf(parted);
}

} // namespace

class PresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPresetHasNotesAndRunsWithLittleDrift_data() {
        QTest::addColumn<QString>("address");
        for (const Preset& preset : presets() + templates())
            // The galaxies take too long. They are run with fewer stars among the gravity presets.
            if (preset.name != "galaxy-collision")
                QTest::newRow(qPrintable(preset.name)) << preset.address();
    }

    void everyPresetHasNotesAndRunsWithLittleDrift() {
        QFETCH(const QString, address);

        const Scene scene = load(address);
        QVERIFY(!scene.settings.about.text("title").isEmpty());
        QVERIFY(!scene.settings.about.text("notes").isEmpty());
        VERIFY_NEAR(runUntil(scene, 10 * paceOf(scene.settings)).relativeDrift, 0, 1e-3);
    }

    void allUseAutoAndOnlyTemplatesFollowTheScene() {
        for (const Preset& preset : presets() + templates()) {
            const Settings settings = load(preset.address()).settings;
            QCOMPARE(settings.integrator.type, "auto");
            QCOMPARE(stepFollowsScene(settings), preset.name.startsWith("new-"));
        }
    }

    void aTemplateKeepsItsPaceForWhatItsNotesSuggest_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("particles");
        QTest::newRow("nothing") << "new-electrostatics"
                                 << "particles=[]";
        QTest::newRow("charges")
            << "new-electrostatics"
            << "particles=[{'mass': 0.02, 'charge': 5e-6, 'radius': 0.1, 'fixed': true}, {'mass': 0.02, "
               "'charge': -5e-6, 'radius': 0.1, 'position': [3, 0]}]";
        QTest::newRow("planet")
            << "new-gravity"
            << "particles.1={'mass': 6e24, 'position': ['1 au', 0, 0], 'velocity': [0, 25000, 0]}";
        QTest::newRow("proton")
            << "new-collider"
            << "particles=[{'species': 'p', 'momentum': ['1.7 GeV/c', 0, 0], 'radius': 0.04}]";
    }
    void aTemplateKeepsItsPaceForWhatItsNotesSuggest() {
        QFETCH(const QString, name);
        QFETCH(const QString, particles);
        Scene scene = promising(name, "Then press Space", {particles});
        const double pace = paceOf(scene.settings);
        followScene(scene, registry());
        VERIFY_NEAR(std::log10(paceOf(scene.settings) / pace), 0, 1);
        VERIFY_NEAR(runUntil(scene, 10 * pace).relativeDrift, 0, 1e-6);
    }

    void theColliderTemplateTakesACollisionAndAGun() {
        Scene scene = promising("new-collider", "C for a collision and J for a gun");
        const double pace = paceOf(scene.settings);
        scene.present.particles = collidingPair(scene.settings);
        const Extension& gun = *registry().find(Family::Process, "gun");
        QCOMPARE(gun.shortcut, "J");
        scene.beginHere();
        followScene(scene, registry());
        VERIFY_NEAR(std::log10(paceOf(scene.settings) / pace), 0, 1);
        scene = runUntil(scene, 3 * pace).scene;
        QCOMPARE(scene.present.ledger.events[EventType::Annihilation], 1);
        addApparatus(scene, gun, registry());
        QVERIFY(runUntil(scene, 8 * pace).count(EventType::Emit) > 1);
    }

    void theKnownProblemsFollowTheirTheory() {
        for (int problem = 0; problem < knownProblems().size(); ++problem)
            VERIFY_NEAR(judge(static_cast<KnownProblem>(problem), load(knownProblems()[problem].address()),
                              registry())
                            .positionError,
                        0, 1e-8);
        const Scene kepler = promising("known-kepler", "eccentricity 0.6");
        VERIFY_NEAR(TwoBodyLaws(kepler.settings, kepler.present.particles, registry())
                        .orbit(0, 1)
                        .value()
                        .eccentricity,
                    0.6, 1e-3);
    }

    void anImportedEventShowsTheBendOfItsTracks() {
        Scene source = sceneFrom("{}");
        addSpecies(source, "pi+", 2, {.momentum = {1000 * mevOverC, 0, 0}});
        Reading reading{registry()};
        const Scene scene = eventScene(source.present.particles, reading);
        const double radius = 1000 * mevOverC / (si::elementaryCharge * 3.8);
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "about two radii");
        VERIFY_NEAR(scene.settings.camera.number("height") / radius, 2, 0.25);
        const Outcome end = runUntil(scene, 1e-6);
        QCOMPARE(end.particles().size(), 2);
        VERIFY_CLOSE(distance(end[0].position, {0, -radius, 0}), radius, 1e-6);
    }

    void sandboxKeepsItsChargeThroughMerges() {
        const Outcome end = runUntil(promising("sandbox", "47 µC"), 60);
        QVERIFY(end.count(EventType::Merge) > 0);
        for (const Event& merge : end.all(EventType::Merge))
            QVERIFY(merge.in[0].charge * merge.in[1].charge < 0);
        VERIFY_CLOSE(totalCharge(end.particles()), 47e-6, 1e-12);
    }

    void aChargeThrownIntoAnElectrostaticSceneJoinsIn() {
        for (const char* name : {"sandbox", "dipole"}) {
            Scene scene = promising(name, "Place");
            scene.present.particles.add({.position = {-3, 3, 0},
                                         .momentum = {0, -0.04, 0},
                                         .mass = 0.02,
                                         .charge = -5e-6,
                                         .radius = 0.1});
            const Outcome end = runUntil(scene, 10);
            VERIFY_CLOSE(totalCharge(end.particles()), totalCharge(scene.present.particles), 1e-12);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-3);
        }
    }

    void dipoleFieldMidway() {
        const Scene scene = promising("dipole", "22.5 kV/m");
        const Field::Value midway =
            FieldSampler(scene.settings, scene.present, registry()).at(std::array<Vec3, 1>{})[0];
        VERIFY_NEAR(distance(midway.vector, {22.5e3, 0, 0}), 0, 50);
        VERIFY_NEAR(midway.potential, 0, 1e-9);
    }

    void theDipolesFieldIsTheSlopeOfItsPotential() {
        const Scene scene = promising("dipole", "at right angles");
        const Vec3 point{1, 2, 0}, field = fieldAt(scene, point).vector;
        const Vec3 across = Vec3{-field[1], field[0], 0} * (1e-4 / length(field));
        VERIFY_NEAR((fieldAt(scene, point + across).potential - fieldAt(scene, point - across).potential) /
                        2e-4,
                    0, 1e-4 * length(field));
    }

    void theTestChargeFeelsTheFieldWithoutAddingToIt() {
        const Scene scene = promising("dipole", "without adding to it");
        const Outcome end = runUntil(scene, 1);
        QVERIFY(distance(end.velocity(2), {4, -0.4, 0}) > 0.1);
        QVERIFY(fieldAt(end.scene, {}).vector == fieldAt(scene, {}).vector);
    }

    // The capacitor's values come from a separate method of moments, with 48 × 48 rectangles on each plate.
    void capacitorDeflection() {
        const Scene scene = promising("capacitor", "2.04 m");
        VERIFY_NEAR(distance(runUntil(scene, 2.55376)[0].position, {3, 0.5 - 2.044, 0}), 0, 0.004);
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "the total energy stays level");
        const Sample start = run(scene, 0).totals;
        for (const double time : {2.5, 20.0}) {
            const Sample later = runUntil(scene, time).totals;
            VERIFY_CLOSE(later.kinetic + later.potential, start.kinetic + start.potential, 1e-5);
        }
    }

    void theCapacitorFollowsItsVoltageAndItsPlace() {
        VERIFY_NEAR(distance(fieldAt(promising("capacitor", "4.78 kV/m"), {}).vector, {0, -4775, 0}), 0, 5);
        const Outcome halved =
            runUntil(promising("capacitor", "Change the voltage", {"forces.0.voltage=10 kV"}), 2.52757);
        VERIFY_NEAR(distance(halved[0].position, {3, -0.4925, 0}), 0, 0.002);
        const Scene moved = promising("capacitor", "drag the plates", {"forces.0.position=[2, 1]"});
        VERIFY_NEAR(distance(fieldAt(moved, {2, 1, 0}).vector, {0, -4775, 0}), 0, 5);
    }

    void uniformFieldRange() {
        const Outcome landing = runUntil(promising("uniform-field", "12.8 m"), 2 * 8 * std::sqrt(0.5) / 5);
        VERIFY_NEAR(distance(landing[1].position, {-7 + 12.8, -4, 0}), 0, 1e-3);
    }

    void everyThrowIsAParabolaAndTheMiddleOneGoesFarthest() {
        for (const double fall : {5, 10}) {
            const Scene scene =
                promising("uniform-field", "5 m/s²", {QString("forces.0.E=[0, %1]").arg(-4000 * fall)});
            for (std::size_t i = 0; i < 3; ++i) {
                const double angle = (30 + 15 * static_cast<double>(i)) * degree;
                const Outcome landing = runUntil(scene, 2 * 8 * std::sin(angle) / fall);
                VERIFY_NEAR(distance(landing[i].position, {-7 + 64 / fall * std::sin(2 * angle), -4, 0}), 0,
                            1e-3);
            }
        }
    }

    void theOrbitIsACircle() {
        const Outcome turn = runUntil(promising("orbit", "2.65 s"), 2.65);
        VERIFY_NEAR(distance(turn[1].position, {2, 0, 0}) / length(turn.velocity(1)), 0, 0.005);
        const Outcome then = runUntil(promising("orbit", "always points at the centre"), 1);
        const Vec3 outward = then[1].position / length(then[1].position), force = vectorAt(then.force, 1);
        VERIFY_NEAR(length(then[1].position), 2, 0.005);
        VERIFY_CLOSE(dot(force, outward), -length(force), 1e-12);
        // Softening weakens the force by 0.07%, which leaves an eccentricity of as much.
        VERIFY_NEAR(dot(then.velocity(1), outward) / length(then.velocity(1)), 0, 1e-3);
    }

    void aFasterStartMakesTheEllipseThatTheInspectorShows() {
        const Scene scene = promising("orbit", "make an ellipse",
                                      {"particles.1.velocity=[0, 5.21411]", "softening.contact_fraction=0"});
        const auto orbit =
            TwoBodyLaws(scene.settings, scene.present.particles, registry()).orbit(1, 0).value();
        VERIFY_NEAR(orbit.eccentricity, 1.1 * 1.1 - 1, 1e-3);
        VERIFY_NEAR(distance(runUntil(scene, orbit.period / 2)[1].position, {-2 * 1.21 / 0.79, 0, 0}), 0,
                    0.005);
    }

    void wignerCrystalFreezesWithSixNeighboursAndAFastChargeMeltsIt() {
        const Outcome frozen = runUntil(promising("wigner-crystal", "about 0.8 m"), 15);
        std::vector<double> nearestSix, seventh;
        for (std::size_t i = firstFree; i < endOfFree; ++i)
            if (length(frozen[i].position) < 1.3) {
                const std::vector<double> gaps = gapsAround(frozen.particles(), i);
                nearestSix.push_back(std::reduce(gaps.begin(), gaps.begin() + 6) / 6);
                seventh.push_back(gaps[6]);
            }
        VERIFY_NEAR(meanOf(nearestSix), 0.8, 0.05);
        QVERIFY(meanOf(seventh) > 1.4 * meanOf(nearestSix));

        Scene scene = frozen.scene;
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "Remove Drag and throw in a fast charge");
        scene.settings.forces.removeLast();
        QVERIFY(shareParted(frozen, runUntil(scene, 20)) < 0.05);
        scene.present.particles.add({.position = {-3.8, 0.2, 0},
                                     .momentum = {0.3, 0, 0},
                                     .mass = 0.02,
                                     .charge = 5e-6,
                                     .radius = 0.1});
        VERIFY_NEAR(shareParted(frozen, runUntil(scene, 25)), 0.75, 0.25);
    }

    void hardDiscsFollowBoltzmann() {
        const Outcome end = runUntil(promising("hard-discs", "90 mJ"), 15);
        VERIFY_CLOSE(end.totals.kinetic / 400, 0.09, 1e-12);
        const Histogram energies = histogramOf(HistogramEntries().of(end.scene), end.scene.settings.charts);
        const Fit fit = fitHistogram(FitShape::Exponential, energies.edges, energies.counts).value();
        VERIFY_NEAR(fit.estimates[0].value, 0.09, 2 * fit.estimates[0].uncertainty);
        QVERIFY(fit.deviance < 2.5 * static_cast<double>(fit.degreesOfFreedom));
    }

    void inelasticDiscsCoolAndClump() {
        const Outcome gas = runUntil(promising("hard-discs", "cools and clumps"), 15);
        Scene scene = gas.scene;
        scene.settings.processes[0].values.set("restitution", 0.5);
        const Outcome end = runUntil(scene, 45);
        QVERIFY(end.totals.kinetic < gas.totals.kinetic / 10);
        QVERIFY(neighboursWithin(end.particles(), 0.6) > 1.5 * neighboursWithin(gas.particles(), 0.6));
    }
};

QTEST_GUILESS_MAIN(PresetsTest)
#include "presets_test.moc"
