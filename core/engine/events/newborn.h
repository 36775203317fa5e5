#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/events/segment.h"

namespace corpuscle {

/// Gives newborn particles what the forces would have done to them since their births, to second order.
/// Returns the kinetic energy and the momentum that they have gained.
Amount catchUp(Particles& particles, std::span<const SegmentOutcome::Newborn> newborn, double time,
               ForceModel& forces, const World& world);

/// Throws RunError if they are too many and too large for a closed box. Products are as large as their
/// parents, so a cascade can overfill it, and would then only grind to a halt.
void checkRoomFor(const Particles& particles, const World& world);

/// The broods of the particles, without those who have parted from their sisters. Nobody leaves within two
/// steps of being born, since a step could not follow a force from so close. Steps that shorten themselves
/// can follow the shots of a gun, which then `partAtOnce`.
Column<ParticleId> broodsAfterParting(const Particles& particles, const Phase& phase, double step,
                                      bool partAtOnce, std::span<const ParticleId> embedded,
                                      const World& world);

} // namespace corpuscle
