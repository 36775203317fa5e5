#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

/// Several solids taken as one, or all of space if there are none. Its crossings include those with a surface
/// that lies inside another solid.
class Regions final : public Shape {
public:
    explicit Regions(std::vector<std::shared_ptr<const Shape>> solids)
        : Shape({}), solids_(std::move(solids)) {}

    bool contains(const Vec3& point) const override {
        return solids_.empty() ||
               std::ranges::any_of(solids_, [&](const auto& solid) { return solid->contains(point); });
    }
    double distance(const Vec3& point) const override {
        return solids_.empty() ? -HUGE_VAL : least([&](const Shape& solid) { return solid.distance(point); });
    }
    Crossings crossings(const Vec3& from, const Vec3& to) const override {
        auto all = gathered([&](const Shape& solid) { return solid.crossings(from, to); });
        std::ranges::sort(all, {}, &Crossing::share);
        return all;
    }
    double scale() const override { return least(&Shape::scale); }
    std::vector<Triangle> surfaceMesh(int sides) const override {
        return gathered([&](const Shape& solid) { return solid.surfaceMesh(sides); });
    }
    std::vector<Polyline> wireframe() const override { return gathered(&Shape::wireframe); }
    std::vector<Handle> handles() const override { return {}; }

private:
    template <class Ask>
    double least(const Ask& ask) const {
        double found = HUGE_VAL;
        for (const auto& solid : solids_)
            found = std::min(found, std::invoke(ask, *solid));
        return found;
    }

    template <class Ask, class List = std::invoke_result_t<Ask, const Shape&>>
    List gathered(const Ask& ask) const {
        List all;
        for (const auto& solid : solids_)
            std::ranges::move(std::invoke(ask, *solid), std::back_inserter(all));
        return all;
    }

    std::vector<std::shared_ptr<const Shape>> solids_;
};

} // namespace corpuscle
