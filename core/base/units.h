#pragma once

#include "core/base/dimension.h"

#include <QLocale>

namespace corpuscle {

/// factor · 10^decade in SI. The decade is kept apart so that "5 uC" is exactly the double 5e-6.
struct Unit {
    Dimension dimension;
    double factor = 1;
    int decade = 0;

    double toSi(double value) const;
    double fromSi(double value) const;
};

/// Reads a product such as "MeV/c^2" or "N·m²/C²". Throws InputError.
Unit parseUnit(QStringView text);

/// The same, and it must measure `expected`.
Unit parseUnit(QStringView text, Dimension expected);

/// Reads a number with an optional unit into SI. Both the point and `locale`'s decimal sign are taken.
double parseQuantity(QStringView text, Dimension expected, const QLocale& locale = QLocale::c());
/// The same with a unit of any dimension, and the user's own decimal sign.
double parseAnyQuantity(QStringView text);

/// The SI unit as files write it, such as "kg*m/s"; empty for a pure number.
QString siUnit(Dimension dimension);

} // namespace corpuscle
