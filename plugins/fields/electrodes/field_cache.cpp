#include "plugins/fields/electrodes/field_cache.h"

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

/// It is empty if the series does not converge well enough.
struct FieldCache::Fit {
    std::optional<HarmonicSeries> series;
};

/// The field on one side of a smooth surface goes on smoothly through it, so a cell that a surface cuts has a
/// series for each side, about a point on that side (Klöckner and others, J. Comput. Phys. 252, 332, 2013).
struct FieldCache::Cell {
    enum class Kind { Clear, AtSurface, TooLarge };

    Kind kind = Kind::Clear;
    /// The nearest.
    std::size_t body = 0;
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
      roots_(levels + 1) {
    if (const Vec3 axis = solution_->layout().axis().value_or(Vec3()); rings_)
        axes_ = {perpendicularsOf(axis)[0], perpendicularsOf(axis)[1], axis};
}

FieldCache::~FieldCache() = default;
FieldCache::FieldCache(FieldCache&& other) noexcept = default;

PointField FieldCache::at(const Vec3& point, Hint& hint) const {
    const auto find = [&](const Vec3& where) {
        return largestComponent(where - hint.middle) < hint.half ? hint.series->at(where)
                                                                 : lookUp(where, hint);
    };
    if (!rings_)
        return find(point);
    const double along = dot(point, axes_[2]);
    const Vec3 out = point - axes_[2] * along;
    const double radius = std::sqrt(squaredLength(out));
    const PointField turned = find({radius, 0, along});
    return {turned.potential, axes_[2] * turned.field[2] + out * (radius > 0 ? turned.field[0] / radius : 0)};
}

/// The components are along the axes.
PointField FieldCache::lookUp(const Vec3& point, Hint& hint, bool mayBeOnSurface) const {
    const double size = solution_->layout().size();
    Vec3 middle = (rings_ ? Vec3{0, 0, shift[2]} : shift) * size;
    const double offset = largestComponent(point - middle) / size;
    if (!(offset < static_cast<double>(std::uint64_t{1} << levels)))
        return {};
    const int level = offset < 1 ? 0 : std::ilogb(offset) + 1;
    double half = std::ldexp(size, level);
    const Lazy<Cell>* slot = &roots_[static_cast<std::size_t>(level)];

    // Whether all points of the cell come this way.
    bool alike = true;
    for (int depth = 0; depth < deepest; ++depth) {
        Cell& cell = slot->get([&] { return makeCell(middle, half); });
        if (cell.kind != Cell::Kind::TooLarge) {
            const bool clear = cell.kind == Cell::Kind::Clear;
            if (!clear && mayBeOnSurface && solution_->layout().isOn(cell.body, inSpace(point)))
                return strongerBeside(point, cell, hint);
            const std::size_t side = clear || dot(inSpace(point) * 2 - cell.sides[0] - cell.sides[1],
                                                  cell.sides[0] - cell.sides[1]) > 0
                                         ? 0
                                         : 1;
            alike &= clear;
            if (const Fit& fit = cell.fits[side].get([&] { return makeFit(cell, side); });
                fit.series && (clear || sees(cell.sides[side], inSpace(point)))) {
                hint = {middle, alike ? half * (1 - 1e-6) : 0, &*fit.series};
                return fit.series->at(point);
            }
        }
        half /= 2;
        std::size_t child = 0;
        for (std::size_t axis = 0; axis < 3; axis += rings_ ? 2 : 1) {
            const bool upper = point[axis] >= middle[axis];
            child = 2 * child + (upper ? 1 : 0);
            middle[axis] += upper ? half : -half;
        }
        slot = &cell.children[child];
    }
    const auto [potential, field] = solution_->mesh().fieldAt(charges_, inSpace(point));
    return {potential, {dot(field, axes_[0]), dot(field, axes_[1]), dot(field, axes_[2])}};
}

/// On a surface, as where a cathode emits, the field is that of the side on which it is stronger.
PointField FieldCache::strongerBeside(const Vec3& point, const Cell& cell, Hint& hint) const {
    const Vec3 across = cell.sides[0] - cell.sides[1];
    const Vec3 offset = Vec3{dot(across, axes_[0]), dot(across, axes_[1]), dot(across, axes_[2])} * 1e-6;
    const auto beside = [&](Vec3 where) {
        where[0] = rings_ ? std::abs(where[0]) : where[0];
        return lookUp(where, hint, false);
    };
    return std::ranges::max({beside(point + offset), beside(point - offset)}, {},
                            [](const PointField& at) { return squaredLength(at.field); });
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
        const bool onAxis = middle[0] < 1.5 * half;
        cell->centre = inSpace({onAxis ? 0 : middle[0], 0, middle[2]});
        cell->radius = std::hypot(half, onAxis ? middle[0] + half : half);
    }
    cell->sides[0] = cell->centre;
    const auto [body, distance] = layout.nearestTo(cell->centre);
    cell->body = body;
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
    HarmonicSeries series(mesh, charges_, target, axes_, cell.radius + length(centre - cell.centre), degree);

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
