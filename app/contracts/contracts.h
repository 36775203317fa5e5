#pragma once

#include "app/contracts/trial.h"

namespace corpuscle {

/// What every extension of some families must keep.
struct Contract {
    QString name;
    QList<Family> families;
    /// Throws Error if it is broken.
    std::function<void(const Trial&)> check;
    /// If it is only for some of them.
    std::function<bool(const Trial&)> condition;

    bool appliesTo(const Trial& trial) const {
        return families.contains(trial.extension.family) && (!condition || condition(trial));
    }
};

/// All of them, those for forces and fields included.
QList<Contract> contracts();
QList<Contract> forceContracts();

} // namespace corpuscle
