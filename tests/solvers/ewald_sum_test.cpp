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

template <class Visit>
void forEachImage(const Vec3& reach, const Visit& visit) {
    const auto most = [&](std::size_t axis) { return static_cast<int>(std::ceil(reach[axis])); };
    for (int x = -most(0); x <= most(0); ++x)
        for (int y = -most(1); y <= most(1); ++y)
            for (int z = -most(2); z <= most(2); ++z)
                visit(Vec3{1.0 * x, 1.0 * y, 1.0 * z});
}

/// Ewald's own two series for unsoftened charges, pair by pair. Returns the energy.
double textbookSum(const Sources& sources, const Vec3& box, const Vectors& force) {
    const double volume = box[0] * box[1] * box[2], alpha = std::sqrt(pi) / std::cbrt(volume);
    double energy = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        Vec3 field{};
        double potential = -2 * alpha / std::sqrt(pi) * sources.strength[0][i];
        for (std::size_t j = 0; j < sources.size(); ++j) {
            const double q = sources.strength[0][j], far = 5.2 / alpha, high = 5.2 * alpha / pi;
            const Vec3 apart = vectorAt(sources.position, i) - vectorAt(sources.position, j);
            potential -= pi * q / (volume * alpha * alpha);
            forEachImage({1 + far / box[0], 1 + far / box[1], 1 + far / box[2]}, [&](const Vec3& n) {
                const Vec3 r = apart + Vec3{n[0] * box[0], n[1] * box[1], n[2] * box[2]};
                if (const double s = length(r); s > 0 && s < far) {
                    potential += q * std::erfc(alpha * s) / s;
                    field = field + r * (q *
                                         (std::erfc(alpha * s) / s +
                                          2 * alpha / std::sqrt(pi) * std::exp(-alpha * alpha * s * s)) /
                                         (s * s));
                }
            });
            forEachImage(box * high, [&](const Vec3& n) {
                const Vec3 k = Vec3{n[0] / box[0], n[1] / box[1], n[2] / box[2]} * (2 * pi);
                if (const double squared = squaredLength(k); squared > 0) {
                    const double weight =
                        4 * pi * q / (volume * squared) * std::exp(-squared / (4 * alpha * alpha));
                    potential += weight * std::cos(dot(k, apart));
                    field = field + k * (weight * std::sin(dot(k, apart)));
                }
            });
        }
        setVectorAt(force, i, field * sources.strength[0][i]);
        energy += sources.strength[0][i] * potential / 2;
    }
    return energy;
}

/// In a unit box. The sum over a cube of images lacks a part that falls as its side squared, so two cubes
/// give the limit.
Vec3 changeBySoftening(const Vec3& apart, double softening) {
    Vec3 change{};
    forEachImage({14, 14, 14}, [&](const Vec3& image) {
        const Vec3 r = image + apart;
        const double s = squaredLength(r), soft = s + softening * softening;
        const bool outer = std::max({std::abs(image[0]), std::abs(image[1]), std::abs(image[2])}) > 7;
        change = change + r * ((1 / (soft * std::sqrt(soft)) - 1 / (s * std::sqrt(s))) /
                               (outer ? 1 - std::pow(7.5 / 14.5, 2) : 1));
    });
    return change;
}

Cloud filling(const Vec3& box, std::size_t count) {
    Cloud cloud(count, 1, static_cast<unsigned>(count));
    cloud.place([&](std::size_t, Vec3 x) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            x[axis] = std::erf(x[axis] / std::numbers::sqrt2) * box[axis] / 2;
        return x;
    });
    return cloud;
}

