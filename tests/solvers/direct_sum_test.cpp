#include "core/base/parallel.h"
#include "plugins/solvers/direct/direct_sum.h"
#include "tests/solvers/exact_energy.h"
#include "tests/support/cloud.h"
#include "tests/support/testing.h"

#include <hwy/targets.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A plain sum in long doubles, and the sums of the terms' sizes, which rounding errors scale with.
struct Reference {
    Reference(const PairLaw& law, const Sources& sources, const Sources& targets, std::size_t i) {
        for (std::size_t j = 0; j < sources.size(); ++j) {
            if (&sources == &targets && i == j)
                continue;
            std::array<long double, 3> r{};
            const long double contact = law.contactFraction * (targets.radius[i] + sources.radius[j]);
            long double squared = contact * contact + law.softeningLength * law.softeningLength;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                r[axis] = targets.position[axis][i] - sources.position[axis][j];
                r[axis] = law.period[axis] == 0 ? r[axis] : std::remainder(r[axis], law.period[axis]);
                squared += r[axis] * r[axis];
            }
            for (std::size_t c = 0; c < law.channels; ++c) {
                const long double term =
                    law.coupling[c] * targets.strength[c][i] * sources.strength[c][j] / std::sqrt(squared);
                energy += term;
                energySize += std::abs(term);
                forceSize += std::abs(term) / std::sqrt(squared);
                for (std::size_t axis = 0; axis < 3; ++axis)
                    force[axis] += term / squared * r[axis];
            }
        }
    }

    double forceError(const Vec3& ours) const {
        return static_cast<double>(std::hypot(ours[0] - force[0], ours[1] - force[1], ours[2] - force[2]) /
                                   forceSize);
    }

    std::array<long double, 3> force{};
    long double energy = 0, energySize = 0, forceSize = 0;
};

PairLaw lawWith(unsigned features, double size) {
    return {.channels = (features & 1U) + 1,
            .coupling = {3, -0.5},
            .softeningLength = features == 2 ? 0.1 * size : 0,
            .contactFraction = (features & 2U) != 0 ? 0.1 : 0,
            .period = (features & 4U) != 0 ? Vec3{4 * size, 3 * size, 0} : Vec3{}};
}

} // namespace

class DirectSumTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
    }

    void init() {
        QFETCH_GLOBAL(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void mutualSumsAreExactToRoundingAtAnyScale() {
        unsigned seed = 0;
        for (const std::size_t count : std::array<std::size_t, 9>{2, 7, 8, 9, 32, 33, 101, 283, 2100})
            for (const double size : {1.0, 0x1p-50, 0x1p70})
                for (unsigned features = 0; features < (count < 1000 ? 8 : 1); ++features) {
                    Cloud cloud(count, size, ++seed);
                    const Sources sources = cloud.sources();
                    const PairLaw law = lawWith(features, size);
                    VectorBuffer force(count);
                    direct::addForces(law, sources, force.columns(), {});
                    long double energy = 0, energySize = 0;
                    for (std::size_t i = 0; i < count; ++i) {
                        const Reference exact(law, sources, sources, i);
                        VERIFY_NEAR(exact.forceError(vectorAt(force.columns(), i)), 0, 5e-15);
                        energy += exact.energy / 2;
                        energySize += exact.energySize / 2;
                    }
                    VERIFY_NEAR(static_cast<double>((exactEnergy(law, sources) - energy) / energySize), 0,
                                5e-15);
                }
    }

    void sumsAtOtherTargetsAreExactToRounding() {
        for (unsigned features = 0; features < 8; ++features) {
            Cloud from(700, 1, features), at(301, 1, 100 + features);
            const Sources sources = from.sources(), targets = at.sources();
            const PairLaw law = lawWith(features, 1);
            VectorBuffer force(targets.size());
            AlignedDoubles energy(padded(targets.size()));
            direct::addForcesOn(law, sources, targets, force.columns(), {});
            direct::addPotentialsAt(law, sources, targets, energy, {});
            for (std::size_t i = 0; i < targets.size(); ++i) {
                const Reference exact(law, sources, targets, i);
                VERIFY_NEAR(exact.forceError(vectorAt(force.columns(), i)), 0, 5e-15);
                VERIFY_NEAR(static_cast<double>((energy[i] - exact.energy) / exact.energySize), 0, 5e-15);
            }
        }
    }

    void threadsChangeNoBit() {
        Cloud cloud(4500, 1, 1);
        const auto sum = [&](std::size_t threads) {
            const auto limit = limitThreads(threads);
            VectorBuffer force(4500);
            direct::addForces(lawWith(1, 1), cloud.sources(), force.columns(), {});
            std::vector<double> results(force.flat().begin(), force.flat().end());
            results.push_back(exactEnergy(lawWith(1, 1), cloud.sources()));
            return results;
        };
        QVERIFY(sum(1) == sum(8));
    }

    void aCoincidentPairIsInfiniteUnlessItHasNoStrength() {
        for (const std::size_t count : {std::size_t{2}, std::size_t{60}}) {
            Cloud cloud(count, 1, 3);
            setVectorAt(cloud.position.columns(), count - 1, vectorAt(cloud.position.columns(), 0));
            for (const double charge : {1e-19, 0.0}) {
                cloud.charge[0] = charge;
                VectorBuffer force(count);
                direct::addForces(lawWith(0, 1), cloud.sources(), force.columns(), {});
                QCOMPARE(std::isfinite(force.columns()[0][0]), charge == 0);
                QCOMPARE(std::isfinite(exactEnergy(lawWith(0, 1), cloud.sources())), charge == 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(DirectSumTest)
#include "direct_sum_test.moc"
