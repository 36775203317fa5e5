#include "ui/charts/chart_sources.h"

#include "core/base/text.h"
#include "core/model/particles/particle_quantities.h"
#include "core/model/scene/observable.h"
#include "ui/charts/curve_points.h"
#include "ui/charts/detector_chart.h"
#include "ui/charts/observable_options.h"
#include "ui/common/workspace.h"

namespace corpuscle {
namespace {

constexpr std::size_t mostPlotted = 6;

struct Total {
    QString label;
    Quantity quantity;
};

ChartData::Axis timeAxis(const Scene& scene) {
    const double start = scene.start.clock.time;
    return {Text::tr("Time"), dimension::time, false, {start, start + paceOf(scene.settings)}, true};
}

ChartData totalsChart(const Workspace& workspace, const ChartRequest& request, const ChartData::Axis& up,
                      const QList<Total>& totals) {
    const Scene& scene = workspace.document.scene();
    ChartData data{timeAxis(scene), up};
    const Series& whole = workspace.document.timeline().series();
    for (const Series* series : {&whole, &workspace.kept.series})
        for (qsizetype i = 0; i < totals.size(); ++i) {
            const bool ghost = series != &whole;
            if (series->empty()) {
                if (!ghost)
                    data.curves.append({totals[i].label, {}, i});
                continue;
            }
            const auto [begin, end] =
                request.span.value_or(std::pair(series->first().time, series->last().time));
            data.curves.append({totals[i].label,
                                curvePoints(*series, totals[i].quantity, begin, end, request.pixels), i,
                                ghost});
        }
    if (request.pixels == 0)
        for (const Total& total : QList<Total>{{Text::tr("Time"), &Sample::time}} + totals) {
            data.table.append({total.label, data.table.isEmpty() ? dimension::time : up.dimension});
            whole.forEach([&](const Sample& sample) { data.table.back().values << total.quantity(sample); });
        }
    return data;
}

ChartData observableChart(const Workspace& workspace, const ChartRequest& request) {
    const qsizetype slot = shownObservable(workspace);
    if (slot < 0)
        return {.across = timeAxis(workspace.document.scene()),
                .caption = Text::tr("Press + to follow a temperature, a size or a formula")};
    const QList<Values>& all = workspace.document.settings().observables;
    const Observable shown(all[slot]);
    // Samples from before the definitions last changed have no value.
    const auto valueOf = [slot, signature = Observable::signatureOf(all)](const Sample& sample) {
        return sample.observing == signature ? sample.observed.at(static_cast<std::size_t>(slot))
                                             : std::numeric_limits<double>::quiet_NaN();
    };
    return totalsChart(workspace, request, {shown.label, shown.dimension}, {{shown.label, valueOf}});
}

QList<QPointF> pathOf(ParticleId id, std::span<const Footprint> prints, const ParticleQuantity* across,
                      const ParticleQuantity& up, const Settings& settings) {
    const Kinematics kinematics = worldOf(settings).kinematics;
    const std::size_t beamAxis = beamAxisOf(settings);
    QList<QPointF> points;
    for (const Footprint& print : prints)
        if (const auto row = print.who->indexOf(id)) {
            const ParticleQuantity::Body body{vectorAt(print.position, *row),
                                              vectorAt(print.momentum, *row),
                                              print.who->mass[*row],
                                              print.who->charge[*row],
                                              kinematics,
                                              beamAxis};
            points << QPointF(across != nullptr ? across->formula(body) : print.time, up.formula(body));
        }
    return points;
}

/// Any quantity of the selected particles against time or another.
ChartData selectionChart(const Workspace& workspace, const ChartRequest& request) {
    const Document& document = workspace.document;
    const ParticleQuantity* across = findQuantity(document.settings().charts.text("against"));
    const ParticleQuantity& up = *findQuantity(document.settings().charts.text("plot"));
    ChartData data{across != nullptr ? ChartData::Axis{across->label, across->dimension}
                                     : timeAxis(document.scene()),
                   {up.label, up.dimension}};
    data.table = {
        {Text::tr("Particle")}, {data.across.label, data.across.dimension}, {up.label, up.dimension}};
    const Selection& selection = document.selection();
    if (selection.empty())
        data.caption = Text::tr("Select a particle to plot it");
    else if (selection.size() > mostPlotted)
        data.caption = Text::tr("The first %1 of the selection").arg(mostPlotted);

    qsizetype color = 0;
    for (const ParticleId id : std::span(selection).first(std::min(selection.size(), mostPlotted))) {
        const QString name = document.particles().name[document.particles().indexOf(id).value_or(0)];
        for (const bool ghost : {false, true}) {
            QList<QPointF> points =
                pathOf(id, ghost ? workspace.kept.footprints : workspace.player.snapshot().past, across, up,
                       document.settings());
            for (const QPointF& point : ghost || request.pixels > 0 ? QList<QPointF>() : points) {
                data.table[0].values << static_cast<double>(id);
                data.table[1].values << point.x();
                data.table[2].values << point.y();
            }
            if (across == nullptr && request.pixels > 0)
                points = thinned(points, request.span, request.pixels);
            if (!ghost || !points.isEmpty())
                data.curves.append({QString("%1 %2").arg(id).arg(name).trimmed(), points, color, ghost});
        }
        ++color;
    }
    return data;
}

} // namespace

ChartSource chartSource(Workspace& workspace, const QString& key) {
    if (key == "histogram")
        return histogramSource(workspace);
    if (key == "detector")
        return detectorSource(workspace);
    if (key == "observables")
        return [&workspace](const ChartRequest& request) { return observableChart(workspace, request); };
    if (key == "plot")
        return [&workspace](const ChartRequest& request) { return selectionChart(workspace, request); };
    const QMap<QString, std::pair<Dimension, QList<Total>>> charts{
        {"energy",
         {dimension::energy,
          {{Text::tr("Kinetic"), &Sample::kinetic},
           {Text::tr("Potential"), &Sample::potential},
           {Text::tr("Total"), [](const Sample& sample) { return sample.kinetic + sample.potential; }},
           {Text::tr("Removed"), &Sample::removed},
           {Text::tr("Drift"), &Sample::drift}}}},
        {"momentum",
         {dimension::momentum,
          {{Text::tr("Along x"), &Sample::px},
           {Text::tr("Along y"), &Sample::py},
           {Text::tr("Along z"), &Sample::pz}}}},
        {"angular-momentum",
         {dimension::angularMomentum,
          {{Text::tr("About x"), &Sample::lx},
           {Text::tr("About y"), &Sample::ly},
           {Text::tr("About z"), &Sample::lz}}}},
        {"census", {dimension::none, {{Text::tr("Particles"), &Sample::particles}}}}};
    const ChartData::Axis up{
        std::ranges::find(findParameter(chartParameters(), "shown").choices, QJsonValue(key), &Choice::value)
            ->label,
        charts[key].first};
    return [&workspace, up, totals = charts[key].second](const ChartRequest& request) {
        return totalsChart(workspace, request, up, totals);
    };
}

} // namespace corpuscle
