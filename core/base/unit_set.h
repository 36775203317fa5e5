#pragma once

#include "core/base/units.h"

#include <QMap>

#include <optional>

namespace corpuscle {

struct NamedUnit {
    QString name;
    Unit unit;
};

/// The units of some kinds of quantity, from which those of others follow.
class UnitSet {
public:
    UnitSet() = default;
    /// Reads a list such as "length=au,time=d,mass=Msun". It may begin with one of setNames(), and a unit may
    /// have a factor, as in "length=3.4 Å". Throws InputError.
    explicit UnitSet(const QString& text);

    /// LAMMPS's sets of units.
    static QStringList setNames();

    /// As it was written.
    const QString& text() const { return text_; }
    bool isEmpty() const { return units_.isEmpty(); }

    /// Nothing unless it was given, or follows from those that were.
    std::optional<NamedUnit> find(Dimension dimension) const;
    /// The same, but what is missing comes from `usual`, or else from SI.
    NamedUnit find(Dimension dimension, const UnitSet& usual) const;

private:
    void add(const QString& item);
    std::optional<NamedUnit> implied(Dimension dimension) const;

    QString text_;
    /// By kind, such as "length".
    QMap<QString, NamedUnit> units_;
};

} // namespace corpuscle
