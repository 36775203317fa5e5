#pragma once

#include "core/api/extension.h"
#include "core/api/field_source.h"
#include "core/api/piecewise.h"
#include "plugins/fields/magnets/kernels.h"

namespace corpuscle::magnetics {

constexpr Color copper = 0xffd98b4f;

/// B grows only as a logarithm towards the edge of a magnet or a sheet, so steps need not shrink below this
/// share of its size.
constexpr double edgeWidth = 1e-4;

/// A box that holds a piece of a particle's way. The steepness that it has beside a feature is 1 where the
/// distance from that feature may change threefold within the box.
struct Way {
    Way(const Piecewise::Point& low, const Piecewise::Point& high)
        : middle((low.position + high.position) / 2),
          half((high.position - low.position) / 2),
          reach(length(half)) {}

    /// Of a feature at a `distance` from the middle, which is smooth within its `width`.
    double steepnessAt(double distance, double width) const;
    /// A way along a straight line is gentle until it comes to the line's end.
    double steepnessBeside(const Vec3& from, const Vec3& to, double width) const;
    /// Of the circles at the two ends.
    double steepnessBeside(const Winding& winding, double width) const;

    Vec3 middle, half;
    double reach;
};

/// A current or a magnet. It keeps steps from passing its wires and edges unseen, and ends them at the
/// surface of its body, if it has one, since B jumps there.
class MagneticSource : public FieldSource, public Piecewise {
public:
    explicit MagneticSource(std::shared_ptr<const Shape> body = {}) : body_(std::move(body)) {}

    Features features() const final { return {.edges = body_ != nullptr, .steep = true}; }
    Survey survey(const Point& low, const Point& high) const override;
    std::uint64_t pieceAt(const Point& point) const final;
    Jump jumpBetween(const Point& before, const Point& after) const final;

private:
    virtual double steepnessOf(const Way& way) const = 0;

    std::shared_ptr<const Shape> body_;
};

/// μ₀ = 4πk/c².
double permeabilityOf(const World& world);

/// The B that bends the scene's typical particle on a radius of a quarter of the view. None if it has no
/// charge or stands still.
std::optional<double> fittingField(const Surroundings& around);
/// A round length near a share of the view's height.
double fittingLength(const Surroundings& around, double share);

/// An arrow on a conductor, along a unit `direction`.
void sketchCurrent(const Vec3& place, const Vec3& direction, const Canvas& canvas, Primitives& out);
/// A dot where a current comes up through the plane of a flat world, and a cross where it goes down.
void sketchPiercing(const Vec3& place, bool upward, const Canvas& canvas, Primitives& out);

} // namespace corpuscle::magnetics
