#include "core/base/parallel.h"
#include "plugins/solvers/ewald/ewald_sum.h"
#include "tests/support/cloud.h"
#include "tests/support/testing.h"

#include <hwy/targets.h>

#include <numeric>

using namespace corpuscle;
using namespace corpuscle::testing;
using tree::Quantity;

namespace {

using std::numbers::pi;

/// Lekner's sum, which shares nothing with Ewald's: the force of a unit charge and its images, which lie
/// `height` below the plane. Each row of images along x is a line charge plus a series in Bessel's K.
Vec3 leknerForce(const Vec3& apart, const Vec3& box, double height) {
    const double angle = 2 * pi * apart[1] / box[1];
    Vec3 force{0,
               2 * pi * std::sin(angle) /
                   (box[0] * box[1] * (std::cosh(2 * pi * height / box[1]) - std::cos(angle))),
               0};
    constexpr double negligible = 32;
    const int rows = 2 + static_cast<int>(negligible * box[0] / (2 * pi * box[1]));
    for (int row = -rows; row <= rows; ++row) {
        const double y = apart[1] + row * box[1], rho = std::hypot(y, height);
        for (int n = 1; 2 * pi * n * rho / box[0] < negligible; ++n) {
            const double k = 2 * pi * n / box[0];
            force += Vec3{std::cyl_bessel_k(0, k * rho) * std::sin(k * apart[0]),
                          std::cyl_bessel_k(1, k * rho) * std::cos(k * apart[0]) * y / rho, 0} *
                     (4 * k / box[0]);
        }
    }
    return force;
}

/// Softening is a height above the plane.
VectorBuffer leknerForces(const PairLaw& law, const Sources& sources) {
    VectorBuffer force(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i)
        for (std::size_t j = 0; j < i; ++j) {
            const double height = std::hypot(law.softeningLength,
                                             law.contactFraction * (sources.radius[i] + sources.radius[j]));
            const Vec3 push = leknerForce(vectorAt(sources.position, i) - vectorAt(sources.position, j),
                                          law.period, height) *
                              (sources.strength[0][i] * sources.strength[0][j]);
            addVectorAt(force.columns(), i, push);
            addVectorAt(force.columns(), j, -push);
        }
    return force;
}

/// Random charges, which do not add up to 0.
Cloud filling(const Vec3& box, std::size_t count) {
    Cloud cloud(count, 1, static_cast<unsigned>(count));
    cloud.place([&](std::size_t, Vec3 x) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            x[axis] = std::erf(x[axis] / std::numbers::sqrt2) * box[axis] / 2;
        return x;
    });
    return cloud;
}

PairLaw lawIn(const Vec3& box, double softening = 0, double fraction = 0) {
    return {.coupling = {1},
            .softeningLength = softening,
            .contactFraction = fraction,
            .period = box,
            .allImages = true};
}

VectorBuffer byMesh(const PairLaw& law, const Sources& sources, double tolerance,
                    const Sources* targets = nullptr, Quantity quantity = Quantity::Force) {
    VectorBuffer result((targets != nullptr ? *targets : sources).size());
    ewald::EwaldSum().add({law, sources, targets, quantity, result.columns(), tolerance, {}});
    return result;
}

double energyByMesh(const PairLaw& law, const Sources& sources, double tolerance) {
    VectorBuffer each = byMesh(law, sources, tolerance, nullptr, Quantity::Potential);
    return std::reduce(each.flat().begin(), each.flat().end()) / 2;
}

} // namespace

class EwaldPlaneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void anyRectangleAgreesWithLeknerOnEveryInstructionSet() {
        for (const Vec3& box : {Vec3{1, 1, 0}, Vec3{7e-9, 3e-9, 0}, Vec3{1e21, 4e22, 0}})
            for (const std::size_t count : {2, 30}) {
                Cloud cloud = filling(box, count);
                VectorBuffer exact = leknerForces(lawIn(box), cloud.sources());
                for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
                    for (hwy::SetSupportedTargetsForTest(target);
                         const double tolerance : {1e-2, 1e-4, 1e-6, 1e-9}) {
                        VectorBuffer ours = byMesh(lawIn(box), cloud.sources(), tolerance);
                        VERIFY_NEAR(relativeError(ours, exact), 0, tolerance);
                    }
                hwy::SetSupportedTargetsForTest(0);
            }
    }

    void softenedPairsAreSoftenedInEveryImage() {
        const Vec3 box{1, 1.5, 0};
        Cloud cloud = filling(box, 20);
        for (const PairLaw& law : {lawIn(box, 0.05), lawIn(box, 0.3), lawIn(box, 0, 0.02)}) {
            VectorBuffer exact = leknerForces(law, cloud.sources()),
                         ours = byMesh(law, cloud.sources(), 1e-4);
            VERIFY_NEAR(relativeError(ours, exact), 0, 1e-4);
        }
    }

    /// Twice the energy is the square lattice's Σ 1/r, continued: 4·ζ(½)·β(½).
    void aLoneChargeInItsBackgroundHasWignersEnergy() {
        Cloud cloud(1);
        cloud.charge[0] = 1;
        VERIFY_NEAR(2 * energyByMesh(lawIn({1, 1, 0}), cloud.sources(), 1e-8), -3.900264920, 3e-8);
    }

    /// Its images and their background are then even sheets that cancel, and only its own 1/ε is missing.
    void aWidelySoftenedChargeLacksOnlyItself() {
        Cloud cloud(1);
        cloud.charge[0] = 1;
        VERIFY_NEAR(2 * energyByMesh(lawIn({1, 0.7, 0}, 4), cloud.sources(), 1e-8), -0.25, 1e-8);
    }

    void theForceIsTheSlopeOfTheEnergy() {
        const PairLaw law = lawIn({2, 1, 0}, 0.1);
        Cloud cloud = filling(law.period, 12);
        const double force = leknerForces(law, cloud.sources()).columns()[1][3];
        cloud.position.columns()[1][3] += 1e-4;
        const double ahead = energyByMesh(law, cloud.sources(), 1e-10);
        cloud.position.columns()[1][3] -= 2e-4;
        VERIFY_CLOSE((energyByMesh(law, cloud.sources(), 1e-10) - ahead) / 2e-4, force, 1e-5);
    }

    void manyParticlesMeetTheToleranceWithTheSameBitsOnAnyThreads() {
        PairLaw law = lawIn({2, 3, 0});
        Cloud cloud = filling(law.period, 8000);
        law.channels = 2;
        law.coupling = {1, -2};
        VectorBuffer fine = byMesh(law, cloud.sources(), 1e-7), ours = byMesh(law, cloud.sources(), 1e-4);
        VERIFY_NEAR(relativeError(ours, fine), 0, 1e-4);
        const auto alone = limitThreads(1);
        QVERIFY(std::ranges::equal(byMesh(law, cloud.sources(), 1e-4).flat(), ours.flat()));
    }

    void aTargetFeelsWhatOneMoreSourceWould() {
        const PairLaw law = lawIn({1, 2, 0});
        Cloud cloud = filling(law.period, 30), target(1);
        const Vec3 exact = vectorAt(leknerForces(law, cloud.sources()).columns(), 0);
        target.place([&](std::size_t, Vec3) { return vectorAt(cloud.position.columns(), 0); });
        target.charge[0] = std::exchange(cloud.charge[0], 0);
        const Sources targets = target.sources();
        const Vec3 ours = vectorAt(byMesh(law, cloud.sources(), 1e-6, &targets).columns(), 0);
        VERIFY_NEAR(distance(ours, exact), 0, 1e-6 * length(exact));
    }
};

QTEST_GUILESS_MAIN(EwaldPlaneTest)
#include "ewald_plane_test.moc"
