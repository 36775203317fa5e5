#pragma once

#include "core/api/bodies.h"
#include "core/model/scene/world.h"

#include <optional>

namespace corpuscle {

/// Bodies about a central mass, in Jacobi's coordinates: each is reckoned from the barycentre of the central
/// body and the planets within its own orbit, or from the central body alone if that is pinned.
///
/// Each body has a lane in padded columns. The planets, which are all that pull, come first and in the order
/// of their pericentres. Tracers follow, in blocks that share a level, which is the number of planets within.
/// A spare lane holds a far circular orbit that nothing disturbs.
struct Orbits {
    enum Column : std::size_t {
        Position,
        Velocity = 3,
        ProperTime = 6,
        /// The ring within which it stays until the next survey, and the Risk that the survey has found.
        Inner,
        Outer,
        Risk,
        /// 1 for a tracer that has been handed over. Its coordinates are the true ones.
        Held,
        /// −1 for a spare lane.
        Row,
        Level,
        // The others follow from those above, and are not saved.
        /// G times its own mass, and times all that it circles.
        Gm,
        Mu,
        /// Its share of that mass, and 1/G of the rest. Both are 0 about a pin.
        Share,
        Recoil,
        /// The share by which its ring is wider than its orbit.
        Margin,
        /// 1, or 0 for a lane that is spare or held, which gets no kicks.
        Live,
        Columns
    };

    /// What the central body and the lanes together are reckoned from, in the world.
    struct Barycentre {
        Vec3 position, velocity;
    };

    /// The heaviest body, if one is so heavy that the others circle it, and if they are all free to.
    static std::optional<std::size_t> centralRow(const Bodies& bodies);

    /// Gives each body a lane. `velocities` are theirs.
    void arrange(const Bodies& bodies, const ConstVectors& velocities, std::size_t row, const World& world,
                 double step);
    /// Fills the columns that are not saved.
    void weigh(const Bodies& bodies, double gravitationalConstant);
    void hold(std::size_t lane, bool held);
    std::vector<std::size_t> heldLanes() const;
    /// Takes a position, a velocity and a proper time from a lane of another.
    void copyBody(std::size_t lane, const Orbits& from, std::size_t theirs);

    /// From positions, velocities or accelerations by row to those by lane. Returns the barycentre's.
    Vec3 toJacobi(const ConstVectors& byRow, const Vectors& byLane) const;
    void fromJacobi(const ConstVectors& byLane, const Vec3& ofBarycentre, const Vectors& byRow) const;
    /// Sets the origin of each level, as seen from the central body.
    void findOrigins(const ConstVectors& byLane, std::vector<Vec3>& origins) const;

    double* operator[](Column column) { return values.data() + column * lanes; }
    const double* operator[](Column column) const { return values.data() + column * lanes; }
    Vectors vectors(Column first) { return columnsAt((*this)[first], lanes); }
    ConstVectors vectors(Column first) const {
        return {
            {{(*this)[first], lanes}, {(*this)[first] + lanes, lanes}, {(*this)[first] + 2 * lanes, lanes}}};
    }
    bool hasBody(std::size_t lane) const { return (*this)[Row][lane] >= 0; }
    std::size_t rowOf(std::size_t lane) const { return static_cast<std::size_t>((*this)[Row][lane]); }
    std::size_t levelOf(std::size_t lane) const { return static_cast<std::size_t>((*this)[Level][lane]); }
    bool anyTracers() const { return lanes > padded(planets); }
    /// Whether gravity alone would leave each on its conic.
    bool unperturbed() const { return perLightSquared == 0 && planets + (anyTracers() ? 1 : 0) <= 1; }

    std::size_t central = 0, planets = 0, lanes = 0;
    Barycentre barycentre;
    double centralProperTime = 0;
    /// The radius of the orbit in spare lanes.
    double farAway = 0;
    AlignedDoubles values;

    double centralGm = 0;
    bool pinned = false;
    /// 1/c², or 0 without relativity.
    double perLightSquared = 0;
};

} // namespace corpuscle
