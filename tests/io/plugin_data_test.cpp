// What plugins add to a scene, in every kind of file: columns, kinds of event, links and held files.

#include "core/api/force.h"
#include "core/io/recording/recorder.h"
#include "core/io/scene/held_files.h"
#include "core/io/scene/scene_files.h"
#include "core/io/text/table_reader.h"
#include "core/model/scene/links.h"
#include "core/model/scene/scene_edit.h"
#include "core/run/run.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

class Idle : public Force {
public:
    void addRates(const Bodies& /*bodies*/, Rates& /*rates*/) const override {}
};

Extension tabulated() {
    return {
        {.name = "tabulated",
         .parameters = {parameter::file({"table"})},
         .columns = {parameter::number({"dose_rate", "Dose: rate"}, dimension::energy / dimension::time, 0),
                     parameter::number({"tag2"}, dimension::none, 0)}},
        Family::Force,
        [](const Values& /*values*/, const Context& /*context*/) { return std::make_unique<Idle>(); }};
}

const QByteArray tableBytes("1 2\0\xff\n", 6);

/// Particle 1 stops in a slab. Particle 3 merges with 4, and takes its spring along.
const QString busyScene =
    "{'relativity': false, 'integrator': {'dt': 0.01},"
    " 'forces': [{'type': 'spring-bond', 'links': [{'between': [2, 3], 'stiffness': 0}]}, {'type': "
    "'tabulated', 'table': 't.dat'}],"
    " 'processes': [{'type': 'slab', 'stopping_power': 2}, {'type': 'collisions', 'merge': 'always'}],"
    " 'particles': [{'position': [-0.6, 0], 'velocity': [1, 0]}, {'position': [5, 5], 'dose_rate': '3 mW', "
    "'tag2': 7},"
    " {'position': [5, 0], 'velocity': [1, 0], 'radius': 0.1}, {'position': [5.5, 0], 'radius': 0.1, 'mass': "
    "5}]}";

} // namespace

class PluginDataTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return folder_.filePath(name); }

    static Scene open(const QString& file, const Registry& plugins, const QStringList& overrides = {},
                      std::int64_t index = 0) {
        Reading reading{.registry = plugins, .index = index};
        for (const QString& text : overrides)
            reading.overrides << Override::parse(text);
        return loadScene(file, reading);
    }
    Scene fromJson(QString json, const QStringList& overrides = {}) const {
        writeFile(path("given.json"), json.replace('\'', '"').toUtf8());
        return open(path("given.json"), full_, overrides);
    }
    Scene afterRun() const {
        Run running(fromJson(busyScene), full_, {.keptEvents = ~bounceEvents});
        running.advance({.steps = 150});
        return running.scene();
    }
    void record(const std::vector<Scene>& scenes) const {
        Recorder recorder(path("a.h5md"), full_);
        for (const Scene& scene : scenes)
            recorder.add({scene.settings, scene.present.particles, scene.present.clock});
        recorder.finish();
    }
    std::int64_t versionOf(const Scene& scene) const {
        saveScene(path("version.h5"), scene);
        return hdf5::Reader(path("version.h5")).integerAttribute("format_version");
    }

    QTemporaryDir folder_;
    Registry bare_, full_;

