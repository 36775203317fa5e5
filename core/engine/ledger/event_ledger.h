#pragma once

#include "core/engine/events/tracks.h"

#include <map>

namespace corpuscle {

/// Books the events of a segment as they happen, and puts together what they led to.
class EventLedger {
public:
    using Index = Tracks::Index;

    /// `processCauses` are those of the accounts from Account::FirstProcess on. `linked` are the particles
    /// that links name.
    EventLedger(const World& world, Tracks& tracks, const QStringList& processCauses,
                std::vector<ParticleId> linked, EventListener listener);

    void begin();

    /// Books what the outgoing particles lack. Without `booksEnergy`, a change of energy is left to the
    /// drift.
    void book(const Event& event, Account account, bool booksEnergy = true);
    /// Counts it, and tells the listener.
    void report(const Event& event);
    void record(const Event& event, Account account, bool booksEnergy = true) {
        book(event, account, booksEnergy);
        report(event);
    }
    std::size_t recorded() const { return recorded_; }

    /// Ends a track for good. `last` is the particle as its event gives it.
    void bury(Index i, const Particle& last, Account account);
    /// Pins a track that has just been stopped.
    void pin(Index i) { removed_[placeOf(Account::Pinned)].momentum += tracks_.pin(i); }
    /// Ends a track that lives on in another.
    void mergeInto(Index i, Index heir, double time);
    /// The particle itself, or what it has been merged into within the last `instant`.
    std::optional<Index> presentForm(Index i, std::uint32_t version, double time, double instant);

    /// With `underForces`, it has all the stages that the potential energy needs. With `always`, it has a
    /// last stage even if no particle changed.
    SegmentOutcome finish(bool underForces, bool always);

private:
    struct Legacy {
        double time = 0;
        /// Where it was, measured from its heir.
        Vec3 offset;
        Index heir = 0;
        /// The heir, or one that it is known to have merged into at the same instant.
        Index shortcut = 0;
    };

    Amount amountOf(const Particle& particle) const;
    void bookRestMass(const Event& event);
    void placeGhosts(Particles& particles) const;
    std::size_t placeOf(Account account) const;
    Particles stage(Account last) const;
    QMap<ParticleId, ParticleId> heirs() const;

    const World& world_;
    Tracks& tracks_;
    EventListener listener_;
    Ledger ledger_;
    std::vector<ParticleId> linked_;
    /// For each account in its order.
    QStringList causes_;
    std::vector<Amount> removed_;
    std::map<Index, Legacy> legacies_;
    std::size_t recorded_ = 0;
    bool changed_ = false;
};

} // namespace corpuscle
