#pragma once

#include "core/base/color.h"

namespace corpuscle {

struct Element {
    QString symbol;
    /// The standard atomic weight, or else the mass of a long-lived isotope, in kilograms.
    double mass = 0;
    /// As chemists draw it; 0 if they have no usual colour.
    Color color = 0;
};

/// By its atomic number, or by a symbol in any case that a site's number may follow, as in "CL2". Else null.
const Element* findElement(const QString& label);

/// The same for the name of an atom in a protein or a force field, where CA is a carbon and OG an oxygen.
const Element* elementOfAtomName(const QString& name);

} // namespace corpuscle
