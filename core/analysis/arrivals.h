#pragma once

#include "core/model/scene/scene.h"

#include <stop_token>
#include <unordered_set>

namespace corpuscle {

/// The names under which a scene's hits are, or will be, recorded. Those of its processes come first.
QStringList placesOf(const Scene& scene);

/// The one that the chart settings choose, or else the first; empty if there is none.
QString chosenPlace(const Scene& scene);

/// The first hit of each particle on one detector, electrode or wall, and the particles that were launched.
class Arrivals {
public:
    struct Hit {
        Vec3 position, direction;
        double time = 0, flightTime = 0;
    };

    /// Reads only the events that are new since it was last asked. It is incomplete after a request to stop.
    /// Throws Error.
    void follow(const Scene& scene, const QString& place, const std::stop_token& stop = {});

    /// In order of time.
    const std::vector<Hit>& hits() const { return hits_; }
    /// When each shot of a gun was fired.
    const std::vector<double>& shots() const { return shots_; }
    /// The particles that no event has made, but for those that were pinned at the start.
    std::size_t placed() const { return placed_; }
    std::size_t launched() const { return placed_ + shots_.size(); }

private:
    QString place_;
    EventHistory seen_;
    std::unordered_set<ParticleId> arrived_;
    std::vector<Hit> hits_;
    std::vector<double> shots_;
    std::size_t placed_ = 0;
};

/// The mean of some values, and their rms distance from it.
struct Spread {
    double mean = 0, rms = 0;
};

Spread spreadOf(std::span<const double> values);

/// Two unit vectors across the beam. If the hits lie in a plane of constant x, y or z, they are the other two
/// axes, and otherwise they are at right angles to the hits' mean direction.
std::array<Vec3, 2> spotPlaneOf(std::span<const Arrivals::Hit> hits);

} // namespace corpuscle
