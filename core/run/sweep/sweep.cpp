#include "core/run/sweep/sweep.h"

#include "core/io/scene/particle_entries.h"
#include "core/io/scene/scene_files.h"
#include "core/io/text/json_text.h"
#include "core/model/scene/generated_sets.h"
#include "core/run/fingerprint.h"
#include "core/run/scene_step.h"
#include "core/run/sweep/measures.h"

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

std::vector<Measure> measuresIn(const QStringList& texts, const Physics& physics, const Registry& registry) {
    std::vector<Measure> measures;
    for (const QString& text : texts)
        measures.push_back(
            within("--measure " + text, [&] { return Measure::parse(text, physics, registry); }));
    return measures;
}

/// Adds the files that a varied value may name, from the working folder or from the scene's. Reading every
/// run's scene to be sure would take too long.
void addFilesNamedIn(const QJsonValue& value, const QDir& folder, QStringList& files) {
    for (const QJsonValue part : value.toArray())
        addFilesNamedIn(part, folder, files);
    for (const QJsonValue part : value.toObject())
        addFilesNamedIn(part, folder, files);
    if (value.isString())
        for (const QString& path : {value.toString(), folder.filePath(value.toString())})
            if (QFileInfo(path).isFile() && QFileInfo(path).isReadable())
                files << path;
}

QList<QDateTime> timesOf(const QStringList& paths) {
    QList<QDateTime> times;
    for (const QString& path : paths)
        times << QFileInfo(path).fileTime(QFile::FileMetadataChangeTime);
    return times;
}

} // namespace

QByteArray RunResult::toJson() const {
    QJsonArray line{static_cast<qint64>(run), error, otherHits};
    for (const double number : numbers)
        line << number;
    return QJsonDocument(line).toJson(QJsonDocument::Compact);
}

std::optional<RunResult> RunResult::fromJson(const QByteArray& line) {
    const QJsonArray list = QJsonDocument::fromJson(line).array();
    if (list.size() < 3)
        return std::nullopt;
    RunResult result{.run = static_cast<std::size_t>(list[0].toInteger()),
                     .error = list[1].toString(),
                     .otherHits = list[2].toObject()};
    for (qsizetype k = 3; k < list.size(); ++k)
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
    hitPlaces_ = hitPlacesOf(scene.settings);
    if (seeds.values.size() > 1 && !scene.atStart() && !generatedSetsOf(scene.settings).isEmpty())
        remarks_ << Text::tr("the scene has run already, so the seeds do not move its generated particles");

    for (const SweepAxis& axis : std::as_const(plan_.axes))
        for (const QJsonValue& value : axis.values)
            if (!value.isDouble())
                addFilesNamedIn(value, QFileInfo(plan_.scene).dir(), inputs_);
    inputTimes_ = timesOf(inputs_);
    fingerprint_ = fingerprintNow();
    if (!plan_.keep.isEmpty())
        kept_.emplace(plan_.keep, size_, fingerprint_);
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
    for (const Measure& measure : measuresIn(measures, physics, registry))
        columns.append({measure.path.join('.'), measure.column.dimension,
                        Text::tr("%1: %2").arg(Text::tr("Particle"), measure.column.label)});
    for (const QString& place : hitPlacesOf(physics))
        columns << hitColumn(place);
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
            const Measurer check(measuresIn(plan_.measures, scene.settings, registry_),
                                 scene.present.particles);
            inputs_ = reading.paths;
            remarks_ = reading.remarks;
            return scene;
        } catch (const InputError& fault) {
            if (!firstFault)
                firstFault = fault;
        }
    throw InputError(*firstFault);
}

/// The folder for the states is left out, since those bear the fingerprint themselves.
QByteArray Sweep::fingerprintNow() const {
    QJsonArray overrides, axes;
    for (const Override& change : plan_.overrides)
        overrides << change.path.join('.') << change.value;
    for (const SweepAxis& axis : plan_.axes) {
        axes << axis.path << axis.unit;
        for (const QJsonValue& value : axis.values)
            axes << value;
    }
    const QJsonArray extent{qint64{plan_.index}, qint64{plan_.extent.steps}, plan_.extent.until};
    return fingerprintOf(inputs_, registry_,
                         {jsonTextOf(extent), jsonTextOf(overrides), jsonTextOf(axes),
                          plan_.measures.join(' '), plan_.importOptions.units.text(),
                          plan_.importOptions.encoding});
}

