#include "tests/support/user.h"
#include "ui/charts/chart.h"
#include "ui/charts/curve_points.h"

#include <QLineSeries>
#include <QTabBar>
#include <QTemporaryDir>
#include <QToolTip>
#include <QValueAxis>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Chart* open(User& user, const QString& key) {
    auto* tabs = user.find("charts")->findChild<QTabBar*>();
    const int index = findParameter(chartParameters(), "shown").chosen<int>(Values({{"shown", key}}));
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    user.settle();
    return user.find<Chart>(key + "-chart");
}

QList<QPointF> pointsOf(const Chart* chart, qsizetype curve) {
    return static_cast<QLineSeries*>(chart->chart()->series().at(curve))->points();
}

QValueAxis* axisOf(const Chart* chart, Qt::Orientation orientation) {
    return static_cast<QValueAxis*>(chart->chart()->axes(orientation).first());
}

/// 400 shots at 2 m/s over a disc of radius 1 m. A screen of half that radius stands 3 m on, and a wide one 4
/// m on.
Scene beamOnScreens(const QStringList& overrides = {}) {
    return unitless(
        "{'world': {'dimensions': 3}, 'integrator': {'dt': 0.05},  'processes': ["
        "{'type': 'gun', 'mass': 1, 'energy': 2, 'position': [0, 5, -2], 'width': 2, 'rate': 400, 'until': "
        "1},"
        "{'type': 'detector', 'name': 'near', 'position': [3, 5, -2], 'radius': 0.5},"
        "{'type': 'detector', 'name': 'far', 'position': [4, 5, -2], 'absorb': true}]}",
        overrides);
}

