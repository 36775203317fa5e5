#include "core/model/scene/generated_sets.h"

#include <QJsonArray>

namespace corpuscle {
namespace {

/// Far more than an edit's arithmetic can add, and far less than any hand can do.
constexpr double rounding = 1e-12;

bool sharesMotion(const Particles& a, const Particles& b) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (!a.position[axis].sharesWith(b.position[axis]) || !a.momentum[axis].sharesWith(b.momentum[axis]))
            return false;
    return a.mass.sharesWith(b.mass);
}

/// A new mass keeps the velocity, which a seed can still draw, unless it draws the mass too.
bool keepsItsMotion(const Particle& was, const Particle& now, bool massIsDrawn) {
    if (was.mass == now.mass)
        return was.momentum == now.momentum;
    if (massIsDrawn || was.mass == 0 || now.mass == 0)
        return false;
    return length(now.momentum - was.momentum * (now.mass / was.mass)) <= rounding * length(now.momentum);
}

/// Returns whether the set has changed.
bool noteEdits(GeneratedSet& set, const Particles& before, const Particles& after) {
    const bool massIsDrawn = set.generator.values.number("mass_spread") > 0;
    std::vector<ParticleId> moved, altered;
    std::optional<Vec3> shift;
    bool together = true;
    Particle was, now;
    for (const std::size_t row : set.rowsIn(after)) {
        const auto former = before.indexOf(after.id[row]);
        if (!former)
            continue;
        before.copyNumbers(*former, was);
        after.copyNumbers(row, now);
        const Vec3 way = now.position - was.position;
        if (!keepsItsMotion(was, now, massIsDrawn))
            altered.push_back(now.id);
        else if (way != Vec3{})
            moved.push_back(now.id);
        shift = shift.value_or(way);
        together = together && length(way - *shift) <= rounding * (length(now.position) + length(*shift));
    }
    if (moved.empty() && altered.empty())
        return false;
    if (shift && together && moved.size() > 1)
        set.generator.values.set("position", toJson(set.generator.values.vector("position") + *shift));
    else
        set.edited.insert(set.edited.end(), moved.begin(), moved.end());
    set.edited.insert(set.edited.end(), altered.begin(), altered.end());
    std::ranges::sort(set.edited);
    return true;
}

} // namespace

std::vector<std::size_t> GeneratedSet::rowsIn(const Particles& particles) const {
    const auto ids = particles.id.read();
    const auto end = std::ranges::lower_bound(ids, endId());
    std::vector<std::size_t> rows;
    for (auto id = std::ranges::lower_bound(ids, firstId); id < end; ++id)
        if (!std::ranges::binary_search(edited, *id))
            rows.push_back(static_cast<std::size_t>(id - ids.begin()));
    return rows;
}

QJsonObject GeneratedSet::toJson() const {
    QJsonArray ids;
    for (const ParticleId id : edited)
        ids << qint64{id};
    return {{"generator", generator.type}, {"values", generator.values.json()},
            {"settings", settings},        {"first_id", qint64{firstId}},
            {"step", qint64{step}},        {"edited", ids}};
}

GeneratedSet GeneratedSet::fromJson(const QJsonObject& object) {
    GeneratedSet set{{object["generator"].toString(), Values(object["values"].toObject())},
                     object["settings"].toObject(),
                     object["first_id"].toInteger(),
                     object["step"].toInteger()};
    for (const QJsonValue id : object["edited"].toArray())
        set.edited.push_back(id.toInteger());
    return set;
}

QList<GeneratedSet> generatedSetsOf(const Physics& physics) {
    QList<GeneratedSet> sets;
    for (const QJsonValue entry : physics.general[generatedKey].toArray())
        sets << GeneratedSet::fromJson(entry.toObject());
    return sets;
}

void setGeneratedSets(Physics& physics, const QList<GeneratedSet>& sets) {
    QJsonArray list;
    for (const GeneratedSet& set : sets)
        list << set.toJson();
    physics.general.set(generatedKey, sets.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list);
}

void addGeneratedSet(Physics& physics, const GeneratedSet& set) {
    physics.general.set(generatedKey, physics.general[generatedKey].toArray() << set.toJson());
}

void noteEditsOfGenerated(Physics& physics, const State& before, const State& after) {
    if (before.clock.step != after.clock.step || sharesMotion(before.particles, after.particles))
        return;
    QList<GeneratedSet> sets = generatedSetsOf(physics);
    bool changed = false;
    for (GeneratedSet& set : sets)
        if (set.step == after.clock.step && noteEdits(set, before.particles, after.particles))
            changed = true;
    if (changed)
        setGeneratedSets(physics, sets);
}

const State* stateHolding(const GeneratedSet& set, const Scene& scene) {
    for (const State* state : {&scene.present, &scene.start})
        if (state->clock.step == set.step)
            return state;
    return nullptr;
}

QList<GeneratedSet> liveGeneratedSets(const Scene& scene) {
    QList<GeneratedSet> sets = generatedSetsOf(scene.settings);
    sets.removeIf([&](const GeneratedSet& set) {
        const State* state = stateHolding(set, scene);
        return state == nullptr || set.rowsIn(state->particles).empty();
    });
    return sets;
}

} // namespace corpuscle
