#include "core/base/constants.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene generated(const QString& entry, const QStringList& overrides = {}) {
    return unitless("{'forces': [{'type': 'gravity'}], 'particles': [" + entry + "]}", overrides);
}

double closestPair(const Particles& all) {
    double closest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < all.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            closest = std::min(closest, distance(vectorAt(all.position, i), vectorAt(all.position, j)));
    return closest;
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGasFillsItsBoxWithoutOverlap() {
        const Particles gas = generated("{'generator': 'gas', 'count': 300, 'radius': 0.2, 'size': [8, 7]}",
                                        {"world.dimensions=2"})
                                  .present.particles;
        QVERIFY(closestPair(gas) >= 0.4);
        VERIFY_NEAR(std::ranges::max(gas.position[0].read()), 3.75, 0.05 + 1e-12);
        VERIFY_REFUSED(generated("{'generator': 'gas', 'count': 300, 'radius': 1}"), "only 36 particles");
    }

    void whatDoesNotFitAPeriodicBoxIsRefused() {
        VERIFY_REFUSED(generated("{'generator': 'lattice', 'count': 8000}", {"world.boundary=periodic"}),
                       "spans 19 m");
    }

    void spreadsHaveTheMomentsAskedFor() {
        const Outcome gas = run(generated("{'generator': 'gas', 'count': 20000, 'mass': '40 u', "
                                          "'mass_spread': 0.2, 'temperature': '300 K'}",
                                          {"forces=[]"}),
                                0);
        VERIFY_CLOSE(gas.totals.kinetic / 20000, 1.5 * si::boltzmannConstant * 300, 0.025);
        double mean = 0, square = 0;
        for (const double mass : gas.particles().mass.read()) {
            mean += mass / (40 * si::atomicMass) / 20000;
            square += std::pow(mass / (40 * si::atomicMass) - 1, 2) / 20000;
        }
        VERIFY_NEAR(mean, 1, 0.006);
        VERIFY_NEAR(std::sqrt(square), 0.2, 0.006);
        const Sample wind =
            run(generated("{'generator': 'gas', 'count': 20000, 'velocity': [3, 0], 'speed_spread': 2}",
                          {"forces=[]"}),
                0)
                .totals;
        VERIFY_NEAR(wind.px / 20000, 3, 0.06);
        VERIFY_CLOSE(wind.kinetic / 20000, (9 + 3 * 4) / 2.0, 0.025);
    }

    void anAlternatingLatticeIsRockSalt() {
        const Outcome salt =
            run(generated("{'generator': 'lattice', 'count': 8, 'charge': 1, 'signs': 'alternating'}",
                          {"forces.0.type=coulomb"}),
                0);
        VERIFY_CLOSE(salt.totals.potential, -12 + 12 / std::sqrt(2) - 4 / std::sqrt(3), 1e-14);
        const Particles hexagonal =
            generated("{'generator': 'lattice', 'count': 30, 'pattern': 'hexagonal', 'spacing': 2}",
                      {"world.dimensions=2"})
                .present.particles;
        VERIFY_CLOSE(closestPair(hexagonal), 2.0, 1e-14);
    }

    void linesRingsAndBeamsHaveTheirShapes() {
        const Particles line =
            generated("{'generator': 'line', 'count': 5, 'span': [0, 4], 'position': [1, 0], 'fixed': true}")
                .present.particles;
        QVERIFY(line[0].position == (Vec3{1, -2, 0}) && line[3].position == (Vec3{1, 1, 0}) && line[4].fixed);
        const Outcome ring =
            run(generated("{'generator': 'ring', 'count': 6, 'diameter': 4, 'speed': 3}"), 0);
        VERIFY_CLOSE(closestPair(ring.particles()), 2.0, 1e-14);
        VERIFY_CLOSE(ring.totals.lz, 36.0, 1e-14);
        const Particles beam =
            generated("{'generator': 'beam', 'count': 40, 'width': 2, 'velocity': [0, 3, 4]}")
                .present.particles;
        for (std::size_t i = 0; i < beam.size(); ++i) {
            VERIFY_NEAR(3 * beam[i].position[1] + 4 * beam[i].position[2], 0, 1e-14);
            QVERIFY(length(beam[i].position) <= 1);
        }
    }

    void aDiscOfTracersKeepsItsRadii() {
        const Scene disc =
            generated("{'mass': 50}, {'generator': 'disc', 'central_mass': 50, 'tracer': true, 'tilt': 30}",
                      {"integrator.type=rk4"});
        const Outcome later = runUntil(disc, 2);
        for (std::size_t i = 1; i < later.particles().size(); ++i)
            VERIFY_CLOSE(length(later[i].position), length(disc.present.particles[i].position), 1e-8);
    }

    void aPlummerSphereHasItsTextbookEnergies() {
        const Sample totals =
            run(generated("{'generator': 'plummer', 'count': 20000, 'mass': 5e-5}"), 0).totals;
        VERIFY_CLOSE(totals.potential, -3 * std::numbers::pi / 32, 0.02);
        VERIFY_CLOSE(totals.kinetic, 3 * std::numbers::pi / 64, 0.02);
        VERIFY_NEAR(totals.px, 0, 1e-14);
        VERIFY_REFUSED(generated("{'generator': 'plumer'}"), "“plummer”");
    }
};

QTEST_GUILESS_MAIN(GeneratorsTest)
#include "generators_test.moc"
