#pragma once

#include "core/io/scene/overrides.h"

namespace corpuscle {

/// Far more than any cluster's queue would let through.
constexpr qint64 mostRuns = 1'000'000;

/// A setting that a sweep varies, and its values.
struct SweepAxis {
    QString path;
    QList<QJsonValue> values;
    /// If a range was given with units, its values are numbers in this SI unit.
    QString unit;

    /// With the unit, so that the setting checks it.
    Override changeAt(qsizetype place) const;

    /// From PATH=V1,V2,… or PATH=FROM:TO:COUNT, which :log may follow. Throws InputError.
    static SweepAxis parse(const QString& text);
};

} // namespace corpuscle
