#include "core/analysis/fit.h"
#include "core/analysis/histogram.h"
#include "core/analysis/histogram_entries.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Histogram histogramOf(const Particles& particles, const QJsonObject& charts) {
    Scene scene{.present = {particles}};
    scene.settings.charts = readValues(chartParameters(), charts);
    return histogramOf(HistogramEntries().of(scene), scene.settings.charts);
}

Particles withPositions(std::size_t count, const std::function<double()>& draw) {
    Particles particles;
    for (std::size_t i = 0; i < count; ++i)
        particles.add({.position = {draw(), 0, 0}, .charge = static_cast<double>(i % 2)});
    return particles;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Over many experiments, the estimates scatter around the truth by the uncertainty that each claims.
    void estimatesAreUnbiasedAndTheirUncertaintiesTrue() {
        std::mt19937 random(1);
        const std::array<std::function<double()>, 3> draws{
            [&] { return std::exponential_distribution(1 / 2e-15)(random); },
            [&] { return std::normal_distribution(5e-15, 1e-15)(random); },
            [&] { return std::cauchy_distribution(5e-15, 0.5e-15)(random); }};
        const std::array<std::vector<double>, 3> truths{{{2e-15}, {5e-15, 1e-15}, {5e-15, 1e-15}}};
        constexpr int experiments = 200;
        for (std::size_t shape = 0; shape < 3; ++shape) {
            std::array<double, 2> pulls{}, squares{};
            for (int experiment = 0; experiment < experiments; ++experiment) {
                const Histogram counts = histogramOf(withPositions(1000, draws[shape]),
                                                     {{"histogram", "x"}, {"to", 1e-14}, {"bins", 30}});
                const Fit fit =
                    fitHistogram(static_cast<FitShape>(shape), counts.edges, counts.counts).value();
                for (std::size_t k = 0; k < truths[shape].size(); ++k) {
                    const double pull =
                        (fit.estimates[k].value - truths[shape][k]) / fit.estimates[k].uncertainty;
                    pulls[k] += pull / experiments;
                    squares[k] += pull * pull / experiments;
                }
            }
            for (std::size_t k = 0; k < truths[shape].size(); ++k) {
                VERIFY_NEAR(pulls[k], 0, 0.25);
                VERIFY_NEAR(std::sqrt(squares[k]), 1, 0.17);
            }
        }
    }

    void weightedEstimatesAreUnbiasedAndTheirUncertaintiesTrue_data() {
        QTest::addColumn<double>("spread");
        QTest::addColumn<double>("negativeShare");
        QTest::newRow("a quarter negative") << 1.0 << 0.25;
        QTest::newRow("tails sampled more often") << 2.0 << 0.0;
        QTest::newRow("both") << 1.5 << 0.15;
    }
    /// Entries are drawn from a Gaussian of another width, and weighted to one of width 1.
    void weightedEstimatesAreUnbiasedAndTheirUncertaintiesTrue() {
        QFETCH(const double, spread);
        QFETCH(const double, negativeShare);
        std::mt19937 random(1);
        const Values charts = readValues(chartParameters(), {{"from", -4}, {"to", 4}, {"bins", 30}});
        constexpr int experiments = 300;
        const std::array truths{0.0, 1.0};
        std::array<double, 2> pulls{}, squares{};
        double goodness = 0;
        for (int experiment = 0; experiment < experiments; ++experiment) {
            std::vector<double> values, weights;
            for (int entry = 0; entry < 4000; ++entry) {
                const double x = values.emplace_back(std::normal_distribution(0.0, spread)(random));
                const double sign = std::bernoulli_distribution(negativeShare)(random) ? -1 : 1;
                weights.push_back(sign * 1e-19 * std::exp((1 / (spread * spread) - 1) * x * x / 2));
            }
            const Histogram bins = histogramOf(values, charts, weights);
            const Fit fit =
                fitHistogram(FitShape::Gaussian, bins.edges, bins.counts, bins.squaredWeights).value();
            for (std::size_t k = 0; k < 2; ++k) {
                const double pull = (fit.estimates[k].value - truths[k]) / fit.estimates[k].uncertainty;
                pulls[k] += pull / experiments;
                squares[k] += pull * pull / experiments;
            }
            goodness += fit.deviance / static_cast<double>(fit.degreesOfFreedom) / experiments;
        }
        for (std::size_t k = 0; k < 2; ++k) {
            VERIFY_NEAR(pulls[k], 0, 0.25);
            VERIFY_NEAR(std::sqrt(squares[k]), 1, 0.17);
        }
        VERIFY_NEAR(goodness, 1, 0.25);
    }

    void equalWeightsChangeOnlyTheHeight() {
        const std::array edges{0., 1., 2., 3., 4., 5.};
        const Fit plain = fitHistogram(FitShape::BreitWigner, edges, std::array{0., 4., 20., 6., 1.}).value();
        const Fit weighted = fitHistogram(FitShape::BreitWigner, edges, std::array{0., 4e8, 20e8, 6e8, 1e8},
                                          std::array{0., 4e16, 20e16, 6e16, 1e16})
                                 .value();
        VERIFY_CLOSE(weighted.estimates[1].value, plain.estimates[1].value, 1e-4);
        VERIFY_CLOSE(weighted.estimates[1].uncertainty, plain.estimates[1].uncertainty, 1e-4);
        VERIFY_CLOSE(weighted.deviance, plain.deviance, 1e-4);
        VERIFY_CLOSE(weighted.expected[2], 1e8 * plain.expected[2], 1e-4);
    }

    void weightsThatCancelGiveNoFit() {
        QVERIFY(!fitHistogram(FitShape::Gaussian, std::array{0., 1., 2., 3., 4., 5.},
                              std::array{1., 2., -9., 2., 1.}, std::array{1., 2., 9., 2., 1.}));
    }

    void oneFilledBinGivesNoFit() {
        QVERIFY(!fitHistogram(FitShape::Gaussian, std::array{0., 1., 2., 3., 4., 5.},
                              std::array{0., 0., 9., 0., 0.}));
    }

    void aHistogramAccountsForEveryParticle() {
        const Particles particles = withPositions(1000, [x = 0.0]() mutable { return x++; });
        const Histogram all = histogramOf(particles, {{"histogram", "x"}, {"bins", 10}});
        QVERIFY(all.counts == std::vector<double>(10, 100) && all.outside == 0);
        const Histogram some = histogramOf(particles, {{"histogram", "x"},
                                                       {"bins", 2},
                                                       {"log_x", true},
                                                       {"from", 1},
                                                       {"to", 100},
                                                       {"cut", "charge"},
                                                       {"cut_from", 0.5},
                                                       {"cut_to", 2}});
        QVERIFY(some.counts == (std::vector<double>{5, 45}) && some.outside == 450);
    }
};

QTEST_GUILESS_MAIN(FitTest)
#include "fit_test.moc"
