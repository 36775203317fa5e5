#include "tests/support/user.h"
#include "ui/charts/curve_points.h"

using namespace corpuscle;
using namespace corpuscle::testing;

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
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
