#include "core/io/text/run_logs.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene firing(const QStringList& overrides) {
    return unitless("{'integrator': {'dt': 0.1}, 'processes': [{'type': 'gun', 'mass': 2, 'charge': 1, "
                    "'momentum': [2, 0, 0], 'rate': 10}]}",
                    overrides);
}

Scene crossing(const QString& detector, const QStringList& overrides = {}) {
    return unitless("{'integrator': {'dt': 0.25}, 'processes': [{'type': 'detector', " + detector +
                        "}], 'particles': [{'position': [-3, 0.6, 0], 'velocity': [1, 0, 0]}]}",
                    overrides);
}

} // namespace

class ApparatusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shotsThatFallOnTheEndsOfStepsAreFiredOnce() {
        for (const char* dt : {"0.1", "0.3", "0.007", "50"}) {
            const Outcome end = runUntil(firing({QString("integrator.dt=") + dt}), 99.95);
            QCOMPARE(end.particles().size(), 1000);
            VERIFY_NEAR(end[7].position[0], 99.25, 1e-9);
            VERIFY_CLOSE(end.ledger().removed["gun"].energy, -1000, 1e-12);
        }
        QCOMPARE(runUntil(firing({"processes.0.until=2"}), 9).particles().size(), 20);
        QCOMPARE(runUntil(firing({"processes.0.enabled=false"}), 9).particles().size(), 0);
    }

    void aBeamHasItsWidthAndSpreads() {
        const Outcome end = runUntil(firing({"processes.0.rate=1e4", "processes.0.width=2",
                                             "processes.0.spread=0.1", "processes.0.divergence=1"}),
                                     1);
        double offset = 0, energy = 0, variance = 0, angle = 0;
        for (const Event& shot : end.events) {
            const Vec3 p = shot.out[0].momentum;
            QVERIFY(length(shot.position) <= 1 && shot.position[0] == 0);
            offset += squaredLength(shot.position) / 1e4;
            energy += squaredLength(p) / 4 / 1e4;
            variance += std::pow(squaredLength(p) / 4 - 1, 2) / 1e4;
            angle += std::pow(p[1] / p[0] * 180 / std::numbers::pi, 2) / 1e4;
        }
        VERIFY_NEAR(offset, 0.5, 0.012);
        VERIFY_NEAR(energy, 1, 0.004);
        VERIFY_NEAR(std::sqrt(variance), 0.1, 0.003);
        VERIFY_NEAR(std::sqrt(angle), 1, 0.03);
    }

    /// However far into a step it was fired, it is on the same parabola.
    void shotsFeelTheFieldFromTheirFirstMoment() {
        const Outcome end =
            runUntil(firing({"processes.0.rate=37", R"(forces=[{"type":"uniform-field","E":[0,4,0]}])"}), 2);
        for (std::size_t i = 0; i < end.particles().size(); ++i)
            VERIFY_NEAR(end[i].position[1], std::pow(end[i].position[0], 2), 1e-12);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-13);
    }

    void aShotIsBentOnItsWayToANearDetector() {
        const Outcome end =
            runUntil(firing({"integrator.dt=0.6", "integrator.type=yoshida4", "processes.0.rate=1",
                             R"(forces=[{"type":"uniform-field","B":[0,0,2]}])",
                             R"(processes.1={"type":"detector","position":[0.3,0,0],"absorb":true})"}),
                     5.9);
        QCOMPARE(end.count(EventType::Hit), 6);
        for (const Event& hit : end.all(EventType::Hit))
            VERIFY_NEAR(hit.position[1], std::sqrt(0.91) - 1, 1e-4);
        // All that came in has left again, which leaves no small number to hold the drift against.
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
    }

    void shotsThatOverlapAtTheMuzzleLeaveEachOtherAlone() {
        const Outcome end = runUntil(firing({"processes.0.radius=0.4", "integrator.dt=0.01",
                                             "processes.1.type=collisions", "forces.0.type=coulomb"}),
                                     3);
        QCOMPARE(end.count(EventType::Bounce), 0);
        QCOMPARE(end[0].momentum[0], 2);
    }

    void aGunThatCannotWorkSaysWhy() {
        VERIFY_REFUSED(run(firing({"processes.0.species=protn"}), 1), "“proton”");
        VERIFY_REFUSED(run(firing({"processes.0.species=gamma"}), 1), "relativity");
        VERIFY_REFUSED(run(firing({"processes.0.rate=1e9", "world.particle_limit=1000"}), 1),
                       "particle limit");
    }

    void eachShapeIsHitWhereGeometrySays_data() {
        QTest::addColumn<QString>("detector");
        QTest::addColumn<QList<double>>("hits");
        QTest::newRow("plane, at the end of a step") << "'radius': 1" << QList<double>{0};
        QTest::newRow("plane, missed") << "'radius': 0.5" << QList<double>{};
        QTest::newRow("tilted plane") << "'axis': [1, 1, 0]" << QList<double>{-0.6};
        QTest::newRow("sphere") << "'shape': 'sphere', 'radius': 1" << QList<double>{-0.8, 0.8};
        QTest::newRow("absorbing sphere")
            << "'shape': 'sphere', 'radius': 1, 'absorb': true" << QList<double>{-0.8};
        QTest::newRow("cylinder") << "'shape': 'cylinder', 'radius': 1, 'axis': [0, 0, 1]"
                                  << QList<double>{-0.8, 0.8};
        QTest::newRow("past its end")
            << "'shape': 'cylinder', 'radius': 1, 'axis': [0, 1, 0], 'length': 1" << QList<double>{};
        QTest::newRow("blind to neutrals") << "'neutrals': false" << QList<double>{};
    }
    void eachShapeIsHitWhereGeometrySays() {
        QFETCH(const QString, detector);
        QFETCH(const QList<double>, hits);
        for (const char* dt : {"0.25", "100"}) {
            const Outcome end = runUntil(crossing(detector, {QString("integrator.dt=") + dt}), 6);
            QCOMPARE(std::ssize(end.events), hits.size());
            for (std::size_t k = 0; k < end.events.size(); ++k)
                VERIFY_NEAR(distance(end.events[k].position, {hits[static_cast<qsizetype>(k)], 0.6, 0}), 0,
                            1e-12);
            QCOMPARE(end.ledger().tallies.value("detector").energy, 0.5 * static_cast<double>(hits.size()));
            QCOMPARE(end.totals.drift, 0);
        }
    }

    void aDetectorAtTheSeamOfAPeriodicWorldIsHitOnEveryLap() {
        QCOMPARE(
            runUntil(crossing("'position': [-4.99, 0, 0]", {"world.boundary=periodic", "integrator.dt=0.3"}),
                     50)
                .events.size(),
            5);
    }

    void wallsCountTheirHitsAndTheEnergy() {
        const Ledger ledger = runUntil(crossing("'enabled': false", {"world.boundary=reflect"}), 30).ledger();
        QVERIFY((ledger.tallies == QMap<QString, Tally>{{"x+", {2, 1}}, {"x-", {1, 0.5}}}));
    }

    void aDetectorsNameStaysTextInTheLogs() {
        const Event hit = runUntil(crossing("'name': '=A1,\\\"b'"), 6).events.at(0);
        const QTemporaryDir folder;
        for (const char* name : {"a.csv", "a.jsonl"}) {
            EventLog log(folder.filePath(name));
            log.beginDraft();
            log.write(hit);
            log.commit();
        }
        VERIFY_CONTAINS(readFile(folder.filePath("a.csv")), ",\"'=A1,\"\"b\"");
        QCOMPARE(QJsonDocument::fromJson(readFile(folder.filePath("a.jsonl")))["place"].toString(),
                 hit.place);
    }
};

QTEST_GUILESS_MAIN(ApparatusTest)
#include "apparatus_test.moc"
