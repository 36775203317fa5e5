#include "tests/app/bench.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void writeScene(const Bench& bench, QByteArray keys) {
    writeFile(bench.path("scene.json"),
              R"({"constants": {"G": 1, "k": 1}, "relativity": false, )" + keys.replace('\'', '"') + "}");
}

const char* const stars =
    "'forces': [{'type': 'gravity'}], 'softening': {'length': 0.05}, 'integrator': {'dt': 0.01}, "
    "'particles': [{'generator': 'plummer', 'count': 12000, 'mass': 1e-4}]";

} // namespace

class RanksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void giveTheBitsOfOneRank_data() {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<int>("ranks");
        const QByteArray leaps = "'integrator': {'type': 'leapfrog', 'dt': 0.005}, ";
        const QByteArray box = "'world': {'boundary': 'periodic', 'size': [22, 22, 22]}, ";
        const QByteArray lattice = "'particles': [{'generator': 'lattice', 'count': 8000, 'spacing': 1.1, "
                                   "'speed_spread': 1, 'charge': 1, 'signs': 'alternating'}]";
        QTest::newRow("tree under auto") << QByteArray(stars) + ", 'solver': {'type': 'tree'}" << 3;
        QTest::newRow("direct") << leaps + "'solver': {'type': 'direct'}, 'forces': [{'type': 'coulomb'}], " +
                                       lattice
                                << 3;
        QTest::newRow("all images") << leaps + box + "'forces': [{'type': 'coulomb'}], " + lattice << 2;
        QTest::newRow("pair formula")
            << leaps + box +
                   "'forces': [{'type': 'pair-formula', 'potential': '4*(r^-12 - r^-6)', 'cutoff': 2.5}], " +
                   lattice
            << 3;
    }

    void giveTheBitsOfOneRank() {
        QFETCH(QByteArray, scene);
        QFETCH(int, ranks);
        Bench bench;
        writeScene(bench, scene);
        QCOMPARE(bench.run("scene.json --steps 3 -o one.csv --series one-series.csv"), 0);
        QCOMPARE(bench.run("scene.json --steps 3 -o many.csv --series many-series.csv", ranks), 0);
        // Two summaries would not be one document.
        QCOMPARE(QJsonDocument::fromJson(bench.process.readAllStandardOutput())["ranks"].toInt(), ranks);
        QVERIFY(bench.read("one.csv") == bench.read("many.csv"));
        QCOMPARE(bench.read("many-series.csv"), bench.read("one-series.csv"));
    }

    void reportABadSceneOnce() {
        Bench bench;
        writeScene(bench, "'forces': [{'type': 'gravy'}]");
        QCOMPARE(bench.run("scene.json --steps 1", 2), 2);
        QCOMPARE(bench.errors().count("gravy"), 1);
    }

    void goOnFromACheckpointOnAnotherNumberOfRanks() {
        Bench bench;
        writeScene(bench, stars);
        QCOMPARE(bench.run("scene.json --until 0.04 -o whole.csv"), 0);
        QCOMPARE(bench.run("scene.json --until 0.02 --checkpoint c.h5", 2), 0);
        QCOMPARE(bench.run("c.h5 --until 0.04 -o parts.csv", 3), 0);
        QVERIFY(bench.read("whole.csv") == bench.read("parts.csv"));
    }

    void runAloneIfTheirCommandsDiffer() {
        Bench bench;
        const QString script =
            R"(exec "$0" run scene.json --steps 2 --set seed=$OMPI_COMM_WORLD_RANK -o $OMPI_COMM_WORLD_RANK.csv)";
        startOnRanks(bench.process, {"sh", "-c", script, built("bin/corpuscle-cli")}, 2);
        QCOMPARE(bench.finish(), 0);
        QCOMPARE(bench.run("scene.json --steps 2 --set seed=1 -o alone.csv"), 0);
        QCOMPARE(bench.read("1.csv"), bench.read("alone.csv"));
        QVERIFY(bench.read("0.csv") != bench.read("1.csv"));
    }
};

QTEST_GUILESS_MAIN(RanksTest)
#include "ranks_test.moc"
