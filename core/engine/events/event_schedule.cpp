#include "core/engine/events/event_schedule.h"

#include "core/base/periodic.h"
#include "core/model/geometry/round_shapes.h"

namespace corpuscle {
namespace {

using Prediction = EventSchedule::Prediction;
using Kind = Prediction::Kind;

constexpr auto later = [](const Prediction& a, const Prediction& b) {
    return a.time != b.time ? a.time > b.time
                            : std::tie(a.kind, a.track, a.source) > std::tie(b.kind, b.track, b.source);
};

/// The share of a way at which a sink takes the particle.
std::optional<double> capture(const Sink& sink, const Vec3& from, const Vec3& to) {
    const Vec3 a = from - sink.centre, b = to - sink.centre;
    const double square = squaredLength(a);
    if (square <= sink.coreRadius * sink.coreRadius ||
        (square < sink.radius * sink.radius && dot(a, b) <= square))
        return 0;
    const Sphere sphere(sink.centre, sink.radius);
    const Crossings crossings = sphere.contains(from) ? Crossings() : sphere.crossings(from, to);
    return crossings.isEmpty() ? std::nullopt : std::optional(crossings[0].share);
}

} // namespace

void EventSchedule::enqueue(const Prediction& prediction) {
    queue_.push_back(prediction);
    std::ranges::push_heap(queue_, later);
}

std::optional<Prediction> EventSchedule::next() {
    std::ranges::pop_heap(queue_, later);
    const Prediction prediction = queue_.back();
    queue_.pop_back();
    if (prediction.kind == Kind::Emission)
        predictEmission(prediction.source, std::nextafter(emissions_[prediction.source], Process::never));
    else if (!tracks_.isStill(prediction.track, prediction.version))
        return std::nullopt;
    return prediction;
}

void EventSchedule::begin() {
    queue_.clear();
    normals_.clear();
    for (const Index i : lifespans_.mortal())
        predictDecay(i);
    for (Index i = 0; i < tracks_.size() && anySurfaces(); ++i)
        predictCrossings(i);
    emissions_.resize(processes_.sources().size());
    for (std::uint32_t source = 0; source < emissions_.size(); ++source)
        predictEmission(source, tracks_.segment().from.time);
}

void EventSchedule::update(Index i) {
    predictDecay(i);
    if (anySurfaces())
        predictCrossings(i);
}

void EventSchedule::predictEmission(std::uint32_t source, double notBefore) {
    const Segment& segment = tracks_.segment();
    const double time = emissions_[source] =
        processes_.sources()[source].call(&SourceProcess::nextEmission, notBefore);
    if (time < segment.to.time)
        enqueue({std::clamp(time - segment.from.time, 0.0, segment.duration), 0, 0, source, Kind::Emission});
}

void EventSchedule::predictDecay(Index i) {
    const double due = lifespans_.due(i);
    if (!(due <= tracks_.finalProperTime(i)))
        return;
    const Track& track = tracks_[i];
    const double wait = due > track.properTime ? (due - track.properTime) / track.clockRate : 0;
    enqueue({std::min(track.since + wait, tracks_.segment().duration), i, track.version, 0, Kind::Decay});
}

void EventSchedule::predictCrossings(Index i) {
    tracks_.forEachWay(i, world_.period(),
                       [&](const Vec3& from, const Vec3& to) { predictCrossings(i, from, to); });
}

void EventSchedule::predictCrossings(Index i, const Vec3& from, const Vec3& to) {
    const Particles& particles = tracks_.particles();
    for (const auto& [sink, group] : processes_.sinks())
        if (const auto share =
                group.isEmpty() || group == particles.group[i] ? capture(sink, from, to) : std::nullopt)
            enqueue({tracks_.timeAlong(i, *share), i, tracks_[i].version, 0, Kind::Capture});
    const auto isInBox = [&](const Crossing& crossing) {
        // A surface on a face of the box belongs to it, however the shares are rounded.
        constexpr double slack = 1e-12;
        const auto [entry, exit] = Tracks::withinBox(from, to, world_.period());
        return crossing.share >= entry - slack && crossing.share <= exit + slack;
    };
    for (std::uint32_t k = 0; k < processes_.boundaries().size(); ++k) {
        const Active<BoundaryProcess>& boundary = processes_.boundaries()[k];
        for (const Crossing& crossing : boundary.shape->crossings(from, to))
            if (isInBox(crossing) && processes_.tangible(particles.species[i]) &&
                boundary.call(&BoundaryProcess::notices, Properties(particles, i))) {
                enqueue({tracks_.timeAlong(i, crossing.share), i, tracks_[i].version, k, Kind::Crossing,
                         static_cast<std::uint32_t>(normals_.size())});
                normals_.push_back(crossing.normal);
            }
    }
}

} // namespace corpuscle