PairLaw lawIn(const Vec3& box) {
    return {.coupling = {1}, .period = box, .allImages = true};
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

class EwaldSumTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void anyBoxAgreesWithTheTextbookOnEveryInstructionSet() {
        for (const Vec3& box :
             {Vec3{1, 1, 1}, Vec3{3e-9, 5e-9, 2e-9}, Vec3{1e22, 1e22, 4e20}, Vec3{1, 40, 1}}) {
            Cloud cloud = filling(box, 40);
            VectorBuffer exact(40);
            const double energy = textbookSum(cloud.sources(), box, exact.columns());
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
                for (hwy::SetSupportedTargetsForTest(target);
                     const double tolerance : {1e-2, 1e-4, 1e-6, 1e-9}) {
                    VectorBuffer ours = byMesh(lawIn(box), cloud.sources(), tolerance);
                    VERIFY_NEAR(relativeError(ours, exact), 0, tolerance);
                    VERIFY_CLOSE(energyByMesh(lawIn(box), cloud.sources(), tolerance), energy, 2 * tolerance);
                }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    /// Nijboer and Ruijgrok, 1988.
    void aLoneChargeInItsBackgroundHasWignersEnergy() {
        Cloud cloud(1);
        cloud.charge[0] = 1;
        VERIFY_NEAR(2 * energyByMesh(lawIn({1, 1, 1}), cloud.sources(), 1e-8), -2.837297479, 3e-8);
    }

    void softenedPairsAreSoftenedInEveryImage() {
        const Vec3 box{1, 1, 1};
        Cloud cloud = filling(box, 10);
        const Sources sources = cloud.sources();
        for (const auto& [softening, fraction] :
             {std::pair(0.05, 0.0), std::pair(0.3, 0.0), std::pair(0.0, 0.02)}) {
            VectorBuffer exact(10);
            textbookSum(sources, box, exact.columns());
            for (std::size_t i = 0; i < 10; ++i)
                for (std::size_t j = 0; j < 10; ++j)
                    if (i != j) {
                        const Vec3 change =
                            changeBySoftening(vectorAt(sources.position, i) - vectorAt(sources.position, j),
                                              softening + fraction * (cloud.radius[i] + cloud.radius[j]));
                        setVectorAt(exact.columns(), i,
                                    vectorAt(exact.columns(), i) +
                                        change * (cloud.charge[i] * cloud.charge[j]));
                    }
            PairLaw law = lawIn(box);
            law.softeningLength = softening;
            law.contactFraction = fraction;
            VectorBuffer ours = byMesh(law, sources, 1e-3);
            VERIFY_NEAR(relativeError(ours, exact), 0, 1e-3);
            if (fraction == 0)
                VERIFY_CLOSE(energyByMesh(law, sources, 1e-5), energyByMesh(law, sources, 1e-9), 2e-5);
        }
    }

    void manyParticlesMeetTheToleranceWithTheSameBitsOnAnyThreads() {
        const Vec3 box{2, 3, 1};
        Cloud cloud = filling(box, 8000);
        PairLaw law = lawIn(box);
        law.channels = 2;
        law.coupling = {1, -2};
        VectorBuffer fine = byMesh(law, cloud.sources(), 1e-7), ours = byMesh(law, cloud.sources(), 1e-4),
                     spare(8000);
        VERIFY_NEAR(relativeError(ours, fine), 0, 1e-4);
        VERIFY_CLOSE(ewald::EwaldSum().measureError(
                         {law, cloud.sources(), nullptr, Quantity::Force, spare.columns(), 1e-4, {}}),
                     relativeError(ours, fine), 0.2);
        const auto alone = limitThreads(1);
        spare = byMesh(law, cloud.sources(), 1e-4);
        QVERIFY(std::ranges::equal(spare.flat(), ours.flat()));
    }

    void aTargetFeelsWhatOneMoreSourceWould() {
        const Vec3 box{1, 1, 1};
        Cloud cloud = filling(box, 30), target(1);
        VectorBuffer exact(30);
        textbookSum(cloud.sources(), box, exact.columns());
        target.place([&](std::size_t, Vec3) { return vectorAt(cloud.position.columns(), 0); });
        target.charge[0] = std::exchange(cloud.charge[0], 0);
        const Sources targets = target.sources();
        VectorBuffer ours = byMesh(lawIn(box), cloud.sources(), 1e-6, &targets);
        VERIFY_NEAR(distance(vectorAt(ours.columns(), 0), vectorAt(exact.columns(), 0)) /
                        length(vectorAt(exact.columns(), 0)),
                    0, 2e-6);
    }
};

QTEST_GUILESS_MAIN(EwaldSumTest)
#include "ewald_sum_test.moc"
