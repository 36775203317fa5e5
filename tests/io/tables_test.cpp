#include "core/io/scene/scene_files.h"
#include "core/io/text/run_logs.h"
#include "core/io/text/table_reader.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Particles tableOf(QByteArray text, QStringList* remarks = nullptr) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    QStringList ignored;
    return readParticleTable(buffer, worldOf(Settings()), remarks != nullptr ? *remarks : ignored);
}

const Event bounce{2.5,
                   EventType::Bounce,
                   {1, 2, 3},
                   {{.id = 4, .momentum = {1, 0, 0}}},
                   {{.id = 4, .momentum = {-1, 0, 0}}}};

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("German spreadsheet") << QByteArray(
            "\xef\xbb\xbfX;Y;Mass;Charge\r\n1,5;2;0,02;5E-06\r\n-1;0,250;0,5;-1E-06\r\n;;;\r\n");
        QTest::newRow("title and units") << QByteArray("x, y and so on\n\n\"charge (µC)\", mass [g], x / cm, "
                                                       "y_cm\n5, 20, 150, 200\n,,,\n-1, 500, -100, 25\n");
        QTest::newRow("tabs and notes") << QByteArray(
            "note\tx\ty\tm\tq\n\"a\t\"\"b\"\"\nc\"\t1.5\t2\t0.02\t5e-6\n# so far\n\t-1\t.25\t+0.5\t-1e-6");
        QTest::newRow("units in cells")
            << QByteArray("x,y,mass [kg],charge\n150 cm,2,20 g,5 uC\n−1,\"0,25\",0.5,-1 µC\n");
        QTest::newRow("Macintosh") << QByteArray("x,y,mass,charge\r1.5,2,0.02,5e-6\r-1,0.25,0.5,-1e-6\r");
        const QString wide = "x\ty\tmass\tcharge\r\n1.5\t2\t0.02\t5e-6\r\n-1\t0.25\t0.5\t-1e-6\r\n";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(wide));
    }
    void readsTablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, text);
        const Particles table = tableOf(text);
        QCOMPARE(table.size(), 2);
        QVERIFY(table[0] == (Particle{.id = 1, .position = {1.5, 2, 0}, .mass = 0.02, .charge = 5e-6}));
        QVERIFY(table[1] == (Particle{.id = 2, .position = {-1, 0.25, 0}, .mass = 0.5, .charge = -1e-6}));
    }

    void refusesWhatIsWrongOrAmbiguous() {
        VERIFY_REFUSED(tableOf("x,y,mass\n1,2,3\n1,two,3\n"), "line 3: column “y”: “two” is not a number");
        VERIFY_REFUSED(tableOf("x,y,mass\n1,2,3\n1,2"), "line 3: it has 2 cells");
        VERIFY_REFUSED(tableOf("x,y\n1,5,2,5\n"), "it has 4 cells");
        VERIFY_REFUSED(tableOf("x,y,mass\n1,2,\n"), "empty");
        VERIFY_REFUSED(tableOf("x,mass\n1.5,\"1,234\"\n"),
                       "“1,234” could have decimals or grouped thousands");
        VERIFY_REFUSED(tableOf("x;mass\n1,5;1.234\n"), "“1.234”");
        VERIFY_REFUSED(tableOf("x;mass\n1;1.234,5\n"), "thousands");
        VERIFY_REFUSED(tableOf("x [kg],y\n1,2\n"), "does not convert to m");
        VERIFY_REFUSED(tableOf("x,X\n1,2\n"), "two columns");
        VERIFY_REFUSED(tableOf("x,name\n1,\"open\n"), "never closed");
        VERIFY_REFUSED(tableOf("1,2,3\n"), "no header");
    }

    void saysWhatItIgnoredAndAssumed() {
        QStringList remarks;
        const Particles table = tableOf("id,x,x_error,vx,px,fixed\n5,1,9,2,3,no\n0,2,9,2,3,TRUE\n", &remarks);
        QVERIFY(table[0].id == 0 && table[0].fixed && table[0].momentum == Vec3{});
        QCOMPARE(table[1].momentum[0], 3);
        VERIFY_CONTAINS(remarks.join(' '), "x_error");
        VERIFY_CONTAINS(remarks.join(' '), "1 kg");
    }

    void aRowOfTotalsIsNoParticle() {
        QCOMPARE(tableOf("name,x,mass\nA,1,2\nB,2,3\nTotal,3,5\n").size(), 2);
        QCOMPARE(tableOf("name,x,mass\nA,1,2\nB,2,3\nSummer,3,4\n").size(), 3);
    }

    void ourOwnTableReadsBackWholeAndRunsNoFormula() {
        Scene scene = sceneFrom("{}");
        addCloud(scene, 50, 1, 1e-15);
        for (const QString name : {"=1+1", "'=x", "a,\"b\"\nc", "-Ω", "#1", "1,5"})
            scene.present.particles.add(
                {.species = -13, .tracer = true, .color = 0xff102030, .name = name, .group = "@all"});
        const QTemporaryDir folder;
        saveScene(folder.filePath("a.csv"), scene);
        QVERIFY(load(folder.filePath("a.csv")).present.particles == scene.present.particles);
        VERIFY_CONTAINS(readFile(folder.filePath("a.csv")), R"("'=1+1","'@all")");
    }

    void aSceneCanNameATableBesideIt() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bodies.csv"), "x,vx,mass\n1,0.6,2\n");
        writeFile(folder.filePath("a.json"), R"({"constants": {"c": 1}, "particles": "bodies.csv"})");
        QCOMPARE(load(folder.filePath("a.json")).present.particles[0].momentum[0], 1.5);
    }

    void eventsAreWrittenInBothFormats() {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("a.jsonl"), folder.filePath("a.csv")}) {
            EventLog log(path);
            log.write(bounce);
            log.commit();
        }
        const QJsonDocument line = QJsonDocument::fromJson(readFile(folder.filePath("a.jsonl")));
        QCOMPARE(line["type"], "bounce");
        QCOMPARE(line["out"][0]["momentum"][0], -1);
        QCOMPARE(readFile(folder.filePath("a.csv")).split('\n')[2],
                 "1,bounce,out,2.5,1,2,3,4,0,1,0,-1,0,0,0,0,0,");
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
