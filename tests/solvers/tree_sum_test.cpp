#include "core/base/parallel.h"
#include "plugins/solvers/direct/direct_sum.h"
#include "plugins/solvers/tree/tree_sum.h"
#include "tests/solvers/exact_energy.h"
#include "tests/support/cloud.h"
#include "tests/support/testing.h"

#include <hwy/targets.h>

#include <numeric>

using namespace corpuscle;
using namespace corpuscle::testing;
using tree::Quantity;

namespace {

VectorBuffer byTree(const PairLaw& law, const Sources& sources, double tolerance,
                    const Sources* targets = nullptr, Quantity quantity = Quantity::Force) {
    VectorBuffer result((targets != nullptr ? *targets : sources).size());
    tree::TreeSum().add({law, sources, targets, quantity, result.columns(), tolerance, {}});
    return result;
}

double errorOfTree(const PairLaw& law, const Sources& sources, double tolerance) {
    VectorBuffer exact(sources.size()), ours = byTree(law, sources, tolerance);
    direct::addForces(law, sources, exact.columns(), {});
    return relativeError(ours, exact);
}

Cloud shaped(const QString& shape, std::size_t count) {
    Cloud cloud(count, 1, 7), centres(12, 1, 8);
    const QMap<QString, std::function<Vec3(std::size_t, Vec3)>> shapes{
        {"cusp", [](std::size_t, Vec3 x) { return x * std::pow(length(x), 4); }},
        {"plane",
         [](std::size_t, Vec3 x) {
             return Vec3{std::erf(x[0] / std::numbers::sqrt2), std::erf(x[1] / std::numbers::sqrt2), 0};
         }},
        {"tilted disc",
         [](std::size_t, Vec3 x) {
             return Vec3{x[0], x[1], x[0] + x[1] + 0.01 * x[2]};
         }},
        {"shell", [](std::size_t, Vec3 x) { return x * (1 / length(x)); }},
        {"clumps",
         [&](std::size_t i, Vec3 x) {
             return vectorAt(centres.position.columns(), i % 12) +
                    x * std::pow(3.0, -static_cast<double>(i % 12));
         }},
        {"binaries",
         [&](std::size_t i, Vec3 x) {
             return i % 50 == 1 ? vectorAt(cloud.position.columns(), i - 1) + x * 1e-9 : x;
         }},
        {"outliers", [](std::size_t i, Vec3 x) { return x * (i < 3 ? 1e15 : 1); }},
        {"far away",
         [](std::size_t, Vec3 x) {
             return x + Vec3{1e9, 0, 0};
         }},
        {"galactic", [](std::size_t, Vec3 x) { return x * 1e22; }},
        {"nuclear", [](std::size_t, Vec3 x) { return x * 1e-15; }}};
    cloud.place(shapes[shape]);
    return cloud;
}

} // namespace

class TreeSumTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void anyShapeMeetsAnyTolerance_data() {
        for (QTest::addColumn<int>("unused");
             const char* shape : {"cusp", "plane", "tilted disc", "shell", "clumps", "binaries", "outliers",
                                  "far away", "galactic", "nuclear"})
            QTest::newRow(shape) << 0;
    }
    void anyShapeMeetsAnyTolerance() {
        Cloud cloud = shaped(QTest::currentDataTag(), 12'000);
        Sources sources = cloud.sources();
        for (const double* strength : {cloud.charge.data(), cloud.mass.data()}) {
            sources.strength = {strength};
            const PairLaw law{.coupling = {1}};
            VectorBuffer exact(sources.size());
            direct::addForces(law, sources, exact.columns(), {});
            for (const double tolerance : {1e-2, 1e-4, 1e-6}) {
                VectorBuffer ours = byTree(law, sources, tolerance);
                VERIFY_NEAR(relativeError(ours, exact), 0, tolerance);
            }
        }
    }

    void linesMeetTheToleranceInAnyDirection() {
        constexpr std::size_t count = 20'000;
        const auto random = [](Vec3 x) { return std::erf(x[0] / std::numbers::sqrt2); };
        const std::array<std::function<Vec3(std::size_t, Vec3)>, 3> lines{
            [&](std::size_t, Vec3 x) {
                return Vec3{0.6, 0.5, 0.7} * random(x);
            },
            [&](std::size_t, Vec3 x) {
                return Vec3{std::cos(3 * random(x)), std::sin(3 * random(x)), 0};
            },
            [](std::size_t i, Vec3) {
                return Vec3{static_cast<double>(i), 0, 0};
            }};
        for (const auto& line : lines) {
            Cloud cloud(count, 1, 3);
            cloud.place(line);
            std::fill_n(cloud.mass.begin(), count, 1.0);
            Sources sources = cloud.sources();
            for (const double* strength : {cloud.charge.data(), cloud.mass.data()})
                for (sources.strength = {strength}; const double tolerance : {1e-3, 1e-6})
                    VERIFY_NEAR(errorOfTree({.coupling = {1}}, sources, tolerance), 0, tolerance);
        }
    }

    void evenlySpacedChargesMeetTheToleranceWhereTheirForcesCancel() {
        const auto errorOf = [](std::size_t count, const PairLaw& law, double tolerance) {
            Cloud cloud(count);
            for (std::size_t i = 0; i < count; ++i) {
                cloud.position.columns()[0][i] = static_cast<double>(i);
                cloud.radius[i] = static_cast<double>(1 + i % 3);
                cloud.charge[i] = 1;
            }
            return errorOfTree(law, cloud.sources(), tolerance);
        };
        VERIFY_NEAR(errorOf(40'000, {.coupling = {1}}, 1e-6), 0, 1e-6);
        VERIFY_NEAR(errorOf(40'000, {.coupling = {1}, .softeningLength = 1000}, 1e-2), 0, 1e-2);
        VERIFY_NEAR(errorOf(20'000, {.coupling = {1}, .contactFraction = 0.5}, 1e-3), 0, 1e-3);
    }

    void everyLawHoldsOnEveryInstructionSet() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
            for (unsigned features = 0; features < 8; ++features) {
                hwy::SetSupportedTargetsForTest(target);
                Cloud cloud(3000, 1, features);
                cloud.place([](std::size_t, Vec3 x) {
                    return Vec3{std::erf(x[0]), std::erf(x[1]), 0.05 * x[2]};
                });
                const PairLaw law{(features & 1U) + 1,
                                  {3, -0.5},
                                  features == 2 ? 0.1 : 0,
                                  (features & 2U) != 0 ? 1e-3 : 0,
                                  (features & 4U) != 0 ? Vec3{2, 2, 0} : Vec3{}};
                const double tolerance = std::array{1e-2, 1e-4, 1e-6}[features % 3];
                VERIFY_NEAR(errorOfTree(law, cloud.sources(), tolerance), 0, tolerance);
            }
    }

    void fewParticlesAreSummedToo() {
        for (const std::size_t count : {2, 3, 13, 17, 97, 400, 4097})
            VERIFY_NEAR(errorOfTree({.coupling = {1}}, Cloud(count, 1, 1).sources(), 1e-4), 0, 1e-4);
    }

    void otherTargetsGetForcesAndPotentials() {
        Cloud from = shaped("clumps", 6000), at(3000, 3, 2);
        const PairLaw law{2, {0.1, -1}, 0, 1e-3};
        const Sources sources = from.sources(), targets = at.sources();
        VectorBuffer exact(targets.size()), ours = byTree(law, sources, 1e-5, &targets);
        direct::addForcesOn(law, sources, targets, exact.columns(), {});
        VERIFY_NEAR(relativeError(ours, exact), 0, 1e-5);
        ours = byTree(law, sources, 1e-5, &targets, Quantity::Potential);
        direct::addPotentialsAt(law, sources, targets, exact.cleared(targets.size())[0], {});
        VERIFY_NEAR(relativeError(ours, exact), 0, 1e-5);
    }

    void energyLeavesOutEachParticleItselfHoweverSoft() {
        Cloud cloud(5000, 1, 3);
        for (const double softening : {0.0, 1e-9, 0.3, 30.0}) {
            const PairLaw law{2, {1, -1}, softening};
            VectorBuffer each = byTree(law, cloud.sources(), 1e-5, nullptr, Quantity::Potential);
            VERIFY_CLOSE(std::reduce(each.flat().begin(), each.flat().end()) / 2,
                         exactEnergy(law, cloud.sources()), 1e-5);
        }
    }

    /// Pair by pair, either would take minutes.
    void aGreatPileActsAsOneBodyOrIsNotFinite() {
        constexpr std::size_t count = 500'000;
        Cloud cloud(count);
        std::fill_n(cloud.charge.begin(), count, 1);
        cloud.position.columns()[0][5] = 3;
        VectorBuffer force = byTree({.coupling = {1}, .softeningLength = 4}, cloud.sources(), 1e-4);
        VERIFY_CLOSE(force.columns()[0][5], (count - 1) * 3.0 / 125, 1e-4);
        VERIFY_CLOSE(force.columns()[0][6], -3.0 / 125, 1e-4);
        force = byTree({.coupling = {1}}, cloud.sources(), 1e-4);
        QVERIFY(!std::isfinite(force.columns()[0][6]));
    }

    void forcesAddUpToNothingWithTheSameBitsOnAnyThreadsAndAfterAnyOtherSum() {
        Cloud cloud = shaped("cusp", 30'000), other(50'000, 1, 1);
        const PairLaw law{2, {1, -1}};
        VectorBuffer force = byTree(law, cloud.sources(), 1e-3), again(50'000);
        const auto along = force.columns()[0];
        VERIFY_NEAR(std::reduce(along.begin(), along.end()) /
                        std::transform_reduce(along.begin(), along.end(), 0.0, std::plus(),
                                              [](double x) { return std::abs(x); }),
                    0, 1e-14);
        const auto alone = limitThreads(1);
        tree::TreeSum used;
        used.add({law, other.sources(), nullptr, Quantity::Force, again.columns(), 1e-5, {}});
        const double measured =
            used.add({law, cloud.sources(), nullptr, Quantity::Force, again.cleared(30'000), 1e-3, {}});
        QVERIFY(std::ranges::equal(force.flat(), again.flat()));
        VERIFY_NEAR(std::log(measured / errorOfTree(law, cloud.sources(), 1e-3)), 0, std::log(2));
    }
};

QTEST_GUILESS_MAIN(TreeSumTest)
#include "tree_sum_test.moc"
