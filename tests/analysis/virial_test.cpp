#include "core/base/periodic.h"
#include "core/model/scene/scene_edit.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr Vec3 box{3, 4, 5};

Scene gasUnder(const QString& forces, const QStringList& overrides = {}) {
    return unitless(
        "{'world': {'boundary': 'periodic', 'size': [3, 4, 5]}, 'solver': {'type': 'direct'}, 'observables': "
        "[{'type': 'virial-ratio'}], 'particles': [{'generator': 'gas', 'count': 30, 'size': [3, 4, 5], "
        "'charge': 1, 'signs': 'alternating', 'speed_spread': 1}], 'forces': [" +
            forces + "]}",
        overrides);
}

/// Σ r·F, from the ratio. All masses are equal.
double virialOf(const Scene& scene) {
    const Sample totals = run(scene, 0).totals;
    const auto masses = scene.present.particles.mass.read();
    const double bulk =
        squaredLength({totals.px, totals.py, totals.pz}) / (masses[0] * static_cast<double>(masses.size()));
    return -(2 * totals.kinetic - bulk) / totals.observed[0];
}

/// Σ r·force(r) over all pairs, with so many images to either side of the nearest.
double pairVirial(const Scene& scene, int images, const std::function<double(double)>& force) {
    const Particles& all = scene.present.particles;
    double sum = 0;
    for (std::size_t i = 0; i < all.size(); ++i)
        for (std::size_t j = 0; j < all.size(); ++j)
            for (int x = -images; x <= images; ++x)
                for (int y = -images; y <= images; ++y)
                    for (int z = -images; z <= images; ++z) {
                        const double r =
                            length(separation(vectorAt(all.position, i), vectorAt(all.position, j), box) +
                                   Vec3{x * box[0], y * box[1], z * box[2]});
                        sum += r > 0 ? r * force(r) / 2 : 0;
                    }
    return sum;
}

Scene cutElsewhere(const Scene& scene) {
    return edited(scene, [](Scene& moved) {
        const Vectors position = edit(moved.present.particles.position);
        for (std::size_t i = 0; i < position[0].size(); ++i)
            addVectorAt(position, i, {1.1, -1.7, 2.3});
    });
}

} // namespace

class VirialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void overAllImagesItIsTheEnergy() {
        for (const Scene& scene :
             {gasUnder("{'type': 'coulomb'}"), gasUnder("{'type': 'gravity'}", {"world.dimensions=2"})})
            VERIFY_CLOSE(virialOf(scene), run(scene, 0).totals.potential, 1e-9);
    }

    void relativityChangesNothingInASlowGas() {
        VERIFY_CLOSE(virialOf(gasUnder("{'type': 'gravity'}", {"relativity=true"})),
                     virialOf(gasUnder("{'type': 'gravity'}")), 1e-9);
    }

    void softenedNearestImagesAreSummedByPairs() {
        const Scene scene = gasUnder("{'type': 'gravity'}", {"world.images=nearest", "softening.length=0.5"});
        VERIFY_CLOSE(virialOf(scene),
                     pairVirial(scene, 0, [](double r) { return -r / std::pow(r * r + 0.25, 1.5); }), 1e-5);
    }

    void aPairFormulaCountsEveryImageWithinItsCutoff() {
        const Scene scene = gasUnder("{'type': 'pair-formula', 'potential': '(4 - r)^2', 'cutoff': 3.5}");
        VERIFY_CLOSE(virialOf(scene),
                     pairVirial(scene, 2, [](double r) { return r < 3.5 ? 2 * (4 - r) : 0; }), 1e-8);
    }

    void theStrongForceCountsToo() {
        Scene scene = gasUnder("{'type': 'yukawa', 'strength': 1, 'range': 0.4}");
        std::ranges::fill(scene.present.particles.species.edit(), pdg::neutron);
        VERIFY_CLOSE(virialOf(scene),
                     pairVirial(scene, 3, [](double r) { return -std::exp(-r / 0.4) * (1 / r + 2.5) / r; }),
                     1e-8);
    }

    void theCutDoesNotMatter() {
        const Scene scene = gasUnder(
            "{'type': 'coulomb'}, {'type': 'lennard-jones'}, {'type': 'uniform-field', 'E': [1, 0, 0]}",
            {"softening.length=0.2"});
        VERIFY_CLOSE(virialOf(cutElsewhere(scene)), virialOf(scene), 1e-7);
    }

    void aBinaryAcrossTheEdgeIsInBalance() {
        const Scene scene =
            unitless("{'world': {'boundary': 'periodic'}, 'forces': [{'type': 'gravity'}], 'observables': "
                     "[{'type': 'virial-ratio'}], 'particles': [{'position': [4.75, 0], 'velocity': [0, 1]}, "
                     "{'position': [-4.75, 0], 'velocity': [0, -1]}]}");
        VERIFY_NEAR(run(scene, 0).totals.observed[0], 1, 1e-12);
    }

    void planetsBalanceASunOutsideTheirGroupAndATrap() {
        const Scene scene =
            unitless("{'world': {'boundary': 'periodic', 'images': 'nearest'}, 'forces': [{'type': "
                     "'gravity'}, {'type': 'formula', "
                     "'potential': '2.5*m*r^2'}], 'observables': [{'type': 'virial-ratio', 'group': 'g'}], "
                     "'particles': [{'mass': 4}, "
                     "{'position': [1, 0], 'velocity': [0, 3], 'mass': 1e-9, 'group': 'g'}, "
                     "{'position': [-1, 0], 'velocity': [0, -3], 'mass': 1e-9, 'group': 'g'}]}");
        VERIFY_NEAR(run(scene, 0).totals.observed[0], 1, 1e-8);
    }
};

QTEST_GUILESS_MAIN(VirialTest)
#include "virial_test.moc"
