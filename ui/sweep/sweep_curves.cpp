#include "ui/sweep/sweep_curves.h"

namespace corpuscle {

QList<ChartData::Curve> curvesOf(const Sweep& sweep, const SweepBook& book, std::size_t result) {
    const auto seeds = static_cast<std::size_t>(sweep.plan().seeds);
    std::map<qsizetype, std::vector<double>> samples;
    book.forEachResult([&](const RunResult& run) {
        if (run.error.isEmpty() && std::isfinite(run.numbers[result]))
            samples[static_cast<qsizetype>(run.run / seeds)].push_back(run.numbers[result]);
    });
    ChartData::Curve mean{.label = seeds > 1 ? Text::tr("Mean") : Text::tr("Runs"), .dotted = true};
    ChartData::Curve above{.label = mean.label, .ghost = true}, below = above;
    for (const auto& [index, values] : samples) {
        const auto count = static_cast<double>(values.size());
        const double x = sweep.plan().axes.first().values[index].toDouble();
        const double middle = std::accumulate(values.begin(), values.end(), 0.0) / count;
        mean.points.append({x, middle});
        if (count < 2)
            continue;
        double squares = 0;
        for (const double value : values)
            squares += (value - middle) * (value - middle);
        const double error = std::sqrt(squares / count / (count - 1));
        above.points.append({x, middle + error});
        below.points.append({x, middle - error});
    }
    return {mean, above, below};
}

} // namespace corpuscle
