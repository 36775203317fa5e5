#include "core/analysis/fit.h"
#include "core/analysis/histogram.h"
#include "core/analysis/histogram_entries.h"
#include "core/analysis/lineage.h"
#include "core/run/edits/apparatus.h"
#include "core/run/edits/spawning.h"
#include "tests/resources/promises.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr SpeciesCode electron = 11, muon = 13, tau = 15, photon = 22, neutralPion = 111, proton = 2212;

/// The zoo with only one of its guns, which fires 1,000 shots at once.
Outcome volleyOf(qsizetype gun, const QString& words, double time) {
    Scene scene = promising("particle-zoo", words, {"integrator.dt=40 ps"});
    for (qsizetype other = 0; other < 7; ++other)
        scene.settings.processes[other].values.set("rate", other == gun ? 1e15 : 0);
    scene.settings.processes[gun].values.set("until", 0.9995e-12);
    return runUntil(scene, time);
}

/// How many pairs of a species come of electrons and positrons with this momentum, in MeV/c.
std::int64_t pairsAt(const QString& words, double momentum, SpeciesCode species) {
    const Scene scene = promising("electron-positron", words,
                                  {QString("processes.4.momentum=['%1 MeV/c', 0, 0]").arg(momentum),
                                   QString("processes.5.momentum=['%1 MeV/c', 0, 0]").arg(-momentum)});
    return std::ranges::count(runUntil(scene, 6e-7).all(EventType::Annihilation), species,
                              [](const Event& event) { return std::abs(event.out[0].species); });
}

double invariantMass(const std::vector<Particle>& particles) {
    double mass = 0;
    Vec3 momentum{};
    for (const Particle& particle : particles) {
        mass += std::hypot(particle.mass, length(particle.momentum) / si::lightSpeed);
        momentum += particle.momentum / si::lightSpeed;
    }
    return std::sqrt(mass * mass - squaredLength(momentum));
}

int baryonNumber(const Particles& particles) {
    const Catalogue catalogue;
    int baryons = 0;
    for (const SpeciesCode code : particles.species.read())
        baryons += catalogue.find(code)->numbers.baryon;
    return baryons;
}

} // namespace

class ColliderPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLambdaFliesItsDecayLength() {
        Scene scene = promising("particle-zoo", "10.5 cm", {"integrator.dt=40 ps"});
        scene.settings.processes[1].values.set("rate", 2e13);
        scene.settings.processes[1].values.set("until", 2e-10);
        double flown = 0;
        for (const Event& decay : runUntil(scene, 3.6e-9).all(EventType::Decay, 3122))
            flown += std::abs(decay.position[1] - 0.14) < 1e-9 ? decay.position[0] + 0.4 : 0;
        VERIFY_NEAR(flown / 4000, 0.105, 0.006);
    }

    void theDHardlyLeavesItsGun() {
        const std::vector<Event> decays =
            volleyOf(6, "the D⁺ hardly leaves its gun", 3e-11).all(EventType::Decay, 411);
        QCOMPARE(decays.size(), 1000);
        // βγcτ, with a lifetime of 1.033 ps.
        VERIFY_CLOSE(meanOver(0, 1000, [&](std::size_t i) { return decays[i].position[0] + 0.4; }), 0.497e-3,
                     0.1);
    }

    void theOmegaDecaysUpToThreeTimesOver() {
        const Outcome end = volleyOf(4, "the Ω⁻ decays up to three times over", 4e-9);
        const std::vector<Event> decays = end.all(EventType::Decay, 3334);
        QCOMPARE(decays.size(), 1000);
        std::array<int, 5> chains{};
        for (const Event& decay : decays) {
            const std::vector<Relative> family =
                familyOf(decay.in[0], end.scene.events, end.particles()).members;
            ++chains.at(static_cast<std::size_t>(std::ranges::count_if(
                family, [](const Relative& member) { return member.particle.species > 3000; })));
        }
        // Ω → ΛK has a share of 68%, and the rest goes through a Ξ to the Λ.
        VERIFY_SHARE(chains[2], 1000, 0.68);
        VERIFY_SHARE(chains[3], 1000, 0.32);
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
        const auto bounces = std::ranges::count_if(end.all(EventType::Bounce), isFirstMeeting);
        VERIFY_SHARE(bounces, meetings, 0.2 * 0.95);
        VERIFY_CONTAINS(end.scene.settings.about.text("notes"), "10¹³ times too large");
        VERIFY_NEAR(std::log10(end.scene.settings.processes[3].values.number("radius") / 0.84e-15), 13, 0.5);
        VERIFY_NEAR(std::ranges::max(HistogramEntries().of(end.scene)) / mevOverC2, 6290, 5);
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

    void aBeamOfAntiprotonsAnnihilates() {
        const Outcome end =
            runUntil(promising("two-beam", "fire antiprotons", {"processes.4.species=anti-p"}), 1e-7);
        QVERIFY(end.count(EventType::Annihilation) > 10);
    }

    void theLhcMakesManySoftPions() {
        const Outcome end = runUntil(promising("lhc-pp", "about 160 pions"), 2.4e-7);
        double pions = 0;
        for (const Event& event : end.all(EventType::Production, 2212))
            pions += length(event.position) < 1e-6 ? static_cast<double>(event.out.size()) - 2 : 0;
        VERIFY_NEAR(pions / 10, 160, 16);
        VERIFY_CONTAINS(end.scene.settings.about.text("notes"), "about 0.4 GeV/c");
        const std::vector<double> transverse = HistogramEntries().of(end.scene);
        VERIFY_NEAR(std::reduce(transverse.begin(), transverse.end()) /
                        static_cast<double>(transverse.size()) / mevOverC,
                    420, 50);
    }

    void mostOfTheLhcsPionsGoDownThePipeAndTheRestCurlUp() {
        const Outcome end = runUntil(promising("lhc-pp", "Most fly down the beam pipe"), 2.4e-7);
        std::vector<double> times, forward, sideways;
        for (const Event& event : end.all(EventType::Production, proton)) {
            QCOMPARE(brokenLaw(event, worldOf(end.scene.settings)), "");
            if (length(event.position) > 1e-6)
                continue;
            times.push_back(event.time);
            VERIFY_CLOSE(invariantMass(event.in) / mevOverC2, 13.6e6, 1e-6);
            for (const Particle& product : event.out) {
                const double across = std::hypot(product.momentum[1], product.momentum[2]),
                             along = std::abs(product.momentum[0]);
                forward.push_back(across < std::tan(10 * degree) * along ? 1 : 0);
                if (across > along)
                    sideways.push_back(across);
            }
        }
        VERIFY_CLOSE(times.at(1) - times.at(0), 25e-9, 1e-6);
        QVERIFY(meanOf(forward) > 0.5);

        // The circle of a typical sideways pion stays well inside the calorimeter.
        QVERIFY(2 * meanOf(sideways) / (si::elementaryCharge * 3.8) < 1.5);
        const std::vector<Event> decays = end.all(EventType::Decay, neutralPion);
        QVERIFY(decays.size() > 400);
        for (const Event& decay : decays) {
            QVERIFY(decay.time - decay.in[0].born < 25e-12);
            QVERIFY(std::ranges::count(decay.out, photon, &Particle::species) > 0);
        }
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

    void everyAnnihilationGivesAPairBackToBack() {
        const Outcome end =
            runUntil(promising("electron-positron", "The taus fly only 0.2 mm on average"), 2e-6);
        for (const Event& event : end.all(EventType::Annihilation)) {
            QCOMPARE(event.out.size(), 2);
            QVERIFY((QList{photon, muon, tau}.contains(std::abs(event.out[0].species))));
            VERIFY_NEAR(length(event.out[0].momentum + event.out[1].momentum) / mevOverC, 0, 1e-3);
            VERIFY_CLOSE(invariantMass(event.out) / mevOverC2, 10'000, 1e-6);
        }
        const std::vector<Event> decays = end.all(EventType::Decay, tau);
        QVERIFY(decays.size() > 100);
        // βγcτ, with a lifetime of 290 fs.
        VERIFY_CLOSE(meanOver(0, decays.size(), [&](std::size_t i) { return length(decays[i].position); }),
                     0.229e-3, 0.25);
    }

    void tausAndMuonsStopAtTheirThresholds() {
        QVERIFY(pairsAt("below 1.78 GeV/c", 1850, tau) > 0);
        QCOMPARE(pairsAt("below 1.78 GeV/c", 1775, tau), 0);
        QVERIFY(pairsAt("below 106 MeV/c", 110, muon) > 0);
        QCOMPARE(pairsAt("below 106 MeV/c", 105.5, muon), 0);
    }

    void theChamberShowsStarsVsAndPairs() {
        const Outcome end = runUntil(promising("bubble-chamber", "22.2 cm for each 100 MeV/c"), 3e-8);
        QVERIFY(!end.all(EventType::Decay, 310).empty());
        for (const bool star : {true, false})
            QVERIFY(std::ranges::count(end.all(EventType::Production), star, &Event::modelled) > 0);
        QCOMPARE(layerSetting(end.scene, "trails", "neutrals"), QJsonValue(false));
        QVERIFY(end.scene.settings.hidden.contains(proton));
        // Across the motion, the force is pv/r.
        const auto row =
            static_cast<std::size_t>(std::ranges::find(end.particles().species.read(), electron) -
                                     end.particles().species.read().begin());
        const Vec3 p = end[row].momentum, force = vectorAt(end.force, row);
        const double radius =
            squaredLength(p) * length(end.velocity(row)) / std::abs(p[0] * force[1] - p[1] * force[0]);
        VERIFY_NEAR(radius / (length(p) / (100 * mevOverC)), 0.222, 5e-4);
    }

    void theChambersLiquidStopsAnElectronInASpiral() {
        const Scene scene =
            promising("bubble-chamber", "until it stops",
                      {"processes=[]", "particles=[{'species': 'e-', 'momentum': ['60 MeV/c', 0]}]"});
        const Outcome end = runUntil(scene, 3e-7);
        QVERIFY(length(end.velocity(0)) < 1e-6 * si::lightSpeed);
        // It ends near the centre of its first circle.
        VERIFY_CLOSE(length(end[0].position), 0.6 * 0.222, 0.1);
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
        scene.settings.charts.set("histogram", "lifetime");
        scene.settings.charts.set("cut_from", 0);
        scene.settings.charts.set("cut_to", mev);
        const std::vector<double> atRest = HistogramEntries().of(scene);
        QCOMPARE(atRest.size(), 1000);
        VERIFY_CLOSE(meanOf(atRest), 2.197e-6, 3 / std::sqrt(1000));
    }

    void theFastMuonsFlyTenTimesAsFar() {
        const Scene scene = promising("muon-lifetime", "6.55 km on average, not 0.66 km");
        const std::vector<Event> decays = runUntil(scene, 1.4e-4).all(EventType::Decay, muon);
        const Particles& start = scene.present.particles;
        const double flown = meanOver(0, decays.size(), [&](std::size_t i) {
            return decays[i].position[0] - start.position[0][start.indexOf(decays[i].in[0].id).value()];
        });
        VERIFY_CLOSE(flown, 6550, 3 / std::sqrt(1000));
        QVERIFY(scene.settings.hidden.contains(electron));
    }

    void thePlaygroundKeepsItsNumbers() {
        const Outcome end = runUntil(promising("playground", "52 e and a baryon number of 102"), 1e-7);
        QVERIFY(end.count(EventType::Decay) > 10);
        QVERIFY(end.count(EventType::Annihilation) > 1);
        QVERIFY(end.count(EventType::Bounce) > 10);
        QCOMPARE(baryonNumber(end.particles()), 102);
        VERIFY_CLOSE(totalCharge(end.particles()), 52 * si::elementaryCharge, 1e-12);
    }

    void thePlaygroundsStrongForcePullsBaryonsTogether() {
        const Outcome start =
            run(promising("playground", "stretched to 10 cm",
                          {"particles=[{'species': 'p'}, {'species': 'n', 'position': [0.1, 0, 0]}]"}),
                0);
        // Yukawa's force at its range is 2g/(e·r²).
        VERIFY_CLOSE(start.force[0][0], 2 * mev / (std::numbers::e * 0.01), 1e-3);
    }

    void thePlaygroundGoesOnWithAMuchStrongerForce() {
        // A newborn may fly through the middle of a baryon that it was born inside.
        const Scene scene = promising("playground", "the sliders", {"forces.3.strength=30 MeV*m"});
        const Outcome end = runUntil(scene, 4 * paceOf(scene.settings));
        VERIFY_NEAR(end.relativeDrift, 0, 1e-3);
        QCOMPARE(baryonNumber(end.particles()), 102);
    }

    void electronsWouldFillThePlaygroundAtTheUsualChances() {
        // The forces cost the most, and hardly change how often particles touch.
        const auto electronsAfterAMinute = [](const QStringList& changes) {
            const Scene scene =
                promising("playground", "within a minute", changes + QStringList{"forces=[]"});
            const Outcome end = runUntil(scene, 60 * paceOf(scene.settings));
            return std::ranges::count(end.particles().species.read(), electron);
        };
        // It starts with ten.
        QVERIFY(electronsAfterAMinute({}) < 20);
        QVERIFY(electronsAfterAMinute({"processes.0={'type': 'reactions'}"}) > 50);
    }

    void thePlaygroundTakesACollisionAGunAndAHole() {
        Scene scene = promising("playground", "C for a collision, J for a gun and H for a black hole");
        const double pace = paceOf(scene.settings);
        const Particles pair = collidingPair(scene.settings);
        for (std::size_t i = 0; i < 2; ++i) {
            Particle particle = pair[i];
            particle.id = noParticle;
            scene.present.particles.add(particle);
        }
        scene = runUntil(scene, pace).scene;
        QCOMPARE(baryonNumber(scene.present.particles), 102);
        addApparatus(scene, *registry().find(Family::Process, "gun"), registry());
        const Extension& hole = *registry().find(Family::Force, "black-hole");
        QCOMPARE(hole.shortcut, "H");
        addApparatus(scene, hole, registry());
        const Outcome end = runUntil(scene, 3.5 * pace);
        QVERIFY(end.count(EventType::Emit) > 0);
        QVERIFY(end.count(EventType::Capture) > 0);
    }
};

QTEST_GUILESS_MAIN(ColliderPresetsTest)
#include "collider_presets_test.moc"
