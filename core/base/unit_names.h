#pragma once

#include "core/base/units.h"

#include <QHash>

namespace corpuscle {

/// Every name that a unit may be made of, with its prefixes.
const QHash<QString, Unit>& unitNames();

void multiply(Unit& product, const Unit& factor, int power);

/// As parseUnit(), but for a unit as other people's files write it. Letter case may be wrong where that
/// leaves no doubt, and a mass or a momentum may be in eV, with c = 1.
Unit parseWrittenUnit(const QString& text, Dimension expected);

/// Whether parseWrittenUnit() would take it without changing the case of a letter.
bool isUnitOf(const QString& text, Dimension expected);

} // namespace corpuscle
