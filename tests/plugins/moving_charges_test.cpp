#include "core/base/parallel.h"
#include "core/engine/forces/field_sampler.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr Kinematics unitLight{1};
constexpr double tinyCharge = 1e-6;

/// With k = c = 1.
Scene charged(const std::vector<Particle>& particles, const QStringList& overrides = {}) {
    Scene scene = sceneFrom("{'constants': {'k': 1, 'c': 1}, 'integrator': {'type': 'leapfrog', 'dt': 1}, "
                            "'forces': [{'type': 'coulomb'}]}",
                            overrides);
    for (const Particle& particle : particles)
        scene.present.particles.add(particle);
    return scene;
}

Particle charge(const Vec3& position, const Vec3& momentum) {
    return {.position = position, .momentum = momentum, .charge = tinyCharge};
}

/// Coulomb's force in the source's rest frame, transformed back.
Vec3 forceByBoost(const Particle& source, const Particle& target) {
    const Vec3 n = normalized(source.momentum), beta = unitLight.velocity(1, source.momentum);
    const double gamma = unitLight.inertia(1, source.momentum);
    const Vec3 r = target.position - source.position, there = r + n * ((gamma - 1) * dot(n, r));
    const Vec3 field = there * (source.charge / std::pow(length(there), 3));
    const Vec3 electric = field * gamma - n * ((gamma - 1) * dot(n, field));
    return (electric + cross(unitLight.velocity(1, target.momentum), cross(beta, electric))) * target.charge;
}

/// The rms relative error, on a sample.
double errorOfForces(const Scene& scene) {
    const Outcome start = run(scene, 0);
    std::vector<Particle> all;
    for (std::size_t i = 0; i < start.particles().size(); ++i)
        all.push_back(start[i]);
    double error = 0, size = 0;
    for (std::size_t i = 0; i < all.size(); i += std::max<std::size_t>(1, all.size() / 100)) {
        Vec3 exact;
        for (std::size_t j = 0; j < all.size(); ++j)
            exact += j != i && !all[j].tracer ? forceByBoost(all[j], all[i]) : Vec3{};
        error += squaredLength(vectorAt(start.force, i) - exact) / squaredLength(exact);
        ++size;
    }
    return std::sqrt(error / size);
}

/// A cube of side 1 in its own frame, with a spread of momentum across its motion.
std::vector<Particle> bunch(std::size_t count, const Vec3& momentum, double spread = 0) {
    std::mt19937 random(count);
    std::uniform_real_distribution<double> even(-0.5, 0.5);
    const Vec3 n = normalized(momentum);
    std::vector<Particle> particles;
    while (particles.size() < count) {
        const Vec3 place{even(random), even(random), even(random)},
            kick{even(random), even(random), even(random)};
        particles.push_back(charge(place - n * (dot(n, place) * (1 - 1 / unitLight.inertia(1, momentum))),
                                   momentum + cross(n, kick) * spread));
    }
    return particles;
}

/// A wire of 2 m along x, in which 100 pC/m move past as much of the opposite charge.
QString wire(double y, double speed, const QString& group = "wire") {
    const QString line = "{'generator': 'line', 'count': 201, 'span': [2, 0, 0], 'group': '" + group + "', ";
    return line +
           QString("'position': [0, %1, 1e-3], 'charge': 1e-12, 'velocity': [%2, 0, 0]}, ")
               .arg(y)
               .arg(speed) +
           line + QString("'position': [0, %1, -1e-3], 'charge': -1e-12, 'fixed': true}").arg(y);
}

Scene inSi(const QString& particles, const QStringList& overrides = {}) {
    return sceneFrom("{'forces': [{'type': 'coulomb'}], 'particles': [" + particles + "]}", overrides);
}

QString passingProton(double y, bool tracer) {
    return QString("{'species': 'p', 'position': [0, %1, 0], 'velocity': [1e6, 0, 0], 'tracer': %2}, ")
        .arg(y)
        .arg(tracer ? "true" : "false");
}

