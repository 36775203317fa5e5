#include "core/analysis/observable_set.h"

#include "core/base/constants.h"
#include "core/base/periodic.h"
#include "core/model/parameters/formula.h"
#include "core/numerics/thermal_motion.h"

#include <numbers>
#include <numeric>

namespace corpuscle {
namespace {

using Kind = Observable::Kind;

/// The members of one group.
struct Members {
    const Particles& particles;
    const Phase& phase;
    const ConstVectors& force;
    const MutualVirial& mutual;
    const World& world;
    Subset subset;

    template <class Term>
    double total(const Term& term) const {
        double result = 0;
        for (const std::uint32_t i : subset.members())
            result += term(i);
        return result;
    }

    Vec3 totalVector(const std::function<double(std::size_t axis, std::size_t i)>& term) const {
        const auto along = [&](std::size_t axis) {
            return total([&](std::size_t i) { return term(axis, i); });
        };
        return {along(0), along(1), along(2)};
    }

    double mass(std::size_t i) const { return particles.mass[i]; }
    double inertia(std::size_t i) const {
        return world.kinematics.inertia(mass(i), vectorAt(phase.momentum, i));
    }
    bool moves(std::size_t i) const { return particles.fixed[i] == 0; }

    /// Along a periodic axis, the mean direction round the circle, so that a group across the edge is in one
    /// piece.
    Vec3 centre() const {
        Vec3 middle{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto mean = [&](const auto& of) {
                return total([&](std::size_t i) { return inertia(i) * of(phase.position[axis][i]); }) /
                       total([&](std::size_t i) { return inertia(i); });
            };
            if (const double period = world.period()[axis], turn = 2 * std::numbers::pi / period; period != 0)
                middle[axis] = std::atan2(mean([turn](double x) { return std::sin(turn * x); }),
                                          mean([turn](double x) { return std::cos(turn * x); })) /
                               turn;
            middle[axis] += mean([&](double x) { return wrapped(x - middle[axis], world.period()[axis]); });
        }
        return middle;
    }

    Vec3 offset(std::size_t i, const Vec3& from) const {
        return separation(vectorAt(phase.position, i), from, world.period());
    }

    /// The mean velocity of those that move, weighted by mass unless light is among them. Σp ÷ ΣE would be
    /// too fast for a hot gas, whose pressure carries momentum too.
    Vec3 commonVelocity() const {
        const bool light = total([&](std::size_t i) { return moves(i) && mass(i) == 0 ? 1 : 0; }) > 0;
        const auto weight = [&](std::size_t i) { return !moves(i) ? 0 : light ? 1 : mass(i); };
        return totalVector([&](std::size_t axis, std::size_t i) {
                   return moves(i) ? phase.momentum[axis][i] * (weight(i) / inertia(i)) : 0;
               }) /
               total(weight);
    }

    /// Σ p·v of those that move, in the frame of their common motion or in the scene's. It is twice the
    /// kinetic energy of slow particles.
    double agitation(bool aboutFlow) const {
        const Vec3 flow = aboutFlow ? commonVelocity() : Vec3{};
        // A parallel beam of light has no frame of its own, and no heat.
        if (length(flow) * world.kinematics.inverseLightSpeed > 1 - 1e-15)
            return 0;
        return total([&](std::size_t i) {
            const Vec3 own = boosted(mass(i), vectorAt(phase.momentum, i), -flow, world.kinematics);
            return moves(i) ? squaredLength(own) / world.kinematics.inertia(mass(i), own) : 0;
        });
    }

    /// By equipartition. Their common motion is no heat, unless only one moves.
    double temperature() const {
        const double moving = total([&](std::size_t i) { return moves(i) ? 1 : 0; });
        return agitation(moving > 1) / (static_cast<double>(world.dimensions) *
                                        (moving > 1 ? moving - 1 : moving) * si::boltzmannConstant);
    }

    double size() const {
        return std::sqrt(
            total([&, from = centre()](std::size_t i) { return squaredLength(offset(i, from)); }) /
            static_cast<double>(subset.size()));
    }

    /// Whether they form one clump, far smaller than the box: round each periodic axis, their mean direction
    /// is nearly a unit vector.
    bool gathered(const Vec3& middle) const {
        constexpr double leastResultant = 0.8;
        const auto gatheredAlong = [&](std::size_t axis) {
            const double turn = 2 * std::numbers::pi / world.period()[axis];
            return total([&](std::size_t i) { return std::cos(turn * offset(i, middle)[axis]); }) >
                   leastResultant * static_cast<double>(subset.size());
        };
        return gatheredAlong(0) && gatheredAlong(1) && (world.dimensions == 2 || gatheredAlong(2));
    }

    /// Of a pair's virial, each has the share m_other/(m + m_other), as about their centre of mass. This
    /// takes the mean masses of the members and of the others; a tracer has none, and a pin any amount.
    double shareBeside(const Subset& others) const {
        const auto meanMass = [this](const Subset& some) {
            const auto rows = some.members();
            if (std::ranges::none_of(rows, [this](std::size_t i) { return moves(i); }))
                return HUGE_VAL;
            double sum = 0;
            for (const std::uint32_t i : rows)
                sum += particles.tracer[i] == 0 ? mass(i) : 0;
            return sum / static_cast<double>(rows.size());
        };
        const double own = meanMass(subset), theirs = meanMass(others);
        return own == theirs ? 0.5 : 1 / (1 + own / theirs);
    }

