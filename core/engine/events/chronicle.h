#pragma once

#include "core/engine/events/tracks.h"

#include <map>

namespace corpuscle {

using EventListener = std::function<void(const Event&)>;

/// Books the events of a segment as they happen, and puts together what they led to.
class Chronicle {
public:
    using Index = Tracks::Index;

    Chronicle(const World& world, Tracks& tracks, EventListener listener)
        : world_(world), tracks_(tracks), listener_(std::move(listener)) {}

    void begin();

    /// Books what the outgoing particles lack. Without `booksEnergy`, a change of energy is left to the
    /// drift.
    void record(const Event& event, bool booksEnergy = true);
    std::size_t recorded() const { return recorded_; }

    /// Ends a track for good. `last` is the particle as its event gives it.
    void bury(Index i, const Particle& last, Turn turn);
    /// Ends a track that lives on in another.
    void mergeInto(Index i, Index heir, double time);
    /// The particle itself, or what it has been merged into within the last `instant`.
    std::optional<Index> presentForm(Index i, std::uint32_t version, double time, double instant) const;

    /// With `underForces`, it has all the stages that the potential energy needs. With `always`, it has a
    /// last stage even if no particle changed.
    Aftermath finish(bool underForces, bool always);

private:
    enum Account : std::size_t {
        Bounces,
        Merges,
        Walls,
        Escapes,
        Captures,
        Detectors,
        Gun,
        RestMass,
        Births,
        Pinned,
        Accounts
    };

    struct Legacy {
        double time = 0;
        /// Where it was, measured from its heir.
        Vector3d offset;
        Index heir = 0;
    };

    Amount amountOf(const Particle& particle) const;
    void bookRestMass(const Event& event);
    Vector3d ghostOf(Index i) const;
    Particles stage(Turn turn) const;

    const World& world_;
    Tracks& tracks_;
    EventListener listener_;
    Ledger ledger_;
    std::array<Amount, Accounts> removed_{};
    std::map<Index, Legacy> legacies_;
    std::size_t recorded_ = 0;
    bool changed_ = false;
};

} // namespace corpuscle
