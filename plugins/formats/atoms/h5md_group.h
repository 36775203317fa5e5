#pragma once

#include "plugins/formats/atoms/h5md_element.h"

#include <map>

namespace corpuscle {

/// A group under /particles of another program's file. Only its positions must be sound.
struct H5mdGroup {
    /// Throws InputError.
    H5mdGroup(const hdf5::Reader& file, const QString& groupName);

    QString path() const { return "/particles/" + name; }
    /// Null if the group lacks it, or it is unfit.
    const H5mdElement* find(const QString& key) const;

    QString name;
    H5mdElement position;
    /// The others that we use, by their paths within the group.
    std::map<QString, H5mdElement> elements;
    /// The species, if they are a list of texts.
    QStringList speciesNames;
    /// Nothing if the box does not say.
    std::optional<std::array<bool, 3>> periodic;
    /// Whether it has a box that cannot be read.
    bool boxIsUnfit = false;
    /// Whether its velocities are ASE's, whatever their label says.
    bool fromZnH5md = false;
    /// What MDAnalysis has carried over from a recording of ours, without the units kg and J.
    struct Recorded {
        H5mdElement masses;
        hdf5::Array kineticEnergies;
    };
    std::optional<Recorded> recorded;
    /// What was left out, and why.
    QStringList remarks;
};

/// Whether the file names this program as its creator, in any case.
bool isWrittenBy(const hdf5::Reader& file, const QString& program);

/// Runs `work`. If that finds bad input, the cause goes into `remarks`, and the result is false.
bool tryReading(QStringList& remarks, const std::function<void()>& work);

} // namespace corpuscle
