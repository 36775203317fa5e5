#include "core/model/histogram.h"
#include "core/model/particle_quantities.h"
#include "core/model/text.h"
#include "core/numerics/fit.h"
#include "ui/charts/chart_sources.h"
#include "ui/workspace.h"

namespace corpuscle {
namespace {

/// A logarithmic axis has no 0, so an empty bin is drawn at its foot.
constexpr double logarithmicFoot = 0.5;

QString describe(const Fit& fit, FitShape shape, Dimension dimension, UnitSystem units) {
    const QList<QStringList> names{{Text::tr("decay scale")},
                                   {Text::tr("mean"), Text::tr("σ")},
                                   {Text::tr("centre"), Text::tr("width")}};
    QStringList parts;
    const DisplayUnit shown =
        displayUnit(std::max(std::abs(fit.estimates.front().value), std::abs(fit.estimates.back().value)),
                    dimension, units);
    for (const Fit::Estimate& estimate : fit.estimates) {
        parts << Text::tr("%1 %2 ± %3 %4")
                     .arg(names[static_cast<qsizetype>(shape)][parts.size()],
                          formatNumber(shown.unit.fromSi(estimate.value), 4),
                          formatNumber(shown.unit.fromSi(estimate.uncertainty), 2), shown.symbol)
                     .trimmed();
    }
    parts << Text::tr("χ²/ndf %1/%2").arg(formatNumber(fit.deviance, 3)).arg(fit.degreesOfFreedom);
    return parts.join(", ");
}

} // namespace

ChartData histogramChart(const Workspace& workspace) {
    const Values& charts = workspace.document.settings().charts;
    const ParticleQuantity& quantity = *findQuantity(charts.text("histogram"));
    const Histogram histogram =
        histogramOf(workspace.document.particles(), workspace.world().kinematics, charts);
    const double foot = charts.flag("log_y") ? logarithmicFoot : 0;
    ChartData data{{quantity.label, quantity.dimension, charts.flag("log_x")},
                   {Text::tr("Count"), dimension::none, charts.flag("log_y"), {foot, 1}}};
    data.table = {{Text::tr("From"), quantity.dimension},
                  {Text::tr("To"), quantity.dimension},
                  {Text::tr("Count")},
                  {Text::tr("Error")}};
    const auto middleOf = [&](std::size_t bin) {
        const double low = histogram.edges[bin], high = histogram.edges[bin + 1];
        return data.across.logarithmic ? std::sqrt(low * high) : (low + high) / 2;
    };

    // One line draws the bins and, by going up and down in the middle of each, their √N errors.
    QList<QPointF> outline;
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const double count = histogram.counts[bin], error = std::sqrt(count), top = std::max(count, foot);
        const double low = histogram.edges[bin], high = histogram.edges[bin + 1], middle = middleOf(bin);
        const double cap = (middle - low) / 3;
        outline += {{low, foot}, {low, top}, {middle, top}};
        for (const double end : {top + error, std::max(count - error, foot)})
            outline += {{middle, end}, {middle - cap, end}, {middle + cap, end}, {middle, end}};
        outline += {{middle, top}, {high, top}, {high, foot}};
        qsizetype column = 0;
        for (const double value : {low, high, count, error})
            data.table[column++].values << value;
    }
    data.curves.append({Text::tr("Count"), outline, 1});

    QStringList remarks;
    if (charts.text("fit") != "none") {
        const auto shape =
            static_cast<FitShape>(findParameter(chartParameters(), "fit").chosen<int>(charts) - 1);
        const std::optional<Fit> fit = fitHistogram(shape, histogram.edges, histogram.counts);
        remarks << (fit ? describe(*fit, shape, quantity.dimension, workspace.units())
                        : Text::tr("too few filled bins to fit"));
        data.curves.append({Text::tr("Fit"), {}, 0});
        if (fit) {
            data.table.append({Text::tr("Fit"), {}, {fit->expected.begin(), fit->expected.end()}});
            for (std::size_t bin = 0; bin < fit->expected.size(); ++bin)
                data.curves.back().points << QPointF(middleOf(bin), std::max(fit->expected[bin], foot));
        }
    }
    if (histogram.outside > 0)
        remarks << Text::tr("%1 out of range").arg(histogram.outside);
    data.caption = remarks.join("; ");
    return data;
}

} // namespace corpuscle
