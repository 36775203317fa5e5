#pragma once

#include "plugins/formats/atoms/atom_archive.h"

namespace corpuscle {

/// What the second line of a frame says, in extended XYZ or as CP2K, i-PI and LAMMPS write it.
class XyzComment {
public:
    /// What is assumed goes into `remarks`, apart from units(). Throws InputError, as the other methods do.
    XyzComment(const QString& line, const ImportOptions& options, QStringList& remarks);

    /// The value of a key, which is given in lower case; null if the line lacks it.
    QString value(const QString& key) const { return pairs_.value(key); }
    /// Whether the labels are the numbers of LAMMPS's types, unless they are words.
    bool isFromLammps() const;

    const Unit& lengthUnit() const { return length_; }
    /// The unit that `key` names, or else that of the file's set of units, the user's, or the usual one.
    Unit unit(const QString& key, Dimension dimension);
    const AssumedUnits& units() const { return units_; }

    /// In seconds.
    std::optional<double> time();
    std::optional<Cell> cell();

private:
    QString generalUnit() const;
    Unit findLengthUnit();
    Unit namedUnit(const QString& text, Dimension dimension);
    NamedUnit usualUnit(Dimension dimension) const;
    std::optional<Cell> extendedCell();
    std::optional<Cell> ipiCell();

    QString line_;
    QHash<QString, QString> pairs_;
    const ImportOptions& options_;
    QStringList& remarks_;
    AssumedUnits units_;
    /// LAMMPS's, if the line names one.
    UnitSet set_;
    /// Whether the line speaks of atomic units.
    bool atomic_ = false;
    Unit length_;
};

} // namespace corpuscle
