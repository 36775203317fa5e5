#include "core/run/sweep/sweep.h"

#include "core/io/scene/scene_files.h"
#include "core/model/particles/particle_quantities.h"
#include "core/run/run.h"
#include "core/run/scene_step.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace corpuscle {
namespace {

QList<std::pair<double Sample::*, QString>> totalsInTable() {
    return {{&Sample::time, Text::tr("Time")},
            {&Sample::particles, Text::tr("Particles")},
            {&Sample::kinetic, Text::tr("Kinetic energy")},
            {&Sample::potential, Text::tr("Potential energy")},
            {&Sample::removed, Text::tr("Removed")},
            {&Sample::drift, Text::tr("Drift")}};
}

/// So many runs are tried before a plan is called wrong.
constexpr std::size_t probes = 12;

/// Remembers how some particles were at their latest events, since they may be gone by the end.
class LastSeen : public RunObserver {
public:
    struct Moment {
        Particle particle;
        double time = 0;
    };

    bool wantsEvents() const override { return !followed.empty(); }
    void onEvent(const Event& event) override {
        for (const Particle& particle : event.in)
            if (const auto found = followed.find(particle.id); found != followed.end())
                found->second = {particle, event.time};
    }

    std::map<ParticleId, Moment> followed;
};

} // namespace

QByteArray RunResult::toJson() const {
    QJsonArray line{static_cast<qint64>(run), error};
    for (const double number : numbers)
        line << number;
    return QJsonDocument(line).toJson(QJsonDocument::Compact);
}

std::optional<RunResult> RunResult::fromJson(const QByteArray& line) {
    const QJsonArray list = QJsonDocument::fromJson(line).array();
    if (list.size() < 2)
        return std::nullopt;
    RunResult result{.run = static_cast<std::size_t>(list[0].toInteger()), .error = list[1].toString()};
    for (qsizetype k = 2; k < list.size(); ++k)
        result.numbers.push_back(list[k].toDouble(qQNaN()));
    return result;
}

Sweep::Sweep(SweepPlan plan, const Registry& registry) : plan_(std::move(plan)), registry_(registry) {
    QStringList paths;
    auto count = static_cast<double>(plan_.seeds);
    for (const SweepAxis& axis : std::as_const(plan_.axes)) {
        if (paths.contains(axis.path) || (axis.path == "seed" && plan_.seeds > 1))
            throw InputError(Text::tr("%1 is varied twice").arg(axis.path));
        paths << axis.path;
        count *= static_cast<double>(axis.values.size());
    }
    if (count > mostRuns)
        throw InputError(Text::tr("a sweep may have at most %L1 runs").arg(mostRuns));
    size_ = static_cast<std::size_t>(count);

    const Scene scene = anyScene();
    SweepAxis seeds{"seed"};
    if (paths.contains("seed"))
        seeds = plan_.axes.takeAt(paths.indexOf("seed"));
    else
        for (qint64 k = 0; k < plan_.seeds; ++k)
            seeds.values << scene.settings.general.integer("seed") + k;
    plan_.axes << seeds;

    results_ = resultsOf(plan_.measures, scene.settings, registry);
    eventTypes_ = registry.eventTypes(scene.settings);
    observables_ = scene.settings.observables.size();
}

QList<LogColumn> Sweep::resultsOf(const QStringList& measures, const Physics& physics,
                                  const Registry& registry) {
    QList<LogColumn> columns;
    for (const auto& [total, label] : totalsInTable()) {
        const Channel& channel = *std::ranges::find(channels, total, &Channel::value);
        columns.append({channel.key, channel.dimension, label});
    }
    for (const EventType type : registry.eventTypes(physics))
        columns.append(
            {kindOf(type).name, {}, Text::tr("%1: %2").arg(Text::tr("Events"), kindOf(type).label)});
    addObservedColumns(columns, physics.observables);
    for (const QString& text : measures) {
        const LogColumn column = measureOf(text, physics, registry).column;
        columns.append({text, column.dimension, Text::tr("%1: %2").arg(Text::tr("Particle"), column.label)});
    }
    return columns;
}

/// A value may be wrong, and only cost its own rows; but if every run is, so is the plan.
Scene Sweep::anyScene() {
    std::optional<InputError> firstFault;
    const std::size_t tries = std::min(probes, size_);
    for (std::size_t k = 0; k < tries; ++k)
        try {
            Reading reading{registry_};
            Scene scene = load(k * (size_ - 1) / std::max<std::size_t>(1, tries - 1) /
                                   static_cast<std::size_t>(plan_.seeds),
                               reading);
            measures_.clear();
            for (const QString& text : std::as_const(plan_.measures))
                measures_.push_back(
                    within("--measure " + text, [&] { return measureOf(text, scene.settings, registry_); }));
            checkMeasuredExist(scene);
            inputs_ = reading.paths;
            remarks_ = reading.remarks;
            return scene;
        } catch (const InputError& fault) {
            if (!firstFault)
                firstFault = fault;
        }
    throw InputError(*firstFault);
}

