#include "core/engine/events/passages.h"

#include "core/api/laws/gas.h"

namespace corpuscle {

namespace {

/// A passage ends this share late, so that rounding never leaves a sliver of it for another.
constexpr double overshoot = 1e-13;

const GasProcess* gasOf(const Active<AlongStepProcess>& medium) {
    return dynamic_cast<const GasProcess*>(medium.process);
}

/// When a gas may first strike a track, in the `times` that it spends inside and up to `until`.
double firstTrial(const Active<AlongStepProcess>& medium, const Tracks& tracks, Tracks::Index i,
                  const Stretches& times, double until) {
    const Segment& segment = tracks.segment();
    const Track track = tracks[i];
    double first = HUGE_VAL;
    for (const auto& [entry, exit] : times) {
        // By the clock, so that each trial belongs to just one segment.
        const double end = exit < segment.duration ? exit : segment.to.time - segment.from.time;
        const GasProcess::Flight flight{segment.from.time, entry, std::min(end, until),
                                        track.momentumAt(entry), track.force};
        first = std::min(first, guarded(medium.name, [&] {
                             return gasOf(medium)->nextTrial({tracks.particles(), i}, flight);
                         }));
    }
    return first;
}

} // namespace

void Passages::begin() {
    queue_ = {};
    for (Index i = 0; i < tracks_.size() && !processes_.media().empty(); ++i)
        update(i);
}

Passages::Passage Passages::next() {
    const Passage passage = queue_.top();
    queue_.pop();
    return passage;
}

Stretches Passages::timesInside(const Active<AlongStepProcess>& medium, Index i) const {
    Stretches times;
    if (!processes_.tangible(tracks_.particles().species[i]) ||
        (gasOf(medium) != nullptr ? tracks_.particles().fixed[i] != 0 : tracks_[i].chordVelocity == Vec3{}))
        return times;
    tracks_.forEachWay(i, world_.period(), [&](const Vec3& from, const Vec3& to) {
        const auto [entry, exit] = Tracks::withinBox(from, to, world_.period());
        for (const auto& [begin, end] : medium.shape->stretchesInside(from, to))
            if (std::max(begin, entry) < std::min(end, exit))
                times.append({tracks_.timeAlong(i, std::max(begin, entry)),
                              tracks_.timeAlong(i, std::min(end, exit))});
    });
    if (!times.isEmpty() && !medium.call(&AlongStepProcess::notices, Properties(tracks_.particles(), i)))
        times.clear();
    return times;
}

void Passages::update(Index i) {
    double first = HUGE_VAL;
    for (const Active<AlongStepProcess>& medium : processes_.media()) {
        const Stretches times = timesInside(medium, i);
        if (gasOf(medium) != nullptr) {
            if (const double trial = firstTrial(medium, tracks_, i, times, HUGE_VAL); trial != HUGE_VAL)
                queue_.push({trial, i, tracks_[i].version});
            continue;
        }
        for (const auto& [entry, exit] : times) {
            const Track track = tracks_[i];
            const double speed = length(track.chordVelocity);
            const double limit = medium.call(&AlongStepProcess::stepLimit, tracks_.particleAt(i, entry));
            const double end = std::min(exit, entry + std::max(limit, 0.0) / speed);
            first = std::min(first, end + overshoot * (end + length(track.positionAt(end)) / speed));
        }
    }
    if (first != HUGE_VAL)
        queue_.push({std::min(first, tracks_.segment().duration), i, tracks_[i].version});
}

double Passages::lengthInside(const Active<AlongStepProcess>& medium, Index i, double time) const {
    // A gas only needs to know whether its moment has come.
    if (gasOf(medium) != nullptr)
        return firstTrial(medium, tracks_, i, timesInside(medium, i), time) <= time ? 1 : 0;
    double duration = 0;
    for (const auto& [entry, exit] : timesInside(medium, i))
        duration += std::max(0.0, std::min(exit, time) - entry);
    return duration * length(tracks_[i].chordVelocity);
}

} // namespace corpuscle
