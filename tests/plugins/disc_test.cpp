#include "core/run/edits/spawning.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QString gravity = "{'type': 'gravity'}";

/// The disc is listed first, and its radii are from 0.6 to 4.
Scene discWith(const QString& forces, const QString& keys, const QString& others = {},
               const QStringList& overrides = {}) {
    return unitless("{'forces': [" + forces + "], 'particles': [{'generator': 'disc', " + keys + "}" +
                        (others.isEmpty() ? "" : ", ") + others + "]}",
                    overrides);
}

/// The greatest relative error of the speeds of the first twenty.
double worstSpeed(const Scene& scene, const std::function<double(double)>& expected) {
    double worst = 0;
    for (std::size_t i = 0; i < 20; ++i) {
        const Particle particle = scene.present.particles[i];
        const double speed =
            length(worldOf(scene.settings).kinematics.velocity(particle.mass, particle.momentum));
        worst = std::max(worst, std::abs(speed / expected(length(particle.position)) - 1));
    }
    return worst;
}

double keplerFor50(double r) {
    return std::sqrt(50 / r);
}

/// The pull of a disc of unit mass, even in radius from 0.6 to 4, by the midpoint rule.
double pullOfDisc(double r, double softening) {
    constexpr int rings = 100, angles = 400;
    double pull = 0;
    for (int ring = 0; ring < rings; ++ring)
        for (int angle = 0; angle < angles; ++angle) {
            const double s = 0.6 + 3.4 * (ring + 0.5) / rings,
                         phi = std::numbers::pi * (angle + 0.5) / angles;
            const Vec3 apart{r - s * std::cos(phi), s * std::sin(phi), softening};
            pull += apart[0] / std::pow(length(apart), 3) / (rings * angles);
        }
    return pull;
}

} // namespace

class DiscTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHaloAndASoftenedBodyAddUp() {
        const Scene scene = discWith(gravity + ", {'type': 'formula', 'potential': '-5*m/(r + 2)'}",
                                     "'tracer': true, 'tilt': 40, 'mass_spread': 0.5", "{'mass': 3}",
                                     {"softening.length=0.5"});
        VERIFY_NEAR(worstSpeed(scene,
                               [](double r) {
                                   return std::sqrt(5 * r / std::pow(r + 2, 2) +
                                                    3 * r * r / std::pow(r * r + 0.25, 1.5));
                               }),
                    0, 1e-12);
    }

    void aCentralMassCountsOnceWhateverStandsForIt() {
        const QString keys = "'tracer': true, 'central_mass': 50";
        VERIFY_NEAR(worstSpeed(discWith(gravity, keys, "{'mass': 50}"), keplerFor50), 0, 1e-12);
        VERIFY_NEAR(worstSpeed(discWith(gravity, keys), keplerFor50), 0, 1e-12);
        VERIFY_NEAR(worstSpeed(discWith({}, keys), keplerFor50), 0, 1e-12);
        VERIFY_NEAR(worstSpeed(discWith("{'type': 'formula', 'potential': '-50*m/r'}", keys), keplerFor50), 0,
                    1e-12);
    }

    void itsOwnGravityIsThatOfAFlatDisc() {
        const Scene scene =
            discWith(gravity, "'count': 20000, 'mass': 5e-5", "{'mass': 1}", {"softening.length=0.2"});
        VERIFY_NEAR(worstSpeed(scene,
                               [](double r) {
                                   return std::sqrt(r * pullOfDisc(r, 0.2) +
                                                    r * r / std::pow(r * r + 0.04, 1.5));
                               }),
                    0, 0.02);
    }

    /// It pulls the innermost orbits with a third of the central force, and the outermost with 16 times that
    /// force.
    void aFarBodyPullsTheWholeDiscAndChangesNoSpeed() {
        VERIFY_NEAR(worstSpeed(discWith(gravity, "'tracer': true",
                                        "{'mass': 50}, {'mass': 5e11, 'position': [1e5, 0]}"),
                               keplerFor50),
                    0, 1e-3);
    }

    /// m·v²/r = k·Q·q/r² + q·v·B, where the field turns them the way they go.
    void chargesCircleInAMagneticField() {
        const Scene scene =
            discWith("{'type': 'coulomb'}, {'type': 'uniform-field', 'B': [0, 0, 2]}",
                     "'tracer': true, 'charge': -1", "{'charge': 3, 'fixed': true}", {"world.dimensions=2"});
        VERIFY_NEAR(worstSpeed(scene, [](double r) { return r + std::sqrt(r * r + 3 / r); }), 0, 1e-12);
    }

    /// An observer at rest measures v² = M/(R − 2M), at Schwarzschild's R = r(1 + M/2r)².
    void aBlackHoleHasSchwarzschildsSpeeds() {
        const Scene scene =
            discWith("{'type': 'black-hole', 'mass': 0.1}", "'tracer': true, 'central_mass': 0.1", {},
                     {"relativity=true", "constants.c=1"});
        VERIFY_NEAR(
            worstSpeed(scene,
                       [](double r) { return std::sqrt(0.1 / (r * std::pow(1 + 0.05 / r, 2) - 0.2)); }),
            0, 1e-10);
    }

    void whatIsRepelledStartsAtRest() {
        QCOMPARE(run(discWith("{'type': 'formula', 'potential': '1/r'}", "'count': 5"), 0).totals.kinetic,
                 0.0);
    }

    void aSceneWithAMissingPluginStillOpens() {
        VERIFY_NEAR(
            worstSpeed(discWith("{'type': 'not-here'}", "'tracer': true, 'central_mass': 50"), keplerFor50),
            0, 1e-12);
    }

    void addingOneLaterGivesWhatTheFileWould() {
        const QString head =
            "{'forces': [{'type': 'gravity'}], 'particles': [{'mass': 50, 'position': [1, 2]}";
        const Scene whole =
            unitless(head + ", {'generator': 'disc', 'position': [1, 2], 'speed_spread': 0.1}]}");
        const Particles made = generatedFor(
            unitless(head + "]}"), {"disc", Values({{"position", toJson({1, 2, 0})}, {"speed_spread", 0.1}})},
            {}, registry());
        QCOMPARE(made.size(), 20);
        QVERIFY(made[7] == whole.present.particles[8]);
    }
};

QTEST_GUILESS_MAIN(DiscTest)
#include "disc_test.moc"
