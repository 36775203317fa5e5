#include "core/base/periodic.h"
#include "core/numerics/box_grid.h"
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
};

QTEST_GUILESS_MAIN(BoxGridTest)
#include "box_grid_test.moc"
