#include "tests/support/user.h"
#include "ui/charts/chart.h"

#include <QPushButton>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

QByteArray events(int count, const QByteArray& momentum, const QByteArray& weight) {
    return ("HepMC::Asciiv3-START_EVENT_LISTING\nE 0 0 1\nU GEV MM\nW " + weight + " 2\nP 1 0 22 " +
            momentum + " 0 0 " + momentum + " 0 1\n")
        .repeated(count);
}

/// Four energies, whose weights sum to 90, 0, 9 and −6.
const QByteArray weighted = events(10, "10", "9") + events(20, "20", "1") + events(20, "20", "-1") +
                            events(36, "30", "0.25") + events(4, "40", "-1.5");

} // namespace

class EventHistogramTest : public QObject {
    Q_OBJECT

    const Chart* open(User& user) {
        writeFile(folder_.filePath("a.hepmc"), weighted);
        user.willPickFile(folder_.filePath("a.hepmc"));
        user.willHandle(
            [](QWidget* preview) {
                QTest::mouseClick(preview->findChild<QPushButton*>("open-import"), Qt::LeftButton);
            },
            "import-preview");
        user.choose("open");
        user.pick("browser-dock/histogram", "Energy (GeV)");
        user.type("browser-dock/bins", "4");
        return user.find<Chart>("event-histogram");
    }

    static QList<double> heightsIn(const Chart* chart) { return chart->everything().table.value(2).values; }

    static double lowestPointOf(const Chart* chart) {
        return std::ranges::min(chart->everything().curves[0].points, {}, &QPointF::y).y();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void weightsAreDrawnAndExportedWithTheirErrors() {
        User user;
        const Chart* chart = open(user);
        QTRY_COMPARE(heightsIn(chart), QList<double>({90, 0, 9, -6}));
        QCOMPARE(chart->everything().table[3].values, QList<double>({std::sqrt(810), std::sqrt(40), 1.5, 3}));
        QCOMPARE(lowestPointOf(chart), -9);
        user.willPickFile(folder_.filePath("bins.csv"));
        user.click(user.find("export-event-histogram"));
        VERIFY_CONTAINS(readFile(folder_.filePath("bins.csv")), R"("Sum of weights","Error")");
        VERIFY_CONTAINS(readFile(folder_.filePath("bins.csv")), ",-6,3\n");

        user.click(user.find("browser-dock/log_y"));
        QTRY_VERIFY(chart->everything().caption.contains("negative bins not shown: 1"));
        QVERIFY(lowestPointOf(chart) > 0);
    }

    void anotherWeightOrNoneCanBeChosen() {
        User user;
        const Chart* chart = open(user);
        user.pick("browser-dock/weight", "Weight 2");
        QTRY_COMPARE(heightsIn(chart), QList<double>({20, 80, 72, 8}));
        user.pick("browser-dock/weight", "None");
        QTRY_COMPARE(heightsIn(chart), QList<double>({10, 40, 36, 4}));
        QCOMPARE(chart->everything().up.label, "Count");
    }
};

QTEST_MAIN(EventHistogramTest)
#include "event_histogram_test.moc"
