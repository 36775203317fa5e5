#include "plugins/fields/electrodes/surface_picture.h"

#include "core/model/geometry/pieces.h"

namespace corpuscle::bem {

std::vector<Field::ChargedFacet> facetsOf(const Solution& solution, const Charges& charges, double factor) {
    constexpr double wanted = 3000, aroundRing = 48;
    const Mesh& mesh = solution.mesh();
    const auto count = static_cast<double>(mesh.panels().size());
    const bool rings = mesh.panels()[0].isRing();
    const int along = static_cast<int>(
        std::clamp(rings ? wanted / aroundRing / count : std::sqrt(wanted / count), rings ? 2.0 : 1.0, 16.0));
    const int across = rings ? static_cast<int>(aroundRing) : along;

    std::vector<Field::ChargedFacet> facets;
    for (std::size_t index = 0; index < mesh.panels().size(); ++index) {
        const Panel& panel = mesh.panels()[index];
        const Node& node = mesh.nodes()[mesh.firstNodeOf(index)];
        for (int i = 0; i < along; ++i)
            for (int k = 0; k < across; ++k) {
                const auto sharesAt = [&](double u, double v) {
                    return std::array{(i + u) / along, (k + v) / across};
                };
                const auto corner = [&](double u, double v) {
                    return panel.pointAt(sharesAt(u, v)) + solution.layout().origin();
                };
                const Vec3 element = panel.areaElement(sharesAt(0.5, 0.5));
                const double density =
                    panel.chargeAt(sharesAt(0.5, 0.5), &charges[mesh.firstNodeOf(index)]) / length(element);
                for (Triangle corners : {Triangle{corner(0, 0), corner(1, 0), corner(1, 1)},
                                         Triangle{corner(0, 0), corner(1, 1), corner(0, 1)}}) {
                    // A side that is graded towards its far end runs backwards.
                    const double facing = dot(areaNormal(corners), element);
                    if (facing < 0)
                        std::swap(corners[1], corners[2]);
                    if (facing != 0)
                        facets.push_back({corners,
                                          factor * density *
                                              (node.contrast ? 1
                                                             : solution.layout().permittivityAt(
                                                                   panel.pointAt(sharesAt(0.5, 0.5)))),
                                          !node.contrast});
                }
            }
    }
    return facets;
}

} // namespace corpuscle::bem