Sweep::Measure Sweep::measureOf(const QString& text, const Physics& physics, const Registry& registry) {
    const QStringList path = text.split('.');
    bool isIndex = false;
    const std::size_t row = path.value(1).toULongLong(&isIndex);
    if (path.size() != 3 || path[0] != "particles" || !isIndex)
        throw InputError(Text::tr("name a particle, counted from 0, and a quantity: particles.0.angle"));
    if (const ParticleQuantity* quantity = findQuantity(path[2]))
        return {row, quantity, {quantity->key, quantity->dimension, quantity->label}};
    Particles declared;
    registry.addColumns(declared, physics);
    if (const AddedColumn* added = declared.findColumn(path[2]))
        return {row, nullptr, {path[2], added->parameter.dimension, added->parameter.label}};

    QStringList known;
    for (const ParticleQuantity& other : particleQuantities() + historyQuantities())
        known << other.key;
    for (const AddedColumn& added : std::as_const(declared.added))
        known << added.parameter.key;
    throw unknownName(Text::tr("quantity"), path[2], known);
}

QByteArray Sweep::fingerprint() const {
    QJsonArray plan{qint64{plan_.index}, qint64{plan_.extent.steps}, plan_.extent.until,
                    plan_.keep,          plan_.measures.join(' '),   QCoreApplication::applicationVersion()};
    plan << plan_.importOptions.units.text() << plan_.importOptions.encoding;
    for (const Override& change : plan_.overrides)
        plan << change.path.join('.') << change.value;
    for (const SweepAxis& axis : plan_.axes) {
        plan << axis.path;
        for (const QJsonValue& value : axis.values)
            plan << value;
    }
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QJsonDocument(plan).toJson());
    for (const QString& path : inputs_ + registry_.addedPaths())
        if (QFile file(path); file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    return hash.result().toHex().left(12);
}

QList<Override> Sweep::changesFor(std::size_t run) const {
    QList<Override> changes;
    auto rest = static_cast<qsizetype>(run);
    for (auto axis = plan_.axes.rbegin(); axis != plan_.axes.rend(); rest /= (axis++)->values.size())
        changes.prepend({axis->path.split('.'), axis->values[rest % axis->values.size()]});
    return changes;
}

Scene Sweep::load(std::size_t run, Reading& reading) const {
    reading.overrides = plan_.overrides + changesFor(run);
    reading.index = plan_.index;
    reading.options = plan_.importOptions;
    Scene scene = loadScene(plan_.scene, reading);
    checkCanRun(scene, plan_.extent, registry_);
    return scene;
}

void Sweep::checkMeasuredExist(const Scene& scene) const {
    for (const Measure& measure : measures_)
        if (const std::size_t count = scene.present.particles.size(); measure.row >= count)
            throw InputError(Text::tr("there is no particle %1 to measure among %2, counted from 0")
                                 .arg(measure.row)
                                 .arg(count));
}

std::vector<double> Sweep::runThrough(Scene& scene, const std::stop_token& stop) const {
    LastSeen seen;
    const Column<ParticleId> ids = scene.present.particles.id;
    for (const Measure& measure : measures_)
        seen.followed[ids[measure.row]] = {};
    followScene(scene, plan_.extent, registry_);
    Run run(std::move(scene), registry_, {{&seen}, plan_.keep.isEmpty() ? 0 : ~bounceEvents, {stop}});
    run.sample();
    run.advance(plan_.extent);
    scene = run.scene();
    const Sample totals = scene.series.last();

    std::vector<double> numbers;
    numbers.reserve(static_cast<std::size_t>(results_.size()));
    for (const auto& [total, label] : totalsInTable())
        numbers.push_back(totals.*total);
    for (const EventType type : eventTypes_)
        numbers.push_back(static_cast<double>(scene.present.ledger.events[type]));
    numbers.insert(numbers.end(), totals.observed.begin(), totals.observed.begin() + observables_);
    const Kinematics kinematics = worldOf(scene.settings).kinematics;
    for (const Measure& measure : measures_) {
        const auto row = scene.present.particles.indexOf(ids[measure.row]);
        const auto [last, time] = row ? LastSeen::Moment{scene.present.particles[*row], totals.time}
                                      : seen.followed[ids[measure.row]];
        numbers.push_back(measure.quantity == nullptr
                              ? last.added.value(measure.column.key)
                              : measure.quantity->formula(
                                    {last.position, last.momentum, last.mass, last.charge, kinematics,
                                     beamAxisOf(scene.settings), last.properTime, time - last.born, time}));
    }
    return numbers;
}

RunResult Sweep::run(std::size_t run, const std::stop_token& stop) const {
    RunResult result{run};
    Scene scene;
    try {
        Reading reading{registry_};
        scene = load(run, reading);
        checkMeasuredExist(scene);
        result.numbers = runThrough(scene, stop);
    } catch (const std::exception& error) {
        result.error = messageOf(error);
    }
    throwIfStopped(stop);
    if (!plan_.keep.isEmpty() && result.error.isEmpty()) {
        const int digits = static_cast<int>(QString::number(size_).size());
        saveScene(QDir(plan_.keep).filePath(QString("run-%1.h5").arg(run + 1, digits, 10, QChar('0'))),
                  scene);
    }
    return result;
}

} // namespace corpuscle
