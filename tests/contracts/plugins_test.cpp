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
                    if (!extension->name.startsWith("broken"))
                        QTest::newRow(qPrintable(extension->name + ' ' + all[contract].name))
                            << contract << static_cast<int>(family) << extension->name;
    }
    void everyPluginKeepsEveryContract() {
        QFETCH(const qsizetype, contract);
        QFETCH(const int, family);
        QFETCH(const QString, name);
        QCOMPARE(errorOf([&] {
                     contracts()[contract].check(registry(),
                                                 registry().require(static_cast<Family>(family), name), 1);
                 }),
                 "no error");
    }
};

QTEST_GUILESS_MAIN(PluginContracts)
#include "plugins_test.moc"
