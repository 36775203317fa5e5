#include "core/engine/events/contact_finder.h"

#include "core/base/cancellation.h"
#include "core/base/error.h"
#include "core/base/periodic.h"
#include "core/engine/events/clumps.h"
#include "core/engine/events/overlaps.h"

namespace corpuscle {
namespace {

using Kind = ContactFinder::Contact::Kind;

/// Less overlap than this share is rounding.
constexpr double overlapNoise = 1e-9;
constexpr double mostLaps = 1e4;
/// Making the grid anew costs far less than looking at so many pairs for each track.
constexpr std::size_t mostIdlePairsEach = 16;

double sumOfComponents(const Vec3& v) {
    return std::abs(v[0]) + std::abs(v[1]) + std::abs(v[2]);
}

/// Of a sample, along each axis.
Vec3 medianVelocity(const Tracks& tracks) {
    Vec3 median;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::vector<double> sample;
        for (Tracks::Index i = 0; i < tracks.size(); i += 1 + tracks.size() / 31)
            sample.push_back(tracks[i].chordVelocity[axis]);
        std::ranges::sort(sample);
        median[axis] = sample[sample.size() / 2];
    }
    return median;
}

} // namespace

ContactFinder::ContactFinder(const World& world, const ProcessList& processes, const Tracks& tracks)
    : world_(world),
      processes_(processes),
      tracks_(tracks),
      grid_(world.dimensions, world.period()),
      spheres_(world.period()) {}

auto ContactFinder::later() const {
    return [headStart = instant * tracks_.segment().step](const Contact& a, const Contact& b) {
        const auto rank = [headStart](const Contact& c) {
            return std::tuple(c.time - (c.kind == Kind::Transform ? headStart : 0), c.kind, c.first,
                              c.second);
        };
        return rank(a) > rank(b);
    };
}

void ContactFinder::enqueue(const Contact& contact) {
    queue_.push_back(contact);
    std::ranges::push_heap(queue_, later());
}

ContactFinder::Contact ContactFinder::next() {
    std::ranges::pop_heap(queue_, later());
    const Contact contact = queue_.back();
    queue_.pop_back();
    // Should the pair not transform after all, it needs the predictions that were spared.
    if (contact.kind == Kind::Transform)
        for (const Index i : {contact.first, contact.second})
            if (i < doomed_.size() && doomed_[i])
                updateLater(i, contact.time);
    return contact;
}

bool ContactFinder::isCurrent(const Contact& contact) const {
    return tracks_.isStill(contact.first, contact.versions[0]) &&
           (contact.kind == Kind::Wall || tracks_.isStill(contact.second, contact.versions[1]));
}

std::vector<ParticleId> ContactFinder::embedded() const {
    std::vector<ParticleId> ids;
    for (std::size_t i = 0; i < embedded_.size(); ++i)
        if (embedded_[i])
            ids.push_back(tracks_.particles().id[i]);
    return ids;
}

Box ContactFinder::sweptBox(Index i, double now) const {
    const Track& track = tracks_[i];
    if (!track.alive() || tracks_.particles().tracer[i] != 0 || (i < doomed_.size() && doomed_[i]) ||
        !processes_.tangible(tracks_.particles().species[i]))
        return {};
    const double left = tracks_.segment().duration - now;
    return {track.positionAt(now + left / 2) - wind_ * (now + left / 2),
            (tracks_.particles().radius[i] + largestComponent(track.chordVelocity - wind_) * left / 2) *
                (1 + overlapNoise)};
}

/// For the whole segment.
Box ContactFinder::sweptSphere(Index i) const {
    Box sphere = sweptBox(i, 0);
    if (sphere.half >= 0)
        sphere.half = (tracks_.particles().radius[i] +
                       length(tracks_[i].chordVelocity - wind_) * tracks_.segment().duration / 2) *
                      (1 + overlapNoise);
    return sphere;
}

