#include "core/base/periodic.h"
#include "plugins/solvers/direct/direct_sum.h"
#include "plugins/solvers/gpu/gpu_sum.h"
#include "tests/solvers/exact_energy.h"
#include "tests/support/cloud.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using gpu::Quantity;

struct Verdict {
    double error = 0;
    std::size_t inDoubles = 0;
};

Verdict forcesOf(const PairLaw& law, Cloud& cloud, double tolerance) {
    const Sources sources = cloud.sources();
    VectorBuffer ours(sources.size()), exact(sources.size());
    direct::addForces(law, sources, exact.columns(), {});
    const std::size_t inDoubles =
        gpu::GpuSum(*gpu::chosenDevice())
            .add({law, sources, nullptr, Quantity::Force, {}}, tolerance, ours.columns());
    return {relativeError(ours, exact), inDoubles};
}

const PairLaw coulomb{.coupling = {9e9}};
const PairLaw everything{.channels = 2,
                         .coupling = {2, -3},
                         .softeningLength = 0.01,
                         .contactFraction = 0.02,
                         .period = {5, 6, 7}};

} // namespace

class GpuSumTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("CORPUSCLE_GPU", "");
        QVERIFY2(gpu::chosenDevice() != nullptr, "these tests need an OpenCL device, such as PoCL");
    }

    void floatsMeetTheToleranceAtAnyScaleAndCount() {
        for (const auto& [count, size] :
             {std::pair<std::size_t, double>(2, 1), {129, 1e-30}, {700, 1e30}, {5001, 1}}) {
            Cloud cloud(count, size, 1);
            const Verdict verdict = forcesOf(coulomb, cloud, 1e-4);
            VERIFY_NEAR(verdict.error, 0, 2e-5);
            QCOMPARE(verdict.inDoubles, 0U);
        }
    }

    void doublesAreExactToRounding() {
        Cloud cloud(1500, 1, 2);
        VERIFY_NEAR(forcesOf(coulomb, cloud, 1e-6).error, 0, 1e-13);
        VERIFY_NEAR(forcesOf(everything, cloud, 1e-6).error, 0, 1e-13);
        VERIFY_NEAR(forcesOf(everything, cloud, 1e-4).error, 0, 2e-5);
    }

    void onlyClosePairsAndFarOutliersTakeDoubles() {
        Cloud cloud(2000, 1, 3);
        cloud.place([&](std::size_t row, Vec3 former) {
            // Pairs from 1e-6 to 1e-15 apart, and loners out to 1e40.
            if (row >= 10 && row < 20)
                return vectorAt(cloud.position.columns(), row - 10) +
                       Vec3{1, 1, 1} * std::pow(10, 4 - static_cast<double>(row));
            return row >= 20 && row < 30 ? Vec3{} + former * std::pow(1e4, row - 19)
                                         : Vec3{1e3, 0, 0} + former;
        });
        const Verdict verdict = forcesOf(coulomb, cloud, 1e-4);
        VERIFY_NEAR(verdict.error, 0, 2e-5);
        VERIFY_NEAR(static_cast<double>(verdict.inDoubles), 60, 40);
    }

    void randomAwkwardCloudsMeetTheTolerance() {
        std::mt19937 random(4);
        for (unsigned trial = 0; trial < 24; ++trial) {
            Cloud cloud(200 + random() % 900, 1, trial);
            const double tolerance = trial % 2 == 0 ? 1e-5 : 1e-3, gap = std::pow(10, random() % 9);
            cloud.place([&](std::size_t row, Vec3 at) -> Vec3 {
                const auto along = [&](std::size_t stride, std::size_t axis) {
                    return static_cast<double>(row / stride % 10) + at[axis] / gap;
                };
                const std::array<Vec3, 4> shapes{
                    at + Vec3{gap, 0, 0} * static_cast<double>(row % 3), Vec3{at[0], at[1] / gap, 0},
                    Vec3{} + at * (1 / length(at)),
                    Vec3{along(1, 0), along(10, 1), std::floor(static_cast<double>(row) / 100)}};
                return shapes.at(trial / 2 % 4);
            });
            if (trial % 3 == 0)
                cloud.charge = cloud.mass;
            VERIFY_NEAR(forcesOf(coulomb, cloud, tolerance).error, 0, tolerance);
        }
    }

    void aPairNearlyHalfABoxApartGetsTheRightImage() {
        PairLaw law = everything;
        for (const double beyond : {-1e-9, 0.0, 1e-9}) {
            Cloud pair(2, 1, 5);
            pair.place([&](std::size_t row, Vec3) {
                return Vec3{row == 0 ? -1.25 : 1.25 + beyond, 0.1 * static_cast<double>(row), 0};
            });
            VERIFY_NEAR(forcesOf(law, pair, 1e-4).error, 0, 1e-12);
        }
    }

    void theGuessedRateAllowsForTargetsHalfABoxFromASource() {
        const gpu::Device& device = *gpu::chosenDevice();
        const PairLaw periodic{.coupling = {1}, .period = {1, 1, 1}};
        Cloud cloud(50'000, 1, 9), points(2000, 1, 10);
        for (Cloud* each : {&cloud, &points})
            each->place([&](std::size_t, Vec3 former) { return wrapped(former, periodic.period); });
        const Sources sources = cloud.sources(), targets = points.sources();
        VectorBuffer force(targets.size());
        const std::size_t redone = gpu::GpuSum(device).add({periodic, sources, &targets, Quantity::Force, {}},
                                                           1e-3, force.columns());

        const auto perPair = [&](double tolerance, std::size_t count) {
            return 1 / gpu::GpuSum::pairsPerSecond(device, periodic, tolerance, count);
        };
        const double share = (perPair(1e-3, sources.size()) - perPair(1e-3, 0)) / perPair(1e-9, 0);
        VERIFY_CLOSE(static_cast<double>(redone), share * static_cast<double>(targets.size()), 0.25);
    }

    void aSumIsTheSameAfterLargerAndSmallerOnes() {
        gpu::GpuSum used(*gpu::chosenDevice());
        for (const std::size_t count : {300, 2000, 130, 1}) {
            Cloud cloud(count, 1, 11);
            const Sources sources = cloud.sources();
            const auto summed = [&](gpu::GpuSum& sum) {
                std::vector<double> force(3 * padded(count));
                sum.add({everything, sources, nullptr, Quantity::Force, {}}, 1e-5,
                        columnsAt(force.data(), count));
                return force;
            };
            gpu::GpuSum fresh(*gpu::chosenDevice());
            QVERIFY(summed(used) == summed(fresh));
        }
    }

    void fieldPointsAndEnergiesAgreeWithTheDirectSum() {
        // More targets than one batch holds.
        Cloud cloud(150, 1, 6), points(140'000, 2, 7);
        const Sources sources = cloud.sources(), targets = points.sources();
        gpu::GpuSum device(*gpu::chosenDevice());
        VectorBuffer ours(targets.size()), exact(targets.size());
        device.add({coulomb, sources, &targets, Quantity::Force, {}}, 1e-4, ours.columns());
        direct::addForcesOn(coulomb, sources, targets, exact.columns(), {});
        VERIFY_NEAR(relativeError(ours, exact), 0, 2e-5);

        device.add({coulomb, sources, &targets, Quantity::Potential, {}}, 1e-4, ours.cleared(targets.size()));
        direct::addPotentialsAt(coulomb, sources, targets, exact.cleared(targets.size())[0], {});
        VERIFY_NEAR(relativeError(ours, exact), 0, 1e-4);

        std::vector<double> each(sources.size());
        device.add({coulomb, sources, nullptr, Quantity::Potential, {}}, 1e-4, {each});
        VERIFY_CLOSE(std::accumulate(each.begin(), each.end(), 0.0) / 2, exactEnergy(coulomb, sources), 1e-5);
    }

    void aCoincidentPairHasNoFiniteForceUnlessOneIsNeutral() {
        Cloud cloud(300, 1, 8);
        cloud.place([&](std::size_t row, Vec3 former) {
            return row == 200 ? vectorAt(cloud.position.columns(), 0) : former;
        });
        const auto firstForce = [&] {
            VectorBuffer force(300);
            gpu::GpuSum(*gpu::chosenDevice())
                .add({coulomb, cloud.sources(), nullptr, Quantity::Force, {}}, 1e-4, force.columns());
            return force.columns()[0][0] + force.columns()[0][200];
        };
        QVERIFY(!std::isfinite(firstForce()));
        cloud.charge[200] = 0;
        QVERIFY(std::isfinite(firstForce()));
    }
};

QTEST_GUILESS_MAIN(GpuSumTest)
#include "gpu_sum_test.moc"
