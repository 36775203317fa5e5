#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/numerics/neighbours/near_pairs.h"
#include "core/numerics/neighbours/pair_table.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

VectorBuffer cloud(std::size_t count, const Vec3& size) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> share(-0.5, 0.5);
    VectorBuffer points(count);
    for (std::size_t i = 0; i < count; ++i)
        setVectorAt(points.columns(), i,
                    {size[0] * share(random), size[1] * share(random), size[2] * share(random)});
    return points;
}

/// Each point goes its own straight way, and is wrapped as the engine would do it.
void move(VectorBuffer& points, double pace, const Vec3& period) {
    const std::size_t count = points.columns()[0].size();
    VectorBuffer velocity = cloud(count, {pace, pace, pace});
    for (std::size_t i = 0; i < count; ++i)
        setVectorAt(
            points.columns(), i,
            wrapped(vectorAt(points.columns(), i) + vectorAt(velocity.columns(), count - 1 - i), period));
}

using Found = std::vector<std::vector<std::pair<std::size_t, Vec3>>>;

Found pairsFrom(NeighbourList& list, VectorBuffer& points) {
    Found found(points.columns()[0].size());
    forEachBatch(list, {readOnly(points.columns())}, [&](NearPairs& pairs) {
        for (std::size_t k = 0; k < pairs.count; ++k)
            found[pairs.centre[k]].emplace_back(pairs.other[k], vectorAt(pairs.apart, k));
    });
    return found;
}

/// The rows within reach of one, once for each image.
std::vector<std::size_t> rowsNear(const Vectors& points, std::size_t i, double reach, const Vec3& period) {
    const int images = period[0] != 0 && std::isfinite(reach) && 2 * reach > period[0] ? 2 : 0;
    std::vector<std::size_t> rows;
    for (std::size_t j = 0; j < points[0].size(); ++j)
        for (int x = -images; x <= images; ++x)
            for (int y = -images; y <= images; ++y)
                for (int z = -images; z <= images; ++z) {
                    const Vec3 shift{x * period[0], y * period[1], z * period[2]};
                    const Vec3 apart = separation(vectorAt(points, i), vectorAt(points, j), period) + shift;
                    if (length(apart) < reach && (i != j || shift != Vec3{}))
                        rows.push_back(j);
                }
    return rows;
}

/// An uneven mixture of three kinds.
Scene mixture(const QString& potential) {
    return unitless(
        "{'world': {'boundary': 'periodic', 'size': [7, 7, 7]}, 'integrator': {'type': 'leapfrog', "
        "'dt': 0.004}, 'forces': [{'type': 'pair-formula', 'cutoff': 2.5, 'potential': '" +
        potential +
        "'}], 'particles': [{'generator': 'gas', 'count': 300, 'size': [7, 7, 7], 'charge': 1, "
        "'signs': 'alternating', 'speed_spread': 1}, {'generator': 'gas', 'count': 101, 'size': "
        "[0.5, 0.5, 0.5], 'mass': 3, 'speed_spread': 1}]}");
}

} // namespace

class NeighboursTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keptListsGiveEveryPairInTheOrderOfNewOnes() {
        struct Case {
            std::size_t count;
            Vec3 size, period;
            double reach, outlier = 0;
        };
        for (const auto& [count, size, period, reach, outlier] :
             {Case{1500, {12, 12, 12}, {12, 12, 12}, 1.5}, Case{700, {6, 6, 6}, {6, 6, 6}, 2.99},
              Case{900, {30, 20, 0}, {30, 20, 0}, 1.5}, Case{900, {8, 8, 8}, {}, 1, 1e12},
              Case{5, {2, 2, 2}, {2, 2, 2}, 2.5}, Case{1, {2, 2, 2}, {2, 2, 2}, 2.5},
              Case{300, {5, 5, 5}, {5, 5, 5}, HUGE_VAL}}) {
            VectorBuffer points = cloud(count, size);
            points.columns()[0][0] += outlier;
            NeighbourList kept(reach, period);
            for (std::size_t step = 0; step < 30; ++step) {
                move(points, step == 20 ? 3 : 0.02, period);
                NeighbourList fresh(reach, period);
                const Found found = pairsFrom(kept, points);
                QVERIFY(found == pairsFrom(fresh, points));
                for (std::size_t i = step % 10; i < count; i += 10) {
                    std::vector<std::size_t> rows;
                    for (const auto& [row, apart] : found[i])
                        rows.push_back(row);
                    std::ranges::sort(rows);
                    QCOMPARE(rows, rowsNear(points.columns(), i, reach, period));
                }
            }
            QVERIFY(kept.searches() < 15);
        }
    }

    void aPositionThatIsNotFiniteLeavesTheListSound() {
        VectorBuffer points = cloud(400, {5, 5, 5});
        NeighbourList list(1, {});
        const Found before = pairsFrom(list, points);
        move(points, 1e-3, {});
        const Found expected = pairsFrom(list, points);
        QVERIFY(expected != before);
        const double x = std::exchange(points.columns()[0][7], NAN);
        QVERIFY(pairsFrom(list, points) == Found(400));
        points.columns()[0][7] = x;
        QVERIFY(pairsFrom(list, points) == expected);
    }

    void aTableServesSmoothLawsAndGivesUpOnWildOnes() {
        const auto tableOf = [](double (*law)(double)) {
            return PairTable({[law](std::size_t, std::size_t, std::span<const double> r, double* value) {
                                  std::ranges::transform(r, value, law);
                              },
                              [](std::size_t, std::size_t, double, double) { return true; }},
                             1, 2.5);
        };
        QVERIFY(tableOf([](double r) { return 48 / std::pow(r, 14) - 24 / std::pow(r, 8); }).pays());
        QVERIFY(tableOf([](double r) { return r < 1.3 ? 1.3 - r : 0; }).pays());
        QVERIFY(!tableOf([](double r) { return std::sin(500 * r); }).pays());
    }

    void tabulatedForcesAreThoseOfTheLaw() {
        using Law = double (*)(double r, const Particle& first, const Particle& second);
        const std::vector<std::pair<QString, Law>> laws{
            {"4*(r^-12 - r^-6)", [](double r, const Particle&,
                                    const Particle&) { return 48 / std::pow(r, 13) - 24 / std::pow(r, 7); }},
            {"(m1 + 2*q2) * exp(-3*r)",
             [](double r, const Particle& a, const Particle& b) {
                 return 3 * (a.mass + 2 * b.charge) * std::exp(-3 * r);
             }},
            {"r < 1.3 ? (1.3 - r)^2 : 0",
             [](double r, const Particle&, const Particle&) { return r < 1.3 ? 2 * (1.3 - r) : 0; }},
            // No sample of the table falls within this shell.
            {"r > 2.00002 && r < 2.0004 ? -r : 0",
             [](double r, const Particle&, const Particle&) { return r > 2.00002 && r < 2.0004 ? 1.0 : 0; }}};
        for (const auto& [potential, law] : laws) {
            Scene scene = mixture(potential);
            for (std::size_t axis = 0; axis < 3; ++axis) {
                scene.present.particles.position[axis].set(0, 0);
                scene.present.particles.position[axis].set(1, axis == 0 ? 2.0002 : 0);
            }
            const Outcome outcome = run(scene, 0);
            std::vector<Particle> all;
            for (std::size_t i = 0; i < outcome.particles().size(); ++i)
                all.push_back(outcome[i]);
            double total = 0;
            for (std::size_t i = 0; i < all.size(); ++i) {
                Vec3 force;
                double sizes = 0;
                for (std::size_t j = 0; j < all.size(); ++j) {
                    const Vec3 apart = separation(all[i].position, all[j].position, {7, 7, 7});
                    if (const double r = length(apart); i != j && r < 2.5) {
                        const double push = law(r, all[std::min(i, j)], all[std::max(i, j)]);
                        force += apart * (push / r);
                        sizes += std::abs(push);
                    }
                }
                VERIFY_NEAR(distance(vectorAt(outcome.force, i), force), 0, 1e-12 * sizes);
                total += sizes;
            }
            QVERIFY(total > 0);
        }
    }

    void theStrongForceIsTheSameFromItsTable() {
        const QString json =
            "{'forces': [{'type': 'yukawa'}], 'particles': [{'generator': 'gas', 'species': 'n', "
            "'count': 200, 'size': [9e-14, 2e-14, 2e-14]}, {'species': 'e-', 'position': [0, 1e-13]}, "
            "{'generator': 'gas', 'species': 'p', 'count': 100, 'size': [1e-14, 1e-14, 1e-14]}]}";
        // One tracer makes it use the law itself.
        const Outcome tabulated = run(sceneFrom(json), 0),
                      exact = run(sceneFrom(json, {"entries.1.tracer=true"}), 0);
        QCOMPARE(length(vectorAt(tabulated.force, 200)), 0.0);
        QVERIFY(vectorAt(tabulated.force, 0) != Vec3{});
        for (std::size_t i = 0; i < 301; ++i)
            VERIFY_NEAR(distance(vectorAt(tabulated.force, i), vectorAt(exact.force, i)), 0,
                        1e-12 * length(vectorAt(exact.force, i)));
    }

    void neitherRestartsNorThreadsChangeABit() {
        for (const bool tabulated : {true, false}) {
            Scene scene = mixture("m1 * exp(-3*r^2) / 10");
            scene.present.particles.tracer.set(5, tabulated ? 0 : 1);
            const Outcome whole = run(scene, 60);
            const auto alone = limitThreads(1);
            for (const int steps : {1, 7, 22, 30})
                scene = run(scene, steps).scene;
            QVERIFY(scene.present.particles == whole.particles());
        }
    }
};

QTEST_GUILESS_MAIN(NeighboursTest)
#include "neighbours_test.moc"
