#include "core/api/laws/jump_reaction.h"
#include "core/api/offer.h"
#include "core/base/constants.h"
#include "core/base/error.h"
#include "plugins/forces/radiation/interference.h"

namespace corpuscle::radiation {
namespace {

/// Quantum recoil lowers the power by the share (55√3/16) χ, with χ = ħγF/(m²c³). Here that is 1%.
constexpr double mostRecoil = 0.0017;
/// The law is the first term of a series in ωτ, whose next changes the damping by 2(ωτ)².
constexpr double mostReaction = 0.07;

/// Radiation reaction after Landau and Lifshitz (The Classical Theory of Fields, §76): the force of Abraham,
/// Lorentz and Dirac, with the acceleration taken from the other forces F. With τ = (2/3) k q²/(mc³),
///     F_rad = τ [γ dF/dt + ((F·v) F − (F∥² + γ²F⊥²) v)/(mc²)].
class Radiation : public Force, public JumpReaction {
public:
    static Description describe() {
        return {"radiation", Text::tr("Radiation"),
                Text::tr("An accelerated charge loses the energy that it radiates.")};
    }

    Radiation(const Values& /*values*/, const World& world)
        : world_(world), coupling_(2 * world.coulombConstant / (3 * std::pow(world.lightSpeed, 3))) {}

    Traits traits() const override { return {.dependsOn = {.velocity = true, .forces = true}}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        if (!rates.forcesAhead || coupling_ == 0)
            return;
        VectorBuffer force(bodies.size());
        rates.forcesAhead(0, force.columns());
        std::vector<Emitter> emitters = emittersAmong(bodies, readOnly(force.columns()));
        if (emitters.empty())
            return;
        findForceRates(emitters, bodies, rates, force.columns());

        for (const Emitter& emitter : emitters)
            setVectorAt(rates.force, emitter.row, reactionOn(emitter, bodies, rates.breakdown));
        if (rates.chargesInteract)
            addInterference(emitters, bodies, world_, rates.force);
        for (const Emitter& emitter : emitters)
            rates.power += dot(vectorAt(rates.force, emitter.row), emitter.velocity);
    }

    /// The integral of τγ dF/dt.
    Vec3 impulseAt(const Piecewise::Point& point, const Vec3& momentum, const Vec3& change) const override {
        if (point.mass == 0)
            return {};
        const double gamma = world_.kinematics.inertia(point.mass, momentum) / point.mass;
        return change * (coupling_ * point.charge * point.charge / point.mass * gamma);
    }

private:
    std::vector<Emitter> emittersAmong(const Bodies& bodies, const ConstVectors& force) const {
        std::vector<Emitter> emitters;
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const double mass = bodies.mass[i], charge = bodies.charge[i];
            if (charge == 0 || bodies.fixed[i] != 0 || (mass == 0 && vectorAt(force, i) == Vec3{}))
                continue;
            if (mass == 0)
                throw RunError(Text::tr("a charge without mass would radiate without limit; give it a mass, "
                                        "or switch off Radiation"));
            const Vec3 p = vectorAt(bodies.momentum, i);
            const double inertia = world_.kinematics.inertia(mass, p);
            emitters.push_back({i, mass, charge, coupling_ * charge * charge / mass, inertia / mass,
                                p / inertia, vectorAt(force, i)});
        }
        return emitters;
    }

    /// So short that nothing changes by more than 1e-9 of itself, which leaves seven digits of a difference.
    /// But it is no shorter than τ, so that rounding adds no more noise than the other forces have.
    double lookAhead(std::span<const Emitter> emitters, const Bodies& bodies, bool timeDependent) const {
        double place = 0, speed = 0, least = 0, scale = timeDependent ? std::abs(bodies.time) : HUGE_VAL;
        for (const Emitter& emitter : emitters) {
            place = std::max(place, largestComponent(vectorAt(bodies.position, emitter.row)));
            speed = std::max(speed, largestComponent(emitter.velocity));
            least = std::max(least, emitter.time);
            if (const double force = largestComponent(emitter.force); force > 0)
                scale = std::min(scale, emitter.gamma * emitter.mass * world_.lightSpeed / force);
        }
        if (speed > 0)
            scale = std::min(scale, place / speed);
        const double ahead = scale < HUGE_VAL ? std::max(1e-9 * scale, least) : least;
        // It must also be a difference that the clock can show.
        return timeDependent ? (bodies.time + std::max(ahead, 1e-15 * std::abs(bodies.time))) - bodies.time
                             : ahead;
    }

    /// Where a force jumps just ahead, as at the edge of a field, the difference is taken backwards.
    void findForceRates(std::vector<Emitter>& emitters, const Bodies& bodies, const Rates& rates,
                        const Vectors& force) const {
        const double ahead = lookAhead(emitters, bodies, rates.forcesDependOnTime);
        rates.forcesAhead(ahead, force);
        std::vector<Emitter*> doubtful;
        for (Emitter& emitter : emitters) {
            const Vec3 change = vectorAt(force, emitter.row) - emitter.force;
            emitter.forceRate = change / ahead;
            if (largestComponent(change) > 0.01 * largestComponent(emitter.force))
                doubtful.push_back(&emitter);
        }
        if (!doubtful.empty())
            rates.forcesAhead(-ahead, force);
        for (Emitter* emitter : doubtful)
            if (const Vec3 rate = (emitter->force - vectorAt(force, emitter->row)) / ahead;
                2 * length(rate) < length(emitter->forceRate))
                emitter->forceRate = rate;
    }

    Vec3 reactionOn(const Emitter& emitter, const Bodies& bodies, QString& breakdown) const {
        const auto& [row, mass, charge, time, gamma, velocity, force, forceRate] = emitter;
        // Split along and across the motion, nothing cancels at a large γ.
        const Vec3 direction = normalized(velocity), along = direction * dot(force, direction),
                   across = force - along;
        const double c = world_.lightSpeed, inRestFrame = std::hypot(length(along), gamma * length(across));
        const double change = gamma * time * length(forceRate);
        if (time * inRestFrame > mostReaction * mass * c ||
            (change > mostReaction * length(force) && velocity != Vec3{} &&
             time * change > mostReaction * mostReaction * mass * length(velocity)))
            breakdown = Text::tr("the radiation of particle %1 acts back on it too strongly for classical "
                                 "physics; give it "
                                 "more mass or less charge, or switch off Radiation")
                            .arg(bodies.id[row]);
        else if (si::reducedPlanckConstant * inRestFrame > mostRecoil * mass * mass * c * c * c)
            breakdown =
                Text::tr(
                    "particle %1 is accelerated so hard that single photons matter, and classical radiation "
                    "misses by more than 1%; lower the field or the energy, or switch off Radiation")
                    .arg(bodies.id[row]);

        const double inverseLightSpeed = world_.kinematics.inverseLightSpeed;
        return (forceRate * gamma +
                (across * dot(force, velocity) - velocity * (gamma * gamma * squaredLength(across))) *
                    (inverseLightSpeed * inverseLightSpeed / mass)) *
               time;
    }

    World world_;
    double coupling_;
};

const Offer<Radiation> offer;

} // namespace
} // namespace corpuscle::radiation
