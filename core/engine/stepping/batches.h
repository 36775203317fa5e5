#pragma once

#include "core/engine/stepping/stepper.h"

#include <mutex>

namespace corpuscle {

/// Takes particles that do not act on each other through a stretch of time in separate batches, so that one's
/// edges, events and short steps cost the others nothing. Each batch also holds the few particles that act on
/// all. How they are sorted decides only the cost: each batch is stepped as a whole scene would be.
class Batches {
public:
    /// The registry must outlive it.
    Batches(Physics physics, const Registry& registry, Host host);
    ~Batches();
    Batches(const Batches&) = delete;
    Batches& operator=(const Batches&) = delete;

    /// Whether the particles of this stepper can be taken apart, and are enough for that to pay.
    static bool suit(Stepper& whole);
    /// Whether they are also so many that the integrator, which takes up to 3 kB for each, must never see
    /// them all at once.
    static bool required(Stepper& whole);

    /// Covers the rest of the leg. If the particles turn out to act on each other after all, it returns false
    /// and has changed nothing. Throws Error.
    bool cover(Stepper& whole, const Stepper::Leg& leg);
    /// That of the integrator in one of the latest batches.
    const QString& method() const { return method_; }

private:
    using Rows = std::vector<std::size_t>;
    struct Worker;
    struct Result {
        Particles particles;
        Ledger ledger;
        std::vector<Event> events;
        QString method;
        std::size_t segments = 0;
    };

    struct Batch {
        Rows rows;
        /// No edge or steep place is in sight of any.
        bool calm = false;
        Stepper::Surfaces surfaces = Stepper::Surfaces::Met;
        /// It may be taken apart in turn.
        bool slice = false;
    };

    static std::vector<Batch> sort(Stepper& whole, double duration);
    static std::vector<Batch> slice(std::size_t count, const Rows& sources);
    bool cover(Stepper& whole, const Stepper::Leg& leg, bool sliced, QString& method);
    Result run(const Stepper& whole, const Particles& all, const Batch& batch, const Stepper::Leg& leg,
               bool emits);
    static void merge(Particles& all, const Rows& rows, const Result& result, std::vector<ParticleId>& gone,
                      std::span<const std::uint32_t> spared);

    Physics physics_;
    const Registry& registry_;
    Host host_;
    QString method_;
    std::mutex mutex_;
    /// The idle ones, without and with their guns.
    std::array<std::vector<std::unique_ptr<Worker>>, 2> idle_;
};

} // namespace corpuscle
