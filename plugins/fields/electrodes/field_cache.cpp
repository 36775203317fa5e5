#include "plugins/fields/electrodes/field_cache.h"

#include "plugins/fields/electrodes/harmonic_series.h"

#include <atomic>

namespace corpuscle::bem {
namespace {

/// A series is taken about a point that is at least so many radii of its cell from any surface.
constexpr double standOff = 1.5;
/// Cells at a surface get a series only if they are smaller than this share of its body.
constexpr double largestAtSurface = 0.05;
constexpr std::size_t degreeAtSurface = 5;
/// So many halvings lead to a sharp edge or a very narrow gap, where the panels are summed for each point.
constexpr int deepest = 24;
/// Beyond 2 to this power times the layout's size, there is no field.
constexpr int levels = 60;
/// The cells are shifted by this share of the layout, so that none is centred on a surface by symmetry.
constexpr Vec3 shift{0.01234, 0.02171, 0.01573};

} // namespace

/// Two threads may make the same thing at once. One of the two is then dropped.
template <class T>
class FieldCache::Lazy {
public:
    ~Lazy() { delete made_.load(); }

    template <class Make>
    T& get(const Make& make) {
        if (T* known = made_.load(std::memory_order_acquire))
            return *known;
        std::unique_ptr<T> own = make();
        T* other = nullptr;
        return made_.compare_exchange_strong(other, own.get(), std::memory_order_acq_rel) ? *own.release()
                                                                                          : *other;
    }

private:
    std::atomic<T*> made_ = nullptr;
};

/// It is empty if the series does not converge well enough.
struct FieldCache::Fit {
    std::optional<HarmonicSeries> series;
};

/// The field on one side of a smooth surface goes on smoothly through it, so a cell that a surface cuts has a
/// series for each side, about a point on that side (Klöckner and others, J. Comput. Phys. 252, 332, 2013).
struct FieldCache::Cell {
    enum class Kind { Clear, AtSurface, TooLarge };