private Q_SLOTS:
    void initTestCase() {
        bare_.loadStandardFolders();
        // Kinds of event belong to the process, so this must come before the slab is loaded.
        Reading reading{bare_};
        loadScene("io/version_3.h5", reading);
        QCOMPARE(kindOf(eventTypeNamed("stop")).label, "Stop");
        QCOMPARE(kindOf(eventTypeNamed("stop")).color, 0xffd9a441);

        full_.loadStandardFolders();
        full_.load(built("examples/slab.so"));
        full_.load(built("examples/spring-bond.so"));
        full_.add({tabulated()});
        writeFile(path("t.dat"), tableBytes);
    }

    void formatVersionThreeOpensWithoutItsPlugins() {
        const Scene scene = open("io/version_3.h5", bare_);
        const Particles& particles = scene.present.particles;
        VERIFY_NEAR(particles.column("deposited")[0], 0.5, 1e-9);
        QCOMPARE(particles.findColumn("deposited")->parameter.label, "Deposited");
        QVERIFY(particles.findColumn("deposited")->parameter.dimension == dimension::energy);
        QVERIFY(particles.findColumn("deposited")->parameter.additive);
        QCOMPARE(scene.start.particles.column("dose_rate")[1], 0.003);
        QCOMPARE(particles.heirs.value(3), particles.id[2]);
        QCOMPARE(scene.settings.files["t.dat"], tableBytes);
        QCOMPARE(scene.present.ledger.events[eventTypeNamed("stop")], 1);
        QCOMPARE(scene.events.size(), 2);
    }

    void wholeScenesKeepEveryBitWithOrWithoutThePlugins() {
        Scene scene = afterRun();
        QVERIFY(!scene.present.particles.heirs.isEmpty());
        // Away from the file that it names.
        const QTemporaryDir elsewhere;
        for (const QString& file : {elsewhere.filePath("a.h5"), elsewhere.filePath("a.json")}) {
            if (file.endsWith("json")) {
                scene.series = {};
                scene.events = {};
            }
            saveScene(file, scene);
            QVERIFY(open(file, full_) == scene);
            saveScene(file, open(file, bare_));
            QVERIFY(open(file, full_) == scene);
        }
    }

    void onlyWhatIsUsedRaisesTheVersion() {
        Scene plain = fromJson("{'particles': [{}, {}]}");
        QCOMPARE(versionOf(plain), 2);
        QCOMPARE(versionOf(fromJson("{'processes': [{'type': 'slab'}]}")), 3);
        QCOMPARE(versionOf(fromJson("{'forces': [{'type': 'missing'}], 'files': {'a': 'YQ=='}}")), 3);
        record({plain});
        QCOMPARE(hdf5::Reader(path("a.h5md")).integerAttribute("format_version", "/parameters/corpuscle"), 1);
        record({afterRun()});
        QCOMPARE(hdf5::Reader(path("a.h5md")).integerAttribute("format_version", "/parameters/corpuscle"), 2);
        plain.present.particles.heirs[9] = 1;
        QCOMPARE(versionOf(plain), 3);
    }

    void aFileDescribesOnlyTheKindsOfEventThatNoPluginDoes() {
        fromJson("{'event_kinds': [{'name': 'stop', 'label': 'Halt'}, {'name': 'fission', 'label': "
                 "'Fission', 'color': '#123456', 'creates': true}]}");
        QCOMPARE(kindOf(eventTypeNamed("stop")).label, "Stop");
        QCOMPARE(kindOf(eventTypeNamed("fission")).color, 0xff123456);
        QVERIFY(kindOf(eventTypeNamed("fission")).creates);
        VERIFY_REFUSED(fromJson("{'event_kinds': [{'name': 'decay'}]}"),
                       "event_kinds.0: the name “decay” is taken");
    }

    void overridesReachAddedColumns() {
        for (const char* name : {"a.h5", "a.json", "a.csv", "a.xyz"}) {
            exportScene(path(name), afterRun(), full_);
            QCOMPARE(open(path(name), full_, {"particles.1.deposited=2 mJ"})
                         .present.particles.column("deposited")[1],
                     0.002);
        }
        const Scene ring =
            fromJson("{'processes': [{'type': 'slab'}], 'particles': [{}, {'generator': 'ring'}]}",
                     {"particles.1.deposited=4"});
        QCOMPARE(ring.present.particles.column("deposited")[0], 0);
        QCOMPARE(ring.start.particles.column("deposited")[20], 4);
    }

    void badDeclarationsNameTheCause() {
        VERIFY_REFUSED(fromJson("{'particles': [{'deposited': 1}]}"), "unknown key “deposited”");
        VERIFY_REFUSED(fromJson("{'columns': [{'key': 'mass'}]}"), "columns.0: mass: this key is taken");
        VERIFY_REFUSED(fromJson("{'columns': [{'key': 'dose', 'unit': 'keV'}]}"), "must be SI, such as “J”");
        VERIFY_REFUSED(
            fromJson("{'processes': [{'type': 'slab'}], 'columns': [{'key': 'deposited', 'unit': 'kg'}]}"),
            "another unit");
        VERIFY_REFUSED(fromJson("{'files': {'a': '?'}}"), "files: a: expected text in base64");
        VERIFY_REFUSED(
            fromJson(
                "{'forces': [{'type': 'spring-bond', 'links': [{'between': [1, 7]}]}], 'particles': [{}]}"),
            "a link names particle 7");
    }

    void tablesAndXyzKeepAddedColumns() {
        const Scene scene = afterRun();
        exportScene(path("a.csv"), scene, full_);
        VERIFY_CONTAINS(readFile(path("a.csv")), ",deposited [J],dose_rate [kg*m^2/s^3],tag2\n");
        QVERIFY(open(path("a.csv"), full_).present.particles.added == scene.present.particles.added);
        exportScene(path("a.xyz"), scene, full_);
        const Particles back = open(path("a.xyz"), bare_).present.particles;
        QVERIFY(back.added == scene.present.particles.added);
        QCOMPARE(back.findColumn("dose_rate")->parameter.label, "Dose: rate");
        QVERIFY(back.findColumn("deposited")->parameter.additive);
    }

    void aPastedTableHasTheColumnsThatItsTargetHas() {
        writeFile(path("pasted.txt"), "x\tDeposited (mJ)\tother\n1\t2\t3\n4\t5\t6\n7\t\t9\n");
        QFile table(path("pasted.txt"));
        QVERIFY(table.open(QIODevice::ReadOnly));
        QStringList remarks;
        const Particles pasted =
            readParticleTable(table, worldOf(Settings()), remarks, fromJson(busyScene).present.particles);
        QCOMPARE(pasted.added.size(), 1);
        QCOMPARE(pasted.column("deposited")[1], 0.005);
        QCOMPARE(pasted.column("deposited")[2], 0);
        QVERIFY(remarks.contains("ignored these columns: other"));
        QVERIFY(open(path("pasted.txt"), bare_).present.particles.added.isEmpty());
    }

    void aRecordingKeepsColumnsFilesAndLinks() {
        const Scene first = fromJson(busyScene), merged = afterRun();
        Scene bereft = merged;
        bereft.present.particles.remove(std::array<ParticleId, 1>{2});
        bereft.settings.files["t.dat"] = "edited";
        record({first, merged, bereft});
        QVERIFY(samePhysics(open(path("a.h5md"), full_).settings, first.settings));
        QVERIFY(open(path("a.h5md"), bare_, {}, 1).present.particles.added == merged.present.particles.added);
        QCOMPARE(linkedIds(open(path("a.h5md"), full_, {}, 1).settings),
                 (std::vector<ParticleId>{2, merged.present.particles.id[2]}));
        const Scene last = open(path("a.h5md"), full_, {}, 2);
        QVERIFY(linkedIds(last.settings).empty());
        QCOMPARE(last.settings.files["t.dat"], "edited");
    }

    void aColumnMayComeAndGoDuringARecording() {
        const Scene plain = fromJson("{'particles': [{}]}");
        const Scene dosed =
            fromJson("{'processes': [{'type': 'slab'}], 'particles': [{}, {'deposited': 3}]}");
        record({plain, plain, dosed, plain, dosed});
        QVERIFY(open(path("a.h5md"), bare_, {}, 1).present.particles.added.isEmpty());
        QCOMPARE(open(path("a.h5md"), bare_, {}, 2).present.particles.column("deposited")[1], 3);
        QCOMPARE(open(path("a.h5md"), bare_, {}, 3).present.particles.column("deposited")[0], 0);
        QCOMPARE(open(path("a.h5md"), bare_, {}, 4).present.particles.column("deposited")[1], 3);
    }

    void aNamedFileIsReadFromBesideTheSceneOrFromTheWorkingFolder() {
        fromJson("{'forces': [{'type': 'missing'}, {'type': 'tabulated', 'table': 't.dat'}]}");
        Reading reading{full_};
        QCOMPARE(loadScene(path("given.json"), reading).settings.files["t.dat"], tableBytes);
        QCOMPARE(reading.paths, (QStringList{path("given.json"), path("t.dat")}));

        saveScene(path("a.h5"), fromJson(busyScene));
        const HeldFiles replaced =
            open(path("a.h5"), full_, {"forces.1.table=io/version_1.h5"}).settings.files;
        QCOMPARE(replaced.keys(), QStringList{"io/version_1.h5"});
        QCOMPARE(replaced.first(), readFile("io/version_1.h5"));
    }

    void aNamedFileMustBeThereAndOfModestSize() {
        const QString naming = "{'forces': [{'type': 'tabulated', 'table': '%1'}]}";
        VERIFY_REFUSED(fromJson(naming.arg("none.dat")), "none.dat: No such file");
        VERIFY_REFUSED(fromJson(naming.arg(".")), "not an ordinary file");
        writeFile(path("large.dat"), {});
        QVERIFY(QFile::resize(path("large.dat"), mostHeldBytes + 1));
        VERIFY_REFUSED(fromJson(naming.arg("large.dat")), "at most 256 MiB");
        writeFile(path("empty.dat"), {});
        saveScene(path("a.h5"), fromJson(naming.arg("empty.dat")));
        QVERIFY(QFile::remove(path("empty.dat")));
        QVERIFY(open(path("a.h5"), full_).settings.files.contains("empty.dat"));
    }
};

QTEST_GUILESS_MAIN(PluginDataTest)
#include "plugin_data_test.moc"
