#pragma once

#include "core/model/parameters/parameter.h"

namespace corpuscle {

/// A number that is worked out from a group of particles at each sample.
struct Observable {
    /// In the order of the choices.
    enum class Kind { Temperature, Size, VirialRatio, HalfMassRadius, Sum, Mean };

    static const Parameters& parameters();
    /// A number that changes when any of the definitions does; 0 for none.
    static double signatureOf(const QList<Values>& definitions);

    explicit Observable(const Values& definition);

    Kind kind;
    QString group;
    /// For files: its own name, or else its kind and group.
    QString key;
    /// The same for people.
    QString label;
    Dimension dimension;
};

} // namespace corpuscle
