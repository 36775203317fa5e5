#include "plugins/visualizations/lines/surface_seeds.h"

#include "core/model/geometry/pieces.h"

namespace corpuscle {

SurfaceSeeds::SurfaceSeeds(Field& field, const Region& range, const World& world) : field_(field) {
    const bool flat = world.dimensions == 2;
    Bounds bounds;
    for (const auto& [corners, density, conducts] : field.surfaceCharge()) {
        const Vec3 normal = areaNormal(corners);
        Patch patch{corners, normalized(world.flattened(normal)), std::abs(density) * length(normal) / 2};
        if (flat) {
            const Polyline cut = cutThrough(corners, 2, 0);
            if (cut.empty())
                continue;
            patch.corners = {world.flattened(cut[0]), world.flattened(cut[1]), world.flattened(cut[1])};
            patch.charge = std::abs(density) * length(cut[1] - cut[0]);
        }
        if (conducts && patch.charge > 0 && range.contains(patch.middle())) {
            patches_.push_back(patch);
            charge_ += patch.charge;
            bounds.add(patch.middle());
        }
    }
    if (flat)
        chain(patches_);
    else
        sortInSpace(patches_);
    // A cut stands for a surface that is as deep as it is wide, which gives a sphere its true charge.
    strength_ = world.coulombConstant * charge_ * (flat ? bounds.diagonal() / std::numbers::sqrt2 : 1);
}

/// Each cut is followed by the nearest that is left.
void SurfaceSeeds::chain(std::vector<Patch>& cuts) {
    for (auto next = cuts.begin(); next != cuts.end() && ++next != cuts.end();) {
        const auto gapTo = [end = next[-1].corners[1]](const Vec3& point) {
            return squaredLength(point - end);
        };
        std::iter_swap(next, std::ranges::min_element(next, cuts.end(), {}, [&](const Patch& cut) {
                           return std::min(gapTo(cut.corners[0]), gapTo(cut.corners[1]));
                       }));
        if (Triangle& ends = next->corners; gapTo(ends[1]) < gapTo(ends[0]))
            ends = {ends[1], ends[0], ends[0]};
    }
}

/// As the leaves of a k-d tree.
void SurfaceSeeds::sortInSpace(std::span<Patch> patches) {
    if (patches.size() < 3)
        return;
    Bounds bounds;
    for (const Patch& patch : patches)
        bounds.add(patch.middle());
    const Vec3 size = bounds.high - bounds.low;
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(size) - size.begin());
    std::ranges::nth_element(patches, patches.begin() + std::ssize(patches) / 2, {},
                             [axis](const Patch& patch) { return patch.middle()[axis]; });
    sortInSpace(patches.first(patches.size() / 2));
    sortInSpace(patches.subspan(patches.size() / 2));
}

std::vector<std::array<Vec3, 2>> SurfaceSeeds::sites(double count) const {
    const auto conductors = field_.apparatus().conductors;
    const double share = charge_ / count;
    std::vector<std::array<Vec3, 2>> found;
    double due = share / 2;
    for (const auto& [corners, normal, charge] : patches_) {
        for (; due < charge; due += share) {
            const double across = std::fmod(static_cast<double>(found.size()) / std::numbers::phi, 1);
            const double along = corners[1] == corners[2] ? due / charge : std::sqrt(due / charge);
            Vec3 point = corners[0] + (corners[1] + (corners[2] - corners[1]) * across - corners[0]) * along;
            // Facets lie below a curved surface.
            const auto owner = std::ranges::min_element(
                conductors, {}, [&](const auto& shape) { return std::abs(shape->distance(point)); });
            if (owner != conductors.end())
                point += normal * dot((*owner)->nearest(point) - point, normal);
            found.push_back({point, normal});
        }
        due -= charge;
    }
    return found;
}

/// A sheet has the charge of both its sides, and the field on each tells how that is shared.
std::vector<SurfaceSeeds::Seed> SurfaceSeeds::seeds(double count, double clearance) const {
    constexpr double sitesPerSeed = 16;
    if (!(count >= 1))
        return {};
    const std::vector<std::array<Vec3, 2>> all = sites(std::round(count) * sitesPerSeed);
    std::vector<Vec3> points;
    for (const auto& [point, normal] : all)
        points.insert(points.end(), {point + normal * clearance, point - normal * clearance});
    const std::vector<Field::Value> values = pictureOf(field_, points, field_.apparatus().faintest);

    // For each side and each sign: where a line could begin, and what share of one is due there.
    std::array<std::vector<std::pair<Seed, double>>, 4> kinds;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::array outward{dot(values[2 * i].vector, all[i][1]),
                                 -dot(values[2 * i + 1].vector, all[i][1])};
        const double both = std::abs(outward[0]) + std::abs(outward[1]);
        for (std::size_t side = 0; side < 2 && std::isnormal(both); ++side) {
            const double flux = outward.at(side);
            kinds.at(2 * side + (flux < 0 ? 1 : 0))
                .push_back(
                    {{points[2 * i + side], std::copysign(1.0, flux)}, std::abs(flux) / both / sitesPerSeed});
        }
    }

    std::vector<Seed> found;
    for (const auto& candidates : kinds) {
        double total = 0, owed = 0.5;
        for (const auto& [seed, share] : candidates)
            total += share;
        // A whole number of lines leaves no odd gap where a ring closes.
        for (const auto& [seed, share] : candidates)
            if (owed += share * std::round(total) / total; owed >= 1) {
                owed -= 1;
                found.push_back(seed);
            }
    }
    return found;
}

} // namespace corpuscle
