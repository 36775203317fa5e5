#pragma once

#include "core/base/unit_set.h"

#include <vector>

namespace corpuscle {

/// What the user has said about a file that does not say it itself.
struct ImportOptions {
    /// For the numbers that name no unit.
    UnitSet units;
    /// Of text, such as "windows-1252". If it is empty, text must be UTF-8 or have a byte order mark.
    QString encoding;
};

/// Finds the units of numbers that name none, and keeps track of what it had to assume. Make one for each
/// entry that is read.
class AssumedUnits {
public:
    /// `usual` are the format's own units, such as "length=mm,energy=GeV". SI fills in the rest.
    explicit AssumedUnits(const ImportOptions& options, const QString& usual = {});

    /// The user's unit, or else the usual one. `what` names the numbers, as a column's heading does. Ask once
    /// for a whole column.
    Unit unit(const QString& what, Dimension dimension);
    /// The same where the usual unit is a particular one.
    Unit unit(const QString& what, const NamedUnit& usual);
    /// The name of what unit() gave for `what`.
    QString nameFor(const QString& what) const;
    bool isAssumed(const QString& what) const;

    /// Throws InputError if the unit of `what` was assumed, and the size of `value` is not between the
    /// bounds. All three are in SI. Zero always passes.
    void checkPlausible(const QString& what, double value, double least, double most) const;

    /// What was assumed and how to change it; empty if nothing was.
    QStringList remarks() const;

private:
    struct Use {
        QString what;
        NamedUnit unit;
        bool assumed = false;
    };

    const Use* useOf(const QString& what) const;

    UnitSet chosen_, usual_;
    std::vector<Use> uses_;
};

} // namespace corpuscle
