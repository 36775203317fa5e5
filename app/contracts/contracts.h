#pragma once

#include "core/api/registry.h"

namespace corpuscle {

/// What every extension of some families must keep.
struct Contract {
    QString name;
    QList<Family> families;
    /// Throws Error if it is broken. Limits on numerical error are multiplied by `leniency`.
    std::function<void(const Registry&, const Extension&, double leniency)> check;
};

QList<Contract> contracts();

} // namespace corpuscle
