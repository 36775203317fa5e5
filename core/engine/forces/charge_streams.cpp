#include "core/engine/forces/charge_streams.h"

#include "core/numerics/fade.h"
#include "core/numerics/uniform_motion.h"

#include <map>

namespace corpuscle {
namespace {

/// By γ along the motion u = γβ.
Vec3 stretched(const Vec3& r, const Vec3& u, double gamma) {
    return r + u * (dot(u, r) / (gamma + 1));
}

/// The reverse.
Vec3 contracted(const Vec3& r, const Vec3& u, double gamma) {
    return r + u * (-dot(u, r) / (gamma * (gamma + 1)));
}

ConstVectors inRestFrame(const ConstVectors& points, const Vec3& origin, const Vec3& u,
                         VectorBuffer& storage) {
    const double gamma = std::sqrt(1 + squaredLength(u));
    const Vectors result = storage.cleared(points[0].size());
    for (std::size_t i = 0; i < points[0].size(); ++i)
        setVectorAt(result, i, stretched(vectorAt(points, i) - origin, u, gamma));
    return readOnly(result);
}

} // namespace

/// Fewer are summed pair by pair, which is exact, but reaches only the nearest image.
bool ChargeStreams::enough(std::size_t sources) const {
    return sources >= (setting_.world.allImages ? 16 : 512);
}

void ChargeStreams::bind(const Particles& particles, std::span<const std::uint32_t> sources) {
    particles_ = &particles;
    streams_.clear();
    restSums_.clear();
    restRevision_ = 0;
    loose_.assign(sources.begin(), sources.end());
    if (!enough(sources.size()))
        return;

    loose_.clear();
    std::map<std::tuple<std::int32_t, bool, bool, QString>, std::vector<std::uint32_t>> kinds;
    for (const std::uint32_t i : sources)
        if (particles.brood[i] != 0 || particles.mass[i] == 0)
            loose_.push_back(i);
        else
            kinds[{particles.species[i], particles.charge[i] > 0, particles.fixed[i] != 0,
                   particles.group[i]}]
                .push_back(i);
    for (auto& [kind, rows] : kinds)
        if (enough(rows.size()))
            streams_.push_back({std::move(rows)});
        else
            loose_.insert(loose_.end(), rows.begin(), rows.end());
}

bool ChargeStreams::findFrames(const ConstVectors& momentum, double fastest) {
    const World& world = setting_.world;
    const double skipped = setting_.tolerance * setting_.tolerance;
    bool anyMoves = false;
    for (Stream& stream : streams_) {
        Vec3 motion;
        for (const std::uint32_t i : stream.rows)
            motion += vectorAt(momentum, i) / particles_->mass[i];
        motion = motion / (world.lightSpeed * static_cast<double>(stream.rows.size()));
        // A periodic box stays a box only if it is stretched along an edge.
        if (const double largest = largestComponent(motion); world.boundary == Boundary::Periodic)
            for (bool kept = false; double& component : motion)
                if (std::abs(component) < largest || std::exchange(kept, true))
                    component = 0;
        const double speedSquared = squaredLength(motion) / (1 + squaredLength(motion));
        motion =
            motion * fadeIn(squaredEffectOfMotion(speedSquared, fastest), skipped, motionFadeRange * skipped);
        if (motion != std::exchange(stream.motion, motion))
            stream.revision = 0;
        anyMoves |= motion != Vec3{};
    }
    return anyMoves;
}

SourceSum ChargeStreams::sumOf(std::span<const std::uint32_t> rows) const {
    Particles particles = *particles_;
    const auto tracer = particles.tracer.edit();
    std::ranges::fill(tracer, 1);
    for (const std::uint32_t i : rows)
        tracer[i] = 0;
    SourceSum sum = setting_.makeSum();
    sum.bind(particles, {term_});
    return sum;
}

void ChargeStreams::sumInRestFrame(Stream& stream, const Phase& phase) {
    if (phase.revision != 0 && phase.revision == stream.revision)
        return;
    if (!stream.sum)
        stream.sum = sumOf(stream.rows);
    const std::size_t count = particles_->size();
    const Vec3 u = stream.motion, origin = vectorAt(phase.position, stream.rows[0]);
    const double gamma = std::sqrt(1 + squaredLength(u));

    const Vectors push = stream.push.cleared(count);
    stream.revision = 0;
    stream.sum->setBox(stretched(setting_.world.size, u, gamma));
    stream.sum->addForces(inRestFrame(phase.position, origin, u, stretched_), push);
    for (std::size_t i = 0; i < count; ++i)
        setVectorAt(push, i, contracted(vectorAt(push, i), u, gamma));
    stream.revision = phase.revision;
}

void ChargeStreams::addFields(const ConstVectors& position, const ConstVectors& points, double share,
                              const Fields& fields) {
    const std::size_t count = points[0].size();
    VectorBuffer where, field;
    AlignedDoubles potential;
    const auto add = [&](Stream& stream, const Vec3& u, double weight) {
        const double gamma = std::sqrt(1 + squaredLength(u));
        const Vec3 origin = vectorAt(position, stream.rows[0]);
        setToZeros(potential, padded(count));
        stream.sum->setBox(stretched(setting_.world.size, u, gamma));
        stream.sum->addField(inRestFrame(position, origin, u, stretched_),
                             inRestFrame(points, origin, u, where), field.cleared(count), potential);
        for (std::size_t i = 0; i < count; ++i)
            addMovingField(fields, i, contracted(vectorAt(field.columns(), i), u, gamma) * (gamma * weight),
                           potential[i] * gamma * weight, u / (gamma * setting_.world.lightSpeed));
    };
    for (Stream& stream : streams_) {
        if (stream.motion == Vec3{})
            continue;
        if (!stream.sum)
            stream.sum = sumOf(stream.rows);
        add(stream, stream.motion, share);
        add(stream, {}, -share);
    }
}

/// The part of the variance that a straight line along each axis explains.
double ChargeStreams::orderedSpread(const Stream& stream, const Phase& phase) const {
    const Vec3 u = stream.motion, origin = vectorAt(phase.position, stream.rows[0]);
    const double gamma = std::sqrt(1 + squaredLength(u)), count = static_cast<double>(stream.rows.size());
    Vec3 places, squares, motions;
    std::array<Vec3, 3> products{};
    for (const std::uint32_t i : stream.rows) {
        const Vec3 x = stretched(vectorAt(phase.position, i) - origin, u, gamma);
        const Vec3 motion =
            vectorAt(phase.momentum, i) * (1 / (particles_->mass[i] * setting_.world.lightSpeed)) - u;
        places += x;
        motions += motion;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            squares[axis] += x[axis] * x[axis];
            products[axis] += motion * x[axis];
        }
    }
    double spread = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (const double variance = squares[axis] - places[axis] * places[axis] / count; variance > 0)
            spread += squaredLength(contracted(products[axis] - motions * (places[axis] / count), u, gamma)) /
                      (variance * count);
    return spread;
}

