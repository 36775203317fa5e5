#include "app/contracts/contracts.h"

#include "core/api/format.h"
#include "core/api/generation.h"
#include "core/api/view/visualization.h"
#include "core/engine/forces/field_sampler.h"
#include "core/engine/simulation.h"
#include "core/io/scene/scene_files.h"
#include "core/model/particles/particle_fields.h"

#include <QTemporaryDir>
#include <numbers>

namespace corpuscle {

namespace {

void describesItself(const Trial& trial) {
    const Extension& extension = trial.extension;
    require(!extension.label.isEmpty() && !extension.help.isEmpty() &&
                std::ranges::count(extension.parameters + extension.columns, QString(), &Parameter::label) ==
                    0 &&
                std::ranges::count(extension.events, QString(), &EventKind::label) == 0,
            Text::tr("it needs a label and a help text, and each parameter a label"));
    const Scene scene = trial.cloud();
    for (const char* name : {"scene.h5", "scene.json"})
        require(trial.savedAndOpened(scene, name).settings == scene.settings,
                Text::tr("its parameters change when saved and opened"));
}

/// The cut comes once while the sisters are still together, and once later.
void restartsExactly(const Trial& trial) {
    constexpr std::int64_t steps = 200;
    for (const Scene& scene : trial.cloudUnderEachIntegrator()) {
        const State whole = trial.run(scene, steps).scene.present;
        for (const std::int64_t cut : {1, 120})
            require(
                trial.run(trial.savedAndOpened(trial.run(scene, cut).scene, "cut.h5"), steps - cut)
                        .scene.present == whole,
                Text::tr(
                    "a run that is saved and opened goes on differently; save() and restore() whatever it "
                    "remembers"));
    }
}

void runsWithoutParticles(const Trial& trial) {
    requireNear(trial.run(trial.cloud(0), 2).totals.step, 2, 0, Text::tr("the number of steps"));
}

void requirePinHeld(const Scene& before, const Scene& after) {
    const Particle pin = before.present.particles[Trial::pinned];
    if (const auto row = after.present.particles.indexOf(pin.id))
        require(after.present.particles[*row].position == pin.position &&
                    after.present.particles[*row].momentum == Vec3{},
                Text::tr("a pinned particle has moved"));
}

/// Without forces every way is straight, so the ledger must close to rounding.
void booksWhatItDoes(const Trial& trial) {
    Scene scene = trial.cloud();
    scene.settings.forces.clear();
    const Trial::Outcome end = trial.run(scene, 200);
    requirePinHeld(scene, end.scene);
    const Ledger& ledger = end.scene.present.ledger;
    const double energy = ledger.opening->energy + end.totals.kinetic;
    requireNear(ledger.drift().energy, 0, 1e-13 * energy * trial.leniency,
                Text::tr("the energy that nothing explains"));
    requireNear(length(ledger.drift().momentum), 0, 1e-13 * energy * trial.leniency,
                Text::tr("the momentum that nothing explains"));
}

void keepsPinsAndMomentum(const Trial& trial) {
    const Scene scene = trial.cloud();
    const Scene end = trial.run(scene, 200).scene;
    requirePinHeld(scene, end);
    // A method that steps each particle by itself keeps momentum only as well as it does anything else.
    requireNear(length(end.present.ledger.drift().momentum), 0, 1e-6 * trial.leniency,
                Text::tr("the momentum that nothing explains"));
}

void takesManyStepsAsSingleOnes(const Trial& trial) {
    const Scene scene = trial.cloud();
    Simulation many(scene.settings, scene.present, trial.registry),
        single(scene.settings, scene.present, trial.registry);
    many.advance(50);
    for (int step = 0; step < 50; ++step) {
        single.advance(1);
        single.totals();
    }
    require(many.state() == single.state(), Text::tr("its results depend on how often they are looked at"));
}

void convergesAtItsOrder(const Trial& trial) {
    // Kepler's equation: a quarter turn of eccentric anomaly after apocentre, x = e and y = √(1 − e²).
    const double time = std::numbers::pi / 2 + 0.3;
    const auto errorAfter = [&](double steps) {
        Scene scene = trial.cloud(0);
        scene.settings.general.set("relativity", false);
        scene.settings.softening.set("length", 0);

        scene.settings.integrator.values.set("dt", time / steps);
        scene.present.particles.add({.fixed = true});
        scene.present.particles.add({.position = {1.3, 0, 0}, .momentum = {0, std::sqrt(0.7 / 1.3), 0}});
        return length(trial.run(scene, 1'000'000, time).scene.present.particles[1].position -
                      Vec3{0.3, std::sqrt(0.91), 0});
    };
    const Integrator::Traits traits = trial.create<Integrator>()->traits();
    // An adaptive step, so high an order, or a method that solves Kepler's motion exactly, is at rounding
    // before its slope can be measured.
    if (const double steps = traits.order > 4 ? 12 : 100;
        traits.adaptive || traits.order > 8 || errorAfter(4) < 1e-12)
        requireNear(errorAfter(4), 0, 1e-14 * trial.leniency * trial.leniency,
                    Text::tr("the error of an orbit"));
    else
        requireNear(std::log2(errorAfter(steps) / errorAfter(2 * steps)), traits.order,
                    traits.order > 4 ? 0.7 : 0.15, Text::tr("the order"));
}

void meetsItsTolerance(const Trial& trial) {
    Scene scene = trial.cloud(1000);
    scene.settings.general.set("relativity", false);

    const World world = worldOf(scene.settings);
    const Particles& all = scene.present.particles;
    const VectorColumn force = trial.run(scene, 0).force;
    double squares = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        Vec3 exact{};
        for (std::size_t j = 0; j < all.size(); ++j) {
            if (all.tracer[j] != 0 || (all.brood[i] != 0 && all.brood[i] == all.brood[j]))
                continue;
            const double softening =
                std::hypot(world.softeningLength, world.contactFraction * (all.radius[i] + all.radius[j]));
            const Vec3 apart = vectorAt(all.position, i) - vectorAt(all.position, j);
            exact = exact + apart * ((all.charge[i] * all.charge[j] - all.mass[i] * all.mass[j]) /
                                     std::pow(squaredLength(apart) + softening * softening, 1.5));
        }
        squares += squaredLength(vectorAt(force, i) - exact) / squaredLength(exact);
    }
    requireNear(std::sqrt(squares / static_cast<double>(all.size())), 0,
                scene.settings.solver.values.number("tolerance"), Text::tr("the rms relative error"));
}

void followsItsSeedCountAndCentre(const Trial& trial) {
    const auto make = [&](std::uint64_t seed, const Vec3& centre) {
        World world = worldOf(Settings());
        world.seed = seed;
        Particles made;
        generateParticles(made,
                          {trial.extension.name,
                           Values({{"count", 50}, {"position", toJson(centre)}, {"speed_spread", 1}})},
                          world, trial.registry);
        return made;
    };
    require(make(1, {}).size() == 50 && make(1, {}) == make(1, {}) && make(1, {}) != make(2, {}),
            Text::tr("its particles do not follow from the seed alone"));
    requireNear(length(make(1, {3, 0, 4})[7].position - make(1, {})[7].position), 5, 1e-12 * trial.leniency,
                Text::tr("the shift with the centre"));
}

void drawsFinitePrimitives(const Trial& trial) {
    const Scene scene = trial.cloud();
    const Trial::Outcome later = trial.run(scene, 100);
    const Particles &before = scene.present.particles, &after = later.scene.present.particles;
    const std::vector<Footprint> past{
        {0, std::make_shared<Particles>(before), before.position, before.momentum}};
    World world = worldOf(scene.settings);
    world.boundary = Boundary::Absorb;
    const auto layer = trial.registry.create<Visualization>(
        trial.registry.component(Family::Visualization, trial.extension.name), world);
    Picture picture{{.view = {{}, 8, 6, 0.01, 0.5}, .probes = {{1, 1, 0}}, .pointer = Vec3{}}};
    // Some layers show only apparatus.
    Reading reading{trial.registry};
    Settings settings = scene.settings;
    settings.forces << loadScene(":/presets/contract-apparatus.json", reading).settings.forces;
    Primitives drawn;
    for (const State& state : {State(), later.scene.present}) {
        FieldSampler field(settings, state, trial.registry);
        drawn.clear();
        layer->draw(picture, drawn);
        layer->drawField(picture, state.particles, field, drawn);
        picture = {Viewing(picture), after, later.totals.time, read(later.force), {}, past};
        picture.events.append({later.totals.time, EventType::Hit, {}, {after[0]}});
    }
    const std::size_t count = drawn.sprites.size() + drawn.lines.size() + drawn.arrows.size() +
                              drawn.glows.size() + drawn.images.size() + drawn.labels.size() +
                              drawn.keys.size() + drawn.facets.size();
    require(count > 0 || drawn.sky.stars > 0 || drawn.sky.showsHole, Text::tr("it draws nothing"));
    double sizes = 0;
    for (const Arrow& arrow : drawn.arrows)
        sizes += length(arrow.from) + length(arrow.to);
    for (const Sprite& sprite : drawn.sprites)
        sizes += length(sprite.position) + sprite.radius;
    for (const LinePoint& point : drawn.lines)
        sizes += length(point.position);
    require(std::isfinite(sizes), Text::tr("it draws at places that are not finite"));
}

/// A file that has been cut off may be read or refused, but nothing else.
void readsItsSample(const Trial& trial) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("sample." + trial.extension.fileExtensions.constFirst());
    const auto particlesIn = [&](const QByteArray& content) {
        QFile file(path);
        require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush(),
                file.errorString());
        const auto archive = trial.create<Format>()->open(InputFile(path));
        return archive && archive->size() > 0 ? archive->read(archive->size() - 1).particles : Particles();
    };
    const QByteArray& sample = trial.extension.sample;
    const Particles whole = particlesIn(sample);
    require(whole.size() > 0, Text::tr("it finds no particle in its sample"));
    checkParticles(whole, worldOf(Physics()));
    for (qsizetype length = 1; length < sample.size(); length += 1 + sample.size() / 500)
        try {
            particlesIn(sample.first(length));
        } catch (const InputError&) {
            continue;
        }
}

} // namespace

