#include "core/engine/stepping/gas_limit.h"

#include "core/api/laws/closed_form.h"
#include "core/api/laws/gas.h"

namespace corpuscle {
namespace {

/// The integrator flies as if there were no gas, and must not get far from where the particle will be.
constexpr double mostFreePaths = 30;
/// Without forces, the limit only keeps a segment's work in bounds.
constexpr double mostIdlePaths = 1000;
/// So many collisions of one particle would take weeks.
constexpr double mostCollisions = 1e12;
/// Over so much of the integrator's step, and so many radians of a gyration, a force is as good as constant.
constexpr double straightShare = 1.0 / 32, straightTurn = 0.02;

/// Whether all forces and fields are known to be the same everywhere and always, as in a drift tube.
bool areUniform(const ForceModel& model) {
    for (std::size_t term = 0; term < model.terms().size(); ++term) {
        const auto* closed = dynamic_cast<const ClosedForm*>(&model.part(term));
        if (closed == nullptr || model.timeDependent())
            return false;
        const ClosedForm::Formulas formulas = closed->formulas();
        for (const auto& vector : {formulas.force, formulas.electric, formulas.magnetic})
            for (const Expression::Node node : vector)
                if (formulas.expression[node].operation != Expression::Operation::Constant)
                    return false;
    }
    return true;
}

} // namespace

double timeToCover(double distance, double speed, double acceleration) {
    return distance > 0 ? 2 / (speed / distance +
                               std::sqrt(std::pow(speed / distance, 2) + 2 * acceleration / distance))
                        : 0;
}

bool anyGas(const ProcessList& processes) {
    return std::ranges::any_of(processes.media(), [](const auto& medium) {
        return dynamic_cast<const GasProcess*>(medium.process) != nullptr;
    });
}

/// A collision within a segment is exact only in a constant force. So a segment either is that short, or ends
/// just after the first collision that there can be.
double limitForGases(Motion& motion, const ForceModel& model, const ProcessList& processes,
                     const World& world, double planned, bool statistical) {
    double least = planned;
    for (const Active<AlongStepProcess>& medium : processes.media()) {
        const auto* gas = dynamic_cast<const GasProcess*>(medium.process);
        if (gas == nullptr)
            continue;
        if (const double count = planned * gas->meanSpeed() / gas->meanFreePath();
            count > mostCollisions && planned < HUGE_VAL)
            throw RunError(Text::tr("“%1” would strike each particle about %2 times in one step, so the run "
                                    "would never end; lower the pressure, or shorten integrator.dt")
                               .arg(medium.name, QString::number(count, 'g', 1)));
        const Particles& particles = model.properties();
        const bool free = model.empty(), steady = statistical || areUniform(model);
        VectorBuffer fieldCopy = paddedCopyOf(motion.magneticField());
        const ConstVectors field = readOnly(fieldCopy.columns()), forces = motion.totalForce();
        const Phase phase = motion.phase();
        for (std::size_t i = 0; i < particles.size(); ++i) {
            const Properties particle(particles, i);
            if (particles.fixed[i] != 0 || !processes.tangible(particle.species()) ||
                !medium.call(&AlongStepProcess::notices, particle))
                continue;
            const Vec3 momentum = vectorAt(phase.momentum, i);
            const double inertia = world.kinematics.inertia(particle.mass(), momentum),
                         force = length(vectorAt(forces, i));
            const double speed = length(momentum) / inertia, acceleration = force / inertia;
            const double arrival =
                timeToCover(medium.shape->distance(vectorAt(phase.position, i)) / 2, speed, acceleration);
            least = std::min(least, std::max(arrival, timeToCover((free ? mostIdlePaths : mostFreePaths) *
                                                                      gas->meanFreePath(),
                                                                  speed + gas->meanSpeed(), acceleration)));
            // Where it feels no force, the step says nothing of those that a collision may throw it into.
            double straight = steady ? planned : force > 0 ? straightShare * planned : 0;
            if (i < field[0].size())
                straight = std::min(straight, straightTurn * inertia /
                                                  std::abs(particle.charge() * length(vectorAt(field, i))));
            straight = std::max(straight, arrival);
            if (free || straight >= least)
                continue;
            const GasProcess::Flight fastest{
                phase.time, 0, least, {2 * length(momentum), 0, 0}, {2 * force, 0, 0}};
            const double trial = guarded(medium.name, [&] { return gas->nextTrial(particle, fastest); });
            least = std::min(least, std::max(straight, trial * (1 + 1e-9) + 1e-15 * std::abs(phase.time)));
        }
    }
    return least;
}

} // namespace corpuscle