/// μ₀/4π.
constexpr double magnetic = 1e-7;

} // namespace

class MovingChargesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Its clocks run slow by γ, and momentum across the motion is the same in both frames.
    void aFastPairPartsAsItDoesAtRest() {
        const auto pair = [](double u) {
            return std::vector{charge({0, 1e-4, 0}, {u, 0, 0}), charge({}, {u, 0, 0})};
        };
        const Outcome atRest = runUntil(charged(pair(0), {"integrator.type=adaptive"}), 3);
        for (const char* method : {"adaptive", "leapfrog", "yoshida4", "rk4"}) {
            const Outcome end = runUntil(
                charged(pair(std::sqrt(99)), {QString("integrator.type=") + method, "integrator.dt=0.02"}),
                30);
            VERIFY_CLOSE(end[0].momentum[1], atRest[0].momentum[1], 1e-5);
            VERIFY_CLOSE(end[0].position[1], atRest[0].position[1], 1e-5);
            VERIFY_NEAR(end.totals.drift / end.ledger().removed["coulomb"].energy, 0, 1e-3);
        }
    }

    void anyFewChargesFeelTheBoostedFields() {
        std::vector<Particle> particles = bunch(11, {0.3, 1, 2}, 20);
        particles[3].tracer = true;
        particles[4].fixed = true;
        particles[4].momentum = {};
        VERIFY_NEAR(errorOfForces(charged(particles)), 0, 1e-12);
    }

    void theFieldTakesTheMomentumThatActionAndReactionMiss() {
        const Outcome end =
            runUntil(charged({charge({-1e-3, 0, 0}, {1, 0, 0}), charge({0, -2e-3, 0}, {0, 1, 0})},
                             {"integrator.type=adaptive"}),
                     1e-3);
        const double booked = length(end.ledger().removed["coulomb"].momentum);
        QVERIFY(booked > 1e-11);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-14);
        VERIFY_NEAR(end.totals.drift, 0, 1e-14);
    }

    void aBunchIsSummedInItsRestFrame() {
        VERIFY_NEAR(errorOfForces(charged(bunch(2000, {6, 0, 8}))), 0, 1e-9);
        VERIFY_NEAR(errorOfForces(charged(bunch(2000, {6, 0, 8}, 0.1))), 0, 1e-2);
    }

    /// The tree's error in Coulomb's force is larger than the whole force.
    void theTreeKeepsItsToleranceAtAnySpeed() {
        Scene scene = charged(bunch(3000, {1e4, 0, 0}),
                              {"solver.type=tree", R"(forces.1={"type":"gravity"})", "constants.G=1e-40"});
        VERIFY_NEAR(errorOfForces(scene), 0, 1e-3);
    }

    void chargesThatStrayFromTheirBunchAreSummedOneByOne() {
        VERIFY_NEAR(errorOfForces(charged(bunch(600, {0, 0, 3}, 10))), 0, 1e-3);
    }

    /// Its momentum rises by a tenth from tail to head.
    void aLargeBunchWithAChirpIsRightToo() {
        std::vector<Particle> particles = bunch(4200, {0, 0, 10});
        for (Particle& particle : particles)
            particle.momentum[2] += 10 * particle.position[2];
        VERIFY_NEAR(errorOfForces(charged(particles)), 0, 5e-3);
    }

    void probesShowTheBoostedFields() {
        const Particle probe{.position = {0.7, 0.9, 0.3}, .charge = 1};
        for (const std::size_t count : {1, 600}) {
            const std::vector<Particle> particles = bunch(count, {0.45, 0, 0.6});
            Vec3 electric;
            for (const Particle& source : particles)
                electric += forceByBoost(source, probe);
            const Scene scene = charged(particles);
            const Field::Value shown =
                FieldSampler(scene.settings, scene.present, registry()).at(std::array{probe.position})[0];
            VERIFY_NEAR(distance(shown.vector, electric), 0, 1e-9 * length(electric));
            VERIFY_NEAR(distance(shown.magnetic, cross({0.36, 0, 0.48}, electric)), 0,
                        1e-9 * length(electric));
        }
    }

    void twoBeamsCross() {
        std::vector<Particle> particles = bunch(600, {5, 0, 0});
        for (Particle particle : bunch(700, {-3, 0, 0})) {
            particle.group = "second";
            particles.push_back(particle);
        }
        particles.push_back(charge({0, 2, 0}, {0, -1, 0}));
        particles.back().group = "lone";
        VERIFY_NEAR(errorOfForces(charged(particles)), 0, 1e-9);
    }

    /// In its own frame the box is γ times as long, and a force across the motion γ times as strong.
    void aPeriodicBeamFeelsAllItsImages() {
        std::vector<Particle> moving = bunch(20, {0.75, 0, 0}), resting = moving;
        for (Particle& particle : resting) {
            particle.position[0] *= 1.25;
            particle.momentum = {};
        }
        const Vec3 force = vectorAt(
            run(charged(moving, {"solver.type=direct", "world.boundary=periodic", "world.size=[0.8,1,1]"}), 0)
                .force,
            0);
        const Vec3 there = vectorAt(
            run(charged(resting, {"solver.type=direct", "world.boundary=periodic", "world.size=[1,1,1]"}), 0)
                .force,
            0);
        VERIFY_NEAR(distance(force, {there[0], there[1] / 1.25, there[2] / 1.25}), 0, 1e-7 * length(there));
    }

    void magnetismFadesInAboveTheSolversTolerance() {
        const auto share = [](double speedSquared, const QStringList& overrides = {}) {
            const Vec3 p = unitLight.momentum(1, {std::sqrt(speedSquared), 0, 0});
            const double force =
                run(charged({charge({0, 1, 0}, p), charge({}, p)}, overrides), 0).force[1][0];
            return (1 - force / (tinyCharge * tinyCharge)) / (1 - std::sqrt(1 - speedSquared));
        };
        VERIFY_NEAR(share(0.99e-4), 0, 1e-10);
        VERIFY_NEAR(share(1.05e-4), 0, 1e-6);
        VERIFY_NEAR(share(2.9e-4), 0.5, 0.1);
        VERIFY_NEAR(share(3.99e-4), 1, 1e-6);
        VERIFY_NEAR(share(1e-5, {"solver.tolerance=1e-6"}), 1, 1e-9);
    }

    /// The field at 5 cm from the middle of a straight wire is μ₀I cos θ/(2πd).
    void aNeutralWireHasAmperesFieldAtAnySpeed() {
        constexpr double d = 0.05;
        for (const double speed : {1.0, 1e3, 1e6, 4e6, 3.5e7})
            for (const bool tracer : {true, false}) {
                const double field = 2 * magnetic * 1e-10 * speed / d / std::hypot(1, d);
                const Scene scene = inSi(passingProton(d, tracer) + wire(0, speed));
                const Field::Value shown = FieldSampler(scene.settings, scene.present, registry())
                                               .at(std::array{Vec3{0.005, -d, 0}})[0];
                // The ends of the wire leave an electric force, which a proton at rest feels too.
                Scene resting = scene;
                resting.present.particles.momentum[0].set(0, 0);
                VERIFY_CLOSE(run(scene, 0).force[1][0] - run(resting, 0).force[1][0],
                             -si::elementaryCharge * 1e6 * field, 1e-3);
                const double ofProton = tracer ? 0 : magnetic * si::elementaryCharge * 1e6 / (4 * d * d);
                VERIFY_CLOSE(shown.magnetic[2], -field - ofProton, 1e-3);
            }
    }

    /// B = μ₀I/2R. So many are a stream, which as a whole is at rest.
    void aLoopDeflectsAChargeAtItsCentre() {
        for (const int count : {60, 600})
            for (const double speed : {1.0, 1e6, 1e7}) {
                const Scene scene = inSi(
                    passingProton(0, true) +
                        QString(
                            "{'generator': 'ring', 'count': %1, 'diameter': 2, 'speed': %2, 'charge': 1e-12}")
                            .arg(count)
                            .arg(speed),
                    {"integrator.dt=1e-10"});
                const double field = magnetic * count * 1e-12 * speed;
                VERIFY_CLOSE(runUntil(scene, 2e-10)[0].momentum[1],
                             -si::elementaryCharge * 1e6 * field * 2e-10, 1e-3);
            }
    }

    /// F = (μ₀/2π) I₁I₂ (√(L² + d²) − d)/d. The electric forces are those of the same scene without currents.
    void parallelCurrentsAttract() {
        constexpr double d = 0.1, speed = 1e4, current = 1e-10 * speed;
        const auto pull = [](double first, double second) {
            const Outcome start = run(inSi(wire(d, first) + ", " + wire(0, second)), 0);
            return std::accumulate(start.force[1].read().begin(), start.force[1].read().begin() + 402, 0.0);
        };
        const double expected = 2 * magnetic * current * current * (std::hypot(2.01, d) - d) / d;
        VERIFY_CLOSE(pull(speed, speed) - pull(0, 0), -expected, 5e-3);
        VERIFY_CLOSE(pull(speed, -speed) - pull(0, 0), expected, 5e-3);
    }

    void slowPlasmasAndDriftingCloudsFollowCoulombAlone() {
        const QString gas = "{'generator': 'gas', 'count': 60, 'size': [1, 1, 1], ";
        for (const QString& particles :
             {gas + "'species': 'e-', 'temperature': 100}, " + gas + "'species': 'p', 'temperature': 100}",
              gas + "'species': 'p', 'velocity': [1e5, 0, 0]}"}) {
            const QString all = passingProton(0, true) + particles;
            QCOMPARE(run(inSi(all), 0).force, run(inSi(all, {"relativity=false"}), 0).force);
        }
    }

    void aSlowCurrentKeepsItsBitsThroughARestart() {
        const Scene scene = inSi(passingProton(0.05, false) + wire(0, 1e3), {"integrator.dt=1e-9"});
        const Outcome whole = run(scene, 3);
        const auto single = limitThreads(1);
        QCOMPARE(run(run(scene, 1).scene, 2).particles(), whole.particles());
    }

    void newtonsChargesHaveNoMagnetism() {
        const Scene scene =
            charged({charge({0, 1, 0}, {9, 0, 0}), charge({}, {9, 0, 0})}, {"relativity=false"});
        VERIFY_CLOSE(run(scene, 0).force[1][0], tinyCharge * tinyCharge, 1e-15);
    }

    void threadsAndRestartsChangeNoBit() {
        const Scene scene = charged(bunch(900, {2, 0, 0}, 0.2));
        const Outcome whole = run(scene, 4);
        const auto single = limitThreads(1);
        const Outcome parts = run(run(scene, 2).scene, 2);
        QCOMPARE(parts.particles(), whole.particles());
        QCOMPARE(parts.ledger().removed, whole.ledger().removed);
    }

    void whatTheseFieldsCannotFollowStopsTheRun() {
        const Scene close =
            charged({charge({0, 2e-11, 0}, {0.2, 0, 0}), charge({}, {})}, {"integrator.dt=1e-13"});
        VERIFY_REFUSED(run(close, 1), "softening length");
        Particle light = charge({0, 1, 0}, {1, 0, 0});
        light.mass = 0;
        VERIFY_REFUSED(run(charged({light, charge({}, {})}), 1), "make it a tracer");
    }
};

QTEST_GUILESS_MAIN(MovingChargesTest)
#include "moving_charges_test.moc"
