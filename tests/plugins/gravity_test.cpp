#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/engine/forces/pair_finder.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

constexpr Kinematics unitLight{1};
const QStringList leapfrog{"integrator.type=leapfrog"};

/// With G = c = 1.
Scene gravitating(const std::vector<Particle>& particles, const QStringList& overrides = {}) {
    Scene scene = sceneFrom("{'constants': {'G': 1, 'c': 1}, 'integrator': {'type': 'adaptive', 'dt': 1e15}, "
                            "'forces': [{'type': 'gravity'}]}",
                            overrides);
    for (const Particle& particle : particles)
        scene.present.particles.add(particle);
    return scene;
}

Particle body(double mass, const Vec3& position, const Vec3& velocity) {
    return {.position = position, .momentum = unitLight.momentum(mass, velocity), .mass = mass};
}

Particle photon(const Vec3& position, const Vec3& direction) {
    return {.position = position, .momentum = direction * 1e-20, .mass = 0};
}

/// A total mass of 1, at the periapsis of an orbit with e = 0.6.
std::vector<Particle> binary(double share, double axis) {
    const Vec3 apart{0.4 * axis, 0, 0}, velocity{0, 2 / std::sqrt(axis), 0};
    return {body(1 - share, apart * -share, velocity * -share),
            body(share, apart * (1 - share), velocity * (1 - share))};
}

/// That of the Laplace–Runge–Lenz vector.
double periapsisAngle(const Outcome& end) {
    const Vec3 r = end[1].position - end[0].position, v = end.velocity(1) - end.velocity(0);
    const Vec3 towards = cross(v, cross(r, v)) - normalized(r);
    return std::atan2(towards[1], towards[0]);
}

/// The energy that goes with the Lagrangian of Einstein, Infeld and Hoffmann (Landau and Lifshitz, §106).
double postNewtonianEnergy(const Outcome& state) {
    // Any further particles are a far cluster.
    const std::size_t count = state.particles().size() > 3 ? 2 : state.particles().size();
    double energy = 0;
    for (std::size_t a = 0; a < count; ++a) {
        const Vec3 v = state.velocity(a);
        double potential = 0, coupling = 0;
        for (std::size_t b = 0; b < count; ++b) {
            const Vec3 r = state[a].position - state[b].position, w = state.velocity(b), n = normalized(r);
            const double each = a != b ? state[b].mass / length(r) : 0;
            potential += each;
            coupling += each * (6 * dot(v, v) - 7 * dot(v, w) - dot(v, n) * dot(w, n)) / 4;
        }
        energy += state[a].mass * (dot(v, v) / 2 + 3 * dot(v, v) * dot(v, v) / 8 - potential / 2 + coupling +
                                   potential * potential / 2);
    }
    return energy;
}

double turnOf(const Particle& particle) {
    return -particle.momentum[1] / particle.momentum[0];
}

/// A hundred equal masses within 1e3 of the origin, of a total of 1e-3.
std::vector<Particle> crowd() {
    std::vector<Particle> particles(100, {.mass = 1e-5, .fixed = true});
    for (double x = -505; Particle & particle : particles)
        particle.position[0] = x += 10;
    return particles;
}

/// Adds a hundred resting masses, so far away that their tides do nothing.
std::vector<Particle> inCluster(std::vector<Particle> particles, double mass) {
    for (int k = 1; k <= 100; ++k)
        particles.push_back({.position = {0, 0, 1e14 * k}, .mass = mass});
    return particles;
}

/// Two equal masses of a total of 1.
std::vector<Particle> circularBinary(double apart) {
    // The post-Newtonian ω²r³ = 1 − (3 − η)/r.
    const double speed = std::sqrt((1 - 2.75 / apart) / apart) / 2;
    return {body(0.5, {-apart / 2, 0, 0}, {0, -speed, 0}), body(0.5, {apart / 2, 0, 0}, {0, speed, 0})};
}

} // namespace

class GravityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyTwoMassesPrecessAsEinsteinSays() {
        constexpr double axis = 1e7, laps = 10;
        const double time = laps * 2 * pi * std::pow(axis, 1.5), turn = laps * 6 * pi / (axis * 0.64);
        for (const double share : {1e-9, 0.1, 0.5}) {
            const Outcome end = runUntil(gravitating(binary(share, axis)), time);
            VERIFY_CLOSE(periapsisAngle(end), turn, 1e-3);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
        }
        VERIFY_NEAR(periapsisAngle(runUntil(gravitating(binary(0.5, axis), {"relativity=false"}), time)), 0,
                    1e-5 * turn);
    }

    /// With light neighbours, one of the pair is dominant and the other is not.
    void aBinaryInAClusterPrecessesToo() {
        for (const auto& [axis, share, neighbour] :
             {std::array{1e7, 0.5, 0.5}, {1e7, 0.1, 0.1}, {1e4, 0.5, 0.5}}) {
            const double time = 2 * pi * std::pow(axis, 1.5);
            const Outcome alone = runUntil(gravitating(binary(share, axis)), time);
            const Outcome end = runUntil(gravitating(inCluster(binary(share, axis), neighbour)), time);
            VERIFY_CLOSE(periapsisAngle(end), periapsisAngle(alone), 1e-4);
            VERIFY_CLOSE(periapsisAngle(end), 6 * pi / (axis * 0.64), 1e-3 + 2000 / axis);
            VERIFY_NEAR(end.totals.drift * axis, 0, 1e-10);
        }
    }

    void closePairsAreFoundInEveryCellAndAcrossSeams() {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> even(-0.5, 0.5);
        constexpr std::size_t count = 1500;
        constexpr double reach = 0.03;
        VectorBuffer buffer(count);
        const Vectors position = buffer.columns();
        std::vector<std::uint32_t> rows;
        for (std::uint32_t i = 0; i < count; ++i) {
            setVectorAt(position, i, {even(random), even(random), even(random)});
            rows.push_back(i);
        }
        for (const Vec3& period : {Vec3{}, Vec3{1, 1, 1}}) {
            const auto near = [&](const PairFinder::Pair& pair) {
                return length(separation(vectorAt(position, pair[0]), vectorAt(position, pair[1]), period)) <
                       reach;
            };
            std::ptrdiff_t expected = 0;
            for (std::size_t i = 0; i < 1000; ++i)
                for (std::size_t j = i + 1; j < count; ++j)
                    expected += near({i, j}) ? 1 : 0;
            PairFinder finder;
            const auto found = finder.find(readOnly(position), std::span(rows).first(1000),
                                           std::span(rows).subspan(1000), reach, 0.1, period);
            QCOMPARE(std::ranges::count_if(found, near), expected);
        }
    }

    /// Peters (1964): da/dt = −(64/5) η (1 + 73e²/24 + 37e⁴/96) / (a³ (1 − e²)^(7/2)), and E = −η/(2a).
    void aBinaryLosesTheEnergyOfItsWaves() {
        constexpr double axis = 1e5, eta = 0.21;
        const double time = 10 * 2 * pi * std::pow(axis, 1.5);
        const double power = 6.4 * eta * eta / std::pow(axis, 5) * (1 + 73 * 0.36 / 24 + 37 * 0.1296 / 96) /
                             std::pow(0.64, 3.5);
        // The conserved energy has a next order too, which returns with each lap.
        const Scene scene = gravitating(binary(0.3, axis));
        const double axisNow = -eta / (2 * postNewtonianEnergy(run(scene, 0)));
        const Outcome end = runUntil(scene, time * std::pow(axisNow / axis, 1.5));
        VERIFY_CLOSE(postNewtonianEnergy(run(scene, 0)) - postNewtonianEnergy(end), power * time, 1e-2);
    }

    /// a⁴ falls by (256/5) η t.
    void aTightBinarySpiralsIn() {
        constexpr double apart = 2000;
        const double time = 30 * 2 * pi * std::pow(apart, 1.5);
        for (const auto& particles : {circularBinary(apart), inCluster(circularBinary(apart), 0.5)}) {
            const Scene scene = gravitating(particles);
            const Outcome start = run(scene, 0), end = runUntil(scene, time);
            const double shrunk = std::pow(std::pow(apart, 4) - 12.8 * time, 0.25);
            VERIFY_CLOSE(postNewtonianEnergy(start) - postNewtonianEnergy(end), (1 / shrunk - 1 / apart) / 8,
                         1e-2);
        }
    }

    void aFixedStepKicksWithFaintTermsSeldom() {
        constexpr double axis = 1e8, laps = 8;
        const double period = 2 * pi * std::pow(axis, 1.5);
        for (const char* method : {"leapfrog", "yoshida4", "rk4"}) {
            QStringList settings{QString("integrator.type=") + method,
                                 QString("integrator.dt=%1").arg(period / 20000)};
            const Scene scene = gravitating(binary(0.1, axis), settings);
            const Outcome end = runUntil(scene, laps * period);
            const Outcome newton =
                runUntil(gravitating(binary(0.1, axis), settings << "relativity=false"), laps * period);
            VERIFY_CLOSE(periapsisAngle(end) - periapsisAngle(newton), laps * 6 * pi / (axis * 0.64), 2e-3);
            // On average, φ = 0.9/a and β²/2 = 0.405/a.
            VERIFY_CLOSE(1 - end[1].properTime / (laps * period), 1.305 / axis, 2e-3);

            const Outcome whole = run(scene, 5000), parts = run(run(run(scene, 3333).scene, 1).scene, 1666);
            QCOMPARE(parts.particles(), whole.particles());
            QCOMPARE(parts.ledger().removed, whole.ledger().removed);
        }
    }

    void aFixedStepDoesSoBetweenBouncesToo() {
        constexpr double axis = 1e8, laps = 8;
        const double period = 2 * pi * std::pow(axis, 1.5);
        std::vector<Particle> particles = binary(0.1, axis);
        particles.push_back(body(1e-20, {1e10, 0, 0}, {0, 2e-4, 0}));
        QStringList settings{"integrator.type=leapfrog", QString("integrator.dt=%1").arg(period / 20000),
                             "world.boundary=reflect", "world.size=[4e10,1e9,1e9]"};
        const Scene scene = gravitating(particles, settings);
        const Outcome end = runUntil(scene, laps * period);
        const Outcome newton =
            runUntil(gravitating(particles, settings << "relativity=false"), laps * period);
        QVERIFY(std::abs(end[2].position[1]) <= 5e8);
        VERIFY_CLOSE(periapsisAngle(end) - periapsisAngle(newton), laps * 6 * pi / (axis * 0.64), 2e-3);
        QCOMPARE(run(run(scene, 41111).scene, 18889).particles(), run(scene, 60000).particles());
    }

    void aPairInClosedFormGoesWhereStepsTakeIt_data() {
        QTest::addColumn<double>("share");
        QTest::addColumn<double>("drift");
        QTest::addColumn<bool>("pinned");
        QTest::newRow("a planet") << 1e-9 << 0.0 << false;
        QTest::newRow("twins") << 0.5 << 0.0 << false;
        QTest::newRow("drifting") << 0.3 << 2e-4 << false;
        QTest::newRow("tracers about a pin") << 1e-9 << 0.0 << true;
    }
    void aPairInClosedFormGoesWhereStepsTakeIt() {
        QFETCH(const double, share);
        QFETCH(const double, drift);
        QFETCH(const bool, pinned);
        constexpr double axis = 1e8;
        const double time = 20.3 * 2 * pi * std::pow(axis, 1.5);
        std::vector<Particle> particles = binary(share, axis);
        for (Particle& particle : particles)
            particle.momentum += Vec3{0.6, 0, 0.8} * (drift * particle.mass);
        if (pinned) {
            particles[0] = {.fixed = true};
            particles.push_back(body(1, {0, 0, axis}, {9e-5, 0, 0}));
            particles[1].tracer = particles[2].tracer = true;
        }
        const Outcome ours = runUntil(gravitating(particles, {"integrator.type=auto"}), time),
                      stepped = runUntil(gravitating(particles), time);
        // Relativity moves it by more than 1e-5 of the axis.
        for (std::size_t i = 0; i < particles.size(); ++i) {
            VERIFY_NEAR(distance(ours[i].position, stepped[i].position), 0, 1e-9 * axis);
            VERIFY_NEAR(ours[i].properTime, stepped[i].properTime, 1e-12 * time);
        }
        VERIFY_NEAR(ours.relativeDrift, 0, 1e-12);
    }

    /// Stepping through these 10⁸ laps would be refused. By Peters, the axis shrinks by the share 64η/(5a⁴)
    /// in unit time, and the angular speed grows by one and a half times that.
    void wavesBringAWideBinaryAheadOfTime() {
        constexpr double apart = 1e7, time = 1e19;
        const Scene scene =
            gravitating(circularBinary(apart), {"integrator.type=auto", "integrator.dt=1e18"});
        const auto angleAt = [&](double until) {
            const Outcome end = runUntil(scene, until);
            const Vec3 r = end[1].position - end[0].position;
            return std::atan2(r[1], r[0]);
        };
        VERIFY_CLOSE(std::remainder(angleAt(2 * time) - 2 * angleAt(time), 2 * pi),
                     1.5 * 3.2 * std::pow(apart, -5.5) * time * time, 1e-3);
        const Outcome whole = run(scene, 9), parts = run(run(scene, 4).scene, 5);
        QCOMPARE(parts.particles(), whole.particles());
        QCOMPARE(parts.ledger().removed, whole.ledger().removed);
    }

    void kicksAndDriftsPrecessToo() {
        const double period = 2 * pi * std::pow(1e6, 1.5);
        const Scene scene = gravitating(
            binary(0.5, 1e6), {"integrator.type=yoshida4", QString("integrator.dt=%1").arg(period / 4000)});
        VERIFY_CLOSE(periapsisAngle(runUntil(scene, 2 * period)), 2 * 6 * pi / 0.64e6, 2e-3);
    }

    /// Long steps hold the terms through Gauss's iteration, and short ones kick with them at both ends.
    void faintTermsPrecessAsWellWhenSummedSeldom() {
        constexpr double axis = 1e8, laps = 4;
        const double period = 2 * pi * std::pow(axis, 1.5);
        for (const double dt : {period, period / 1000}) {
            const Scene scene =
                gravitating(binary(0.1, axis), {"integrator.type=auto", QString("integrator.dt=%1").arg(dt)});
            const Outcome end = runUntil(scene, laps * period);
            VERIFY_CLOSE(periapsisAngle(end), laps * 6 * pi / (axis * 0.64), 1e-3);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-11);
        }
    }

    void heldTermsSurviveARestart() {
        for (const char* method : {"auto", "adaptive"})
            for (const char* dt : {"1e9", "1e12"}) {
                const Scene scene = gravitating(
                    binary(0.1, 1e8), {QString("integrator.type=") + method, QString("integrator.dt=") + dt});
                const Outcome whole = run(scene, 40), parts = run(run(scene, 17).scene, 23);
                QCOMPARE(parts.particles(), whole.particles());
                QCOMPARE(parts.ledger().removed, whole.ledger().removed);
            }
    }

    void threeBodiesKeepThePostNewtonianEnergy() {
        const Scene scene = gravitating({body(1, {}, {1e-4, 0, 2e-4}), body(0.7, {1e6, 0, 0}, {0, 1e-3, 0}),
                                         body(0.4, {0, -2e6, 1e6}, {7e-4, 0, 0})});
        const Outcome start = run(scene, 0), end = runUntil(scene, 2e9);
        const double booked = end.ledger().removed["gravity"].energy;
        QVERIFY(std::abs(booked) > 1e-14);
        VERIFY_NEAR(postNewtonianEnergy(end) - postNewtonianEnergy(start), 0, 1e-4 * std::abs(booked));
        VERIFY_NEAR(end.totals.drift, 0, 1e-6 * std::abs(booked));
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-17);
    }

    /// By 2GM(1 + β²)/(bv²).
    void lightAndFastBodiesAreBent() {
        const Vec3 start{-1e10, 1e7, 0};
        for (const QStringList& method : {QStringList(), leapfrog + QStringList("integrator.dt=2e6")}) {
            VERIFY_CLOSE(turnOf(runUntil(gravitating({{}, photon(start, {1, 0, 0})}, method), 2e10)[1]), 4e-7,
                         1e-5);
            for (const double beta : {0.1, 0.6, 1 - 1e-12})
                VERIFY_CLOSE(turnOf(runUntil(gravitating({{}, body(1e-20, start, {beta, 0, 0})}, method),
                                             2e10 / beta)[1]),
                             2e-7 * (1 + beta * beta) / (beta * beta), 1e-4);
        }
    }

    /// The angle in the mass's own frame, and the aberration of that.
    void aMassThatRunsFromTheLightBendsItLess() {
        const Scene scene = gravitating({body(1, {}, {0.6, 0, 0}), photon({-1e10, 1e7, 0}, {1, 0, 0})});
        VERIFY_CLOSE(turnOf(runUntil(scene, 5e10)[1]), 4e-7 * std::sqrt(0.4 / 1.6), 1e-5);
    }

    /// There and back, it is late by (4GM/c³) ln(4r₁r₂/b²), which is 0.23 ms for Venus.
    void aRadarEchoPastTheSunIsLate() {
        constexpr double earth = 1.496e11, venus = 1.082e11, limb = 6.957e8, c = si::lightSpeed;
        for (const QStringList& method : {QStringList(), leapfrog + QStringList("integrator.dt=0.2")}) {
            const Outcome end =
                runUntil(sceneFrom("{'forces': [{'type': 'gravity'}], 'particles': [{'mass': '1 Msun'}, "
                                   "{'species': 'gamma', "
                                   "'position': [-1.496e11, 6.957e8, 0], 'momentum': ['1e-9 MeV/c', 0, 0]}]}",
                                   method),
                         (earth + venus) / c);
            // The bent path also falls short along x, by ½θ² of its second leg.
            const double late = (venus * (1 - std::pow(turnOf(end[1]), 2) / 2) - end[1].position[0]) / c;
            VERIFY_CLOSE(2 * late, 4 * 4.92549e-6 * std::log(4 * earth * venus / (limb * limb)), 1e-3);
        }
    }

    /// In the mass's own frame the delay is 2GM(asinh(x₁/b) + asinh(x₂/b)), and Doppler's factor scales it.
    void aMassThatRunsFromTheLightDelaysItLess() {
        const Scene scene = gravitating({body(1, {}, {0.6, 0, 0}), photon({-1e10, 1e7, 0}, {1, 0, 0})});
        VERIFY_CLOSE(4e10 - runUntil(scene, 5e10)[1].position[0], 0.5 * 4 * std::asinh(1250), 1e-3);
    }

    void aCrowdDelaysLight() {
        std::vector<Particle> particles = crowd();
        particles.push_back(photon({-1e7, 1e4, 0}, {1, 0, 0}));
        VERIFY_CLOSE(1e7 - runUntil(gravitating(particles), 2e7)[100].position[0], 4e-3 * std::asinh(1e3),
                     1e-3);
    }

    void aFastBodysDelayIsBooked() {
        const Outcome end =
            runUntil(gravitating({{.fixed = true}, body(1e-3, {-1e4, 1e3, 0}, {0.9, 0, 0})}), 1e4);
        VERIFY_NEAR(end.totals.drift, 0, 1e-16);
    }

    void aCompactCrowdStopsTheRun() {
        std::vector<Particle> particles = crowd();
        for (Particle& particle : particles)
            particle.mass = 0.05;
        VERIFY_REFUSED(runUntil(gravitating(particles), 1), "so compact");
    }

    void aCrowdBendsLight() {
        std::vector<Particle> particles = crowd();
        particles.push_back(photon({-1e7, 1e4, 0}, {1, 0, 0}));
        VERIFY_CLOSE(turnOf(runUntil(gravitating(particles), 2e7)[100]), 4e-7, 1e-5);
    }

    void aSlowCrowdIsLeftToNewton() {
        std::vector<Particle> particles = crowd();
        for (Particle& particle : particles)
            particle.fixed = false;
        QVERIFY(runUntil(gravitating(particles), 1e3).ledger().removed.isEmpty());
    }

    void lightThatClimbsIsRedshifted() {
        const Outcome end = runUntil(gravitating({{}, photon({1e6, 0, 0}, {1, 0, 0})}), 1e6);
        VERIFY_CLOSE(1 - end[1].momentum[0] / 1e-20, 0.5e-6, 1e-5);
    }

    /// It gains GM(1/R − 3/(2r))/c² on a clock at the pole, which is 38.6 µs a day.
    void aNavigationSatellitesClockRunsFast() {
        for (const char* method : {"adaptive", "leapfrog"}) {
            const Outcome end =
                runUntil(sceneFrom("{'integrator': {'dt': 10}, 'forces': [{'type': 'gravity'}], 'particles': "
                                   "[{'mass': 5.9722e24},"
                                   "{'position': [0, 0, 6.3568e6], 'fixed': true, 'tracer': true},"
                                   "{'position': [2.6562e7, 0, 0], 'velocity': [0, 3873.8, 0]}]}",
                                   {QString("integrator.type=") + method}),
                         3600);
            VERIFY_CLOSE(end[2].properTime - end[1].properTime,
                         3600 * 4.43503e-3 * (1 / 6.3568e6 - 1.5 / 2.6562e7), 1e-4);
        }
    }

    /// A Plummer sphere bends by 4GMb/(b² + ε²).
    void softeningSpreadsTheLens() {
        const Scene scene = gravitating({{}, photon({-1e10, 1e7, 0}, {1, 0, 0})}, {"softening.length=1e7"});
        VERIFY_CLOSE(turnOf(runUntil(scene, 2e10)[1]), 2e-7, 1e-5);
    }

    void lightFeelsTheNearestImage() {
        const Scene scene = gravitating({{.position = {0, 4.99e9, 0}}, photon({0, -4.99e9, 0}, {1, 0, 0})},
                                        {"world.boundary=periodic", "world.size=[1e10,1e10,1e10]"});
        VERIFY_CLOSE(run(scene, 0).force[1][1], -2e-20 / 4e14, 1e-6);
    }

    void lightOutsideTheGroupGoesStraight() {
        const Scene scene =
            gravitating({{.group = "stars"}, photon({0, 1e7, 0}, {1, 0, 0})}, {"forces.0.group=stars"});
        QCOMPARE(turnOf(runUntil(scene, 1e7)[1]), 0);
    }

    void aTracerChangesNothing() {
        std::vector<Particle> particles = binary(0.3, 1e4);
        const Outcome without = run(gravitating(particles), 0);
        particles.push_back(body(5, {0, 1e4, 0}, {0.5, 0, 0}));
        particles.back().tracer = true;
        QCOMPARE(vectorAt(run(gravitating(particles), 0).force, 0), vectorAt(without.force, 0));
    }

    void aStrongFieldStopsTheRun() {
        VERIFY_REFUSED(runUntil(gravitating(binary(0.5, 50)), 100), "let Collisions merge them");
        // From afar, among many steps in one call.
        VERIFY_REFUSED(run(gravitating({{}, photon({-2000, 50, 0}, {1, 0, 0})},
                                       leapfrog + QStringList("integrator.dt=5")),
                           800),
                       "black-hole");
    }

    void threadsAndRestartsChangeNoBit() {
        Scene scene = gravitating({{}}, leapfrog + QStringList("integrator.dt=1e7"));
        for (int k = 0; k < 9000; ++k)
            scene.present.particles.add(
                {.position = {1e6 + k, 0, 0}, .momentum = {0, 1e-3, 0}, .tracer = true});
        const Outcome whole = run(scene, 4);
        const auto single = limitThreads(1);
        const Outcome parts = run(run(scene, 2).scene, 2);
        QCOMPARE(parts.particles(), whole.particles());
        QCOMPARE(parts.ledger().removed, whole.ledger().removed);
    }

    void aTracerWithoutMassOrbitsAndIsSaved() {
        for (const char* relativity : {"true", "false"}) {
            const Scene scene = sceneFrom(
                "{'constants': {'G': 1}, 'integrator': {'type': 'adaptive', 'dt': 1}, 'forces': [{'type': "
                "'gravity'}],"
                "'particles': [{}, {'mass': 0, 'tracer': true, 'position': [1, 0, 0], 'velocity': [0, 1, 0]},"
                "{'mass': 0, 'tracer': true, 'position': [0, 0, 100]}]}",
                {QString("relativity=") + relativity});
            const Outcome end = runUntil(scene, pi);
            VERIFY_NEAR(distance(end[1].position, {-1, 0, 0}), 0, 1e-12);
            VERIFY_CLOSE(end.velocity(2)[2], -pi / 1e4, 1e-4);
            const QTemporaryDir folder;
            for (const char* name : {"a.json", "a.h5"}) {
                saveScene(folder.filePath(name), end.scene);
                QCOMPARE(load(folder.filePath(name)).present.particles, end.particles());
            }
        }
    }

    void aTracerWithoutMassButWithMomentumIsLight() {
        const Outcome end =
            run(sceneFrom("{'integrator': {'type': 'leapfrog'}, 'particles': [{'mass': 0, 'tracer': "
                          "true, 'momentum': [1e-27, 0, 0]}]}"),
                1);
        QCOMPARE(end[0].mass, 0);
        VERIFY_CLOSE(end.velocity(0)[0], si::lightSpeed, 1e-15);
    }
};

QTEST_GUILESS_MAIN(GravityTest)
#include "gravity_test.moc"