void ContactFinder::begin() {
    queue_.clear();
    sawOverlap_ = false;
    embedded_.clear();
    waiting_.clear();
    vicinities_.clear();
    deepPairs_ = 0;
    usesFamilies_ = false;
    doomed_.clear();
    heaped_.clear();
    anyClump_ = false;
    for (Index i = 0; i < tracks_.size() && world_.hasWalls(); ++i)
        predictWalls(i, 0);
    boxed_ = 0;
    if (!processes_.anyContacts() ||
        std::ranges::all_of(tracks_.particles().radius.read(), [](double r) { return r == 0; }))
        return;
    assignBoxes(0);
    const bool dense = looksDense();
    if (!dense)
        predictPairs();
    if (!dense && deepPairs_ <= Clumps::crowd)
        return;
    Clumps clumps(tracks_.particles(), tracks_.segment().from.position, world_, processes_);
    if (!dense && clumps.empty())
        return;

    std::erase_if(queue_, [](const Contact& contact) { return contact.kind != Kind::Wall; });
    if (!clumps.empty())
        predictClumps(clumps);
    std::ranges::make_heap(queue_, later());
    usesFamilies_ = true;
    assignBoxes(0);
    predictPairs();
}

void ContactFinder::predictPairs() {
    const auto predict = [this](Index i, Index j) { predictPair(i, j, 0, tracks_.segment().duration); };
    const auto matters = [this](Index i, Index j) { return mayTouch(i, j); };
    // A list knows no families, and would hold every pair of a full cell.
    const auto found = usesFamilies_ || !grid_.sampleOfFullCells().empty()
                           ? std::nullopt
                           : spheres_.find(
                                 boxed_, [this](Index i) { return sweptSphere(i); }, matters);
    if (!found)
        return grid_.forEachPair(predict, matters);
    for (const auto& [i, j] : found->pairs)
        predict(i, j);
    for (const Index i : found->large)
        grid_.forEachNeighbour(i, [&](Index j) {
            if (i < j || !std::ranges::binary_search(found->large, j))
                predict(std::min(i, j), std::max(i, j));
        });
}

void ContactFinder::assignBoxes(double now) {
    wind_ = medianVelocity(tracks_);
    boxed_ = tracks_.size();
    idlePairs_ = 0;
    // Their boxes lose their skins.
    for (auto& [i, vicinity] : vicinities_)
        vicinity.expire();
    std::function<BoxGrid::Family(Index)> familyOfTrack;
    if (usesFamilies_) {
        families_ = Families(tracks_.particles());
        familyOfTrack = [this](Index i) { return familyOf(i); };
    }
    grid_.assign(
        boxed_, [this, now](Index i) { return sweptBox(i, now); }, familyOfTrack);
}

/// From the start of the segment.
bool ContactFinder::mayTouch(Index i, Index j) const {
    const Track a = tracks_[i], b = tracks_[j];
    const double reach = tracks_.particles().radius[i] + tracks_.particles().radius[j];
    return length(separation(a.position, b.position, world_.period())) <=
           1.001 * (reach + length(a.chordVelocity - b.chordVelocity) * tracks_.segment().duration);
}

void ContactFinder::update(Index i, double now) {
    if (tracks_[i].alive() && world_.hasWalls())
        predictWalls(i, now);
    if (!processes_.anyContacts() || (boxed_ == 0 && tracks_.particles().radius[i] == 0))
        return;
    if (i < doomed_.size())
        doomed_[i] = false;
    // A cascade can outgrow the grid that was made for its first particles, or clog it with sisters and with
    // the dead.
    const bool clogged = idlePairs_ > mostIdlePairsEach * (std::size_t{tracks_.size()} + Clumps::crowd);
    usesFamilies_ |= clogged;
    if (clogged || tracks_.size() > 2 * boxed_)
        assignBoxes(now);
    predictNeighbours(i, now);
}

void ContactFinder::catchUp() {
    if (waiting_.empty() || (!queue_.empty() && queue_.front().kind == Kind::Transform &&
                             nextTime() <= waiting_.front().second + instant * tracks_.segment().step))
        return;
    for (const auto& [i, time] : waiting_)
        if (tracks_[i].alive()) {
            throwIfCancelled();
            update(i, std::max(time, tracks_[i].since));
        }
    waiting_.clear();
}

