#include "app/contracts/trial.h"

#include "core/api/constraint.h"
#include "core/io/scene/scene_files.h"
#include "core/model/scene/links.h"
#include "core/run/run.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace corpuscle {

namespace {

/// How many rows a list gets. As links, they take in the pinned particle and the tracers.
constexpr int trialLinks = 6;

const QString sampleName = "sample";

Values drawValues(const Parameters& parameters, Values values, RandomStream& random, int firstId = 1);

QJsonValue drawValue(const Parameter& parameter, const QJsonValue& initial, RandomStream& random,
                     int firstId) {
    const auto draw = [&] {
        return std::clamp(random.uniform(0.5, 1) * (parameter.dimension == dimension::length ? 3 : 1),
                          parameter.range.minimum, parameter.range.maximum);
    };
    QJsonArray list;
    switch (parameter.kind) {
    case Parameter::Kind::Number:
        return parameter.key == "tolerance" || parameter.key.endsWith("dt") || parameter.key == "inner_radius"
                   ? initial
                   : draw();
    case Parameter::Kind::Vector:
        return toJson({draw(), draw(), draw()});
    case Parameter::Kind::File:
        return sampleName;
    case Parameter::Kind::Record:
        return drawValues(parameter.fields, Values(initial.toObject()), random, firstId).json();
    case Parameter::Kind::Shape:
        return drawValue(findParameter(parameter.fields, initial["type"].toString()), initial, random,
                         firstId);
    case Parameter::Kind::Particles:
        // Every other particle, so that some links lie within the group of the even ids.
        for (qsizetype k = 0; k < initial.toArray().size(); ++k)
            list << firstId + 2 * k;
        return list;
    case Parameter::Kind::List:
        for (int row = 1; row <= trialLinks; ++row)
            list << drawValue(parameter.fields[0], parameter.fields[0].initial, random, row);
        return initial.toArray().isEmpty() ? list : initial;
    default:
        return initial;
    }
}

Values drawValues(const Parameters& parameters, Values values, RandomStream& random, int firstId) {
    for (const Parameter& parameter : parameters)
        values.set(parameter.key, drawValue(parameter, values[parameter.key], random, firstId));
    return values;
}

/// A constraint must hold from the start, so the lengths of each link become the distance of its first two
/// particles.
void fitLinksTo(const Particles& particles, Component& constraint) {
    for (const Parameter& table : std::as_const(constraint.declared)) {
        if (!holdsLinks(table))
            continue;
        const Parameters& fields = table.fields[0].fields;
        QJsonArray rows;
        for (Values link : constraint.values.records(table.key)) {
            const QList<qint64> ids =
                link.ids(std::ranges::find(fields, Parameter::Kind::Particles, &Parameter::kind)->key);
            const auto first = particles.indexOf(ids[0]),
                       second = particles.indexOf(ids.value(1, noParticle));
            for (const Parameter& field : fields)
                if (first && second && field.kind == Parameter::Kind::Number &&
                    field.dimension == dimension::length)
                    link.set(field.key, length(vectorAt(particles.position, *first) -
                                               vectorAt(particles.position, *second)));
            rows << link.json();
        }
        constraint.values.set(table.key, rows);
    }
}

} // namespace

void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw RunError(otherwise);
}

void requireNear(double actual, double expected, double limit, const QString& what) {
    require(
        std::abs(actual - expected) <= limit,
        Text::tr("%1 is %2 instead of %3").arg(what, formatNumber(actual, 10), formatNumber(expected, 10)));
}

Component Trial::component() const {
    RandomStream random(7, 0, RandomStream::Purpose::Properties);
    Component component = registry.component(extension.family, extension.name);
    if (extension.adaptDefaults)
        extension.adaptDefaults(
            component.values,
            {.world = worldOf(Physics()), .size = 30, .pace = 3, .typical = {.momentum = {1, 0, 0}}});
    // A gas of 1 Pa at 1 K, with atoms of 1 m², would strike some 10²² times a second.
    if (!extension.adaptDefaults ||
        std::ranges::count(extension.parameters, dimension::pressure, &Parameter::dimension) == 0)
        component.values = drawValues(extension.parameters, component.values, random);
    return component;
}