    Kind kind = Kind::Clear;
    Vec3 centre;
    double radius = 0;
    std::array<Vec3, 2> sides;
    std::array<Lazy<Fit>, 2> fits;
    std::array<Lazy<Cell>, 8> children;
};

FieldCache::FieldCache(std::shared_ptr<const Solution> solution, Charges charges, double volts, double noise)
    : solution_(std::move(solution)),
      charges_(std::move(charges)),
      volts_(volts),
      noise_(noise),
      rings_(solution_->mesh().panels()[0].isRing()),
      along_(solution_->layout().axis().value_or(unitVector(0))),
      outwards_(perpendicularsOf(along_)[0]),
      roots_(levels + 1) {}

FieldCache::~FieldCache() = default;
FieldCache::FieldCache(FieldCache&& other) noexcept = default;

PointField FieldCache::at(const Vec3& point) const {
    if (!rings_)
        return lookUp(point);
    const double along = dot(point, along_);
    const Vec3 out = point - along_ * along;
    const double radius = std::sqrt(squaredLength(out));
    const PointField turned = lookUp({along, radius, 0});
    return {turned.potential, along_ * dot(turned.field, along_) +
                                  out * (radius > 0 ? dot(turned.field, outwards_) / radius : 0)};
}

/// For rings, the coordinates are along the axis and away from it.
PointField FieldCache::lookUp(const Vec3& point) const {
    const Vec3 inSpace = rings_ ? along_ * point[0] + outwards_ * point[1] : point;
    const double size = solution_->layout().size();
    Vec3 middle = (rings_ ? Vec3{shift[0], 0, 0} : shift) * size;
    const double offset = largestComponent(point - middle) / size;
    if (!(offset < static_cast<double>(std::uint64_t{1} << levels)))
        return {};
    const int level = offset < 1 ? 0 : std::ilogb(offset) + 1;
    double half = std::ldexp(size, level);
    Lazy<Cell>* slot = &roots_[static_cast<std::size_t>(level)];

    for (int depth = 0; depth < deepest; ++depth) {
        Cell& cell = slot->get([&] { return makeCell(middle, half); });
        if (cell.kind != Cell::Kind::TooLarge) {
            const bool clear = cell.kind == Cell::Kind::Clear;
            const std::size_t side =
                clear || squaredLength(inSpace - cell.sides[0]) < squaredLength(inSpace - cell.sides[1]) ? 0
                                                                                                         : 1;
            if (const Fit& fit = cell.fits[side].get([&] { return makeFit(cell, side); });
                fit.series && (clear || sees(cell.sides[side], inSpace)))
                return fit.series->at(inSpace);
        }
        half /= 2;
        std::size_t child = 0;
        for (std::size_t axis = 0; axis < (rings_ ? 2U : 3U); ++axis) {
            const bool upper = point[axis] >= middle[axis];
            child = 2 * child + (upper ? 1 : 0);
            middle[axis] += upper ? half : -half;
        }
        slot = &cell.children[child];
    }
    return solution_->mesh().fieldAt(charges_, inSpace);
}

bool FieldCache::sees(const Vec3& from, const Vec3& to) const {
    const Layout& layout = solution_->layout();
    return std::ranges::all_of(layout.bodies(), [&](const Body& body) {
        return body.shape->crossings(from + layout.origin(), to + layout.origin()).isEmpty();
    });
}

std::unique_ptr<FieldCache::Cell> FieldCache::makeCell(const Vec3& middle, double half) const {
    const Layout& layout = solution_->layout();
    auto cell = std::make_unique<Cell>();
    cell->centre = middle;
    cell->radius = std::sqrt(3) * half;
    if (rings_) {
        // A series about a point on the axis has no radial field there, which rays near the axis need.
        const bool onAxis = middle[1] < 1.5 * half;
        cell->centre = along_ * middle[0] + outwards_ * (onAxis ? 0 : middle[1]);
        cell->radius = std::hypot(half, onAxis ? middle[1] + half : half);
    }
    cell->sides[0] = cell->centre;
    const auto [body, distance] = layout.nearestTo(cell->centre);
    if (distance >= standOff * cell->radius)
        return cell;
    const Vec3 foot = layout.bodies()[body].shape->nearest(cell->centre + layout.origin()) - layout.origin();
    const Vec3 normal = normalized(cell->centre - foot);
    cell->sides = {foot + normal * (standOff * cell->radius), foot - normal * (standOff * cell->radius)};
    cell->kind = cell->radius < largestAtSurface * layout.sizeOf(body) && normal != Vec3{}
                     ? Cell::Kind::AtSurface
                     : Cell::Kind::TooLarge;
    return cell;
}

std::unique_ptr<FieldCache::Fit> FieldCache::makeFit(const Cell& cell, std::size_t side) const {
    const Layout& layout = solution_->layout();
    const Mesh& mesh = solution_->mesh();
    const bool clear = cell.kind == Cell::Kind::Clear;
    const Vec3& centre = cell.sides[side];
    auto fit = std::make_unique<Fit>();
    if (!clear && layout.nearestTo(centre).distance < cell.radius)
        return fit;

    // A series that reaches beyond its sources magnifies their errors, so they are taken more finely.
    const Target target = clear ? Target{centre, mesh.separation() + 0.5, cell.radius}
                                : Target{centre, 2 * mesh.separation(), 0};
    const std::size_t degree = clear ? (noise_ > 1e-3 ? 7 : HarmonicSeries::highestDegree) : degreeAtSurface;
    HarmonicSeries series(mesh, charges_, target, cell.radius + length(centre - cell.centre), degree);

    // The second term is for where the field vanishes. It fades with distance as a quadrupole's potential
    // does.
    const double floor = 0.01 * volts_ * std::pow(std::min(1.0, layout.size() / length(centre)), 3);
    const double allowed = (clear ? noise_ : std::min(30 * noise_, std::max(noise_, 0.02))) *
                           (series.sizeOf(1) + 2 * series.sizeOf(2) + floor) / static_cast<double>(degree);
    if (std::max(series.sizeOf(degree), series.sizeOf(degree - 1) / 3) <= allowed) {
        series.trim(allowed / 10);
        fit->series = std::move(series);
    }
    return fit;
}

} // namespace corpuscle::bem