    /// The members' part of Σ rᵢⱼ·Fᵢⱼ. The images of a clump add a constant to its energy, which is a
    /// pressure on the box and takes no part in the clump's balance.
    double pairVirial(const Vec3& middle) const {
        const bool nearest = gathered(middle);
        const double own = mutual.ofPairs(subset, nearest);
        if (subset.whole())
            return own;
        const Subset all(particles.size(), [](std::size_t) { return true; });
        const Subset others(particles.size(), [this](std::size_t i) {
            return !std::ranges::binary_search(subset.members(), i);
        });
        return own +
               shareBeside(others) * (mutual.ofPairs(all, nearest) - mutual.ofPairs(others, nearest) - own);
    }

    /// Σ r·F. In a periodic box, only forces from outside are taken about the centre.
    double virial() const {
        const Vec3 middle = centre();
        const auto moment = [&](const auto& of) {
            return total([&](std::size_t i) { return dot(offset(i, middle), of(i)); });
        };
        if (world.boundary != Boundary::Periodic)
            return moment([this](std::size_t i) { return vectorAt(force, i); });
        VectorBuffer between = mutual.forces();
        return pairVirial(middle) +
               moment([&](std::size_t i) { return vectorAt(force, i) - vectorAt(between.columns(), i); });
    }

    /// 2K over Clausius's virial, −Σ r·F, which for gravity is minus the potential energy. It is 1 in
    /// balance.
    double virialRatio() const {
        const bool free = std::ranges::all_of(subset.members(), [this](std::size_t i) { return moves(i); });
        return agitation(free) / -virial();
    }

    double halfMassRadius() const {
        std::vector<std::pair<double, double>> shells;
        for (const Vec3 from = centre(); const std::uint32_t i : subset.members())
            shells.emplace_back(length(offset(i, from)), mass(i));
        std::ranges::sort(shells);
        double left = total([&](std::size_t i) { return mass(i); }) / 2 * (1 - 1e-9);
        return std::ranges::find_if(shells,
                                    [&left](const auto& shell) { return (left -= shell.second) <= 0; })
            ->first;
    }

    double sumOf(const Program& formula) const {
        // In the order of the formula's variables.
        constexpr std::size_t variables = 15, block = 256;
        std::array<std::array<double, block>, variables + 1> columns{};
        std::array<const double*, variables> inputs{};
        std::ranges::transform(columns.begin(), columns.end() - 1, inputs.begin(),
                               [](const auto& column) { return column.data(); });
        double result = 0;
        for (std::size_t first = 0; first < subset.size(); first += block) {
            const std::size_t count = std::min(block, subset.size() - first);
            for (std::size_t k = 0; k < count; ++k) {
                const std::size_t i = subset.members()[first + k];
                const Vec3 p = vectorAt(phase.momentum, i);
                for (std::size_t column = 0;
                     const Vec3& three :
                     {vectorAt(phase.position, i), Vec3{phase.time, mass(i), particles.charge[i]},
                      p * (1 / inertia(i)), p, vectorAt(force, i)})
                    for (const double value : three)
                        columns.at(column++)[k] = value;
            }
            formula.run(inputs, std::array{columns.back().data()}, count);
            result = std::accumulate(columns.back().begin(), columns.back().begin() + count, result);
        }
        return result;
    }

    double valueOf(Kind kind, const Program& formula) const {
        switch (kind) {
        case Kind::Temperature:
            return temperature();
        case Kind::Size:
            return size();
        case Kind::VirialRatio:
            return virialRatio();
        case Kind::HalfMassRadius:
            return halfMassRadius();
        default:
            return sumOf(formula) / (kind == Kind::Mean ? static_cast<double>(subset.size()) : 1);
        }
    }
};

} // namespace

ObservableSet::ObservableSet(const Physics& physics)
    : world_(worldOf(physics)), signature_(Observable::signatureOf(physics.observables)) {
    for (const Values& definition : physics.observables) {
        const Observable observable(definition);
        Formulas formulas(findParameter(Observable::parameters(), "formula").variables, {}, world_);
        const Expression::Node formula =
            within(observable.label, [&] { return formulas.read(definition, "formula"); });
        observables_.emplace_back(observable, Program(formulas.expression, std::array{formula}));
    }
}

void ObservableSet::observe(const Particles& properties, const Phase& phase, const ConstVectors& force,
                            const MutualVirial& mutual, Sample& sample) const {
    sample.observing = signature_;
    for (std::size_t slot = 0; const auto& [observable, formula] : observables_) {
        const QString& group = observable.group;
        const Members members{
            properties, phase, force, mutual, world_, Subset(properties.size(), [&](std::size_t i) {
                return group.isEmpty() || properties.group[i] == group;
            })};
        const double value = members.subset.empty() ? 0 : members.valueOf(observable.kind, formula);
        if (!std::isfinite(value) && observable.kind >= Kind::Sum)
            throw RunError(
                Text::tr("the formula of the observable “%1” is not finite").arg(observable.label));
        sample.observed.at(slot++) = std::isfinite(value) ? value : 0;
    }
}

} // namespace corpuscle
