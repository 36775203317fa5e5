#pragma once

#include "plugins/fields/electrodes/solution.h"

namespace corpuscle::bem {

/// A particle that induces charge. Its place is measured from the layout's origin, and its charge is times
/// Coulomb's constant.
struct PointCharge {
    Vec3 position;
    double charge = 0;
    /// Its radius or the softening length. Its image is not resolved any more finely.
    double radius = 0;

    bool operator==(const PointCharge&) const = default;
};

/// Whether their images would change any potential by 3% of what the tolerance allows beside `volts`, which
/// is about the error of the electrodes' own field.
bool imagesMatter(std::span<const PointCharge> sources, const Layout& layout, double volts, double tolerance);

/// The panels for the charge that these induce. A few particles have panels as fine as their distance from
/// each surface. A crowd has the same even panels wherever its members are.
std::vector<Panel> panelsFor(std::span<const PointCharge> sources, const Solution& coarse, double volts,
                             double tolerance);
std::vector<Panel> evenPanels(const Solution& coarse);

/// What they induce with all conductors grounded, on a solution that has kept its equations.
Charges inducedBy(std::span<const PointCharge> sources, const Solution& solution);

} // namespace corpuscle::bem
