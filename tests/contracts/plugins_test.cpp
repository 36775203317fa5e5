#include "app/contracts/contracts.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

class PluginContracts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("CORPUSCLE_GPU", ""); }

    void everyPluginKeepsEveryContract_data() {
        QTest::addColumn<qsizetype>("contract");
        QTest::addColumn<int>("family");
        QTest::addColumn<QString>("name");
        const QList<Contract> all = contracts();
        for (qsizetype contract = 0; contract < all.size(); ++contract)
            for (const Family family : all[contract].families)
                for (const Extension* extension : registry().extensions(family))
                    if (!extension->name.startsWith("broken") &&
                        all[contract].appliesTo({registry(), *extension, 1}))
                        QTest::newRow(qPrintable(extension->name + ' ' + all[contract].name))
                            << contract << static_cast<int>(family) << extension->name;
    }
    void everyPluginKeepsEveryContract() {
        QFETCH(const qsizetype, contract);
        QFETCH(const int, family);
        QFETCH(const QString, name);
        QCOMPARE(errorOf([&] {
                     contracts()[contract].check(
                         {registry(), registry().require(static_cast<Family>(family), name), 1});
                 }),
                 "no error");
    }

    void theTrialGivesEveryProcessSomethingToDo() {
        for (const Extension* process : registry().extensions(Family::Process)) {
            if (process->name.startsWith("broken"))
                continue;
            const Trial trial(registry(), *process, 1);
            Scene scene = trial.cloud();
            scene.settings.forces.clear();
            const Ledger ledger = trial.run(scene, 200).scene.present.ledger;
            QVERIFY2(ledger.events.total() + ledger.removed.size() > 0, qPrintable(process->name));
        }
    }

    void eachFaultBreaksItsContract_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("contract");
        QTest::newRow("a drag that reports no power") << "broken-silent-drag"
                                                      << "books the work of each component";
        QTest::newRow("the same, in a run") << "broken-silent-drag"
                                            << "leaves nothing unbooked";
        QTest::newRow("an energy that jumps") << "broken-step"
                                              << "leaves nothing unbooked";
        QTest::newRow("a tracer that pulls") << "broken-careless"
                                             << "heeds tracers and sisters";
        QTest::newRow("time that is not declared") << "broken-clock"
                                                   << "declares what it depends on";
        QTest::newRow("a wrong vector potential") << "broken-curl"
                                                  << "is the field that it declares";
    }

    void eachFaultBreaksItsContract() {
        QFETCH(const QString, name);
        QFETCH(const QString, contract);
        const QList<Contract> all = forceContracts();
        const Contract& kept = *std::ranges::find(all, contract, &Contract::name);
        // With the leniency of check-plugin.
        const Trial trial(registry(), registry().require(Family::Force, name), 1000);
        QVERIFY(kept.appliesTo(trial));
        QVERIFY(errorOf([&] { kept.check(trial); }) != "no error");
    }
};

QTEST_GUILESS_MAIN(PluginContracts)
#include "plugins_test.moc"
