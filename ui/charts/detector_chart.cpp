#include "ui/charts/detector_chart.h"

#include "core/analysis/arrivals.h"
#include "core/base/error.h"
#include "ui/charts/counting_source.h"
#include "ui/charts/histogram_chart.h"
#include "ui/common/choice_box.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"

#include <QBoxLayout>

namespace corpuscle {
namespace {

/// More points than this are slow to draw, and show nothing new.
constexpr qsizetype mostPoints = 1500;

QList<QPointF> evenlyChosen(const QList<QPointF>& points) {
    if (points.size() <= mostPoints)
        return points;
    QList<QPointF> chosen;
    for (qsizetype k = 0; k < mostPoints; ++k)
        chosen << points[k * (points.size() - 1) / (mostPoints - 1)];
    return chosen;
}

template <class Quantity>
QList<double> columnOf(const Arrivals& arrivals, const Quantity& quantity) {
    QList<double> values;
    for (const Arrivals::Hit& hit : arrivals.hits())
        values << std::invoke(quantity, hit);
    return values;
}

QString transmissionOf(const Arrivals& arrivals) {
    const auto hits = static_cast<double>(arrivals.hits().size()),
               launched = static_cast<double>(arrivals.launched());
    return Text::tr("%1 of %2 arrived (%3%)")
        .arg(QLocale().toString(hits, 'f', 0), QLocale().toString(launched, 'f', 0),
             formatNumber(100 * hits / std::max(launched, 1.0), 3));
}

/// In a flat world the spot is a line, so it is spread out by the time of flight.
ChartData spotChart(const Scene& scene, const Arrivals& arrivals) {
    const std::array<Vec3, 2> plane = spotPlaneOf(arrivals.hits());
    const std::size_t sides = worldOf(scene.settings).dimensions - 1;
    const auto shown = [&](double metres) {
        return formatQuantity(metres, dimension::length, unitsOf(scene.settings), 4);
    };
    const QStringList axes{Text::tr("x"), Text::tr("y"), Text::tr("z")},
        tilted{Text::tr("Across"), Text::tr("Up")};
    ChartData data{.isotropic = sides == 2};
    QStringList centre;
    QList<double> middles;
    double squares = 0;
    for (std::size_t side = 0; side < sides; ++side) {
        const Vec3& along = plane.at(side);
        const QList<double> values =
            columnOf(arrivals, [&](const Arrivals::Hit& hit) { return dot(hit.position, along); });
        const Spread spread = spreadOf(values);
        const QString name =
            axes.value(std::ranges::find(along, 1) - along.begin(), tilted[data.table.size()]);
        data.table.append({name, dimension::length, values});
        centre << QString("%1 = %2").arg(name, shown(spread.mean));
        squares += spread.rms * spread.rms;
        middles << spread.mean;
    }
    data.table.append(
        {Text::tr("Time of flight"), dimension::time, columnOf(arrivals, &Arrivals::Hit::flightTime)});
    data.across = {data.table[0].name, data.table[0].dimension};
    data.up = {data.table[1].name, data.table[1].dimension};
    // Or the axis of a flat spot would have no extent to go by.
    if (const double radius = std::sqrt(squares); data.isotropic) {
        data.across.covers = {middles[0] - radius, middles[0] + radius};
        data.up.covers = {middles[1] - radius, middles[1] + radius};
    }
    QList<QPointF> points;
    for (qsizetype k = 0; k < data.table[0].values.size(); ++k)
        points << QPointF(data.table[0].values[k], data.table[1].values[k]);
    data.curves.append({.label = Text::tr("Hits"),
                        .points = evenlyChosen(points),
                        .color = 2,
                        .dotted = true,
                        .joined = false});
    data.caption = transmissionOf(arrivals);
    if (!points.isEmpty())
        data.caption +=
            "; " + Text::tr("centre %1; rms radius %2").arg(centre.join(", "), shown(std::sqrt(squares)));
    return data;
}

ChartData flightChart(const Scene& scene, const Arrivals& arrivals) {
    const QList<double> times = columnOf(arrivals, &Arrivals::Hit::flightTime);
    // The Histogram's range is in the units of another quantity.
    const Values& chosen = scene.settings.charts;
    const Values charts = readValues(chartParameters(), {{"bins", chosen["bins"]}, {"fit", chosen["fit"]}});
    const UnitSystem units = unitsOf(scene.settings);
    QStringList remarks{transmissionOf(arrivals)};
    if (const Spread spread = spreadOf(times); !times.isEmpty())
        remarks << Text::tr("mean %1, rms spread %2")
                       .arg(formatQuantity(spread.mean, dimension::time, units, 6),
                            formatQuantity(spread.rms, dimension::time, units, 3));
    return histogramChart(histogramOf(times, charts), {Text::tr("Time of flight"), dimension::time}, charts,
                          units, remarks);
}

ChartData transmissionChart(const Scene& scene, const Arrivals& arrivals) {
    const double start = scene.start.clock.time, now = scene.present.clock.time;
    ChartData data{{Text::tr("Time"), dimension::time, false, {start, now}, true},
                   {Text::tr("Particles"), dimension::none, false, {0, 1}}};
    const QList<double> hits = columnOf(arrivals, &Arrivals::Hit::time);
    const auto addSteps = [&](const QString& label, std::size_t before, std::span<const double> times,
                              qsizetype color) {
        auto count = static_cast<double>(before);
        QList<QPointF> points{{start, count}};
        for (const double time : times) {
            points << QPointF(time, count) << QPointF(time, count + 1);
            ++count;
        }
        data.curves.append({label, evenlyChosen(points << QPointF(now, count)), color});
    };
    addSteps(Text::tr("Launched"), arrivals.placed(), arrivals.shots(), 0);
    addSteps(Text::tr("Arrived"), 0, hits, 2);
    data.table = {{Text::tr("Time"), dimension::time, hits}, {Text::tr("Launched")}, {Text::tr("Arrived")}};
    for (const double time : hits) {
        const auto fired = std::ranges::upper_bound(arrivals.shots(), time) - arrivals.shots().begin();
        data.table[1].values << static_cast<double>(arrivals.placed()) + static_cast<double>(fired);
        data.table[2].values << static_cast<double>(data.table[1].values.size());
    }
    data.caption = transmissionOf(arrivals);
    return data;
}

void set(Document& document, const QString& key, const QJsonValue& value) {
    Values charts = document.settings().charts;
    charts.set(key, value);
    document.setCharts(charts);
}

} // namespace

ChartSource detectorSource(Workspace& workspace) {
    return countingSource(
        workspace, [arrivals = Arrivals()](const Scene& scene, const std::stop_token& stop) mutable {
            const QString place = chosenPlace(scene);
            if (place.isEmpty())
                return ChartData{.caption = Text::tr("Add a detector or an electrode to see what hits it")};
            try {
                arrivals.follow(scene, place, stop);
                constexpr std::array charts{spotChart, flightChart, transmissionChart};
                return charts.at(findParameter(chartParameters(), "detector_chart")
                                     .chosen<std::size_t>(scene.settings.charts))(scene, arrivals);
            } catch (const std::exception& error) {
                return ChartData{.caption = messageOf(error)};
            }
        });
}

QWidget* detectorOptions(Workspace& workspace) {
    Document& document = workspace.document;
    const Parameter& place = findParameter(chartParameters(), "detector");
    auto* box = new ChoiceBox;
    box->setObjectName(place.key);
    box->setAccessibleName(place.label);
    box->setToolTip(place.help);
    auto* form = new ParameterForm(only(chartParameters(), {"detector_chart", "bins", "fit"}));
    QObject::connect(box, &QComboBox::textActivated, box,
                     [&document](const QString& name) { set(document, "detector", name); });
    QObject::connect(form, &ParameterForm::edited, form,
                     [&document](const Parameter& parameter, const QJsonValue& value) {
                         set(document, parameter.key, value);
                     });

    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->setContentsMargins(4, 6, 4, 4);
    layout->addWidget(box);
    layout->addWidget(form);
    layout->addStretch();
    // A place joins the list with its first hit.
    workspace.keepFresh(contents, 500, [&workspace, box, form, listed = QStringList()]() mutable {
        const Scene& scene = workspace.document.scene();
        const QString chosen = chosenPlace(scene);
        QStringList places = placesOf(scene);
        if (!chosen.isEmpty() && !places.contains(chosen))
            places << chosen;
        if (std::exchange(listed, places) != places) {
            box->clear();
            box->addItems(places);
        }
        box->setCurrentText(chosen);
        form->present(scene.settings.charts, workspace.presentation());
        for (const char* key : {"bins", "fit"})
            form->setEditable(key, scene.settings.charts["detector_chart"] == "time-of-flight");
    });
    return contents;
}

} // namespace corpuscle
