#pragma once

#include "core/base/units.h"

namespace corpuscle {

enum class UnitSystem { Si, Particle, Astronomy, None };

struct DisplayUnit {
    QString symbol;
    Unit unit;

    QString format(double value, int digits) const;
};

/// The unit of `system` in which `magnitude` reads best.
DisplayUnit displayUnit(double magnitude, Dimension dimension, UnitSystem system);

/// The least of 1, 2, 5, 10, 20, … display units that is at least `value`.
double roundAbove(double value, Dimension dimension, UnitSystem system);

/// A number in the user's locale, with a short exponent: 1.6e-19.
QString formatNumber(double value, int digits);

/// For the screen, such as "5 µC". parseQuantity() reads it back.
QString formatQuantity(double value, Dimension dimension, UnitSystem system = UnitSystem::Si, int digits = 4);

} // namespace corpuscle
