#include "core/api/offer.h"
#include "core/api/process.h"
#include "plugins/processes/bounce.h"

namespace corpuscle {
namespace {

/// Hard spheres that bounce, or stick together.
class Collisions : public ContactProcess {
public:
    static Description describe() {
        using namespace parameter;
        return {"collisions",
                Text::tr("Collisions"),
                Text::tr("Particles with a radius bounce off each other, or merge."),
                {number({"restitution", Text::tr("Restitution"),
                         Text::tr("1 loses no energy; at 0 the two do not spring back.")},
                        dimension::none, 1, {0, 1}),
                 choice({"merge", Text::tr("Merge")}, {{"never", Text::tr("Never")},
                                                       {"opposite", Text::tr("Opposite charges")},
                                                       {"always", Text::tr("Always")}})}};
    }

    Collisions(const Values& values, const World& world)
        : restitution_(values.number("restitution")),
          mergesAll_(values.text("merge") == "always"),
          mergesOpposite_(values.text("merge") == "opposite"),
          flat_(world.dimensions == 2),
          kinematics_(world.kinematics),
          catalogue_(world.catalogue) {}

    Response respond(const Properties& a, const Properties& b) const override {
        const auto [low, high] = std::minmax({a.charge(), b.charge()});
        const bool sticks = mergesAll_ || (mergesOpposite_ && low < 0 && high > 0);
        return sticks && (absorbs(a, b) || absorbs(b, a)) ? Response::Merge : Response::Bounce;
    }

    double impulse(const Particle& a, const Particle& b, const Vec3& normal) const override {
        return bounceImpulse(a, b, normal, restitution_, kinematics_);
    }
    bool elastic() const override { return restitution_ == 1; }

    /// Keeps mass, or with relativity energy, and charge, momentum, and area or volume. The heavier gives its
    /// name, group and colour, unless it is of a species.
    bool transform(Event& event, RandomStream& /*random*/) const override {
        const Particle &a = event.in[0], &b = event.in[1];
        Particle merged = a.species != 0 || (b.species == 0 && b.mass > a.mass) ? b : a;
        merged.mass = mergedMass(a, b);
        merged.charge = a.charge + b.charge;
        merged.radius =
            flat_ ? std::hypot(a.radius, b.radius) : std::cbrt(std::pow(a.radius, 3) + std::pow(b.radius, 3));
        merged.fixed = a.fixed || b.fixed;
        const double first = kinematics_.inertia(a.mass, a.momentum),
                     second = kinematics_.inertia(b.mass, b.momentum);
        const double share = first + second > 0 ? second / (first + second) : 0.5;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            merged.position[axis] = std::lerp(a.position[axis], b.position[axis], share);
            merged.momentum[axis] = merged.fixed ? 0 : a.momentum[axis] + b.momentum[axis];
        }
        if (merged.fixed)
            merged.position = (a.fixed ? a : b).position;
        event.type = EventType::Merge;
        event.out = {merged};
        return true;
    }

private:
    /// A merged body is of no species, so it could keep no baryon number, lepton number or flavour. Nor do
    /// two species make a body: what they make is a matter of reactions.
    bool absorbs(const Properties& body, const Properties& other) const {
        const Species* species = catalogue_.find(other.species());
        return body.species() == 0 &&
               (other.species() == 0 || (species != nullptr && species->numbers == QuantumNumbers{}));
    }

    /// The invariant mass, in which the lost motion stays as heat. With k = K/c²,
    /// M² = (m₁ + m₂)² + 2(k₁k₂ + k₁m₂ + k₂m₁ − p₁·p₂/c²). A pin takes momentum, but no energy.
    double mergedMass(const Particle& a, const Particle& b) const {
        if (!kinematics_.relativistic())
            return a.mass + b.mass;
        const double perSquare = std::pow(kinematics_.inverseLightSpeed, 2);
        const double first = kinematics_.kineticEnergy(a.mass, a.momentum) * perSquare,
                     second = kinematics_.kineticEnergy(b.mass, b.momentum) * perSquare;
        if (a.fixed || b.fixed)
            return a.mass + b.mass + first + second;
        const double excess =
            first * second + first * b.mass + second * a.mass - dot(a.momentum, b.momentum) * perSquare;
        return std::hypot(a.mass + b.mass, std::sqrt(2 * std::max(excess, 0.0)));
    }

    double restitution_;
    bool mergesAll_;
    bool mergesOpposite_;
    bool flat_;
    Kinematics kinematics_;
    Catalogue catalogue_;
};

const Offer<Collisions> offer;

} // namespace
} // namespace corpuscle