Settings Trial::laws() const {
    Reading reading{registry};
    Settings settings = loadScene(":/presets/contract-trial.json", reading).settings;
    forEachValue(
        extension.parameters, component().values, Parameter::Kind::File, [&](const QJsonValue& /*name*/) {
            require(!extension.sample.isEmpty(), Text::tr("its description needs a sample for its file"));
            settings.files[sampleName] = extension.sample;
        });
    return settings;
}

QList<Component> Trial::integrators() const {
    if (extension.family == Family::Integrator)
        return {component()};
    const Settings settings = laws();
    const auto force = extension.family == Family::Force ? create<Interaction>() : nullptr;
    QList<Component> able;
    if (!force || !forceTraitsOf(*force).curvesSpace)
        able << settings.integrator;
    if (dynamic_cast<const Constraint*>(force.get()) == nullptr)
        for (const Extension* other : registry.extensions(Family::Integrator))
            if (const auto traits = registry.create<Integrator>({other->name}, worldOf(settings))->traits();
                traits.general && !traits.adaptive && traits.order >= 4)
                return able << registry.component(Family::Integrator, other->name);
    return able;
}

Scene Trial::cloud(std::size_t count) const {
    Scene scene{laws()};
    Settings& settings = scene.settings;
    settings.integrator = integrators().constFirst();
    const Family family = extension.family;
    if (family == Family::Force)
        settings.forces = {component()};
    if (family == Family::Solver)
        settings.solver = component();
    if (family == Family::Process)
        settings.processes = {component()};
    if (family == Family::Visualization)
        *std::ranges::find(settings.layers, extension.name, &Component::type) = component();

    RandomStream random(5, 0, RandomStream::Purpose::Arrangement);
    const auto side = static_cast<std::size_t>(std::ceil(std::cbrt(count)));
    const bool collides = family == Family::Process;
    for (std::size_t i = 0; i < count; ++i) {
        const auto place = [&](std::size_t cell) {
            return 2.7 * (static_cast<double>(cell % side) - 0.8) + random.uniform(-0.3, 0.3);
        };
        Particle particle{.species = collides ? 0 : pdg::proton,
                          .position = {place(i), place(i / side), place(i / side / side)},
                          .momentum = random.normalVector(3),
                          .mass = random.uniform(0.5, 2),
                          .charge = random.normal(),
                          .radius = collides ? 1 : 0.1 + 0.01 * static_cast<double>(i % 20),
                          .fixed = i == pinned,
                          .tracer = std::ranges::count(tracers, i) > 0,
                          .brood = std::ranges::count(sisters, i)};
        // They head for the middle of the places that shapes are drawn at.
        if (collides)
            particle.momentum =
                (particle.momentum + (Vec3{2.25, 2.25, 2.25} - particle.position) * 8) * particle.mass;
        if (const Species* muon =
                collides && i < 2 ? settings.catalogue.find(i == 0 ? pdg::muon : -pdg::muon) : nullptr)
            std::tie(particle.species, particle.charge) = std::tie(muon->code, muon->charge);
        if (particle.fixed)
            particle.momentum = {};
        scene.present.particles.add(particle);
    }
    if (family == Family::Force && dynamic_cast<const Constraint*>(create<Interaction>().get()) != nullptr)
        fitLinksTo(scene.present.particles, settings.forces[0]);
    registry.addColumns(scene.present.particles, settings);
    scene.beginHere();
    return scene;
}

QList<Scene> Trial::cloudUnderEachIntegrator() const {
    QList<Scene> scenes;
    for (const Component& integrator : integrators()) {
        scenes << cloud();
        scenes.back().settings.integrator = integrator;
    }
    return scenes;
}

Trial::Outcome Trial::run(Scene scene, std::int64_t steps, double until) const {
    Run run(std::move(scene), registry);
    run.advance({steps, until});
    return {run.scene(), run.simulation().totals(), run.simulation().forces()};
}

Scene Trial::savedAndOpened(const Scene& scene, const QString& fileName) const {
    const QTemporaryDir folder;
    saveScene(folder.filePath(fileName), scene);
    Reading reading{registry};
    return loadScene(folder.filePath(fileName), reading);
}

} // namespace corpuscle
