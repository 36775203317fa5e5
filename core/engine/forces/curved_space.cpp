#include "core/engine/forces/curved_space.h"

#include "core/base/periodic.h"

namespace corpuscle {
namespace {

constexpr double mostError = 0.01;

const StaticMetric* metricOf(const AppliedForce* force) {
    return dynamic_cast<const StaticMetric*>(&force->law());
}

} // namespace

std::vector<StaticMetric::Scales> scalesAmong(std::span<const AppliedForce> forces,
                                              const ConstVectors& position) {
    std::vector<StaticMetric::Scales> scales;
    for (const AppliedForce& force : forces)
        if (const StaticMetric* law = metricOf(&force)) {
            scales.resize(position[0].size());
            for (const std::uint32_t i : force.members().members()) {
                const StaticMetric::Scales own = law->scalesAt(vectorAt(position, i));
                scales[i].lapse += own.lapse;
                scales[i].stretch += own.stretch;
            }
        }
    return scales;
}

std::unique_ptr<CurvedSpace> CurvedSpace::among(std::span<AppliedForce* const> forces,
                                                const LawSetting& setting) {
    return forces.size() > 1 && std::ranges::any_of(forces, metricOf)
               ? std::make_unique<CurvedSpace>(forces, setting)
               : nullptr;
}

CurvedSpace::CurvedSpace(std::span<AppliedForce* const> forces, const LawSetting& setting)
    : setting_(setting) {
    for (AppliedForce* force : forces)
        if (const StaticMetric* law = metricOf(force))
            metrics_.push_back({force, law});
        else
            others_.push_back(force);
}

/// Metrics are added, which leaves out that each weakens the pull of the others by about 1/ψ⁴.
void CurvedSpace::measure(const Phase& phase) {
    places_.assign(particles_->size(), {});
    for (const auto& [force, law] : metrics_)
        for (const std::uint32_t i : force->members().members()) {
            const StaticMetric::Scales own = law->scalesAt(vectorAt(phase.position, i));
            Place& place = places_[i];
            place.doubt += 2 * (place.pull * own.stretch + own.pull * place.stretch);
            place.extent = own.stretch > place.stretch ? own.extent : place.extent;
            place.lapse += own.lapse;
            place.stretch += own.stretch;
            place.pull += own.pull;
        }
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Vec3 momentum = vectorAt(phase.momentum, i);
        const double inertia = setting_.world.kinematics.inertia(particles_->mass[i], momentum);
        places_[i].velocity = momentum * (1 / inertia);
        places_[i].weight = places_[i].pull * inertia;
        places_[i].doubt *= inertia;
    }
}

/// The energy is αE, so a force f in dp/dt changes it by α f·v.
void CurvedSpace::add(std::size_t row, const Vec3& extra, const Vec3& booked, Rates& rates) {
    const Place& place = places_[row];
    addVectorAt(rates.force, row, extra);
    if (particles_->fixed[row] == 0)
        gain_ += {dot(extra * (1 + place.lapse) + booked * place.lapse, place.velocity),
                  setting_.world.flattened(extra)};
}

void CurvedSpace::addVarying(const AppliedForce& force, Rates& rates) {
    const Force::Traits& traits = force.traits();
    const bool hasPotential =
        !traits.nonconservative && !traits.dependsOn.velocity && !traits.dependsOn.forces;
    const ConstVectors result = force.result();
    for (std::size_t k = 0; const std::uint32_t i : force.members().members()) {
        const Vec3 flat = vectorAt(result, k++);
        const Place& place = places_[i];
        add(i, flat * place.lapse, flat, rates);
        // A potential changes along dx/dt = αv/ψ².
        if (hasPotential)
            gain_.energy -= dot(flat, place.velocity) * (place.lapse - place.stretch) / (1 + place.stretch);
    }
}

void CurvedSpace::addInverseSquare(const Phase& phase, const FlatForces& flat, Rates& rates) {
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Place& place = places_[i];
        const Vec3 summed = vectorAt(flat.summed, i), completion = vectorAt(flat.completions, i);
        const double lost = weakening(place.stretch);
        add(i, (summed + completion) * (-lost * (1 + place.lapse)) + completion * place.lapse, completion,
            rates);
        if (rates.breakdown.isEmpty() && matters(lost * std::sqrt(squaredLength(summed)), i, flat) &&
            matters(lost * length(forceAcrossCurvature(i, phase)), i, flat))
            rates.breakdown = whyNotFollowed(i);
    }
}

