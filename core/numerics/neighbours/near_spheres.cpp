#include "core/numerics/neighbours/near_spheres.h"

#include "core/numerics/neighbours/near_pairs.h"

#include <cmath>
#include <mutex>

namespace corpuscle {
namespace {

/// Outside this range a BoxGrid alone is as quick, and above it the list's memory would count.
constexpr std::size_t fewest = 2048, most = 400'000;

/// A radius that nearly all spheres lie within, or 0 if it would be more than twice that of the smaller ones.
/// It is rounded up to a fourth root of a power of 2, so that it seldom changes.
double commonRadius(std::size_t count, const std::function<Box(NearSpheres::Item)>& sphereOf) {
    std::vector<double> sample;
    for (std::size_t i = 0; i < count; i += 1 + count / 509)
        if (const double radius = sphereOf(static_cast<NearSpheres::Item>(i)).half; radius >= 0)
            sample.push_back(radius);
    if (sample.empty())
        return 0;
    std::ranges::sort(sample);
    const double high = sample[sample.size() - 1 - sample.size() / 100], low = sample[sample.size() / 8];
    return low > 0 && high <= 2 * low ? std::exp2(std::ceil(4 * std::log2(high)) / 4) : 0;
}

} // namespace

std::optional<NearSpheres::Found> NearSpheres::find(std::size_t count,
                                                    const std::function<Box(Item)>& sphereOf,
                                                    const std::function<bool(Item, Item)>& matters) {
    const double radius = count > fewest && count <= most ? commonRadius(count, sphereOf) : 0;
    if (radius == 0 || !std::isfinite(radius))
        return std::nullopt;
    if (!list_ || radius != radius_)
        list_.emplace(2 * radius * (1 + 1e-9), period_, false);
    radius_ = radius;

    Found found;
    std::vector<Item> items;
    std::vector<bool> isLarge;
    VectorBuffer centres(count);
    for (Item item = 0; item < count; ++item) {
        const Box sphere = sphereOf(item);
        if (sphere.half < 0)
            continue;
        if (!std::isfinite(squaredLength(sphere.centre)))
            return std::nullopt;
        // A large one keeps its row, so that the list still serves when a sphere has grown.
        setVectorAt(centres.columns(), items.size(), sphere.centre);
        items.push_back(item);
        isLarge.push_back(sphere.half > radius);
        if (isLarge.back())
            found.large.push_back(item);
    }
    ConstVectors position = readOnly(centres.columns());
    for (auto& column : position)
        column = column.first(items.size());

    std::mutex mutex;
    forEachBatch(*list_, {.position = position}, [&](const NearPairs& near) {
        Pairs pairs;
        for (std::size_t k = 0; k < near.count; ++k)
            if (const std::size_t a = near.centre[k], b = near.other[k];
                a < b && !isLarge[a] && !isLarge[b] && matters(items[a], items[b]))
                pairs.emplace_back(items[a], items[b]);
        const std::scoped_lock lock(mutex);
        found.pairs.insert(found.pairs.end(), pairs.begin(), pairs.end());
    });
    std::ranges::sort(found.pairs);
    return found;
}

} // namespace corpuscle
