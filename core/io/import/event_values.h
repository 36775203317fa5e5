#pragma once

#include "core/io/import/archive.h"

namespace corpuscle {

/// Numbers that describe each event of a file: first those that follow from its particles, in GeV and e, and
/// then the file's own columns.
struct EventValues {
    /// For each name, a number for each event that could be read; NaN where it has none.
    std::vector<std::vector<double>> columns;
    /// What the file says that each of those events counts for.
    std::vector<double> weights;
    std::size_t unreadable = 0;
    /// Why the first of those could not be read.
    QString problem;
};

QStringList eventValueNames(const Archive& archive);

/// Reads every event. Throws Cancelled.
EventValues eventValuesOf(const Archive& archive, const Progress& progress = {});

/// Keeps the events whose value in `column` lies in a range. Equal ends keep everything.
struct EventCut {
    std::size_t column = 0;
    double from = 0, to = 0;
};

/// Numbers, and what each of them counts for.
struct WeightedValues {
    std::vector<double> values, weights;
    /// How many more would have passed, but have no number for a weight.
    std::size_t withoutWeight = 0;
};

/// One column's numbers, for the events that pass every cut. `weights` has a number for each event, or none
/// if each counts as 1.
WeightedValues passing(const EventValues& values, std::size_t column, const std::vector<EventCut>& cuts,
                       std::span<const double> weights);

} // namespace corpuscle
