#include "core/engine/forces/moving_charges.h"

#include "core/base/periodic.h"
#include "core/numerics/fade.h"

namespace corpuscle {
namespace {

/// A charge with the speed β' in the frame of a stream of speed β has a field that differs from the stream's
/// by about β'(β' + β)/2. It begins to stray at the first of these β'², or at the second (β'β)², and has left
/// at four times that. In a large stream the second, whose errors cancel in the field of the whole, would
/// cost too much, so it holds only as far as the spread is ordered, which would make the whole err by 1%.
constexpr double straySpeedSquared = 0.0025, strayProductSquared = 5e-5;
constexpr std::size_t largeStream = 4096;
/// The field of a charge's acceleration, which is left out, is about U/E of Coulomb's.
constexpr double mostCoupling = 0.01;
/// A sum over more would take many seconds.
constexpr double mostPairs = 4e9;
/// The pairs that one thread takes at a time.
constexpr std::size_t pairsInShare = 1 << 16;

} // namespace

void MovingCharges::bind(const Particles& particles) {
    particles_ = &particles;
    charges_ = Subset(particles.size(), [&](std::size_t i) {
        return particles.charge[i] != 0 && (term_.group.isEmpty() || particles.group[i] == term_.group);
    });
    sources_.clear();
    sourceSpeeds_.clear();
    tracerSpeeds_.clear();
    massless_.reset();
    streamsBound_ = false;
    for (const std::uint32_t i : charges_.members()) {
        const bool source = particles.tracer[i] == 0;
        if (source)
            sources_.push_back(i);
        if (source && particles.mass[i] == 0)
            massless_ = i;
        if (particles.fixed[i] == 0 && charges_.size() > 1)
            (source ? sourceSpeeds_ : tracerSpeeds_).add(i, particles.mass[i], setting_.world.kinematics);
    }
    currents_.bind(particles, charges_.members(), sources_);
}

bool MovingCharges::prepare(const Phase& phase) {
    const double fastestSource = sourceSpeeds_.largestSquare(phase.momentum);
    if (fastestSource == 0)
        return false;
    fast_ = prepareFast(phase, fastestSource);
    currentShare_ = currents_.share(phase, fastestSource);
    return fast_ || currentShare_ > 0;
}

bool MovingCharges::prepareFast(const Phase& phase, double fastestSource) {
    fastest_ = std::max(fastestSource, tracerSpeeds_.largestSquare(phase.momentum));
    if (squaredEffectOfMotion(fastestSource, fastest_) <= setting_.tolerance * setting_.tolerance)
        return false;
    if (!std::exchange(streamsBound_, true))
        streams_.bind(*particles_, sources_);
    streamsMove_ = streams_.findFrames(phase.momentum, fastest_);
    if (streamsMove_ || streams_.streams().empty() || massless_)
        return true;
    collectSources(phase);
    return !moving_.empty();
}

double MovingCharges::inverseEnergyOf(const Pace& pace) const {
    const double inverseLightSpeed = setting_.world.kinematics.inverseLightSpeed;
    return inverseLightSpeed * inverseLightSpeed / pace.inertia;
}

void MovingCharges::addSource(const Phase& phase, std::size_t row, const Pace& pace, double share) {
    if (pace.inverseGamma > 0)
        moving_.push_back({vectorAt(phase.position, row), pace.velocity, 1 / pace.inverseGamma,
                           pace.inverseGamma * pace.inverseGamma,
                           share * term_.law.coupling * particles_->charge[row], particles_->radius[row],
                           familyOf(*particles_, row), inverseEnergyOf(pace)});
}

void MovingCharges::collectCurrents(const Phase& phase) {
    moving_.clear();
    for (const std::uint32_t i : sources_)
        if (vectorAt(phase.momentum, i) != Vec3{})
            addSource(phase, i, paceOf(i, phase), currentShare_);
}

void MovingCharges::collectSources(const Phase& phase) {
    moving_.clear();
    const double skipped = setting_.tolerance * setting_.tolerance;
    const auto add = [&](std::size_t i, const Pace& pace, double share) {
        if (squaredEffectOfMotion(squaredLength(pace.velocity), fastest_) > skipped)
            addSource(phase, i, pace, share);
    };
    for (const std::uint32_t i : streams_.loose())
        add(i, paceOf(i, phase), 1);

    // A charge that strays has the field of its own motion in place of the stream's.
    for (const ChargeStreams::Stream& stream : streams_.streams()) {
        const double gamma = std::sqrt(1 + squaredLength(stream.motion));
        const Vec3 velocity = stream.motion / gamma;
        double strictness = squaredLength(velocity) / strayProductSquared;
        if (stream.rows.size() >= largeStream && strictness > 0)
            strictness *= fadeIn(strictness * streams_.orderedSpread(stream, phase), 2, 4);
        const double stray = std::max(1 / (1 / straySpeedSquared + strictness), setting_.tolerance / 2);
        for (const std::uint32_t i : stream.rows) {
            const Pace own = paceOf(i, phase);
            const double ratio = gamma * own.inverseGamma;
            const double relativeGamma =
                (ratio + 1 / ratio + squaredLength(own.velocity - velocity) * gamma / own.inverseGamma) / 2;
            if (const double share = fadeIn(1 - 1 / (relativeGamma * relativeGamma), stray, 4 * stray);
                share > 0) {
                add(i, own, share);
                add(i, {velocity, own.inertia, 1 / gamma}, -share);
            }
        }
    }
}

void MovingCharges::addPairs(const Phase& phase, const Subset& charges, double tolerance,
                             const Vectors& force, QString& breakdown) {
    if (moving_.empty())
        return;
    const std::size_t count = charges.size();
    if (static_cast<double>(count) * static_cast<double>(moving_.size()) > mostPairs)
        throw RunError(
            Text::tr("too many fast charges move in different ways to sum their magnetism; give each "
                     "beam a group of its own, use fewer particles, or switch off relativity"));
    const Vectors velocity = velocity_.cleared(count), field = field_.cleared(count);
    for (AlignedDoubles* column : {&inverseGammaSquared_, &radius_, &family_, &inverseEnergy_, &coupling_})
        setToZeros(*column, padded(count));
    for (std::size_t k = 0; k < count; ++k) {
        const std::size_t i = charges.members()[k];
        const Pace pace = paceOf(i, phase);
        setVectorAt(velocity, k, pace.velocity);
        inverseGammaSquared_[k] = pace.inverseGamma * pace.inverseGamma;
        radius_[k] = particles_->radius[i];
        family_[k] = familyOf(*particles_, i);
        inverseEnergy_[k] =
            particles_->fixed[i] == 0 && particles_->tracer[i] == 0 ? inverseEnergyOf(pace) : 0;
    }

    const PairLaw law = setting_.pairLaw();
    const ChargeTargets targets{charges.gather(phase.position, position_),
                                readOnly(velocity),
                                inverseGammaSquared_.data(),
                                radius_.data(),
                                family_.data(),
                                inverseEnergy_.data()};
    const std::size_t share = padded(pairsInShare / moving_.size() + 1);
    const auto sumShare = [&](std::size_t part) {
        if (!setting_.stop.stop_requested())
            addFieldsOfMotion(moving_, targets, law, tolerance, part * share,
                              std::min(count, (part + 1) * share), field, coupling_.data());
    };
    if (count <= share)
        sumShare(0);
    else
        parallelFor((count + share - 1) / share, sumShare);
    throwIfStopped(setting_.stop);

    for (std::size_t k = 0; k < count; ++k) {
        const std::size_t i = charges.members()[k];
        addVectorAt(force, i, vectorAt(field, k) * particles_->charge[i]);
        if (std::abs(particles_->charge[i]) * coupling_[k] > mostCoupling && breakdown.isEmpty())
            breakdown =
                Text::tr(
                    "%1 is so close to another moving charge that the fields of uniform motion miss by "
                    "more than 1%; set a softening length, give them radii and collisions, or switch off "
                    "relativity")
                    .arg(describeParticle(*particles_, i));
    }
}

void MovingCharges::addFields(const Phase& phase, const ConstVectors& points, const Fields& fields) {
    const std::size_t count = points[0].size();
    // A picture of so many would take seconds.
    constexpr double mostInPicture = 1e8;
    const double share = static_cast<double>(count * sources_.size()) > mostInPicture ? 0 : currentShare_;
    if (share > 0) {
        collectCurrents(phase);
        addFieldsOfPairs(points, fields);
    }
    if (!fast_ || share == 1)
        return;
    streams_.addFields(phase.position, points, 1 - share, fields);
    collectSources(phase);
    for (MovingCharge& source : moving_)
        source.strength *= 1 - share;
    addFieldsOfPairs(points, fields);
}

void MovingCharges::addFieldsOfPairs(const ConstVectors& points, const Fields& fields) const {
    const World& world = setting_.world;
    parallelFor(points[0].size(), [&](std::size_t i) {
        if (setting_.stop.stop_requested())
            return;
        for (const MovingCharge& source : moving_) {
            const Vec3 r = separation(vectorAt(points, i), source.position, world.period());
            const double contact = world.contactFraction * source.radius,
                         along = source.gamma * dot(source.velocity, r);
            const double squared =
                squaredLength(r) + world.softeningLength * world.softeningLength + contact * contact;
            const double overRest = 1 / std::sqrt(squared), overRho = 1 / std::sqrt(squared + along * along);
            const double moving = source.strength * source.gamma * overRho,
                         resting = source.strength * overRest;
            addMovingField(fields, i, r * (moving * overRho * overRho), moving,
                           source.velocity / world.lightSpeed);
            addMovingField(fields, i, r * (-resting * overRest * overRest), -resting, {});
        }
    });
}

Amount MovingCharges::addRates(const Phase& phase, const ConstVectors& summed, Rates& rates) {
    if (massless_)
        rates.breakdown =
            Text::tr("%1 is a charge without mass, whose field is infinite beside it; give it a "
                     "mass, or make it a tracer")
                .arg(describeParticle(*particles_, *massless_));
    const Vectors force = force_.cleared(particles_->size());
    if (fast_) {
        if (streamsMove_)
            streams_.addForces(phase, summed, force);
        collectSources(phase);
        addPairs(phase, charges_, setting_.tolerance, force, rates.breakdown);
    }
    if (currentShare_ > 0) {
        for (const std::uint32_t i : currents_.targets().members())
            setVectorAt(force, i, vectorAt(force, i) * (1 - currentShare_));
        collectCurrents(phase);
        addPairs(phase, currents_.targets(), 0, force, rates.breakdown);
    }

    Amount gain;
    for (std::size_t i = 0; i < particles_->size(); ++i)
        if (const Vec3 added = vectorAt(force, i); added != Vec3{}) {
            addVectorAt(rates.force, i, added);
            if (particles_->fixed[i] == 0)
                gain += {dot(added, paceOf(i, phase).velocity) * setting_.world.lightSpeed, added};
        }
    return gain;
}

} // namespace corpuscle
