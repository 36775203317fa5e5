#include "plugins/fields/electrodes/panels/mesh.h"

#include "core/base/parallel.h"
#include "plugins/fields/electrodes/panels/immersion.h"
#include "plugins/fields/electrodes/panels/point_sums.h"

namespace corpuscle::bem {
namespace {

/// They take 0.8 kB each, and few of them are ever needed.
constexpr double mostPiecesKept = 2e5;

/// Says what else is where the node is.
void placeAmongOthers(Node& node, std::size_t body, const Layout& layout) {
    const std::optional<double> inside = layout.bodies()[body].permittivity;
    node.permittivity = layout.permittivityAt(node.position);
    if (inside) {
        node.contrast = (*inside - node.permittivity) / (*inside + node.permittivity);
        node.covered = layout.dielectricAt(node.position) > body;
    }
    for (std::size_t other = 0; other < layout.bodies().size(); ++other) {
        const bool joined = !inside && other < body && layout.conductorOf(other) == layout.conductorOf(body);
        if (other == body || (!inside && !joined) || !layout.isOn(other, node.position))
            continue;
        // A dielectric that lies against another body is taken to leave an infinitely thin gap.
        if (inside)
            node.inset = 1e-4 * std::min(std::sqrt(node.area), layout.bodies()[body].shape->scale());
        else
            node.covered = true;
    }
}

} // namespace

std::size_t countNodes(std::span<const Panel> panels) {
    std::size_t count = 0;
    for (const Panel& panel : panels)
        count += panel.nodes();
    return count;
}

Mesh::Mesh(const Layout& layout, std::vector<Panel> panels, double separation)
    : panels_(std::move(panels)),
      places_(panels_.size()),
      nodes_(countNodes(panels_)),
      separation_(separation) {
    for (std::size_t k = 1; k < panels_.size(); ++k)
        places_[k].first = places_[k - 1].first + panels_[k - 1].nodes();
    parallelRanges(panels_.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t k = begin; k < end; ++k) {
            const Panel& panel = panels_[k];
            Place& place = places_[k];
            place.extent = panel.extentOf();
            place.pieces.reset(panel, std::ilogb(mostPiecesKept / static_cast<double>(panels_.size())));
            // Two nodes need about twice the distance that four do.
            const auto lengthAlong = [&](std::size_t side) {
                return place.extent.lengths[side] * (panel.spans[side].order == 2 ? 2 : 1);
            };
            place.reach = panel.isRing()
                              ? HUGE_VAL
                              : separation * std::max(place.extent.radius,
                                                      std::hypot(lengthAlong(0), lengthAlong(1)) / 2);
            const auto means = meanPermittivities(panel, layout);
            for (std::size_t j = 0; j < panel.nodes(); ++j) {
                const Vec3 element = panel.areaElement(panel.sharesOf(j));
                Node& node = nodes_[place.first + j];
                node = {panel.pointAt(panel.sharesOf(j)), normalized(element),
                        length(element) * panel.weightOf(j), k};
                placeAmongOthers(node, panel.body, layout);
                node.atJunction = means.has_value();
                if (means && !node.contrast)
                    node.permittivity = (*means)[j];
            }
            for (std::size_t j = 0; j < Piece::points; ++j)
                for (std::size_t axis = 0; axis < 3; ++axis)
                    place.position[axis][j] =
                        nodes_[place.first + (j < panel.nodes() ? j : 0)].position[axis];
        }
    });
}

Influence Mesh::influenceOf(std::size_t panel, const Vec3& point, const Vec3& direction,
                            std::optional<std::size_t> own) const {
    const Target target{point, separation_};
    if (!isFar(panel, target))
        return places_[panel].pieces.influenceAt(target, direction, own);
    Influence influence;
    inverseDistances(places_[panel].position[0].data(), point.data(), 0, influence.potential.data(),
                     direction != Vec3{} ? direction.data() : nullptr, influence.field.data());
    return influence;
}

void Mesh::forEachBatch(const Charges& charges, const Target& target, const Batch& visit) const {
    alignas(64) std::array<Piece::Column, 3> position{};
    Piece::Column charge{};
    std::size_t filled = 0;
    const auto flush = [&] {
        for (; filled < Piece::points; ++filled) {
            for (Piece::Column& column : position)
                column[filled] = column[0];
            charge[filled] = 0;
        }
        visit(position, charge);
        filled = 0;
    };
    for (std::size_t k = 0; k < panels_.size(); ++k) {
        const double* own = &charges[firstNodeOf(k)];
        if (!isFar(k, target)) {
            places_[k].pieces.forEach(
                target, [&](const Piece& piece) { visit(piece.position, piece.chargesFrom(own)); });
            continue;
        }
        if (panels_[k].nodes() == Piece::points) {
            Piece::Column whole;
            std::copy_n(own, Piece::points, whole.begin());
            visit(places_[k].position, whole);
            continue;
        }
        if (filled + panels_[k].nodes() > Piece::points)
            flush();
        for (std::size_t j = 0; j < panels_[k].nodes(); ++j, ++filled) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                position[axis][filled] = nodes_[firstNodeOf(k) + j].position[axis];
            charge[filled] = own[j];
        }
    }
    if (filled > 0)
        flush();
}

PointField Mesh::fieldAt(const Charges& charges, const Vec3& point) const {
    std::array<Piece::Column, 4> sums{};
    forEachBatch(charges, {point, separation_}, [&](const auto& position, const Piece::Column& charge) {
        addPointFields(position[0].data(), charge.data(), point.data(), panels_[0].leastSquare(),
                       sums[0].data());
    });
    PointField sum;
    for (std::size_t k = 0; k < Piece::points; ++k)
        sum = {sum.potential + sums[3][k], sum.field + vectorAt(sums, k)};
    return sum;
}

} // namespace corpuscle::bem
