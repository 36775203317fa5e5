#include "plugins/fields/electrodes/solutions.h"

#include "core/model/scene/settings.h"
#include "plugins/fields/electrodes/panels/meshing.h"

#include <QJsonArray>

namespace corpuscle::bem {
namespace {

/// For the cache, which cannot know before they are made.
constexpr std::size_t usualBytes = std::size_t{8} << 20;

QByteArray bytesOf(std::span<const double> values) {
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size_bytes())};
}

std::shared_ptr<const Layout> layoutOf(const Apparatus& apparatus, const Context& context) {
    QByteArray content = apparatus.geometry;
    std::vector<Body> bodies;
    for (const Member& member : apparatus.members) {
        bodies.push_back(member.body);
        content += '\0' + member.body.name.toUtf8();
    }
    return context.cached(content, 0, [&] { return Layout(bodies); });
}

/// All that the scene's other fields follow from.
QByteArray otherFieldsOf(const Context& context) {
    QJsonArray all{context.physics()->constants.json()};
    for (const Component& force : enabledAmong(context.physics()->forces))
        if (!memberTypes().contains(force.type))
            all << force.type << force.values.json();
    return contentOf(all, context.world());
}

} // namespace

Solutions::Solutions(const Apparatus& apparatus, const Context& context)
    : context_(context),
      geometry_(apparatus.geometry),
      tolerance_(context.physics() != nullptr
                     ? context.physics()->solver.values["field_tolerance"].toDouble(1e-3)
                     : 1e-3),
      layout_(layoutOf(apparatus, context)),
      circuit_(apparatus.members, *layout_, context.world()),
      others_(context.makeOtherFields(memberTypes())) {}

bool Solutions::isQuick() const {
    constexpr std::size_t mostNodes = 800, mostBytes = 1 << 16;
    return std::ranges::all_of(
               context_.world().files,
               [](const QByteArray& file) { return std::cmp_less(file.size(), mostBytes); }) &&
           countNodes(firstPanels(*layout_, layout_->axis() && !others_->fieldTraits().electric)) <=
               mostNodes;
}

const FieldSource* Solutions::varyingFields() const {
    const FieldSource::FieldTraits traits = others_->fieldTraits();
    return traits.electric && traits.timeDependent ? others_.get() : nullptr;
}

/// Null if they do not reach the bodies.
const FieldSource* Solutions::steadyFields() {
    if (!appliedVolts_ && (!others_->fieldTraits().electric || varyingFields() != nullptr))
        appliedVolts_ = 0;
    if (!appliedVolts_)
        appliedVolts_ = *context_.cached(geometry_ + otherFieldsOf(context_), 0, [&] {
            const Mesh mesh(*layout_, firstPanels(*layout_, false), 1);
            return voltsOf(sidesFor(*others_, 0, *layout_, mesh), *layout_, mesh);
        });
    return appliedVolts_ != 0.0 ? others_.get() : nullptr;
}

double Solutions::typicalVolts() {
    steadyFields();
    return std::max(circuit_.typicalVolts(), appliedVolts_.value_or(0));
}

std::shared_ptr<const Solution> Solutions::find(const Solution::Request& request) const {
    const bool rings = request.mayUseRings && layout_->axis();
    return context_.cached(geometry_ + bytesOf(std::array{request.tolerance, rings ? 1.0 : 0}) +
                               (request.applied != nullptr ? otherFieldsOf(context_) : QByteArray()),
                           usualBytes, [&] { return Solution(layout_, request, context_); });
}

const std::shared_ptr<const Solution>& Solutions::solution(bool rough) {
    auto& known = solutions_[rough ? 1 : 0];
    if (!known)
        known = find({rough ? std::max(roughTolerance, tolerance_) : tolerance_, steadyFields()});
    return known;
}

const std::vector<std::shared_ptr<const FieldCache>>& Solutions::fields(bool rough) {
    auto& known = fields_[rough ? 1 : 0];
    while (known.size() < circuit_.signalCount()) {
        const std::size_t signal = known.size();
        const Circuit::State state = circuit_.stateFor(signal, *solution(rough));
        const double volts = std::max(state.volts(), signal == 0 ? appliedVolts_.value_or(0) : 0);
        // Cells for a picture may be far rougher than those that an integrator steps through.
        const double noise = rough ? roughTolerance / 4 : FieldCache::noiseFor(tolerance_);
        known.push_back(
            volts == 0
                ? nullptr
                : context_.cached(geometry_ + bytesOf(state.charges) + bytesOf({&noise, 1}), 4 * usualBytes,
                                  [&] { return FieldCache(solution(rough), state.charges, volts, noise); }));
    }
    return known;
}

std::shared_ptr<const Solution> Solutions::solutionFor(std::span<const PointCharge> sources) {
    if (!coarse_)
        coarse_ = find({.tolerance = 3 * tolerance_, .mayUseRings = false});
    std::vector<Panel> panels =
        sources.empty() ? evenPanels(*coarse_) : panelsFor(sources, *coarse_, typicalVolts(), tolerance_);
    QByteArray content = geometry_ + bytesOf({&tolerance_, 1});
    for (const Panel& panel : panels)
        for (const Span& span : panel.spans)
            content += bytesOf(std::array{span.begin, span.end, static_cast<double>(span.order)});
    if (content != latestPanels_) {
        const std::size_t nodes = countNodes(panels);
        latest_ =
            context_.cached(content, usualBytes + sizeof(double) * nodes * std::min<std::size_t>(nodes, 4000),
                            [&] { return Solution(layout_, std::move(panels), tolerance_, context_); });
        latestPanels_ = content;
    }
    return latest_;
}

} // namespace corpuscle::bem
