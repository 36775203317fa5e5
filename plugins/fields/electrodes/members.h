#pragma once

#include "core/api/context.h"
#include "plugins/fields/electrodes/panels/layout.h"

namespace corpuscle::bem {

/// The voltage that an electrode is held at: voltage + amplitude·cos(2π·frequency·t + phase) + waveform.
struct Supply {
    double voltage = 0, amplitude = 0, frequency = 0;
    /// In degrees.
    double phase = 0;
    QString waveform;

    bool operator==(const Supply&) const = default;
};

/// One body of a scene's electrodes, dielectrics and plates.
struct Member {
    enum class Surface { Absorb, Bounce, Pass };

    Body body;
    Surface surface = Surface::Absorb;
    Supply supply;
    /// Of an electrode that floats.
    std::optional<double> charge;
    /// The place of its part among the scene's forces.
    qsizetype force = 0;
};

/// The types of force that are solved for together.
const QStringList& memberTypes();

/// Those of one part. Throws InputError.
std::vector<Member> membersOf(const QString& type, const Values& values, const World& world);

/// All that a scene has switched on.
struct Apparatus {
    /// Their names differ.
    std::vector<Member> members;
    /// All that their charges for each volt follow from.
    QByteArray geometry;
    /// The particles that they act on; empty for all.
    QString group;
};

/// The first of a scene's parts speaks for all of them, and the others get nothing. Throws InputError.
std::optional<Apparatus> apparatusLedBy(const QString& type, const Values& values, const Context& context);

/// A key for a cache, of some parts and the files that they name.
QByteArray contentOf(const QJsonValue& values, const World& world);

} // namespace corpuscle::bem