/// The inverse-square forces, each weighted by how much of the curvature lies between the pair.
Vec3 CurvedSpace::forceAcrossCurvature(std::size_t row, const Phase& phase) const {
    const Particles& particles = *particles_;
    const World& world = setting_.world;
    Vec3 sum;
    for (const AppliedForce* force : others_) {
        const auto& law = force->traits().inverseSquare;
        const auto member = [&](std::size_t i) {
            return force->group().isEmpty() || force->group() == particles.group[i];
        };
        if (!law || !member(row))
            continue;
        const auto strength =
            (law->source == InverseSquare::Source::Charge ? particles.charge : particles.mass).read();
        for (std::size_t j = 0; j < particles.size(); ++j) {
            if (particles.tracer[j] != 0 || familyOf(particles, j) == familyOf(particles, row) || !member(j))
                continue;
            const Vec3 apart =
                separation(vectorAt(phase.position, row), vectorAt(phase.position, j), world.period());
            const double squared = squaredLength(apart) + setting_.squaredSoftening(particles, row, j);
            sum += apart * (law->coupling * strength[row] * strength[j] / (squared * std::sqrt(squared)) *
                            std::min(1.0, std::sqrt(squaredLength(apart)) / places_[row].extent));
        }
    }
    return sum;
}

void CurvedSpace::addMutual(AppliedForce& force, const Phase& phase, const FlatForces& flat, Rates& rates) {
    const auto members = force.members().members();
    const auto* law = force.traits().varying() ? nullptr : dynamic_cast<const LocalPairForce*>(&force.law());
    // Its last result may be of another phase.
    if (!force.traits().varying())
        force.addRates(phase, {.force = flat_.cleared(places_.size()),
                               .withheld = withheld_.cleared(flat.withWithheld ? places_.size() : 0)});
    const ConstVectors result = force.result();
    const Vectors local = local_.cleared(members.size());
    if (law != nullptr) {
        psi_.clear();
        for (const std::uint32_t i : members)
            psi_.push_back(std::sqrt(1 + places_[i].stretch));
        guarded(force.name(), [&] { law->setLocalForces(force.bodies(phase), psi_, local); });
    }
    for (std::size_t k = 0; k < members.size(); ++k) {
        const std::size_t i = members[k];
        const Place& place = places_[i];
        if (law != nullptr)
            add(i, (vectorAt(local, k) - vectorAt(result, k)) * (1 + place.lapse), {}, rates);
        const bool followed = law != nullptr && force.traits().range.value_or(HUGE_VAL) < place.extent;
        if (!followed &&
            matters(weakening(place.stretch) * length(vectorAt(law != nullptr ? readOnly(local) : result, k)),
                    i, flat))
            rates.breakdown = whyNotFollowed(i);
    }
}

bool CurvedSpace::matters(double error, std::size_t row, const FlatForces& flat) const {
    return error > mostError * places_[row].weight && particles_->fixed[row] == 0 &&
           error > mostError * (places_[row].weight + length(vectorAt(flat.steady, row)));
}

QString CurvedSpace::whyNotFollowed(std::size_t row) const {
    return Text::tr(
               "%1 is so close to “%2” that curved space changes the force of other particles on it, which "
               "cannot be followed to 1%; keep them farther out, make them tracers, or switch off the force "
               "between them")
        .arg(describeParticle(*particles_, row), metrics_.front().force->name());
}

Amount CurvedSpace::addRates(const Phase& phase, const FlatForces& flat, Rates& rates) {
    measure(phase);
    gain_ = {};
    addInverseSquare(phase, flat, rates);
    for (AppliedForce* force : others_) {
        const Force::Traits& traits = force->traits();
        if (traits.varying() && (flat.withFriction || !traits.friction))
            addVarying(*force, rates);
        if (traits.mutual && !traits.inverseSquare)
            addMutual(*force, phase, flat, rates);
    }
    for (std::size_t i = 0; i < places_.size() && metrics_.size() > 1; ++i)
        if (matters(places_[i].doubt, i, flat)) {
            rates.breakdown =
                Text::tr("%1 is where two forces “%2” both curve space, and their sum misses by more "
                         "than 1%; move them farther apart, or keep one and give it both masses")
                    .arg(describeParticle(*particles_, i), metrics_.front().force->name());
            break;
        }
    return gain_;
}

} // namespace corpuscle
