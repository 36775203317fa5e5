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
          kinematics_(world.kinematics) {}

    Response respond(const Properties& a, const Properties& b) const override {
        const auto [low, high] = std::minmax({a.charge(), b.charge()});
        return mergesAll_ || (mergesOpposite_ && low < 0 && high > 0) ? Response::Merge : Response::Bounce;
    }

    double impulse(const Particle& a, const Particle& b, const Vec3& normal) const override {
        return bounceImpulse(a, b, normal, restitution_, kinematics_);
    }
    bool elastic() const override { return restitution_ == 1; }

    /// Keeps mass, charge and momentum, and area or volume. The heavier gives its name, group and colour.
    bool transform(Event& event, RandomStream& /*random*/) const override {
        const Particle &a = event.in[0], &b = event.in[1];
        Particle merged = b.mass > a.mass ? b : a;
        merged.species = 0;
        merged.mass = a.mass + b.mass;
        merged.charge = a.charge + b.charge;
        merged.radius =
            flat_ ? std::hypot(a.radius, b.radius) : std::cbrt(std::pow(a.radius, 3) + std::pow(b.radius, 3));
        merged.fixed = a.fixed || b.fixed;
        const double share = merged.mass > 0 ? b.mass / merged.mass : 0.5;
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
    double restitution_;
    bool mergesAll_;
    bool mergesOpposite_;
    bool flat_;
    Kinematics kinematics_;
};

const Offer<Collisions> offer;

} // namespace
} // namespace corpuscle
