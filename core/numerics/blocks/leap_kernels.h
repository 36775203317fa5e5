#pragma once

#include "core/base/vectors.h"

// The kicks, drifts and turns of a block of particles that stays in the first-level cache.

namespace corpuscle {

struct Block {
    static constexpr std::size_t capacity = 256;
    /// A little longer, so that the columns do not compete for the same sets of the cache.
    struct alignas(simdBlock * sizeof(double)) Column : std::array<double, capacity + simdBlock> {};
    using Triple = std::array<Column, 3>;

    /// The columns are padded with particles that cannot move.
    std::size_t count = 0;
    double inverseLightSpeed = 0;

    Triple position{}, momentum{};
    Column properTime{}, mass{}, inverseMass{}, charge{};
    /// 0 for a particle that is pinned, and else 1 and its charge.
    Column mobility{}, freeCharge{};
    /// With relativity on, 1/(γm), and the same with the γ of Boris's rotation.
    Column inverseInertia{}, weight{};
    Triple field{};
    /// In the middle of a kick.
    Triple midMomentum{}, midVelocity{};
};

/// The times of the kicks between two drifts: one closes a leap, and one opens the next. They stay apart, so
/// that it makes no difference where a run of leaps is broken off.
struct Kicks {
    double closing = 0, opening = 0;
};

/// Kicks by `force` unless that is null, drifts for the time `flight`, and ages the particles by `leap` ÷ γ.
void kickAndDrift(Block& block, const Block::Triple* force, const Kicks& kicks, double flight, double leap);

/// After half of a drift of `leap`, finds the weights for the block's field, and moves the particles to where
/// those put the middle. Returns whether the field must be taken again there.
bool findWeights(Block& block, double leap, bool first);

/// Boris's rotation about the block's field, and the other half of the drift. With a `next` leap, it goes on
/// as kickAndDrift() would without a force, to the middle of that. Returns the momentum that was taken.
Vec3 turnAndDrift(Block& block, double leap, double next);

/// Sets the momenta and velocities at the middle of a kick. Returns whether they have changed.
bool aimKick(Block& block, const Block::Triple& force, double duration);

/// Over the particles that can move.
Vec3 sumOverFree(const Block& block, const Block::Triple& vectors);
/// Over all particles.
double sumOverAll(const Block& block, const Block::Column& values);
/// The work of one `part` of the force in each of the two kicks that are to come.
Kicks workOf(const Block& block, const Block::Triple& part, const Block::Triple& force, const Kicks& kicks);

/// sum = a + b. It may be one of them.
void add(const Block& block, Block::Triple& sum, const Block::Triple& a, const Block::Triple& b);
/// Multiplies by the factors, and gives 0 where those are, even for a value that is not finite.
void scale(const Block& block, Block::Column& values, const double* factors);

/// Sets `inverseMass`.
void invertMasses(Block& block);

} // namespace corpuscle
