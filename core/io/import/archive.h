#pragma once

#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// More events or frames than this in one file are refused.
constexpr std::size_t mostEntries = 20'000'000;

/// One event or frame, in SI.
struct ArchiveEntry {
    Particles particles;
    /// The column of momenta holds velocities, which the scene's own laws are to convert.
    bool byVelocity = false;
    /// The scene's settings and clock as JSON, as far as the file gives them.
    QJsonObject description;
    /// A number for each of Archive::columns(); NaN where there is none.
    std::vector<double> values;
    /// What was assumed or left out.
    QStringList remarks;
};

/// An open file of events or frames, which are read one at a time and on any thread.
class Archive {
public:
    enum class Kind { Events, Frames };

    virtual ~Archive() = default;

    virtual Kind kind() const = 0;
    virtual std::size_t size() const = 0;
    /// `index` is below size(). Throws InputError.
    virtual ArchiveEntry read(std::size_t index) const = 0;
    /// The names of the numbers that the file holds for each event.
    virtual QStringList columns() const { return {}; }
};

/// The entry that `index` means, counting from the end if it is negative. Throws InputError.
std::size_t resolveIndex(std::int64_t index, std::size_t size);

/// Throws InputError past mostEntries.
void checkEntryCount(std::size_t count);

/// The scene of one entry, with settings that fit it where the file has none. Throws InputError.
Scene sceneOf(const Archive& archive, std::size_t index, Reading& reading);

/// The same for particles from a collision, in a magnetic field along the beam.
Scene eventScene(const Particles& particles, Reading& reading);

/// Gives the scene of an event another field, in tesla, and leaves its scale alone.
Override withEventField(double field);
double usualEventField();

/// How long an event's scene must run for a typical track to cross the view.
double crossingTime(const Settings& settings);

} // namespace corpuscle
