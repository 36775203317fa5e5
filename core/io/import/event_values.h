#pragma once

#include "core/io/import/archive.h"

namespace corpuscle {

/// Numbers that describe each event of a file: first those that follow from its particles, in GeV and e, and
/// then the file's own columns.
struct EventValues {
    /// For each name, a number for each event that could be read; NaN where it has none.
    std::vector<std::vector<double>> columns;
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

/// One column's numbers, for the events that pass every cut.
std::vector<double> passing(const EventValues& values, std::size_t column, const std::vector<EventCut>& cuts);

} // namespace corpuscle
