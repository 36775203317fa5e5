#include "core/base/periodic.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

/// With G = c = M = 1.
Scene nearHole(const Particle& particle, const QStringList& overrides = {}) {
    Scene scene = sceneFrom("{'constants': {'G': 1, 'c': 1, 'k': 1}, 'integrator': {'type': 'adaptive', "
                            "'dt': 50}, 'forces': [{'type': 'black-hole', 'mass': 1}]}",
                            overrides);
    scene.present.particles.add(particle);
    return scene;
}

double isotropic(double radius) {
    return (radius - 1 + std::sqrt(radius * (radius - 2))) / 2;
}

/// An observer at rest sees it pass at 1/√(R − 2).
Particle circling(double radius, double boost = 1) {
    return {.position = {isotropic(radius), 0, 0}, .momentum = {0, boost / std::sqrt(radius - 3), 0}};
}

} // namespace

class ForcesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void neutrinosPassWallsAndLightFeelsNoDrag() {
        Scene scene = sceneFrom("{'world': {'boundary': 'reflect'}, 'integrator': {'dt': '1 ns'}, 'forces': "
                                "[{'type': 'drag', 'rate': 1e8}]}");
        for (const char* species : {"nu_e", "gamma"})
            addSpecies(scene, species, 1, {.momentum = {mevOverC, 0, 0}, .radius = 0.5});
        const Outcome end = run(scene, 100);
        QCOMPARE(end.particles().size(), 1);
        VERIFY_CLOSE(end.all(EventType::Escape, 12).at(0).position[0], 5, 1e-12);
        VERIFY_CLOSE(end.totals.kinetic, mev, 1e-12);
        VERIFY_NEAR(end.totals.drift / mev, 0, 1e-12);
    }

    void aCircularOrbitKeepsKeplersPeriodAndItsClockRunsSlow() {
        const double period = 2 * pi * std::pow(10, 1.5);
        const Outcome end = runUntil(nearHole(circling(10)), period);
        VERIFY_NEAR(distance(end[0].position, circling(10).position), 0, 1e-10);
        VERIFY_CLOSE(end[0].properTime, period * std::sqrt(0.7), 1e-12);
        VERIFY_CLOSE(runUntil(nearHole({.position = {isotropic(4), 0, 0}, .fixed = true}), 10)[0].properTime,
                     10 * std::sqrt(0.5), 1e-12);
    }

    void theLastStableOrbitIsAtSix() {
        QCOMPARE(runUntil(nearHole(circling(6.3, 0.9999)), 5000).count(EventType::Capture), 0);
        const Outcome fallen = runUntil(nearHole(circling(5.8, 0.9999)), 5000);
        QCOMPARE(fallen.count(EventType::Capture), 1);
        VERIFY_NEAR(fallen.totals.drift, 0, 1e-12);
    }

    /// A nearly circular orbit swings in and out √(1 − 6/R) times as fast as it turns.
    void orbitsPrecess() {
        const double radialPeriod = 2 * pi * std::pow(24, 1.5) / std::sqrt(0.75);
        const Outcome end = runUntil(nearHole(circling(24, 1 + 1e-6)), 3 * radialPeriod);
        VERIFY_NEAR(length(end[0].position), isotropic(24), 1e-9);
        VERIFY_NEAR(
            std::remainder(std::atan2(end[0].position[1], end[0].position[0]) - 6 * pi / std::sqrt(0.75),
                           2 * pi),
            0, 1e-3);
    }

    void lightThatClimbsOutIsRedshifted() {
        const Outcome end =
            runUntil(nearHole({.position = {isotropic(2.05), 0, 0}, .momentum = {1, 0, 0}, .mass = 0},
                              {"integrator.dt=1e9"}),
                     1e10);
        VERIFY_CLOSE(end[0].momentum[0], std::sqrt(1 - 2 / 2.05), 1e-8);
    }

    void anotherForceNearTheHoleKeepsTheEnergy() {
        Particle charge = circling(12);
        charge.charge = 1;
        const Outcome end = runUntil(
            nearHole(charge, {R"(forces.1={"type":"uniform-field","E":[2e-4,0,1e-4],"B":[0,0,1e-3]})"}), 400);
        VERIFY_NEAR(end.totals.drift, 0, 1e-13);
    }

    /// An observer at rest at R needs the acceleration 1/(R² √(1 − 2/R)).
    void aChargeHoversInTheFieldThatAnObserverThereMeasures() {
        const QString field = QString::number(1 / (9 * std::sqrt(1.0 / 3)), 'g', 17);
        const Particle charge{.position = {isotropic(3), 0, 0}, .charge = 1};
        for (const char* force :
             {R"({"type":"uniform-field","E":[%1,0,0]})", R"({"type":"formula","fx":"%1 + 1e-30*t"})"})
            VERIFY_NEAR(
                runUntil(nearHole(charge, {"forces.1=" + QString(force).arg(field)}), 10)[0].position[0],
                isotropic(3), 1e-12);
    }

    void dragActsForTheObserversTime() {
        Scene scene = nearHole(circling(4));
        const double free = run(scene, 0).force[1][0];
        scene = nearHole(circling(4), {R"(forces.1={"type":"drag","rate":0.1})"});
        VERIFY_CLOSE(run(scene, 0).force[1][0] - free, -0.1 * std::sqrt(0.5), 1e-12);
    }

    void changingForcesNearTheHoleKeepTheEnergy() {
        for (const char* force : {R"({"type":"drag","rate":1e-3})",
                                  R"json({"type":"formula","potential":"1e-3*x*sin(t/9)"})json"})
            VERIFY_NEAR(runUntil(nearHole(circling(12), {QString("forces.1=") + force}), 100).totals.drift, 0,
                        1e-13);
    }

    /// By the equivalence principle, a small atom in free fall keeps Kepler's period on its own clock. At R =
    /// 3, lengths are 1.6 times what the coordinates say.
    void aSmallAtomKeepsItsPeriodBesideTheHole() {
        const double r = isotropic(3), stretch = 3 / r, size = 1e-5, speed = 2e-3, period = pi * size / speed;
        const auto half = [&](double side) {
            return Particle{.position = {r, side * size / 2 / stretch, 0},
                            .momentum = {0, 0, side * speed},
                            .charge = side * speed * std::sqrt(2 * size)};
        };
        Scene scene = nearHole(half(1), {R"(forces.1={"type":"coulomb"})"});
        scene.present.particles.add(half(-1));
        const Outcome end = runUntil(scene, period / std::sqrt(1.0 / 3));
        const Vec3 apart = (end[0].position - end[1].position) * stretch;
        VERIFY_CLOSE(end[0].properTime, period, 1e-4);
        VERIFY_NEAR(distance(apart, {0, size, 0}), 0, 2e-3 * size);
        VERIFY_NEAR(end.totals.drift, 0, 1e-13);
    }

    void theStrongForceTakesTheLocalDistance() {
        const double r = isotropic(3), apart = 1e-4 * 3 / r;
        Scene scene = nearHole({.species = 2212, .position = {r, 0, 5e-5}},
                               {R"(forces.1={"type":"yukawa","strength":1e-6,"range":1e-4})"});
        scene.present.particles.add({.species = 2212, .position = {r, 0, -5e-5}});
        const Outcome start = run(scene, 0);
        VERIFY_CLOSE(start.force[2][1],
                     std::sqrt(1.0 / 3) * 1e-6 * std::exp(-apart / 1e-4) * (1 / apart + 1e4) / apart, 1e-6);
    }

    void aPairAcrossTheHoleStopsTheRunOnlyIfItsForceMatters() {
        const auto pair = [](const QString& force, double charge) {
            Scene scene = nearHole({.position = {10, 0, 0}, .charge = charge}, {"forces.1=" + force});
            scene.present.particles.add({.position = {-10, 0, 0}, .charge = charge});
            return runUntil(scene, 1);
        };
        for (const char* force :
             {R"({"type":"coulomb"})", R"({"type":"pair-formula","potential":"q1*q2/r"})"}) {
            VERIFY_REFUSED(pair(force, 1), "curved space");
            VERIFY_NEAR(pair(force, 0.1).totals.drift, 0, 1e-14);
        }
    }

    void twoHolesAddOnlyWhereOneIsFaint() {
        const auto beside = [](const QString& place) {
            return runUntil(nearHole(circling(10),
                                     {R"(forces.1={"type":"black-hole","mass":1,"position":)" + place + "}"}),
                            1);
        };
        VERIFY_REFUSED(beside("[0,0,50]"), "both curve space");
        VERIFY_CLOSE(beside("[0,0,1e4]")[0].properTime, std::sqrt(0.7), 1e-3);
    }

    /// Far from the hole, a pair parts as it does in flat space.
    void relativisticForcesActBesideTheHole() {
        Scene scene = nearHole({.position = {0, 1e7, 0}, .momentum = {0.75, 0, 0}, .charge = 1e-3},
                               {R"(forces.1={"type":"coulomb"})"});
        scene.present.particles.add({.position = {0, 1e7, 1}, .momentum = {0.75, 0, 0}, .charge = 1e-3});
        const Outcome end = runUntil(scene, 1);
        VERIFY_CLOSE(end[1].momentum[2], 1e-6 / 1.25, 1e-5);
        VERIFY_NEAR(end.totals.drift, 0, 1e-15);
    }

    void nothingJumpsOverTheHoleOrStaysInIt() {
        QCOMPARE(run(nearHole({.position = {-1e4, 0, 0}, .momentum = {1, 0, 0}, .mass = 0},
                              {"integrator.type=rk4", "integrator.dt=7"}),
                     3000)
                     .count(EventType::Capture),
                 1);
        QCOMPARE(run(nearHole({.momentum = {1, 0, 0}}), 1).count(EventType::Capture), 1);
    }

    void theHoleRefusesWhatCannotFollowIt() {
        VERIFY_REFUSED(run(nearHole(circling(10), {"integrator.type=leapfrog"}), 1), "rk4, adaptive");
        VERIFY_REFUSED(run(nearHole(circling(10), {"relativity=false"}), 1), "needs relativity");
    }

    void theStrongForceSumsEveryPairOfBaryons() {
        Scene scene = unitless("{'world': {'boundary': 'periodic', 'images': 'nearest', 'size': [3, 3, 3]}, "
                               "'forces': [{'type': 'yukawa', 'strength': 2, 'range': 0.02}]}");
        addCloud(scene, 400, 6, 1.4);
        Particles& all = scene.present.particles;
        for (std::size_t i = 0; i < all.size(); ++i)
            all.species.set(i, std::array{2212, -2112, 211, 0}[i % 4]);
        double energy = 0;
        for (std::size_t i = 0; i < all.size(); ++i)
            for (std::size_t j = 0; j < i && i % 4 < 2; ++j)
                if (const double r = length(separation(all[i].position, all[j].position, {3, 3, 3}));
                    j % 4 < 2)
                    energy -= 2 * std::exp(-r / 0.02) / r;
        VERIFY_CLOSE(run(scene, 0).totals.potential, energy, 1e-12);
    }
};

QTEST_GUILESS_MAIN(ForcesTest)
#include "forces_test.moc"
