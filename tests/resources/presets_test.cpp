#include "core/analysis/fit.h"
#include "core/analysis/histogram.h"
#include "core/analysis/histogram_entries.h"
#include "core/base/constants.h"
#include "core/engine/forces/field_sampler.h"
#include "core/io/scene/presets.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A preset whose notes do promise `value`.
Scene promising(const QString& name, const QString& value) {
    Scene scene = load("preset:" + name);
    verifyContains(scene.settings.about.text("notes"), value, __FILE__, __LINE__);
    return scene;
}

/// With the same masses in fewer stars.
Scene sparseGalaxies() {
    return load("preset:galaxy-collision", {"particles.1.count=1000", "particles.1.mass=1e7 Msun",
                                            "particles.3.count=1000", "particles.3.mass=1e7 Msun"});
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
        const Scene scene = address.contains("galaxy") ? sparseGalaxies() : load(address);
        QVERIFY(!scene.settings.about.text("title").isEmpty() &&
                !scene.settings.about.text("notes").isEmpty());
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

    void mostOfTheClusterStaysBoundWithHalfOfG() {
        Scene scene = promising("cluster", "three stars in four");
        const double g = si::gravitationalConstant / 2;
        scene.settings.constants.set("G", g);
        const Outcome end = runUntil(scene, 1e7 * si::year);
        const Particles& stars = end.particles();
        // Those that leave hold nobody back, so they are taken away until the rest bind one another.
        std::vector<std::size_t> bound(stars.size()), before;
        std::iota(bound.begin(), bound.end(), 0);
        while (bound != before) {
            before = bound;
            Vec3 drift{};
            for (const std::size_t i : before)
                drift += end.velocity(i) / static_cast<double>(before.size());
            std::erase_if(bound, [&](std::size_t i) {
                double energy = squaredLength(end.velocity(i) - drift) / 2;
                for (const std::size_t j : before)
                    if (j != i)
                        energy -= g * stars.mass[j] /
                                  distance(vectorAt(stars.position, i), vectorAt(stars.position, j));
                return energy >= 0;
            });
        }
        VERIFY_NEAR(static_cast<double>(bound.size()) / 1000, 0.75, 0.05);
    }

    void theFigureEightIsAsDelicateAsItSays() {
        const auto widthAfter = [](std::size_t body, double mass, double rounds) {
            Scene scene = promising("figure-eight", "0.1% and the pattern lasts ten rounds");
            Particle particle = scene.present.particles[body];
            particle.momentum = particle.momentum * mass;
            particle.mass = mass;
            scene.present.particles.set(body, particle);
            const Outcome end = runUntil(scene, rounds * 6.3259);
            return std::max(distance(end[0].position, end[1].position),
                            distance(end[0].position, end[2].position));
        };
        for (std::size_t body = 0; body < 3; ++body)
            for (const double sign : {1, -1}) {
                QVERIFY(widthAfter(body, 1 + sign * 0.001, 10) < 2.3);
                QVERIFY(widthAfter(body, 1 + sign * 0.01, 20) > 10);
            }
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

    void theBeamsMakePionsDownToTheirThreshold() {
        const auto productionsAt = [](double momentum) {
            Scene scene = promising("two-beam", "below 0.36 GeV/c");
            for (const qsizetype gun : {3, 4})
                scene.settings.processes[gun].values.set(
                    "momentum", toJson({(gun == 3 ? 1 : -1) * momentum * mevOverC, 0, 0}));
            return std::ranges::count_if(runUntil(scene, 6e-7).events, [](const Event& event) {
                return event.type == EventType::Production && event.modelled;
            });
        };
        QCOMPARE(productionsAt(360), 0);
        QVERIFY(productionsAt(380) > 0);
    }

    void galaxiesPassClosestAsPromised() {
        QCOMPARE(promising("galaxy-collision", "12 kpc after about 200 Myr").present.particles.size(),
                 100'000);
        const Scene scene = sparseGalaxies();
        const auto apartAt = [&](double megayears) {
            const Outcome then = runUntil(scene, megayears * 1e6 * si::year);
            return distance(then[0].position, then[1001].position) /
                   parseQuantity(u"1 kpc", dimension::length);
        };
        VERIFY_NEAR(apartAt(200), 12, 0.2);
        QVERIFY(apartAt(185) > apartAt(200) && apartAt(215) > apartAt(200));
    }

    void saltHasMadelungsEnergyAndStaysACrystal() {
        const Scene scene = promising("salt-crystal", "−863 eV");
        VERIFY_NEAR(run(scene, 0).totals.potential / si::elementaryCharge, -863, 0.5);
        const Outcome end = runUntil(scene, 3e-13);
        QVERIFY(end.count(EventType::Bounce) > 1000);
        VERIFY_CLOSE(end.totals.potential / si::elementaryCharge, -863, 0.03);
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
        QVERIFY(holds(0.907).first && !holds(0.909).first);
        VERIFY_NEAR(holds(0.908).second, 186, 0.5);
        QCOMPARE(runUntil(load("preset:paul-trap"), 1e-4).particles().size(), 3);
    }

    void theSpringAndThePenningTrapKeepTheirPeriods() {
        VERIFY_NEAR(
            distance(runUntil(promising("spring", "3.14 s"), std::numbers::pi)[0].position, {4, 0, 0}), 0,
            1e-8);
        Scene trap = promising("penning-trap", "6.42 µs");
        VERIFY_NEAR(runUntil(trap, 10.25 * 6.42e-6)[0].position[2], 0, 2e-5);
        for (const double field : {0.0148, 0.0141})
            QCOMPARE(runUntil(load("preset:penning-trap",
                                   {QString("forces.0.constants.B=%1").arg(field), "world.size=[9,9,9]"}),
                              2e-4)
                         .particles()
                         .size(),
                     field > 0.0144 ? 1 : 0);
    }

    void dragGivesTheTerminalSpeed() {
        Scene scene = promising("falling-with-drag", "4.9 m/s");
        scene.settings.world.set("boundary", "open");
        VERIFY_NEAR(runUntil(scene, 8).velocity(0)[1], -4.9, 1e-5);
    }

    void theBottleTurnsAProtonBackWhereTheFieldHasDoubled() {
        Outcome now = run(promising("magnetic-bottle", "x = 1 m"), 0);
        double farthest = 0;
        for (int look = 0; look < 120; ++look)
            farthest = std::max(farthest, (now = run(now.scene, 50))[0].position[0]);
        VERIFY_NEAR(farthest, 1, 0.03);
        QCOMPARE(now.particles().size(), 1);
    }

    void argonCoolsToItsBathAndCondenses() {
        const Sample end = runUntil(promising("argon", "45 K"), 6e-11).totals;
        VERIFY_NEAR(end.observed[0], 45, 8);
        QVERIFY(end.potential < -400 * 1.65e-21);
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

    void everyChargeDriftsAlike() {
        Scene scene = promising("exb-drift", "200 km/s");
        scene.settings.world.set("boundary", "open");
        const Outcome end = runUntil(scene, 1e-4);
        for (std::size_t i = 0; i < end.particles().size(); ++i)
            VERIFY_CLOSE((end[i].position[0] + 0.6) / 1e-4, 2e5, 0.005);
    }

    void theElectronRadiatesAndTheMuonDoesNot() {
        const Outcome turn = runUntil(promising("synchrotron", "2.8 GeV"), 62.6e-6);
        VERIFY_NEAR(turn.totals.removed / mev, 2800, 50);
        const Outcome end = runUntil(promising("synchrotron", "2.18 ms"), 2.18e-3);
        VERIFY_CLOSE(length(end[0].momentum) / mevOverC, 50'000, 1e-3);
        VERIFY_CLOSE(length(end[1].momentum) / mevOverC, 100'000, 1e-8);
    }

    void lightCirclesOnThePhotonSphere() {
        const Scene scene = promising("black-hole", "44.3 km, once in 1.608 ms");
        const Outcome end = runUntil(scene, 3 * 1.608e-3);
        const double r = length(end[0].position), scale = 14766.25;
        VERIFY_NEAR(r * std::pow(1 + scale / (2 * r), 2), 44.3e3, 50);
        VERIFY_NEAR(distance(end[0].position, scene.present.particles[0].position), 0, 0.006 * r);
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "89%");
        VERIFY_NEAR(end[1].properTime / end.totals.time, 0.89, 0.005);
    }

    void theIsotopesLandApart() {
        const std::vector<Event> hits =
            runUntil(promising("mass-spectrometer", "38.4 cm for neon-20, and 40.3 cm"), 3e-5)
                .all(EventType::Hit);
        QVERIFY(hits.size() > 130);
        for (const Event& hit : hits)
            VERIFY_NEAR(hit.position[1], hit.in[0].species == 1000100200 ? -0.384 : -0.403, 0.004);
    }

    void aLambdaFliesItsDecayLength() {
        Scene scene = promising("particle-zoo", "10.5 cm");
        scene.settings.processes[1].values.set("rate", 2e13);
        scene.settings.processes[1].values.set("until", 2e-10);
        double flown = 0;
        for (const Event& decay : runUntil(scene, 3.6e-9).all(EventType::Decay, 3122))
            flown += std::abs(decay.position[1] - 0.14) < 1e-9 ? decay.position[0] + 0.4 : 0;
        VERIFY_NEAR(flown / 4000, 0.105, 0.006);
    }

    void thePlasmaStaysHot() {
        const Outcome end = runUntil(promising("plasma-gas", "1.3 eV"), 5e-13);
        VERIFY_NEAR(end.totals.kinetic / 600 / si::elementaryCharge, 1.3, 0.12);
    }

    void theBeamsMeetWithTheirInvariantMass() {
        const Outcome end = runUntil(promising("two-beam", "6.29 GeV"), 6e-7);
        const auto isFirstMeeting = [](const Event& event) {
            return event.in.size() == 2 &&
                   std::abs(event.in[0].momentum[0] * event.in[1].momentum[0] / std::pow(3000 * mevOverC, 2) +
                            1) < 1e-12;
        };
        const auto meetings = std::ranges::count_if(end.events, isFirstMeeting);
        QVERIFY(meetings > 100);
        VERIFY_SHARE(
            std::ranges::count_if(
                end.events, [&](const Event& event) { return isFirstMeeting(event) && event.modelled; }),
            meetings, 0.8);
        VERIFY_NEAR(std::ranges::max(HistogramEntries().of(end.scene)) / mevOverC2, 6290, 5);
    }

    void theLhcMakesManySoftPions() {
        const Outcome end = runUntil(promising("lhc-pp", "about 160 pions"), 2.4e-7);
        double pions = 0;
        for (const Event& event : end.all(EventType::Production, 2212))
            pions += length(event.position) < 1e-6 ? static_cast<double>(event.out.size()) - 2 : 0;
        VERIFY_NEAR(pions / 10, 160, 16);
        const std::vector<double> transverse = HistogramEntries().of(end.scene);
        VERIFY_NEAR(std::reduce(transverse.begin(), transverse.end()) /
                        static_cast<double>(transverse.size()) / mevOverC,
                    420, 50);
    }

    void halfOfTheAnnihilationsGiveTwoPhotons() {
        const auto events =
            runUntil(promising("electron-positron", "half of the time two photons of 5 GeV"), 6e-7)
                .all(EventType::Annihilation);
        const auto givesLight = [](const Event& event) {
            return event.out[0].species == 22 &&
                   std::abs(length(event.out[0].momentum) / mevOverC - 5000) < 1e-3;
        };
        QVERIFY(events.size() > 170);
        VERIFY_SHARE(std::ranges::count_if(events, givesLight), events.size(), 0.5);
    }

    void theChamberShowsStarsVsAndPairs() {
        const Outcome end = runUntil(promising("bubble-chamber", "22.2 cm for each 100 MeV/c"), 1e-7);
        QVERIFY(!end.all(EventType::Decay, 310).empty());
        for (const bool star : {true, false})
            QVERIFY(std::ranges::count(end.all(EventType::Production), star, &Event::modelled) > 0);
        // Across the motion, the force is pv/r.
        const auto electron = static_cast<std::size_t>(std::ranges::find(end.particles().species.read(), 11) -
                                                       end.particles().species.read().begin());
        const Vec3 p = end[electron].momentum, force = vectorAt(end.force, electron);
        const double radius =
            squaredLength(p) * length(end.velocity(electron)) / std::abs(p[0] * force[1] - p[1] * force[0]);
        VERIFY_NEAR(radius / (length(p) / (100 * mevOverC)), 0.222, 5e-4);
    }

    void theMuonsLifetimeAtRestAndInFlight() {
        Scene scene = runUntil(promising("muon-lifetime", "21.97 µs"), 1.3e-4).scene;
        for (const auto& [quantity, life] : {std::pair("lifetime", 21.97e-6), {"proper_time", 2.197e-6}}) {
            scene.settings.charts.set("histogram", quantity);
            const Histogram times = histogramOf(HistogramEntries().of(scene), scene.settings.charts);
            const Fit::Estimate fitted =
                fitHistogram(FitShape::Exponential, times.edges, times.counts).value().estimates[0];
            VERIFY_NEAR(fitted.value, life, 2.5 * fitted.uncertainty);
            VERIFY_NEAR(fitted.uncertainty / life, 0.033, 0.005);
        }
    }

    void thePlaygroundKeepsItsNumbers() {
        const Outcome end = runUntil(promising("playground", "52 e and a baryon number of 102"), 1e-7);
        QVERIFY(end.count(EventType::Decay) > 10 && end.count(EventType::Annihilation) > 1);
        int baryons = 0;
        for (const SpeciesCode code : end.particles().species.read())
            baryons += Catalogue().find(code)->numbers.baryon;
        QCOMPARE(baryons, 102);
        VERIFY_CLOSE(std::reduce(end.particles().charge.read().begin(), end.particles().charge.read().end()),
                     52 * si::elementaryCharge, 1e-12);
    }
};

QTEST_GUILESS_MAIN(PresetsTest)
#include "presets_test.moc"
