#include "ui/window/particle_edits.h"

#include "core/analysis/two_body.h"
#include "core/base/constants.h"
#include "core/base/error.h"
#include "core/base/periodic.h"
#include "core/base/random_stream.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/table_writer.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"
#include "ui/viewport/framing.h"
#include "ui/workspace.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

#include <map>

namespace corpuscle {
namespace {

constexpr int randomBatch = 5;
constexpr double stepFactor = 1.25;
/// Finding a partner looks at every particle.
constexpr std::size_t mostOrbitPairs = 50'000'000;

int selectedCount(const Workspace& workspace) {
    return static_cast<int>(workspace.document.selection().size());
}

Particles selectedParticles(const Workspace& workspace) {
    Particles chosen = workspace.document.particles();
    chosen.keep(workspace.document.selectedRows());
    return chosen;
}

void shift(Particles& particles, const Vec3& offset, const World& world) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        Particle particle = particles[i];
        for (std::size_t axis = 0; axis < 3; ++axis) {
            particle.position[axis] = axis < world.dimensions ? particle.position[axis] + offset[axis] : 0;
            particle.momentum[axis] = axis < world.dimensions ? particle.momentum[axis] : 0;
        }
        keepWithinWalls(particle, world);
        particles.set(i, particle);
    }
}

/// Charge goes in steps of a fifth of the scene's usual one, but never less than e; the others by a factor.
std::function<double(double)> stepper(const QString& key, int direction, const Values& usual) {
    if (key != "charge")
        return [first = std::max(usual.number(key), 0.0), factor = std::pow(stepFactor, direction)](
                   double value) { return value == 0 && factor > 1 ? first : value * factor; };
    const double typical = usual.number(key) != 0
                               ? usual.number(key)
                               : findParameter(placementParameters(), key).initial.toDouble();
    const double step = std::abs(typical) < 10 * si::elementaryCharge
                            ? si::elementaryCharge
                            : roundAbove(std::abs(typical) / 5, dimension::charge, UnitSystem::Si);
    return [step, direction](double value) {
        const double next = value + direction * step;
        return std::abs(next) < 1e-9 * step ? 0 : next;
    };
}

} // namespace

bool addParticles(Workspace& workspace, const QString& text, const Particles& added) {
    Selection ids;
    std::map<ParticleId, ParticleId> broods;
    const bool accepted = workspace.document.edit(text, [&](Scene& scene) {
        for (std::size_t i = 0; i < added.size(); ++i) {
            Particle particle = added[i];
            particle.id = noParticle;
            particle.properTime = 0;
            particle.luck = 0;
            particle.born = scene.present.clock.time;
            // Copies are sisters of each other, not of their originals.
            particle.brood =
                particle.brood != 0
                    ? broods.try_emplace(particle.brood, scene.present.particles.nextId).first->second
                    : 0;
            ids.push_back(scene.present.particles.add(particle));
        }
    });
    if (accepted)
        workspace.document.select(ids);
    return accepted;
}

void addParticles(Workspace& workspace, const Particles& added) {
    addParticles(workspace, Text::tr("Add %n particle(s)", nullptr, static_cast<int>(added.size())), added);
}

void removeSelected(Workspace& workspace) {
    const Selection doomed = workspace.document.selection();
    workspace.document.edit(Text::tr("Delete %n particle(s)", nullptr, selectedCount(workspace)),
                            [&](Scene& scene) { scene.present.particles.remove(doomed); });
}

void togglePins(Workspace& workspace) {
    const Particles chosen = selectedParticles(workspace);
    const bool pin = std::ranges::count(chosen.fixed.read(), 0) > 0;
    const int count = selectedCount(workspace);
    workspace.document.edit(pin ? Text::tr("Pin %n particle(s)", nullptr, count)
                                : Text::tr("Unpin %n particle(s)", nullptr, count),
                            workspace.forSelected([pin](Particle& particle) {
                                particle.fixed = pin;
                                particle.momentum = {};
                            }));
}

void copySelected(const Workspace& workspace) {
    QByteArray table;
    writeParticleTable([&](const QByteArray& row) { table += row; }, selectedParticles(workspace), {},
                       workspace.world(), '\t');
    QGuiApplication::clipboard()->setText(QString::fromUtf8(table));
}

void paste(Workspace& workspace, const std::optional<Vec3>& where) {
    QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
    QBuffer table(&text);
    table.open(QIODevice::ReadOnly);
    try {
        QStringList remarks;
        Particles pasted = readParticleTable(table, workspace.world(), remarks);
        const auto centre = centreOfMass(pasted, pasted.id.read(), workspace.world().kinematics);
        shift(pasted, where && centre ? separation(*where, *centre) : Vec3{}, workspace.world());
        if (addParticles(workspace,
                         Text::tr("Paste %n particle(s)", nullptr, static_cast<int>(pasted.size())),
                         pasted) &&
            !remarks.isEmpty())
            Q_EMIT workspace.noticed({remarks.join("; ")});
    } catch (const InputError& error) {
        Q_EMIT workspace.noticed(
            {Text::tr("The clipboard holds no table of particles: %1").arg(messageOf(error))});
    }
}

