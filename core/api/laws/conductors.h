#pragma once

#include "core/api/bodies.h"
#include "core/api/part.h"
#include "core/api/view/field.h"

namespace corpuscle {

struct ElectrodeReading {
    QString name;
    /// The place among the scene's forces of the part that it belongs to.
    qsizetype force = 0;
    double voltage = 0, charge = 0;
    /// Its row of Maxwell's matrix: the charge that it gains for each volt on each electrode, with the others
    /// grounded. Electrodes that touch share their voltage, and so have the same column.
    std::vector<double> capacitances;
};

/// A field source that is made of charged surfaces, and can say what is on them while the particles are
/// where `bodies` has them. Any of these may take seconds the first time.
class Conductors : public virtual Interaction {
public:
    virtual std::vector<ElectrodeReading> readings(const Bodies& bodies) const = 0;
    /// As in Field.
    virtual Field::Apparatus apparatus(const Bodies& bodies) const = 0;
    virtual std::vector<Field::ChargedFacet> surfaceCharge(const Bodies& bodies) const = 0;
};

} // namespace corpuscle
