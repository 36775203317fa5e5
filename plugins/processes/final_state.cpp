#include "plugins/processes/final_state.h"

#include "core/base/constants.h"
#include "core/base/error.h"
#include "plugins/processes/phase_space.h"

namespace corpuscle {
namespace {

/// Tables round a charge, as to 1.6e-19 C.
constexpr double chargeRounding = 0.01 * si::elementaryCharge;

/// From a Cauchy distribution, cut at both ends.
double drawMass(const Species& species, double most, RandomStream& random) {
    const auto angleAt = [&](double mass) { return std::atan(2 * (mass - species.mass) / species.width); };
    const double angle =
        random.uniform(angleAt(species.leastMass), angleAt(std::min(most, species.mostMass)));
    return species.mass + species.width / 2 * std::tan(angle);
}

} // namespace

const World& FinalState::checked(const World& world) {
    if (!world.kinematics.relativistic())
        throw InputError(Text::tr("it turns mass into energy, which needs relativity"));
    return world;
}

FinalState::FinalState(const World& world, const Event& event) : world_(world), event_(event) {
    for (const Particle& particle : event.in) {
        if (const Species* species = world_.catalogue.find(particle.species);
            species != nullptr && std::abs(particle.charge - species->charge) > chargeRounding)
            throw RunError(Text::tr("particle %1 is said to be of the species %2, but has another charge")
                               .arg(particle.id)
                               .arg(species->name));
        const auto body = FourMomentum::of(particle.mass, particle.momentum, world_.kinematics);
        const bool first = &particle == event.in.data();
        kinetic_ = first ? 0 : freeEnergy(total_, body);
        total_ = first ? body : total_ + body;
    }
    free_ = total_.mass;
}

double FinalState::missingCharge() const {
    double charge = 0;
    for (const Particle& particle : std::span(event_.in).subspan(survivors_))
        charge += particle.charge;
    for (const Species* species : species_)
        charge -= species->charge;
    return charge / si::elementaryCharge;
}

void FinalState::keep(std::size_t count) {
    survivors_ = count;
    bodies_.clear();
    free_ = kinetic_;
    for (const Particle& particle : event_.in)
        if (size() < count)
            bodies_.push_back({particle.mass});
        else
            free_ += particle.mass;
}

void FinalState::add(const Species& species, double mass) {
    species_.push_back(&species);
    bodies_.push_back({mass});
    free_ -= mass;
}

void FinalState::addBroad(std::span<const Species* const> species, double spare, RandomStream& random) {
    const std::size_t first = size();
    for (const Species* product : species)
        add(*product, product->leastMass);
    if (std::ranges::all_of(species, [](const Species* product) { return product->width == 0; }))
        return;

    // Each takes its mass from what the others have left, in turns that start at random. Draws that leave
    // little phase space are mostly made again.
    const double room = free_ - spare;
    double left = 0;
    do {
        left = room;
        const auto start = static_cast<std::size_t>(random.uniform() * static_cast<double>(species.size()));
        for (std::size_t turn = start; turn < start + species.size(); ++turn)
            if (const Species& product = *species[turn % species.size()]; product.width > 0) {
                double& mass = std::span(bodies_)[first + turn % species.size()].mass;
                mass = drawMass(product, product.leastMass + left, random);
                left -= mass - product.leastMass;
            }
    } while (std::pow(random.uniform(), 2) * room * (2 * total_.mass - room) >
             left * (2 * total_.mass - left));
    free_ = left + spare;
}

std::span<const FourMomentum> FinalState::scatter(RandomStream& random) {
    drawPhaseSpace(bodies_, free_, world_.dimensions, random);
    return bodies_;
}

void FinalState::scatterAlongBeam(double transverseSpread, RandomStream& random) {
    const Particle& first = event_.in[0];
    const Vec3 beam = FourMomentum{total_.mass, total_.momentum * -1}.boost(
        FourMomentum::of(first.mass, first.momentum, world_.kinematics));
    if (!drawAlongAxis(bodies_, free_, beam * (1 / length(beam)), transverseSpread, world_.dimensions,
                       random))
        scatter(random);
}

void FinalState::deliver(Event& event) const {
    const Particle& larger = *std::ranges::max_element(event.in, {}, &Particle::radius);
    const std::span bodies(bodies_);
    event.out.resize(size());
    for (std::size_t k = 0; k < size(); ++k) {
        Particle& product = event.out[k];
        if (k < survivors_) {
            product = event.in[k];
        } else {
            const Species& species = *std::span(species_)[k - survivors_];
            product.species = species.code;
            product.mass = bodies[k].mass;
            product.charge = species.charge;
            product.position = event.position;
            product.radius = larger.radius;
            product.tracer = larger.tracer;
            product.group = larger.group;
        }
        product.momentum = total_.boost(bodies[k]) * world_.lightSpeed;
    }
}

} // namespace corpuscle
