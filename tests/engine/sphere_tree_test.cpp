#include "core/base/periodic.h"
#include "core/engine/events/sphere_tree.h"

#include <QTest>

#include <random>
#include <set>

using namespace corpuscle;

class SphereTreeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWhatLookingAtAllFinds() {
        for (const Vec3& period : {Vec3{}, Vec3{7, 5, 3}}) {
            std::mt19937 random(period[0] == 0 ? 1 : 2);
            std::uniform_real_distribution place(-6.0, 6.0), exponent(-6.0, 1.0);
            std::vector<SphereTree::Entry> entries;
            for (SphereTree::Item item = 0; item < 600; ++item)
                entries.push_back({{place(random), place(random), place(random)},
                                   item % 10 == 0 ? 0 : std::exp(exponent(random)),
                                   item});
            SphereTree tree(entries, period);
            std::set<SphereTree::Item> removed;
            for (const SphereTree::Entry& query : entries) {
                std::multiset<SphereTree::Item> expected, found;
                for (const auto& [centre, radius, item] : entries)
                    if (!removed.contains(item) &&
                        length(separation(query.centre, centre, period)) <= 0.9 * (query.radius + radius))
                        expected.insert(item);
                tree.search(query.centre, query.radius, 0.9, [&](SphereTree::Item item) {
                    found.insert(item);
                    if (random() % 8 != 0)
                        return SphereTree::Next::GoOn;
                    removed.insert(item);
                    return SphereTree::Next::RemoveAndGoOn;
                });
                QVERIFY(found == expected);
            }
            QVERIFY(removed.size() > 100);
        }
    }
};

QTEST_GUILESS_MAIN(SphereTreeTest)
#include "sphere_tree_test.moc"
