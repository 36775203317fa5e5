#include "app/contracts/contracts.h"
#include "core/engine/simulation.h"

#include <numeric>

namespace corpuscle {

namespace {

constexpr double nudge = 1e-5;

template <class Kind>
bool is(const Trial& trial) {
    return dynamic_cast<const Kind*>(trial.create<Interaction>().get()) != nullptr;
}

/// Whether it says that its potential energy does not tell the whole force.
bool booksWork(const Trial& trial) {
    const auto part = trial.create<Interaction>();
    const Force::Traits traits = forceTraitsOf(*part);
    const auto* source = dynamic_cast<const FieldSource*>(part.get());
    return traits.nonconservative || traits.dependsOn.velocity || traits.dependsOn.forces ||
           (source != nullptr && source->fieldTraits().nonconservative);
}

/// What a field that is worked out numerically says of its own jumps.
double noiseOf(const Trial& trial) {
    const auto part = trial.create<Interaction>();
    const auto* source = dynamic_cast<const FieldSource*>(part.get());
    return source != nullptr ? source->fieldTraits().noise : 0;
}

Scene withOnly(Scene scene, const std::function<bool(std::size_t)>& stays) {
    std::vector<std::size_t> rows(scene.present.particles.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::erase_if(rows, std::not_fn(stays));
    scene.present.particles.keep(rows);
    return scene;
}

Scene withoutTracers(const Scene& scene) {
    return withOnly(scene, [&](std::size_t i) { return scene.present.particles.tracer[i] == 0; });
}

/// Relativity makes gravity nonlinear: a mass then changes even the force between two others.
Scene withPairForces(const Trial& trial, Scene scene) {
    if (forceTraitsOf(*trial.create<Interaction>()).inverseSquare)
        scene.settings.general.set("relativity", false);
    return scene;
}

Scene atRest(Scene scene) {
    std::ranges::for_each(scene.present.particles.momentum, &Column<double>::setToZeros);
    return scene;
}

void requireSameForce(const Vec3& actual, const Vec3& expected, const QString& otherwise) {
    require(length(actual - expected) <= 1e-12 * (1 + length(expected)), otherwise);
}

/// At rest, magnetism adds nothing. A tracer's energy is a potential only for the tracer itself.
void isMinusTheGradient(const Trial& trial) {
    const Scene mixed = atRest(withPairForces(trial, trial.cloud()));
    for (const bool ofTracers : {false, true}) {
        const Scene scene = ofTracers ? mixed : withoutTracers(mixed);
        const VectorColumn force = trial.run(scene, 0).force;
        for (std::size_t i = 0; i < scene.present.particles.size(); ++i)
            for (std::size_t axis = 0; axis < 3 && (scene.present.particles.tracer[i] != 0) == ofTracers;
                 ++axis) {
                const auto energyAt = [&](double offset) {
                    Scene moved = scene;
                    moved.present.particles.position[axis].edit()[i] += offset;
                    return trial.run(moved, 0).totals.potential;
                };
                requireNear(force[axis][i], (energyAt(-nudge) - energyAt(nudge)) / (2 * nudge),
                            1e-7 * trial.leniency, Text::tr("a component of the force"));
            }
    }
}

/// Holds the drift of each step to what an integrator of second order can be blamed for. That grows with the
/// second difference of the forces, so it covers a force that jumps, as at a cutoff, and covers it in that
/// step alone.
void requireEachStepBooked(const Trial& trial, const Scene& scene, int steps) {
    struct Moment {
        double drift = 0, speed = 0, acceleration = 0;
        VectorColumn force;
    };
    Simulation simulation(scene.settings, scene.present, trial.registry);
    std::vector<Moment> moments;
    for (int step = 0; step <= steps + 1; ++step, simulation.advance(1)) {
        Moment& now =
            moments.emplace_back(Moment{.drift = simulation.totals().drift, .force = simulation.forces()});
        const Particles particles = simulation.particles();
        for (std::size_t i = 0; i < particles.size(); ++i) {
            now.speed = std::max(now.speed, length(vectorAt(particles.momentum, i)) / particles.mass[i]);
            now.acceleration = std::max(now.acceleration, length(vectorAt(now.force, i)) / particles.mass[i]);
        }
    }

    const double dt = stepOf(scene.settings), noise = noiseOf(trial);
    for (std::size_t k = 1; k + 1 < moments.size(); ++k) {
        const Moment &before = moments[k - 1], &now = moments[k], &after = moments[k + 1];
        // A particle that has been captured has no differences.
        if (before.force[0].size() != after.force[0].size())
            continue;
        double allowed = 1e-11 * trial.leniency;
        for (std::size_t i = 0; i < now.force[0].size(); ++i) {
            const Vec3 change = vectorAt(now.force, i) - vectorAt(before.force, i);
            allowed += 2 * dt *
                       (now.speed * length(vectorAt(after.force, i) - vectorAt(now.force, i) - change) +
                        dt * now.acceleration * length(change));
            // The potential of such a field jumps by its noise over the size of the cloud, which is about 1.
            allowed += noise * length(vectorAt(now.force, i));
        }
        requireNear(now.drift - before.drift, 0, allowed, Text::tr("the energy that nothing explains"));
    }
    simulation.totals();
    requireNear(length(simulation.ledger().drift().momentum), 0, 1e-12 * trial.leniency,
                Text::tr("the momentum that nothing explains"));
}

void leavesNothingUnbooked(const Trial& trial) {
    for (const Scene& scene : trial.cloudUnderEachIntegrator())
        requireEachStepBooked(trial, scene, 200);
}

/// What the gradient is to other forces: one particle moves along one axis at a time, so that no two errors
/// can cancel.
void booksTheWorkOfEachComponent(const Trial& trial) {
    const Scene still = atRest(trial.cloudUnderEachIntegrator().constLast());
    for (std::size_t i = 0; i < still.present.particles.size(); ++i)
        for (std::size_t axis = 0; axis < 3 && i != Trial::pinned; ++axis) {
            Scene scene = still;
            Particles& particles = scene.present.particles;
            std::ranges::fill(particles.fixed.edit(), 1);
            particles.fixed.set(i, 0);
            particles.momentum[axis].set(i, 1);
            requireEachStepBooked(trial, scene, 1);
        }
}

void heedsTracersAndSisters(const Trial& trial) {
    const Scene scene = withPairForces(trial, trial.cloud());
    const Particles& all = scene.present.particles;
    const VectorColumn force = trial.run(scene, 0).force;
    const auto requireNoForceBetween = [&](std::size_t target, std::size_t source, const QString& otherwise) {
        const VectorColumn without =
            trial.run(withOnly(scene, [source](std::size_t i) { return i != source; }), 0).force;
        requireSameForce(vectorAt(force, target), vectorAt(without, target > source ? target - 1 : target),
                         otherwise);
    };
    for (const std::size_t tracer : Trial::tracers)
        for (std::size_t i = 0; i < all.size(); ++i)
            if (i != tracer)
                requireNoForceBetween(i, tracer,
                                      Text::tr("a tracer exerts a force; Rates::addPair() heeds tracers"));
    requireNoForceBetween(Trial::sisters[0], Trial::sisters[1],
                          Text::tr("newborn sisters push each other; ask Bodies::interact()"));
}

void keepsToItsGroup(const Trial& trial) {
    Scene scene = trial.cloud();
    scene.settings.forces[0].values.set("group", "chosen");
    scene.present.particles.brood.setToZeros();
    for (std::size_t i = 1; i < scene.present.particles.size(); i += 2)
        scene.present.particles.group.set(i, "chosen");
    const Trial::Outcome limited = trial.run(scene, 3);

    const Particles alone =
        trial.run(withOnly(scene, [](std::size_t i) { return i % 2 == 1; }), 3).scene.present.particles;
    for (std::size_t i = 0; i < alone.size(); ++i)
        require(limited.scene.present.particles[2 * i + 1] == alone[i] &&
                    vectorAt(limited.force, 2 * i) == Vec3{},
                Text::tr("particles outside its group make a difference"));
}

/// The engine asks a force again only when something has changed that it says it depends on.
void declaresWhatItDependsOn(const Trial& trial) {
    const auto force = trial.create<Force>();
    const Force::Dependence declared = force->traits().dependsOn;
    const Scene moving = trial.cloud();
    const auto ratesIn = [&](const Scene& scene, double time) {
        const Particles& particles = scene.present.particles;
        VectorBuffer position = paddedCopyOf(read(particles.position)),
                     momentum = paddedCopyOf(read(particles.momentum));
        VectorBuffer sum(particles.size()), shift(particles.size()), others(particles.size());
        std::vector<double> clock(particles.size());
        Rates rates{.force = sum.columns(),
                    .velocity = shift.columns(),
                    .clock = clock,
                    .otherForces = readOnly(others.columns())};
        force->addRates({particles, {time, readOnly(position.columns()), readOnly(momentum.columns())}},
                        rates);
        return std::pair(copyOf(readOnly(rates.force)), force->traits().nonconservative ? 0 : rates.power);
    };
    require(declared.time || ratesIn(moving, 0) == ratesIn(moving, 0.37),
            Text::tr("it changes with time, and its traits do not say so"));
    require(declared.velocity || declared.forces || ratesIn(moving, 0) == ratesIn(atRest(moving), 0),
            Text::tr("it changes with velocity, and its traits do not say so"));
}

FieldValue fieldAt(const FieldSource& source, const Vec3& point, double time) {
    VectorBuffer where(1), electric(1), magnetic(1), vectorPotential(1);
    AlignedDoubles potential(padded(1)), rate(padded(1));
    setVectorAt(where.columns(), 0, point);
    source.addFields(readOnly(where.columns()), time,
                     {electric.columns(), magnetic.columns(), std::span(potential).first(1),
                      std::span(rate).first(1), vectorPotential.columns()});
    return {vectorAt(electric.columns(), 0), vectorAt(magnetic.columns(), 0), potential[0], rate[0],
            vectorAt(vectorPotential.columns(), 0)};
}

void isTheFieldThatItDeclares(const Trial& trial) {
    const auto source = trial.create<FieldSource>();
    const FieldSource::FieldTraits traits = source->fieldTraits();
    const Particles particles = trial.cloud().present.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 point = vectorAt(particles.position, i);
        const FieldValue now = fieldAt(*source, point, 0.11), later = fieldAt(*source, point, 0.37);
        require((traits.electric || now.electric == Vec3{}) && (traits.magnetic || now.magnetic == Vec3{}),
                Text::tr("it gives a field that its traits do not declare"));
        require(traits.timeDependent || (now.electric == later.electric && now.magnetic == later.magnetic),
                Text::tr("it changes with time, and its traits do not say so"));
        if (now.vectorPotential == Vec3{})
            continue;
        Vec3 curl;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Vec3 step = unitVector(axis) * nudge;
            curl += cross(unitVector(axis), fieldAt(*source, point + step, 0.11).vectorPotential -
                                                fieldAt(*source, point - step, 0.11).vectorPotential) /
                    (2 * nudge);
        }
        require(length(curl - now.magnetic) <=
                    1e-7 * trial.leniency * (length(now.magnetic) + length(now.vectorPotential)),
                Text::tr("its B is not the curl of its A"));
    }
}

void constrainsWithoutWork(const Trial& trial) {
    const Trial::Outcome end = trial.run(trial.cloud(), 200);
    requireNear(end.totals.drift, 0, 1e-5 * trial.leniency * end.totals.kinetic,
                Text::tr("the energy that nothing explains"));
}

} // namespace

QList<Contract> forceContracts() {
    const QList<Family> forces{Family::Force};
    const auto isLaw = std::not_fn(is<Constraint>);
    return {{Text::tr("is minus the gradient of its energy"), forces, isMinusTheGradient,
             [isLaw](const Trial& trial) { return isLaw(trial) && !booksWork(trial); }},
            {Text::tr("books the work of each component"), forces, booksTheWorkOfEachComponent, booksWork},
            {Text::tr("leaves nothing unbooked"), forces, leavesNothingUnbooked, isLaw},
            {Text::tr("does no work"), forces, constrainsWithoutWork, is<Constraint>},
            {Text::tr("heeds tracers and sisters"), forces, heedsTracersAndSisters, isLaw},
            {Text::tr("keeps to its group"), forces, keepsToItsGroup},
            {Text::tr("declares what it depends on"), forces, declaresWhatItDependsOn, is<Force>},
            {Text::tr("is the field that it declares"), forces, isTheFieldThatItDeclares, is<FieldSource>}};
}

} // namespace corpuscle
