#include "core/base/periodic.h"
#include "core/numerics/box_grid.h"
#include "core/numerics/neighbours/near_spheres.h"
#include "tests/support/testing.h"

#include <set>

using namespace corpuscle;
using namespace corpuscle::testing;

class BoxGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsExactlyTheOverlapsOfAnyMixtureOfSizes() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<double> uniform(-1, 1);
            const std::size_t dimensions = 2 + seed % 2;
            const Vec3 period = seed % 3 == 0 ? Vec3{7, 3, dimensions == 3 ? 20.0 : 0} : Vec3{};
            const auto draw = [&] {
                const Vec3 centre{10 * uniform(random), 10 * uniform(random),
                                  dimensions == 3 ? 10 * uniform(random) : 0};
                return Box{centre, random() % 20 == 0 ? 0 : 0.15 * std::pow(1 + seed, uniform(random))};
            };
            std::vector<Box> boxes(300);
            std::ranges::generate(boxes, draw);
            boxes[5].centre[0] = period[0] == 0 ? 1e20 : 0;
            BoxGrid grid(dimensions, period);
            grid.assign(boxes.size(), [&boxes](std::size_t i) { return boxes[i]; });
            for (BoxGrid::Item moved = 0; moved < 300; moved += 7)
                grid.place(moved, boxes[moved] = draw());

            using Pairs = std::multiset<std::pair<BoxGrid::Item, BoxGrid::Item>>;
            Pairs expected, found, neighbours;
            for (BoxGrid::Item i = 0; i < 300; ++i) {
                for (BoxGrid::Item j = i + 1; j < 300; ++j)
                    if (std::ranges::all_of(
                            separation(boxes[i].centre, boxes[j].centre, period),
                            [&](double gap) { return std::abs(gap) <= boxes[i].half + boxes[j].half; }))
                        expected.emplace(i, j);
                grid.forEachNeighbour(i, [&](BoxGrid::Item j) {
                    if (i < j)
                        neighbours.emplace(i, j);
                });
            }
            grid.forEachPair([&](BoxGrid::Item i, BoxGrid::Item j) { found.emplace(i, j); });
            QVERIFY(found == expected && neighbours == expected);
        }
    }

    void listsFindEveryOverlapOfMovingSpheres() {
        for (unsigned seed = 0; seed < 4; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<double> uniform(-1, 1);
            const Vec3 period = seed % 2 == 0 ? Vec3{20, 20, 5} : Vec3{};
            const auto anywhere = [&] { return Vec3{uniform(random), uniform(random), uniform(random)}; };
            std::vector<Box> spheres(2500);
            for (Box& sphere : spheres)
                sphere = {anywhere() * 10, random() % 50 == 0 ? -1 : 0.3 + 0.05 * uniform(random)};
            spheres[1].half = 4;
            NearSpheres search(period);
            for (int step = 0; step < 4; ++step) {
                for (Box& sphere : spheres)
                    sphere.centre += anywhere() * 0.01;
                const auto overlap = [&](BoxGrid::Item i, BoxGrid::Item j) {
                    return length(separation(spheres[i].centre, spheres[j].centre, period)) <=
                           spheres[i].half + spheres[j].half;
                };
                NearSpheres::Pairs expected;
                for (BoxGrid::Item i = 0; i < spheres.size(); ++i)
                    for (BoxGrid::Item j = i + 1; j < spheres.size(); ++j)
                        if (i != 1 && j != 1 && spheres[i].half >= 0 && spheres[j].half >= 0 && overlap(i, j))
                            expected.emplace_back(i, j);
                const auto found =
                    search
                        .find(
                            spheres.size(), [&](BoxGrid::Item i) { return spheres[i]; }, overlap)
                        .value_or(NearSpheres::Found());
                QCOMPARE(found.large, std::vector<BoxGrid::Item>{1});
                QVERIFY(expected.size() > 100);
                QCOMPARE(found.pairs, expected);
            }
        }
    }
};

QTEST_GUILESS_MAIN(BoxGridTest)
#include "box_grid_test.moc"
