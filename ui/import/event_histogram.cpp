#include "ui/import/event_histogram.h"

#include "core/analysis/histogram.h"
#include "core/io/import/event_values.h"
#include "ui/charts/chart.h"
#include "ui/charts/histogram_chart.h"
#include "ui/common/latest_job.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"

#include <QBoxLayout>

namespace corpuscle {
namespace {

constexpr int noCut = -1;
/// Any other choice of weight is the number of a column.
constexpr int eventsWeight = -1, noWeight = -2;

/// The chart settings that apply. Quantities are numbered as EventValues has them, and their names carry
/// their units, so that a range is typed as bare numbers.
Parameters optionsFor(const Archive& archive) {
    QList<Choice> quantities;
    for (const QString& name : eventValueNames(archive))
        quantities.append({quantities.size(), name});
    Parameters options =
        only(chartParameters(), {"histogram", "fit", "bins", "from", "to", "cut", "cut_from", "cut_to",
                                 "cut2", "cut2_from", "cut2_to", "log_x", "log_y"});
    for (Parameter& option : options)
        if (option.key == "histogram")
            option = parameter::choice({option.key, option.label,
                                        Text::tr("The dilepton is the two charged leptons of highest pT.")},
                                       quantities);
        else if (option.key == "cut" || option.key == "cut2")
            option = parameter::choice(
                {option.key, option.label, Text::tr("Counts only events for which this lies in a range.")},
                QList<Choice>{{noCut, Text::tr("Nothing")}} + quantities);
    const QList<Choice> usual{{eventsWeight, Text::tr("The event's")}, {noWeight, Text::tr("None")}};
    options.insert(1, parameter::choice({"weight", Text::tr("Weight"),
                                         Text::tr("What each event counts for. A bin's error is √Σw².")},
                                        usual + quantities.last(archive.columns().size())));
    return options;
}

std::span<const double> weightsOf(const EventValues& values, qint64 choice) {
    if (choice == noWeight)
        return {};
    return choice == eventsWeight ? values.weights : values.columns[static_cast<std::size_t>(choice)];
}

ChartData chartOf(const EventValues& values, const QStringList& names, const Values& options) {
    std::vector<EventCut> cuts;
    for (const QString cut : {"cut", "cut2"})
        if (options.integer(cut) != noCut)
            cuts.push_back({static_cast<std::size_t>(options.integer(cut)), options.number(cut + "_from"),
                            options.number(cut + "_to")});
    const qint64 column = options.integer("histogram");
    const WeightedValues passed =
        passing(values, static_cast<std::size_t>(column), cuts, weightsOf(values, options.integer("weight")));
    const Histogram bins = histogramOf(passed.values, options, passed.weights);
    QStringList remarks{Text::tr("%1 of %2 events")
                            .arg(QLocale().toString(quint64{passed.values.size()}),
                                 QLocale().toString(quint64{values.columns[0].size() + values.unreadable}))};
    if (values.unreadable > 0)
        remarks << Text::tr("%1 unreadable").arg(values.unreadable);
    if (passed.withoutWeight > 0)
        remarks << Text::tr("%1 without a weight").arg(passed.withoutWeight);
    if (options.text("fit") == "none" && !bins.counts.empty()) {
        const auto fullest =
            bins.edges.begin() + (std::ranges::max_element(bins.counts) - bins.counts.begin());
        remarks << Text::tr("most between %1 and %2")
                       .arg(formatNumber(fullest[0], 3), formatNumber(fullest[1], 3));
    }
    return histogramChart(bins, {names[column]}, options, UnitSystem::None, remarks);
}

class EventHistogram : public QWidget {
public:
    EventHistogram(Workspace& workspace, const std::shared_ptr<const Archive>& archive)
        : names_(eventValueNames(*archive)),
          options_(readValues(optionsFor(*archive))),
          form_(new ParameterForm(optionsFor(*archive))),
          chart_(new Chart(workspace, [this](const ChartRequest& /*request*/) { return data_; })) {
        options_.set("bins", std::clamp(static_cast<int>(2 * std::sqrt(archive->size())), 10, 60));
        chart_->setObjectName("event-histogram");
        chart_->setAccessibleName(Text::tr("Histogram of all events"));
        form_->setContentsMargins(0, 2, 4, 2);
        form_->present(options_, {UnitSystem::None});
        connect(
            form_, &ParameterForm::edited, this,
            [this](const Parameter& parameter, const QJsonValue& value) { change(parameter.key, value); });
        QScrollArea* area = sideColumn(48);
        area->setWidget(form_);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(area);
        layout->addWidget(chart_, 1);
        read(workspace, archive);
    }

    Chart* chart() const { return chart_; }
    QSize sizeHint() const override { return {700, 16 * fontMetrics().height()}; }

private:
    void read(Workspace& workspace, const std::shared_ptr<const Archive>& archive) {
        job_.submit([this, &workspace, archive](const std::stop_token& stop) -> std::function<void()> {
            QElapsedTimer sinceShown;
            sinceShown.start();
            const Progress progress([&](double share) {
                if (sinceShown.hasExpired(200) && sinceShown.restart() > 0)
                    QMetaObject::invokeMethod(this, [this, share] {
                        present({.caption =
                                     Text::tr("Reading all events: %1%").arg(static_cast<int>(100 * share))});
                    });
                return !stop.stop_requested();
            });
            try {
                return [this, &workspace,
                        values = std::make_shared<const EventValues>(eventValuesOf(*archive, progress))] {
                    values_ = values;
                    if (values->unreadable > 0)
                        Q_EMIT workspace.noticed(
                            {Text::tr("The histogram leaves out what cannot be read, such as %1")
                                 .arg(values->problem)});
                    count();
                };
            } catch (const std::exception& error) {
                return [this, problem = messageOf(error)] { present({.caption = problem}); };
            }
        });
    }

    void change(const QString& key, const QJsonValue& value) {
        if (options_[key] == value)
            return;
        options_.set(key, value);
        // A range means nothing for another quantity.
        if (key == "histogram" || key == "cut" || key == "cut2")
            for (const QString end : {"from", "to"})
                options_.set(key == "histogram" ? end : key + '_' + end, 0);
        form_->present(options_, {UnitSystem::None});
        if (values_)
            count();
    }

    void count() {
        job_.submit(
            [this, values = values_, names = names_, options = options_](const std::stop_token& /*stop*/) {
                ChartData counted;
                try {
                    counted = chartOf(*values, names, options);
                } catch (const std::exception& error) {
                    counted.caption = messageOf(error);
                }
                return [this, counted] { present(counted); };
            });
    }

    void present(const ChartData& latest) {
        data_ = latest;
        chart_->resetZoom();
    }

    QStringList names_;
    Values options_;
    std::shared_ptr<const EventValues> values_;
    ChartData data_;
    ParameterForm* form_;
    Chart* chart_;
    LatestJob job_;
};

} // namespace

HistogramPanel eventHistogram(Workspace& workspace, const std::shared_ptr<const Archive>& archive) {
    auto* histogram = new EventHistogram(workspace, archive);
    return {histogram, histogram->chart()};
}

} // namespace corpuscle