void ChargeStreams::sumTheRest(const Phase& phase) {
    if (phase.revision != 0 && phase.revision == restRevision_)
        return;
    if (restSums_.empty()) {
        restSums_.push_back(setting_.makeSum());
        restSums_.back().bind(*particles_, others_);
        if (!loose_.empty())
            restSums_.push_back(sumOf(loose_));
    }
    restRevision_ = 0;
    const Vectors force = rest_.cleared(particles_->size());
    for (SourceSum& sum : restSums_)
        sum.addForces(phase.position, force);
    restRevision_ = phase.revision;
}

void ChargeStreams::addForces(const Phase& phase, const ConstVectors& summed, const Vectors& force) {
    sumTheRest(phase);
    for (Stream& stream : streams_)
        sumInRestFrame(stream, phase);
    parallelRanges(particles_->size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Pace target =
                Pace::of(particles_->mass[i], vectorAt(phase.momentum, i), setting_.world.kinematics);
            Vec3 total = vectorAt(rest_.columns(), i);
            for (Stream& stream : streams_) {
                // As in uniform_motion.cpp.
                const double gamma = std::sqrt(1 + squaredLength(stream.motion));
                const Vec3 velocity = stream.motion / gamma,
                           electric = vectorAt(stream.push.columns(), i) * gamma;
                const double spared = (target.inverseGamma * target.inverseGamma + 1 / (gamma * gamma) +
                                       squaredLength(target.velocity - velocity)) /
                                      2;
                total += electric * spared + velocity * dot(target.velocity, electric);
            }
            addVectorAt(force, i, total - vectorAt(summed, i));
        }
    });
}

} // namespace corpuscle
