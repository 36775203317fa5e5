#include "core/numerics/light_rays.h"
#include "plugins/processes/phase_space.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

RandomStream streamOf(std::int64_t number) {
    return {1, number, RandomStream::Purpose::Event};
}

} // namespace

class PhaseSpaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void conservesFourMomentumForAnyMasses() {
        for (std::int64_t trial = 0; trial < 3000; ++trial) {
            RandomStream random = streamOf(trial);
            std::vector<FourMomentum> bodies(2 + static_cast<std::size_t>(trial % 11));
            for (FourMomentum& body : bodies)
                body.mass = random.uniform() < 0.3 ? 0 : std::pow(10, random.uniform(-4, 4));
            const double free = std::pow(10, random.uniform(-5, 5));
            const std::size_t dimensions = trial % 3 == 0 ? 2 : 3;
            const bool alongAxis =
                trial % 2 == 0 && drawAlongAxis(bodies, free, {0.6, 0.8, 0}, 0.01, dimensions, random);
            if (!alongAxis)
                drawPhaseSpace(bodies, free, dimensions, random);
            double kinetic = 0, sizes = 0;
            Vec3 momentum{};
            for (const FourMomentum& body : bodies) {
                kinetic += squaredLength(body.momentum) / (body.energy() + body.mass);
                sizes += length(body.momentum);
                momentum = momentum + body.momentum;
                QVERIFY(dimensions == 3 || body.momentum[2] == 0);
            }
            VERIFY_CLOSE(kinetic, free, 1e-11);
            VERIFY_NEAR(length(momentum), 0, 1e-12 * sizes);
        }
    }

    /// With n massless bodies, x = 2E/M is spread as x(1 − x)ⁿ⁻³, so the mean of x² is 6/(n(n + 1)).
    void masslessBodiesHaveTheSpectrumOfTheory() {
        constexpr int draws = 20'000;
        for (const auto& [count, dimensions] : {std::pair(3U, 2U), {3, 3}, {4, 3}, {5, 3}, {12, 3}}) {
            std::vector<FourMomentum> bodies(count);
            double first = 0, last = 0;
            for (int draw = 0; draw < draws; ++draw) {
                RandomStream random = streamOf(draw);
                drawPhaseSpace(bodies, 2, dimensions, random);
                first += squaredLength(bodies.front().momentum) / draws;
                last += squaredLength(bodies.back().momentum) / draws;
            }
            VERIFY_CLOSE(first, 6.0 / (count * (count + 1)), 0.03);
            VERIFY_CLOSE(last, 6.0 / (count * (count + 1)), 0.03);
        }
    }

    /// Slow bodies share their energy as a gas does: body k gets (1 − mₖ/M)/(n − 1) of it.
    void slowBodiesShareEnergyEvenly() {
        for (const std::size_t count : {3U, 4U, 7U}) {
            std::vector<FourMomentum> bodies;
            for (std::size_t k = 1; k <= count; ++k)
                bodies.push_back({static_cast<double>(k)});
            double share = 0;
            for (int draw = 0; draw < 10'000; ++draw) {
                RandomStream random = streamOf(draw);
                drawPhaseSpace(bodies, 1e-9, 3, random);
                share += squaredLength(bodies[0].momentum) / 2 / 1e-9 / 10'000;
            }
            const auto n = static_cast<double>(count);
            VERIFY_CLOSE(share, (1 - 2 / (n * (n + 1))) / (n - 1), 0.03);
        }
    }

    void invariantMassSurvivesAnyBoost() {
        VERIFY_CLOSE(freeEnergy({1, {1e-9, 0, 0}}, {1, {-1e-9, 0, 0}}), 1e-18, 1e-14);
        VERIFY_CLOSE((FourMomentum{1, {1e9, 0, 0}} + FourMomentum{1, {1e9, 0, 0}}).mass, 2, 1e-15);
        VERIFY_CLOSE((FourMomentum{0, {1e9, 1, 0}} + FourMomentum{0, {1e9, -1, 0}}).mass, 2, 1e-12);
    }

    void theSkyIsBentAsTheorySays() {
        const LightRays rays(1e6);
        VERIFY_CLOSE(rays.shadowAngle * rays.radius, 3 * std::numbers::sqrt3, 1e-5);
        for (const std::size_t row : {900U, 980U}) {
            const double b = rays.radius * std::sin(rays.angleOfRow(row));
            VERIFY_CLOSE(rays.table[(row + 1) * (LightRays::columns + 1) - 1],
                         4 / b + 15 * std::numbers::pi / (4 * b * b) + 128 / (3 * b * b * b), 2e-3);
        }
        // On the photon sphere, the hole fills half of the sky.
        VERIFY_NEAR(LightRays(1 + std::numbers::sqrt3 / 2).shadowAngle, std::numbers::pi / 2, 1e-6);
    }
};

QTEST_GUILESS_MAIN(PhaseSpaceTest)
#include "phase_space_test.moc"
