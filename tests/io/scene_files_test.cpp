#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QTemporaryDir>
#include <csignal>
#include <hdf5.h>
#include <sys/resource.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A scene that has run, with something in every place that a file has.
Scene richScene() {
    Scene scene = sceneFrom(
        "{'title': '<b>Übung 电子</b>', 'notes': 'two\\nlines', 'seed': 9, 'constants': {'c': 30, 'k': 1},"
        " 'softening': {'length': '1 cm'}, 'integrator': {'type': 'yoshida4', 'dt': '3 ms'},"
        " 'forces': [{'type': 'coulomb'}, {'type': 'uniform-field', 'B': [0, 0, '2 T'], 'group': 'ions'}],"
        " 'particles': [{'charge': 1, 'fixed': true, 'name': 'Ω', 'color': '#fa0'},"
        " {'position': [1, 2, 3], 'velocity': [3, 2, 1], 'charge': -1, 'mass': 2, 'radius': 0.1, 'group': "
        "'ions'},"
        " {'position': [1, 0], 'charge': 1, 'tracer': true, 'species': 2212, 'mass': 3}]}");
    for (int leg = 0; leg < 3; ++leg) {
        const Outcome end = run(scene, 7);
        scene = end.scene;
        scene.series.append(end.totals);
    }
    return scene;
}

/// Saves a scene, and lets `tamper` replace its masses through the library itself.
QString withOtherMasses(const QTemporaryDir& folder, const std::function<void(hid_t)>& tamper) {
    QString path = folder.filePath("tampered.h5");
    saveScene(path, richScene());
    const hid_t file = H5Fopen(qPrintable(path), H5F_ACC_RDWR, H5P_DEFAULT);
    H5Ldelete(file, "/particles/mass", H5P_DEFAULT);
    tamper(file);
    H5Fclose(file);
    return path;
}

void declareMasses(hid_t file, hsize_t rows, const std::function<void(hid_t)>& configure) {
    const hid_t space = H5Screate_simple(1, &rows, nullptr);
    const hid_t creation = H5Pcreate(H5P_DATASET_CREATE);
    configure(creation);
    H5Dclose(
        H5Dcreate2(file, "/particles/mass", H5T_NATIVE_DOUBLE, space, H5P_DEFAULT, creation, H5P_DEFAULT));
    H5Pclose(creation);
    H5Sclose(space);
}

} // namespace

class SceneFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothFormatsKeepEveryBit() {
        const QTemporaryDir folder;
        for (Scene scene : {richScene(), sceneFrom("{}")}) {
            saveScene(folder.filePath("заряд.H5"), scene);
            QVERIFY(load(folder.filePath("заряд.H5")) == scene);
            saveScene(folder.filePath("a.json"), scene);
            scene.series = {};
            QVERIFY(load(folder.filePath("a.json")) == scene);
        }
    }

    void formatVersionOneStillOpens() {
        const Scene scene = load("io/version_1.h5");
        QCOMPARE(scene.settings.about.text("title"), "Version 1 · Übung");
        QCOMPARE(scene.settings.forces[1].values.vector("B")[2], 2);
        QCOMPARE(scene.present.clock.step, 20);
        QCOMPARE(scene.series.size(), 3);
        QCOMPARE(scene.present.particles.name[0], "Ω");
        QVERIFY(scene.start.particles[1].position == (Vec3{1, 2, 3}));
        Scene again = scene;
        again.present = scene.start;
        VERIFY_NEAR(distance(run(again, 20)[1].position, scene.present.particles[1].position), 0, 1e-13);
        VERIFY_NEAR(run(scene, 20).totals.drift, 0, 1e-8);
    }

    void formatVersionTwoStillOpens() {
        const Scene scene = load("io/version_2.h5");
        QCOMPARE(scene.settings.forces[0].values["constants"]["k"], 2);
        QCOMPARE(scene.settings.observables.size(), 1);
        QCOMPARE(scene.series.last().observed[0], static_cast<double>(scene.present.particles.size()));
        QVERIFY(!scene.events.empty() && scene.present.particles.size() > scene.start.particles.size());
        VERIFY_NEAR(run(scene, 5).relativeDrift, 0, 1e-6);
    }

    void badScenesNameTheCause_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("message");
        const QList<std::pair<const char*, const char*>> cases{
            {"{'partciles': []}", "nearest known one is “particles”"},
            {"{'world': {'dimension': 2}}", "world: unknown key “dimension”"},
            {"{'world': {'dimensions': 4}}", "dimensions"},
            {"{'world': []}", "world: expected an object"},
            {"{'integrator': {'type': 'rk4', 'dt': 0}}", "dt: must be more than 0"},
            {"{'forces': [{}]}", "“type” is missing"},
            {"{'forces': [{'type': 'uniform-field', 'e': [1, 0]}]}",
             "forces.0: unknown key “e”; the nearest known one is “E”"},
            {"{'particles': [{}, {'charge': '5 kg'}]}", "particles.1: charge"},
            {"{'particles': [{'position': [1]}]}", "two or three"},
            {"{'particles': [{'velocity': [4e8, 0]}]}", "speed of light"},
            {"{'particles': [{'velocity': [1, 0], 'momentum': [1, 0]}]}", "either"},
            {"{'particles': [{'count': 1e12}]}", "limit"},
            {"{'particles': [{'id': 4, 'count': 2}]}", "id 4"},
            {"{'particles': [{'mass': 0}]}", "no mass"},
            {"{'seed': 1,\n'title': }", "line 2"}};
        for (const auto& [json, message] : cases)
            QTest::newRow(message) << json << message;
    }
    void badScenesNameTheCause() {
        QFETCH(const QString, json);
        QFETCH(const QString, message);
        VERIFY_REFUSED(sceneFrom(json), message);
    }

    void overridesReachEveryFormat() {
        const QTemporaryDir folder;
        for (const QString& path :
             {folder.filePath("a.h5"), folder.filePath("a.json"), folder.filePath("a.csv")}) {
            saveScene(path, richScene());
            const Scene scene = load(
                path, {"integrator.dt=2 ms", "particles.1.position.2=7", "forces.0={'type': 'gravity'}"});
            QCOMPARE(scene.settings.integrator.values.number("dt"), 0.002);
            QCOMPARE(scene.present.particles[1].position[2], 7);
            QCOMPARE(scene.settings.forces[0].type, "gravity");
            VERIFY_REFUSED(load(path, {"integrator.td=1"}), "“dt”");
            VERIFY_REFUSED(load(path, {"particles.9.mass=1"}), "particles.9");
        }
    }

    void aMissingPluginsEntryIsKept() {
        const QTemporaryDir folder;
        const Scene scene =
            sceneFrom("{'forces': [{'type': 'from-elsewhere', 'odd': [1, {'deep': '2 m'}]}]}");
        saveScene(folder.filePath("a.h5"), scene);
        QVERIFY(load(folder.filePath("a.h5")).settings.forces == scene.settings.forces);
        QCOMPARE(scene.settings.forces[0].values["odd"][1]["deep"], "2 m");
        VERIFY_CONTAINS(registry().missing(scene.settings).join(""), "from-elsewhere");
        VERIFY_REFUSED(run(scene, 1), "from-elsewhere");
    }

    void aFileCutOffAnywhereIsRefusedByName() {
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("cut.h5"), folder.filePath("cut.json")}) {
            saveScene(path, richScene());
            const QByteArray whole = readFile(path).trimmed();
            for (qsizetype size = 0; size < whole.size(); size += whole.size() / 37) {
                writeFile(path, whole.first(size));
                VERIFY_REFUSED(load(path), path);
            }
        }
    }

    void aDamagedHeaderIsRefused() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("damaged.h5");
        saveScene(path, richScene());
        QByteArray bytes = readFile(path);
        bytes[bytes.indexOf("brood")] = 'z';
        writeFile(path, bytes);
        VERIFY_REFUSED(load(path), "checksum");
    }

    void aSceneNeverReachesIntoOtherFilesOrDeclaresWhatItLacks() {
        const QTemporaryDir folder;
        const QByteArray other = folder.filePath("other.h5").toUtf8();
        saveScene(other, richScene());
        VERIFY_REFUSED(load(withOtherMasses(folder,
                                            [&](hid_t file) {
                                                H5Lcreate_external(other, "/particles/mass", file,
                                                                   "/particles/mass", H5P_DEFAULT,
                                                                   H5P_DEFAULT);
                                            })),
                       "link");
        VERIFY_REFUSED(load(withOtherMasses(folder,
                                            [&](hid_t file) {
                                                declareMasses(file, 3, [&](hid_t creation) {
                                                    H5Pset_external(creation, other, 0, 24);
                                                });
                                            })),
                       "another file");
        VERIFY_REFUSED(load(withOtherMasses(
                           folder, [](hid_t file) { declareMasses(file, 1'000'000'000'000, [](hid_t) {}); })),
                       "more than the file can hold");
        VERIFY_REFUSED(
            load(withOtherMasses(folder, [](hid_t file) { declareMasses(file, 2, [](hid_t) {}); })),
            "2 rows instead of 3");
    }

    void aFullDiskLeavesTheOldFile() {
        const QTemporaryDir folder;
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        const Scene scene = richScene();
        for (const QString& path :
             {folder.filePath("a.h5"), folder.filePath("a.json"), folder.filePath("a.csv")}) {
            writeFile(path, "the old file");
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString message = errorOf([&] { saveScene(path, scene); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(message, "cannot write " + path + ": File too large");
            QCOMPARE(readFile(path), "the old file");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 3);
        VERIFY_REFUSED(saveScene(folder.filePath("no/such/a.h5"), scene), "No such file");
    }
};

QTEST_GUILESS_MAIN(SceneFilesTest)
#include "scene_files_test.moc"
