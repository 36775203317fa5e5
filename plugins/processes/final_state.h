#pragma once

#include "core/base/random_stream.h"
#include "core/model/events/event.h"
#include "core/model/scene/world.h"
#include "core/numerics/four_momentum.h"

#include <QVarLengthArray>

namespace corpuscle {

/// The products of a decay or a reaction, while they are being chosen. Energies are masses, as with c = 1.
class FinalState {
public:
    /// Throws InputError if a world has no relativity.
    static const World& checked(const World& world);

    /// Throws RunError if an incoming particle lacks the charge of its species, since its products could not
    /// conserve that.
    FinalState(const World& world, const Event& event);

    const World& world() const { return world_; }
    /// The kinetic energy that is left for the products in their centre-of-mass frame.
    double free() const { return free_; }
    /// What the products still lack, in units of e.
    double missingCharge() const;
    std::size_t size() const { return static_cast<std::size_t>(bodies_.size()); }

    /// The first `count` of the incoming particles live on. This comes before any add().
    void keep(std::size_t count);
    void add(const Species& species) { add(species, species.mass); }
    void add(const Species& species, double mass);
    /// Adds these, with masses from their Breit–Wigner shapes, and leaves at least `spare` of free energy.
    void addBroad(std::span<const Species* const> species, double spare, RandomStream& random);

    /// Gives the products momenta in their centre-of-mass frame, evenly over phase space.
    std::span<const FourMomentum> scatter(RandomStream& random);
    /// The same for a pair that lives on, but mostly along its line of collision if there is the energy.
    void scatterAlongBeam(double transverseSpread, RandomStream& random);
    /// Makes them the event's outgoing particles.
    void deliver(Event& event) const;

private:
    const World& world_;
    const Event& event_;
    FourMomentum total_;
    double kinetic_ = 0;
    double free_ = 0;
    std::size_t survivors_ = 0;
    /// Of those after the survivors.
    QVarLengthArray<const Species*, 8> species_;
    QVarLengthArray<FourMomentum, 8> bodies_;
};

} // namespace corpuscle