QList<Contract> contracts() {
    using enum Family;
    const QList<Family> running{Force, Solver, Integrator, Process};
    return QList<Contract>{
               {Text::tr("describes itself, and its parameters survive saving"),
                running + QList{Visualization, Generator, Format}, describesItself},
               {Text::tr("restarts exactly"), running, restartsExactly},
               {Text::tr("runs without particles"), running, runsWithoutParticles},
               {Text::tr("leaves nothing unbooked"), {Process}, booksWhatItDoes},
               {Text::tr("converges at its stated order"), {Integrator}, convergesAtItsOrder},
               {Text::tr("holds pins, and books their momentum"), {Integrator}, keepsPinsAndMomentum},
               {Text::tr("takes many steps as it takes single ones"),
                {Integrator},
                takesManyStepsAsSingleOnes},
               {Text::tr("meets its tolerance"), {Solver}, meetsItsTolerance},
               {Text::tr("follows its seed, count and centre"), {Generator}, followsItsSeedCountAndCentre},
               {Text::tr("draws finite primitives"), {Visualization}, drawsFinitePrimitives},
               {Text::tr("reads its sample, and survives any cut of it"),
                {Format},
                readsItsSample,
                [](const Trial& trial) { return !trial.extension.sample.isEmpty(); }}} +
           forceContracts();
}

} // namespace corpuscle