double numberAfter(const QString& words, const Chart* chart) {
    return chart->chart()->title().section(words, 1).section(' ', 0, 0).toDouble();
}

} // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpikeOfOneSampleShowsAmongMillions() {
        Series series;
        for (int i = 0; i < 2'500'000; ++i)
            series.append({.time = i * 1.0, .kinetic = i == 1234 || i == 2'400'000 ? 7 : std::sin(i * 0.01)});
        QVERIFY(series.size() <= Series::capacity + 256);
        const QList<QPointF> points =
            curvePoints(series, &Sample::kinetic, series.first().time, series.last().time, 500);
        QVERIFY(points.size() <= 1002 && std::ranges::is_sorted(points, {}, &QPointF::x));
        QVERIFY(points.contains(QPointF(1234, 7)) && points.contains(QPointF(2'400'000, 7)));
    }

    void totalsCarryTheirUnitsAtAnyScale() {
        User user("preset:cyclotron");
        user.playUntil(3e-7);
        const Chart* energy = open(user, "energy");
        VERIFY_CONTAINS(axisOf(energy, Qt::Vertical)->titleText(), "keV");
        VERIFY_NEAR(pointsOf(energy, 0).last().y(), 23.41, 0.01);
        QCOMPARE(axisOf(energy, Qt::Horizontal)->titleText(), "Time (ns)");
        VERIFY_CLOSE(pointsOf(open(user, "momentum"), 0).first().y(), 17.15, 1e-3);
        VERIFY_CONTAINS(axisOf(open(user, "angular-momentum"), Qt::Vertical)->titleText(), "e-2");
        QCOMPARE(pointsOf(open(user, "census"), 0).last().y(), 4);
    }

    void aDetectorShowsItsSpotItsFlightTimesAndItsTransmission() {
        User user(beamOnScreens());
        const Chart* chart = open(user, "detector");
        VERIFY_CONTAINS(chart->chart()->title(), "0 of 0 arrived");
        user.playUntil(3.1);
        VERIFY_SHARE(pointsOf(chart, 0).size(), 400, 0.25);
        for (const QPointF& point : pointsOf(chart, 0))
            QVERIFY(std::hypot(point.x() - 5, point.y() + 2) <= 0.5);
        QCOMPARE(axisOf(chart, Qt::Horizontal)->titleText(), "y (m)");

        user.pick("charts/detector", "far");
        VERIFY_CONTAINS(chart->chart()->title(), "400 of 400 arrived (100%)");
        VERIFY_NEAR(numberAfter("y = ", chart), 5, 0.1);
        VERIFY_NEAR(numberAfter("z = ", chart), -2, 0.1);
        VERIFY_CLOSE(numberAfter("rms radius ", chart), 1 / std::sqrt(2), 0.05);
        const QPointF diagonal =
            chart->chart()->mapToPosition({6, -3}) - chart->chart()->mapToPosition({4, -1});
        VERIFY_CLOSE(diagonal.x(), diagonal.y(), 0.03);
        QCOMPARE(chart->everything().table[2].values.size(), 400);

        user.pick("charts/detector_chart", "Time of flight");
        VERIFY_CONTAINS(chart->chart()->title(), "mean 2 s, rms spread 0");

        user.pick("charts/detector_chart", "Transmission");
        QCOMPARE(pointsOf(chart, 0).last().y(), 400);
        QCOMPARE(pointsOf(chart, 1).last().y(), 400);
        VERIFY_NEAR(pointsOf(chart, 1)[1].x(), 2, 1e-9);
    }

    void aParticleArrivesOnlyOnceAndALongRunIsCountedAside() {
        // Each shot enters the sphere and leaves it again.
        User user(beamOnScreens({"world.dimensions=2", "processes.0.rate=3000", "processes.1.shape=sphere",
                                 "processes.1.radius=1.5"}));
        const Chart* chart = open(user, "detector");
        user.playUntil(3.5);
        QTRY_COMPARE(chart->chart()->title().section(";", 0, 0),
                     QString("%L1 of %L1 arrived (100%)").arg(3000));
        QCOMPARE(chart->everything().up.label, "Time of flight");
    }

    void withoutADetectorTheChartSaysWhatToDo() {
        User user("preset:orbit");
        VERIFY_CONTAINS(open(user, "detector")->chart()->title(), "Add a detector");
    }

    void theSelectionIsPlottedAgainstTimeOrAnotherQuantity() {
        User user("preset:orbit");
        user.playUntil(2);
        const Chart* plot = open(user, "plot");
        VERIFY_CONTAINS(plot->chart()->title(), "Select");
        user.clickAt(user.particles()[1].position);
        user.pick("charts/plot", "y");
        for (const QPointF& point : pointsOf(plot, 0))
            VERIFY_NEAR(point.y(), 2 * std::sin(2 * std::numbers::pi * point.x() / 2.651), 0.01);
        user.pick("charts/against", "x");
        QVERIFY(pointsOf(plot, 0).size() > 100);
        for (const QPointF& point : pointsOf(plot, 0))
            VERIFY_NEAR(std::hypot(point.x(), point.y()), 2, 0.01);
    }

    void aHistogramIsBinnedCutFittedAndExported() {
        const QTemporaryDir folder;
        User user(sceneFrom(
            "{'particles': [{'generator': 'gas', 'count': 4000, 'velocity': [5, 0], 'speed_spread': 2}]}"));
        const Chart* chart = open(user, "histogram");
        user.pick("charts/histogram", "Velocity along x");
        user.pick("charts/fit", "Gaussian");
        VERIFY_NEAR(chart->chart()->title().section("mean ", 1).section(' ', 0, 0).toDouble(), 5, 0.12);
        user.type("charts/bins", "4");
        user.type("charts/to", "0.01 km/s");
        user.pick("charts/cut", "x");
        user.type("charts/cut_to", "4 m");
        user.click(user.find("charts/log_y"));
        QCOMPARE(chart->chart()->axes(Qt::Vertical).first()->type(), QAbstractAxis::AxisTypeLogValue);
        user.willPickFile(folder.filePath("a.csv"));
        user.choose("export-chart");
        const QByteArrayList rows = readFile(folder.filePath("a.csv")).split('\n');
        QCOMPARE(rows[0], R"("From [m/s]","To [m/s]","Count","Error","Fit")");
        const QByteArrayList third = rows[3].split(',');
        QVERIFY(third[0] == "5" && third[1] == "7.5" &&
                third[3].toDouble() == std::sqrt(third[2].toDouble()));
        VERIFY_NEAR(third[2].toDouble(), 2000 * 0.3944, 100);
    }

    void chartsAreExportedAsNumbersAndPictures() {
        const QTemporaryDir folder;
        User user("preset:orbit");
        user.playUntil(1);
        for (const QString name : {"a.csv", "a.png", "a.svg"}) {
            user.willPickFile(folder.filePath(name));
            user.click(user.find("export-shown-chart"));
        }
        QCOMPARE(readFile(folder.filePath("a.csv")).count('\n'), user.document().scene().series.size() + 1);
        QCOMPARE(QImage(folder.filePath("a.png")).size(), QSize(1440, 840));
        QCOMPARE(QImage(folder.filePath("a.png")).pixelColor(20, 20), QColor(Qt::white));
        VERIFY_CONTAINS(readFile(folder.filePath("a.svg")), "Kinetic");
    }

    void hoverReadsAValueAndDragZooms() {
        User user("preset:orbit");
        user.playUntil(2);
        const Chart* chart = open(user, "energy");
        const auto at = [chart](QPointF value) { return chart->chart()->mapToPosition(value).toPoint(); };
        QMouseEvent hover(QEvent::MouseMove, at({1, 0.22}), chart->mapToGlobal(at({1, 0.22})), Qt::NoButton,
                          {}, {});
        QApplication::sendEvent(chart->viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "Kinetic: 0.224");
        const QPoint from = at({0.5, 0.3}), to = at({1, 0.1});
        QTest::mousePress(chart->viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(chart->viewport(), to);
        QTest::mouseRelease(chart->viewport(), Qt::LeftButton, {}, to);
        VERIFY_NEAR(axisOf(chart, Qt::Horizontal)->min(), 0.5, 0.02);
        QTest::mouseDClick(chart->viewport(), Qt::LeftButton, {}, from);
        VERIFY_NEAR(axisOf(chart, Qt::Horizontal)->min(), 0, 1e-6);
    }

    void aKeptRunStaysInTheChart() {
        User user("preset:orbit");
        user.playUntil(1);
        const Chart* chart = open(user, "energy");
        const QList<QPointF> kinetic = pointsOf(chart, 0);
        user.choose("keep-run");
        user.choose("reset");
        QVERIFY(pointsOf(chart, 0).isEmpty() && pointsOf(chart, 5) == kinetic);
    }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
