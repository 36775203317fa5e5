#pragma once

#include "core/base/vec3.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace corpuscle {

/// A k-d tree of spheres, for searches that need only a few of very many overlaps, or each sphere only once.
/// Where all overlapping pairs are wanted, BoxGrid is quicker.
class SphereTree {
public:
    using Item = std::uint32_t;

    struct Entry {
        Vec3 centre{};
        double radius = 0;
        Item item = 0;
    };

    /// What a search does after a visit.
    enum class Next { GoOn, RemoveAndGoOn, Stop };

    /// `period` is 0 along open axes.
    SphereTree(std::vector<Entry> entries, const Vec3& period);

    /// Visits those whose centres lie within `share` of the sum of the radii, in a fixed order. Returns
    /// whether a visit stopped it.
    bool search(const Vec3& centre, double radius, double share, const std::function<Next(Item)>& visit);

private:
    struct Node {
        /// Of a box around the centres.
        Vec3 centre{}, half{};
        double largestRadius = 0;
        /// A leaf keeps the entries that are left at its beginning.
        std::uint32_t begin = 0, left = 0;
        /// The first of two; 0 in a leaf.
        std::uint32_t child = 0;
    };
    struct Query;

    void grow(std::size_t index);
    bool search(Node& node, const Query& query);

    Vec3 period_;
    std::vector<Entry> entries_;
    std::vector<Node> nodes_;
};

} // namespace corpuscle
