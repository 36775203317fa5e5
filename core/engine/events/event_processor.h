#pragma once

#include "core/engine/events/event_schedule.h"
#include "core/engine/events/impacts.h"
#include "core/engine/events/overlaps.h"
#include "core/engine/events/passages.h"
#include "core/engine/ledger/event_ledger.h"

namespace corpuscle {

/// Goes through a segment, and lets all its events happen in one order of time. What a pair or a wall does is
/// in contact_events.cpp, and what happens to one track alone in track_events.cpp.
class EventProcessor {
public:
    /// Without `underForces`, no potential energy needs booking. `linked` are the particles that links name.
    EventProcessor(const World& world, const ProcessList& processes, Lifespans& lifespans, bool underForces,
                   std::vector<ParticleId> linked, EventListener listener);

    /// The segment's columns must last until resolve().
    void begin(const Segment& segment);

    /// When the first event comes, if one does and forces bend the paths around it.
    std::optional<double> firstCurvedImpact() const;
    /// Whether an emission or a decay is the first to come, and at this time.
    bool birthIsAt(double time) const { return schedule_.birthIsNext() && schedule_.nextTime() == time; }

    /// With `settles`, as at the end of a step, whatever then rests or overlaps is pushed apart.
    SegmentOutcome resolve(bool settles);

private:
    using Contact = ContactFinder::Contact;
    using Prediction = EventSchedule::Prediction;
    using Index = Tracks::Index;

    void meet(Contact contact);
    bool catchUpWithMedia(Contact& contact);
    void hitWall(const Contact& contact);
    void bounce(const Contact& contact);
    void merge(const Contact& contact);
    bool react(const Contact& contact);
    RandomStream randomForPair() const;

    void fulfil(const Prediction& prediction);
    void produce(const Active<SourceProcess>& source, double time);
    void cross(const Prediction& crossing);
    bool passThroughMedia(Index i, double time);
    template <class Kind>
    void apply(const Active<Kind>& process, Index i, double time, bool recorded);

    void open(EventType type, double time, std::initializer_list<Index> who, bool continues);
    void remove(Index i, Account account);
    void deliver(double time, std::initializer_list<Index> parents, ParticleId brood, Account account);
    void welcome(Index first, double time, Account account);
    void predict(Index i, double time);
    void settle(SegmentOutcome& outcome);

    World world_;
    const ProcessList& processes_;
    Lifespans& lifespans_;
    bool underForces_;
    Tracks tracks_;
    ContactFinder finder_;
    EventSchedule schedule_;
    Passages passages_;
    Impacts impacts_;
    EventLedger ledger_;

    /// The one that is under way. It is used over and over, to spare its memory.
    Event event_;
    RestingContacts resting_;
    bool anyRests_ = false;
    /// Contacts that only turned chords.
    std::size_t idleBounces_ = 0;
};

/// As events name it, such as "x+".
const QString& wallName(std::size_t axis, bool upper);

} // namespace corpuscle