void ContactFinder::predictWalls(Index i, double now) {
    const Track& track = tracks_[i];
    if (tracks_.particles().fixed[i] != 0)
        return;
    const bool reflects =
        world_.boundary == Boundary::Reflect && processes_.tangible(tracks_.particles().species[i]);
    for (Index axis = 0; axis < world_.dimensions; ++axis) {
        const double limit = world_.size[axis] / 2 - (reflects ? tracks_.particles().radius[i] : 0);
        if (limit <= 0)
            throw RunError(
                Text::tr("%1 is wider than the box").arg(describeParticle(tracks_.particles(), i)));
        const double x = track.positionAt(now)[axis], velocity = track.chordVelocity[axis];
        const bool outside = std::abs(x) > limit;
        sawOverlap_ |= reflects && std::abs(x) > limit * (1 + overlapNoise);
        if (velocity == 0 && (reflects || !outside))
            continue;
        const double wait =
            outside && !reflects ? 0 : std::max(0.0, (std::copysign(limit, velocity) - x) / velocity);
        if (now + wait <= tracks_.segment().duration)
            enqueue({now + wait, Kind::Wall, i, axis, {track.version}, {}, !reflects});
    }
}

std::optional<double> ContactFinder::timeToTouch(const Vec3& apart, const Vec3& velocity, double reach,
                                                 bool transforms, double noise) {
    const double excess = squaredLength(apart) - reach * reach;
    const double closing = -dot(apart, velocity);
    deepPairs_ += excess < (Clumps::deep * Clumps::deep - 1) * reach * reach ? 1 : 0;
    if (excess <= 0 && transforms)
        return 0;
    sawOverlap_ |= excess < -2 * overlapNoise * reach * reach;
    const double discriminant =
        squaredLength(velocity) * reach * reach - squaredLength(cross(apart, velocity));
    if (closing <= noise * reach || discriminant < 0)
        return std::nullopt;
    return std::max(0.0, excess / (closing + std::sqrt(discriminant)));
}

void ContactFinder::predictPair(Index i, Index j, double now, double until) {
    const Track &a = tracks_[i], &b = tracks_[j];
    const ProcessList::Ruling ruling = processes_.decide(tracks_.particles(), i, j);
    if (ruling.response == ContactProcess::Response::PassThrough || !a.alive() || !b.alive()) {
        ++idlePairs_;
        return;
    }
    const bool transforms = ruling.transforms();
    const double reach = tracks_.particles().radius[i] + tracks_.particles().radius[j];
    const double left = until - now;
    const Vec3 apart = a.positionAt(now) - b.positionAt(now);
    if (ProcessList::slipsOut(tracks_.particles(), i, j) &&
        length(wrapped(apart, world_.period())) < (1 - touching) * reach) {
        embedded_.resize(tracks_.size());
        embedded_[i] = embedded_[j] = true;
        return;
    }
    const Vec3 velocity = a.chordVelocity - b.chordVelocity;
    const double noise = 1e-14 * (sumOfComponents(a.chordVelocity) + sumOfComponents(b.chordVelocity));

    // A fast pair in a periodic box passes several images of each other, so its way is taken in pieces.
    const Vec3 period = world_.period();
    double laps = 0;
    for (Index axis = 0; axis < world_.dimensions && period[0] != 0; ++axis)
        laps = std::max(laps, std::abs(velocity[axis]) * left / period[axis]);
    if (laps > mostLaps)
        throw RunError(
            Text::tr("%1 and %2 cross the box too often in one step to find their contacts; use a shorter "
                     "time step")
                .arg(describeParticle(tracks_.particles(), i), describeParticle(tracks_.particles(), j)));
    const int pieces = 1 + static_cast<int>(8 * laps);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec3 ahead = apart + velocity * (left * (piece + 0.5) / pieces);
        const Vec3 image = ahead - wrapped(ahead, period);
        if (const auto wait = timeToTouch(apart - image, velocity, reach, transforms, noise);
            wait && *wait <= left)
            return enqueue({now + *wait,
                            transforms ? Kind::Transform : Kind::Bounce,
                            i,
                            j,
                            {a.version, b.version},
                            ruling});
    }
}

} // namespace corpuscle