void duplicateSelected(Workspace& workspace, const Vec3& offset) {
    Particles copies = selectedParticles(workspace);
    shift(copies, offset, workspace.world());
    addParticles(workspace, Text::tr("Duplicate %n particle(s)", nullptr, selectedCount(workspace)), copies);
}

void stepProperty(Workspace& workspace, const QString& key, int direction) {
    const Values usual = shownPlacement(workspace.document.settings());
    const QString text = Text::tr("Change “%1”").arg(findParameter(particleParameters(), key).label);
    const auto stepped = stepper(key, direction, usual);
    if (workspace.document.selection().empty()) {
        const double value = stepped(usual.number(key));
        workspace.document.edit(text, [&](Scene& scene) { changePlacement(scene.settings, key, value); });
        return;
    }
    ParticleChange change({}, workspace.world());
    const auto member = QMap<QString, double Particle::*>{
        {"charge", &Particle::charge}, {"mass", &Particle::mass}, {"radius", &Particle::radius}}[key];
    workspace.document.edit(text, workspace.forSelected([&](Particle& particle) {
        const double value = stepped(particle.*member);
        if (member == &Particle::radius)
            particle.radius = value;
        else
            (member == &Particle::mass ? change.mass : change.charge) = value;
        change(particle);
    }));
}

void putIntoOrbit(Workspace& workspace) {
    const Document& document = workspace.document;
    workspace.document.edit(Text::tr("Circular orbit"), [&](Scene& scene) {
        const Particles& before = document.particles();
        if (document.selection().size() * before.size() > mostOrbitPairs)
            throw InputError(Text::tr("select fewer particles, or use the disc generator"));
        const TwoBodyLaws laws(scene.settings, before, workspace.registry);
        workspace.forSelected([&](Particle& particle) {
            const std::size_t i = before.indexOf(particle.id).value_or(0);
            const auto partner = laws.strongestPartner(i, true);
            if (!partner || particle.fixed)
                throw InputError((partner ? Text::tr("%1 is pinned") : Text::tr("nothing attracts %1"))
                                     .arg(describeParticle(before, i)));
            setVelocity(particle, laws.circlingVelocity(i, *partner), workspace.world().kinematics);
        })(scene);
    });
}

void addRandomParticles(Workspace& workspace, const ViewFrame& view) {
    const World world = workspace.world();
    const Settings& settings = workspace.document.settings();
    RandomStream random(world.seed, workspace.document.particles().nextId,
                        RandomStream::Purpose::Arrangement);
    const Vec3 room{view.width, view.height, view.height};
    Particles added;
    for (int k = 0; k < randomBatch; ++k) {
        Particle particle = particleFrom(settings.placement, world);
        if (random.uniform() >= 0.5)
            conjugate(particle, world.catalogue);
        for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
            const bool boxed = world.boundary != Boundary::Open;
            particle.position[axis] = (boxed ? 0 : view.target[axis]) +
                                      random.uniform(-0.45, 0.45) * (boxed ? world.size[axis] : room[axis]);
            // About a tenth of the view in a second of play.
            particle.momentum[axis] =
                particle.fixed ? 0 : particle.mass * random.normal() * 0.1 * view.height / paceOf(settings);
        }
        if (const double momentum = placedMomentum(settings); momentum > 0 && !particle.fixed)
            particle.momentum = random.direction(world.dimensions) * momentum;
        added.add(particle);
    }
    addParticles(workspace, added);
    workspace.document.select({});
}

void removeRandomParticles(Workspace& workspace) {
    const Particles& particles = workspace.document.particles();
    Selection free, doomed;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.fixed[i] == 0)
            free.push_back(particles.id[i]);
    RandomStream random(workspace.world().seed, particles.nextId, RandomStream::Purpose::Arrangement,
                        free.size());
    while (doomed.size() < randomBatch && !free.empty()) {
        std::swap(free[static_cast<std::size_t>(random.uniform() * static_cast<double>(free.size()))],
                  free.back());
        doomed.push_back(free.back());
        free.pop_back();
    }
    std::ranges::sort(doomed);
    workspace.document.edit(Text::tr("Delete %n particle(s)", nullptr, static_cast<int>(doomed.size())),
                            [&](Scene& scene) { scene.present.particles.remove(doomed); });
}

} // namespace corpuscle