/// Each run reads them anew, so one table could otherwise mix two scenes.
void Sweep::checkInputsAreUnchanged() const {
    const QList<QDateTime> times = timesOf(inputs_);
    if (times != inputTimes_ && fingerprintNow() != fingerprint_)
        throw RunError(Text::tr("%1 has changed since the sweep began")
                           .arg(inputs_[std::ranges::mismatch(times, inputTimes_).in1 - times.begin()]));
}

QList<qsizetype> Sweep::placesOf(std::size_t run) const {
    QList<qsizetype> places;
    auto rest = static_cast<qsizetype>(run);
    for (auto axis = plan_.axes.rbegin(); axis != plan_.axes.rend(); rest /= (axis++)->values.size())
        places.prepend(rest % axis->values.size());
    return places;
}

Scene Sweep::load(std::size_t run, Reading& reading) const {
    QList<Override> changes = plan_.overrides;
    for (qsizetype axis = 0; const qsizetype place : placesOf(run))
        changes << plan_.axes[axis++].changeAt(place);
    // What is changed and what is measured under one name must be one particle.
    for (const QString& measure : plan_.measures)
        if (const QStringList path = measure.split('.');
            path.size() == 3 && path[0] == "particles" &&
            std::ranges::any_of(
                changes, [&](const Override& change) { return change.path.mid(0, 2) == path.first(2); }))
            changes << claimOnParticle(path[1].toULongLong(), path[2]);
    reading.overrides = changes;
    reading.index = plan_.index;
    reading.options = plan_.importOptions;
    Scene scene = loadScene(plan_.scene, reading);
    checkCanRun(scene, plan_.extent, registry_);
    return scene;
}

void Sweep::runThrough(Scene& scene, RunResult& result, const std::stop_token& stop) const {
    Measurer measurer(measuresIn(plan_.measures, scene.settings, registry_), scene.present.particles);
    followScene(scene, plan_.extent, registry_);
    Run run(std::move(scene), registry_, {{&measurer}, kept_ ? ~bounceEvents : 0, {stop}});
    run.sample();
    run.advance(plan_.extent);
    scene = run.scene();
    const Sample totals = scene.series.last();
    const Ledger& ledger = scene.present.ledger;
    const std::vector<double> measured = measurer.valuesAtEnd(scene);

    std::vector<double>& numbers = result.numbers;
    for (const auto& [total, label] : totalsInTable())
        numbers.push_back(totals.*total);
    for (const EventType type : eventTypes_)
        numbers.push_back(static_cast<double>(ledger.events[type]));
    numbers.insert(numbers.end(), totals.observed.begin(), totals.observed.begin() + observables_);
    numbers.insert(numbers.end(), measured.begin(), measured.end());
    for (const QString& place : hitPlaces_)
        numbers.push_back(static_cast<double>(ledger.tallies.value(place).hits));
    for (const QString& place : hitPlacesOf(scene.settings) + ledger.tallies.keys())
        if (!hitPlaces_.contains(place))
            result.otherHits[place] = qint64{ledger.tallies.value(place).hits};
}

RunResult Sweep::run(std::size_t run, const std::stop_token& stop) const {
    throwIfStopped(stop);
    RunResult result{run};
    Scene scene;
    try {
        Reading reading{registry_};
        scene = load(run, reading);
    } catch (const std::exception& error) {
        result.error = messageOf(error);
    }
    checkInputsAreUnchanged();
    if (!result.error.isEmpty())
        return result;
    try {
        runThrough(scene, result, stop);
    } catch (const std::exception& error) {
        result.error = messageOf(error);
    }
    // A sum that was asked to stop may have been left half done.
    throwIfStopped(stop);
    if (kept_ && result.error.isEmpty())
        kept_->save(run, scene);
    return result;
}

} // namespace corpuscle
