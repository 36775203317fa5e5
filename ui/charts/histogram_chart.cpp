#include "ui/charts/histogram_chart.h"

#include "core/analysis/fit.h"
#include "core/analysis/histogram_entries.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/particles/particle_quantities.h"
#include "ui/charts/chart_sources.h"
#include "ui/charts/counting_source.h"

namespace corpuscle {
namespace {

/// How high about one entry is. Weights may be of any size, as when they are cross-sections.
double heightOfAnEntry(const Histogram& histogram) {
    double least = std::numeric_limits<double>::infinity();
    for (const double squares : histogram.squaredWeights)
        if (squares > 0)
            least = std::min(least, std::sqrt(squares));
    return histogram.weighted && std::isfinite(least) ? least : 1;
}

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

ChartData chartOf(const Scene& scene, HistogramEntries& entries, const std::stop_token& stop) {
    const Values& charts = scene.settings.charts;
    const ParticleQuantity& quantity = *findQuantity(charts.text("histogram"));
    const auto chart = [&](const std::vector<double>& values, const QString& remark) {
        return histogramChart(histogramOf(values, charts), {quantity.label, quantity.dimension}, charts,
                              unitsOf(scene.settings), {remark});
    };
    try {
        const std::vector<double>& values = entries.of(scene, stop);
        return chart(values, Text::tr("%1 counted").arg(QLocale().toString(quint64{values.size()})));
    } catch (const std::exception& error) {
        return chart({}, messageOf(error));
    }
}

} // namespace

ChartData histogramChart(const Histogram& histogram, const ChartData::Axis& quantity, const Values& charts,
                         UnitSystem units, QStringList remarks) {
    // A logarithmic axis has no 0, so an empty or negative bin is drawn at its foot.
    const bool logarithmic = charts.flag("log_y");
    const double entry = heightOfAnEntry(histogram), foot = logarithmic ? entry / 2 : 0;
    const auto drawn = [&](double height) { return logarithmic ? std::max(height, foot) : height; };
    const QString counted = histogram.weighted ? Text::tr("Sum of weights") : Text::tr("Count");
    ChartData data{{quantity.label, quantity.dimension, charts.flag("log_x")},
                   {counted, dimension::none, logarithmic, {foot, entry}}};
    // A quantity without a dimension has any unit in its label.
    const auto edge = [&](const QString& name) {
        return ChartData::Column{
            quantity.dimension == dimension::none ? Text::tr("%1: %2").arg(quantity.label, name) : name,
            quantity.dimension};
    };
    data.table = {edge(Text::tr("From")), edge(Text::tr("To")), {counted}, {Text::tr("Error")}};
    const auto middleOf = [&](std::size_t bin) {
        const double low = histogram.edges[bin], high = histogram.edges[bin + 1];
        return data.across.logarithmic ? std::sqrt(low * high) : (low + high) / 2;
    };

    // One line draws the bins and, by going up and down in the middle of each, their errors.
    QList<QPointF> outline;
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const double count = histogram.counts[bin], error = std::sqrt(histogram.squaredWeights[bin]),
                     top = drawn(count);
        const double low = histogram.edges[bin], high = histogram.edges[bin + 1], middle = middleOf(bin);
        const double cap = (middle - low) / 3;
        outline += {{low, foot}, {low, top}, {middle, top}};
        for (const double end : {drawn(count + error), drawn(count - error)})
            outline += {{middle, end}, {middle - cap, end}, {middle + cap, end}, {middle, end}};
        outline += {{middle, top}, {high, top}, {high, foot}};
        qsizetype column = 0;
        for (const double value : {low, high, count, error})
            data.table[column++].values << value;
    }
    data.curves.append({counted, outline, 1});
    if (const auto negative = std::ranges::count_if(histogram.counts, [](double count) { return count < 0; });
        logarithmic && negative > 0)
        remarks << Text::tr("negative bins not shown: %1").arg(negative);

    if (charts.text("fit") != "none") {
        const auto shape =
            static_cast<FitShape>(findParameter(chartParameters(), "fit").chosen<int>(charts) - 1);
        const std::optional<Fit> fit =
            fitHistogram(shape, histogram.edges, histogram.counts, histogram.squaredWeights);
        remarks << (fit                  ? describe(*fit, shape, quantity.dimension, units)
                    : histogram.weighted ? Text::tr("too few positive bins to fit")
                                         : Text::tr("too few filled bins to fit"));
        data.curves.append({Text::tr("Fit"), {}, 0});
        if (fit) {
            data.table.append({Text::tr("Fit"), {}, {fit->expected.begin(), fit->expected.end()}});
            for (std::size_t bin = 0; bin < fit->expected.size(); ++bin)
                data.curves.back().points << QPointF(middleOf(bin), drawn(fit->expected[bin]));
        }
    }
    if (histogram.outside > 0)
        remarks << Text::tr("%1 out of range").arg(histogram.outside);
    data.caption = remarks.join("; ");
    return data;
}

ChartSource histogramSource(Workspace& workspace) {
    return countingSource(
        workspace, [entries = HistogramEntries()](const Scene& scene, const std::stop_token& stop) mutable {
            return chartOf(scene, entries, stop);
        });
}

} // namespace corpuscle
