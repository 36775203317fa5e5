#include "core/io/scene/reseeding.h"

#include "core/api/generation.h"
#include "core/api/guard.h"
#include "core/io/scene/settings_json.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {
namespace {

/// What a generator has made with the new seed.
struct Draw {
    GeneratedSet set;
    Settings settings;
    Particles made;
    std::optional<Circling> circling;

    /// Its row in `made`.
    std::size_t rowOf(ParticleId id) const { return static_cast<std::size_t>(id - set.firstId); }
};

Draw drawAnew(const GeneratedSet& set, const Scene& scene, const Registry& registry) {
    Draw draw{set, settingsFromJson(set.settings, registry)};
    draw.settings.files = scene.settings.files;
    draw.made.nextId = set.firstId;
    draw.circling = generateParticles(draw.made, set.generator, worldOf(draw.settings), registry);
    return draw;
}

/// A mass that the seed does not draw may have been edited, and then stays.
void takePlaces(const Draw& draw, Particles& particles) {
    const bool massIsDrawn = draw.set.generator.values.number("mass_spread") > 0;
    const Vectors position = edit(particles.position), momentum = edit(particles.momentum);
    for (const std::size_t row : draw.set.rowsIn(particles)) {
        const std::size_t from = draw.rowOf(particles.id[row]);
        const double mass = draw.made.mass[from];
        if (massIsDrawn)
            particles.mass.set(row, mass);
        const double scale = particles.fixed[row] != 0 ? 0 : mass > 0 ? particles.mass[row] / mass : 1;
        setVectorAt(position, row, vectorAt(draw.made.position, from));
        setVectorAt(momentum, row, vectorAt(draw.made.momentum, from) * scale);
    }
}

/// The disc is made whole for this, since the saved particles got their speeds before any was deleted.
void takeCircularSpeeds(const Draw& draw, Circling circling, State& state, const Registry& registry) {
    Particles& particles = state.particles;
    Particles whole = particles;
    for (std::size_t row = 0; row < draw.made.size(); ++row)
        if (!particles.indexOf(draw.made.id[row]))
            whole.append(draw.made[row]);
    whole.sortById();
    circling.first = whole.indexOf(draw.set.firstId).value_or(0);
    startCircling(whole, circling, draw.settings, state.clock.time, registry);
    const Vectors momentum = edit(particles.momentum);
    for (const std::size_t row : draw.set.rowsIn(particles))
        setVectorAt(momentum, row, vectorAt(whole.momentum, circling.first + draw.rowOf(particles.id[row])));
}

} // namespace

void rememberGenerated(Scene& scene, const Component& generator, ParticleId firstId,
                       const Registry& registry) {
    const Component complete{
        generator.type,
        readValues(registry.require(Family::Generator, generator.type).parameters, generator.values.json())};
    QStringList keys{"seed", "relativity", "world", "constants", "softening", "species"};
    if (guarded(generator.type,
                [&] { return registry.create<Generator>(complete, worldOf(scene.settings))->rotation(); }))
        keys << "forces"
             << "solver";
    const QJsonObject all = settingsToJson(scene.settings);
    GeneratedSet set{complete, {}, firstId, scene.present.clock.step};
    for (const QString& key : std::as_const(keys))
        set.settings[key] = all[key];
    addGeneratedSet(scene.settings, set);
}

void reseed(Scene& scene, const QJsonValue& savedSeed, const Registry& registry) {
    QList<GeneratedSet> sets = generatedSetsOf(scene.settings);
    if (sets.isEmpty())
        return;
    const qint64 formerSeed = readValues(generalParameters(), {{"seed", savedSeed}}).integer("seed");
    const qint64 seed = scene.settings.general.integer("seed");
    if (seed == formerSeed)
        return;
    Particles& particles = scene.present.particles;
    std::vector<Draw> discs;
    within(Text::tr("drawing the generated particles with the seed %1").arg(seed), [&] {
        for (GeneratedSet& set : sets) {
            // The scene's seed may have been edited since the set was drawn. The two then change places, so
            // that no two seeds give the same particles.
            set.settings["seed"] = set.settings.value("seed").toInteger() == seed ? formerSeed : seed;
            Draw draw = drawAnew(set, scene, registry);
            takePlaces(draw, particles);
            if (draw.circling)
                discs.push_back(std::move(draw));
        }
        for (const Draw& draw : discs)
            if (draw.circling)
                takeCircularSpeeds(draw, *draw.circling, scene.present, registry);
        const World world = worldOf(scene.settings);
        if (world.dimensions == 2)
            for (VectorColumn* vectors : {&particles.position, &particles.momentum})
                vectors->back().setToZeros();
        checkParticles(particles, world);
        wrapParticles(particles, world);
    });
    setGeneratedSets(scene.settings, sets);
}

} // namespace corpuscle
