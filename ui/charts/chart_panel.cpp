#include "ui/charts/chart_panel.h"

#include "core/model/particles/particle_quantities.h"
#include "ui/charts/chart.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_sources.h"
#include "ui/charts/detector_chart.h"
#include "ui/charts/observable_options.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace corpuscle {
namespace {

constexpr int optionsWidth = 42;

/// The ends of a range, and the setting that says what they measure.
const QMap<QString, QString> measuredBy{{"from", "histogram"}, {"to", "histogram"},   {"cut_from", "cut"},
                                        {"cut_to", "cut"},     {"cut2_from", "cut2"}, {"cut2_to", "cut2"}};

Parameters withDimensions(Parameters parameters, const Values& charts) {
    for (Parameter& parameter : parameters)
        if (const ParticleQuantity* quantity =
                findQuantity(charts[measuredBy.value(parameter.key)].toString()))
            parameter.dimension = quantity->dimension;
    return parameters;
}

void change(Document& document, const QString& key, const QJsonValue& value) {
    Values charts = document.settings().charts;
    if (charts[key] == value)
        return;
    charts.set(key, value);
    for (const QString& end : measuredBy.keys(key))
        charts.set(end, 0);
    // Whoever asks for decay times is not after the ages of the living.
    const auto isOfHistory = [](const Values& chosen) {
        return std::ranges::count(historyQuantities(), chosen.text("histogram"), &ParticleQuantity::key) != 0;
    };
    if (key == "histogram" && charts["of"] == "particles" && isOfHistory(charts))
        charts.set("of", "decays");
    else if (key == "histogram" && charts["of"] == "decays" && isOfHistory(document.settings().charts) &&
             !isOfHistory(charts) && document.scene().present.ledger.events[EventType::Decay] == 0)
        charts.set("of", "particles");
    document.setCharts(charts);
}

} // namespace

ChartPanel::ChartPanel(Workspace& workspace) : workspace_(workspace) {
    setObjectName("charts");
    setDocumentMode(true);
    setAccessibleName(Text::tr("Charts"));
    const QMap<QString, QStringList> options{
        {"plot", {"plot", "against", "beam_axis"}},
        {"histogram",
         {"histogram", "of", "species", "fit", "bins", "from", "to", "cut", "cut_from", "cut_to", "cut2",
          "cut2_from", "cut2_to", "log_x", "log_y", "place", "beam_axis"}}};
    const Parameter& shown = findParameter(chartParameters(), "shown");
    for (const Choice& choice : shown.choices) {
        const QString key = choice.value.toString();
        auto* chart = new Chart(workspace, chartSource(workspace, key));
        chart->setObjectName(key + "-chart");
        chart->setAccessibleName(choice.label);
        charts_ << chart;
        auto* page = new QWidget;
        auto* layout = new QHBoxLayout(page);
        layout->setContentsMargins({});
        if (options.contains(key))
            layout->addWidget(optionsFor(options[key]));
        if (key == "observables" || key == "detector") {
            QScrollArea* area = sideColumn(optionsWidth);
            area->setWidget(key == "detector" ? detectorOptions(workspace) : observableOptions(workspace));
            layout->addWidget(area);
        }
        layout->addWidget(chart, 1);
        addTab(page, choice.label);
    }
    QToolButton* save = headingButton("save", Text::tr("Export this chart as CSV, PNG or SVG"));
    save->setObjectName("export-shown-chart");
    connect(save, &QToolButton::clicked, this, &ChartPanel::exportShown);
    setCornerWidget(save);

    Document& document = workspace.document;
    const auto follow = [this, &document, &shown] {
        setCurrentIndex(shown.chosen<int>(document.settings().charts));
    };
    follow();
    connect(&document, &Document::chartsChanged, this, follow);
    connect(this, &QTabWidget::currentChanged, &document, [&document, &shown](int index) {
        if (index >= 0)
            change(document, shown.key, shown.choices[index].value);
    });
}

QWidget* ChartPanel::optionsFor(const QStringList& keys) {
    QScrollArea* area = sideColumn(optionsWidth);
    Document& document = workspace_.document;
    const auto follow = [this, &document, area, keys, built = QStringList()]() mutable {
        const Values& charts = document.settings().charts;
        // The fields of a range are made anew for the units of another quantity.
        if (const QStringList measured{charts.text("histogram"), charts.text("cut"), charts.text("cut2")};
            std::exchange(built, measured) != measured) {
            if (QWidget* old = area->takeWidget())
                old->deleteLater();
            auto* form = new ParameterForm(withDimensions(only(chartParameters(), keys), charts));
            form->setContentsMargins(4, 6, 4, 4);
            connect(form, &ParameterForm::edited, form,
                    [&document](const Parameter& parameter, const QJsonValue& value) {
                        change(document, parameter.key, value);
                    });
            area->setWidget(form);
        }
        static_cast<ParameterForm*>(area->widget())->present(charts, workspace_.presentation());
    };
    workspace_.keepFresh(area, 60'000, follow);
    return area;
}

void ChartPanel::exportShown() {
    askAndExportChart(*charts_[currentIndex()]);
}

} // namespace corpuscle
