#include "ui/sweep/sweep_form.h"

#include "core/model/events/event_text.h"
#include "core/model/particles/particle_quantities.h"
#include "core/run/edits/surroundings.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"

#include <QFormLayout>
#include <QLabel>

namespace corpuscle {
namespace {

constexpr std::size_t mostParticlesListed = 100;
constexpr double secondsOfPlay = 5;

QString exactly(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

QString nameOf(const Particle& particle, const Catalogue& catalogue) {
    const QString kind = !particle.name.isEmpty() ? particle.name
                         : particle.species != 0  ? symbolOf(particle, catalogue)
                                                  : QString();
    return QString("#%1 %2").arg(particle.id).arg(kind).trimmed();
}

} // namespace

SweepForm::SweepForm(const Workspace& workspace)
    : workspace_(workspace), scene_(workspace.document.scene()), logarithmic_(Text::tr("Logarithmic")) {
    const Selection& selection = workspace.document.selection();
    const double now = scene_.present.clock.time;
    if (!scene_.atStart() && (selection.empty() || scene_.start.particles.indexOf(selection.front())))
        scene_.present = scene_.start;
    scene_.beginHere();
    const double begin = scene_.present.clock.time;
    until_ = roundAbove(std::max(now, begin + secondsOfPlay * paceOf(scene_.settings)), dimension::time,
                        workspace.units());

    count_.setRange(2, 10'000);
    count_.setValue(21);
    seeds_.setRange(1, 10'000);
    seeds_.setToolTip(plainToolTip(Text::tr(
        "Repeats each run with other chances, for generated particles, decays, guns and thermostats.")));
    QFormLayout* layout = makeFormLayout(this);
    const auto addRow = [layout](const char* name, const QString& label, QWidget& field) {
        field.setObjectName(name);
        addFormRow(layout, label, &field);
    };
    addRow("particle", Text::tr("Particle"), particle_);
    addRow("vary", Text::tr("Vary"), knob_);
    addRow("from", Text::tr("From"), fromEdit_);
    addRow("to", Text::tr("To"), toEdit_);
    addRow("count", Text::tr("Values"), count_);
    addRow("logarithmic", {}, logarithmic_);
    logarithmic_.setAccessibleName(logarithmic_.text());
    addRow("seeds", Text::tr("Seeds"), seeds_);
    addRow("until", Text::tr("Run until"), untilEdit_);
    auto* origin =
        new QLabel(Text::tr("Each run begins at t = %1.").arg(workspace.format(begin, dimension::time)));
    origin->setForegroundRole(QPalette::PlaceholderText);
    layout->addRow(origin);

    for (const auto& [edit, value] :
         {std::pair(&fromEdit_, &from_), {&toEdit_, &to_}, {&untilEdit_, &until_}})
        edit->onCommit = [this, target = value](const QString& text) {
            *target = parseQuantity(text, target == &until_ ? dimension::time : knob().parameter.dimension,
                                    QLocale());
            showValues();
        };
    connect(&particle_, &QComboBox::activated, this, &SweepForm::listKnobs);
    connect(&knob_, &QComboBox::activated, this, &SweepForm::suggestRange);
    knob_.setMaxVisibleItems(24);
    listParticles();
    listKnobs();
}

/// The selected one, and then the free before the pinned.
void SweepForm::listParticles() {
    const Particles& particles = scene_.present.particles;
    std::vector<std::size_t> rows(std::min(particles.size(), mostParticlesListed));
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_partition(rows, [&](std::size_t row) { return particles.fixed[row] == 0; });
    if (const Selection& selection = workspace_.document.selection(); !selection.empty())
        if (const auto selected = particles.indexOf(selection.front())) {
            std::erase(rows, *selected);
            rows.insert(rows.begin(), *selected);
        }
    for (const std::size_t row : rows)
        particle_.addItem(nameOf(particles[row], scene_.settings.catalogue), QVariant::fromValue(row));
    particle_.setEnabled(!rows.empty());
}

std::optional<std::size_t> SweepForm::row() const {
    return particle_.count() > 0 ? std::optional(particle_.currentData().value<std::size_t>()) : std::nullopt;
}

void SweepForm::listKnobs() {
    // Most often one varies how far to the side of its way along x a particle is aimed.
    const int chosen = knob_.count() > 0 ? knob_.currentIndex() : row() ? 1 : 0;
    knobs_ = knobsOf(scene_, row(), workspace_.registry);
    knob_.clear();
    for (const Knob& knob : std::as_const(knobs_))
        knob_.addItem(knob.label);
    knob_.setCurrentIndex(chosen);
    suggestRange();
}

void SweepForm::suggestRange() {
    const Parameter& parameter = knob().parameter;
    const double value = knob().value;
    const double telling = value != 0 ? 0 : tellingSize(parameter.dimension, surroundingsOf(scene_.settings));
    from_ = parameter.range.minimum >= 0 ? value / 2 : 0;
    to_ = std::min(parameter.range.maximum, value != 0 ? 2 * value : telling != 0 ? telling : 1);
    showValues();
}

void SweepForm::showValues() {
    fromEdit_.present(workspace_.format(from_, knob().parameter.dimension));
    toEdit_.present(workspace_.format(to_, knob().parameter.dimension));
    untilEdit_.present(workspace_.format(until_, dimension::time));
}

QString SweepForm::range() const {
    return QString("%1=%2:%3:%4%5")
        .arg(knob().path, exactly(from_), exactly(to_), QString::number(count_.value()),
             logarithmic() ? ":log" : "");
}

QStringList SweepForm::measures() const {
    QStringList all;
    if (const auto chosen = row())
        for (const ParticleQuantity& quantity : particleQuantities() + historyQuantities())
            all << QString("particles.%1.%2").arg(*chosen).arg(quantity.key);
    return all;
}

SweepPlan SweepForm::planFor(const QString& path) const {
    return {.scene = path,
            .extent = {.until = until_},
            .axes = {SweepAxis::parse(range())},
            .seeds = seeds_.value(),
            .measures = measures()};
}

QStringList SweepForm::options() const {
    return {"--until", exactly(until_), "--vary", range(), "--seeds", QString::number(seeds_.value())};
}

} // namespace corpuscle
