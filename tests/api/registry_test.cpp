#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

class RegistryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBuiltInsAreRealPluginLibraries() {
        Registry plugins;
        VERIFY_REFUSED(plugins.defaultSettings(), "built-in plugins are missing");
        plugins.loadStandardFolders();
        QVERIFY(plugins.find(Family::Force, "coulomb") != nullptr);
        QVERIFY(plugins.find(Family::Force, "harmonic-trap") == nullptr);
        QCOMPARE(plugins.defaultSettings().integrator.type, "auto");
        QCOMPARE(plugins.defaultSettings().solver.type, "auto");
    }

    void theExampleLoadsOnceAndSwingsAsASpring() {
        Registry plugins;
        plugins.load(built("examples/harmonic-trap.so"));
        plugins.load(built("examples/harmonic-trap.so"));
        QCOMPARE(plugins.libraries().size(), 1);
        const Scene scene = unitless(
            "{'integrator': {'type': 'yoshida4'}, 'forces': [{'type': 'harmonic-trap', 'stiffness': 12}],"
            " 'particles': [{'position': [1, 0], 'mass': 3}]}");
        VERIFY_NEAR(runUntil(scene, 1)[0].position[0], std::cos(2), 1e-11);
    }

    void aFailureStaysListedWithItsReason() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("text.so"), "not a library");
        Registry plugins;
        plugins.loadStandardFolders();
        const QMap<QString, QString> reasons{{folder.filePath("text.so"), "not a Qt plugin"},
                                             {folder.filePath("absent.so"), "no such file"},
                                             {built("test-plugins/outdated.so"), "org.corpuscle.Plugin/0"},
                                             {built("test-plugins/duplicate.so"), "“gravity” is taken"}};
        for (const QString& path : reasons.keys()) {
            VERIFY_REFUSED(plugins.load(path), path);
            VERIFY_CONTAINS(plugins.libraries().last().error, reasons[path]);
        }
    }

    void aBadDeclarationTakesNothingFromItsLibrary() {
        Registry plugins;
        Extension good{{.name = "good"}};
        Extension bad{
            {.name = "bad", .parameters = {parameter::number({"width"}, dimension::length, -1, positive)}}};
        VERIFY_REFUSED(plugins.add({good, bad}), "bad.width");
        QVERIFY(plugins.find(Family::Force, "good") == nullptr);
    }

    void foldersOfThePluginPathAreSearched() {
        qputenv("CORPUSCLE_PLUGIN_PATH", (built("test-plugins") + ':' + built("examples")).toUtf8());
        Registry plugins;
        plugins.loadStandardFolders();
        qunsetenv("CORPUSCLE_PLUGIN_PATH");
        QVERIFY(plugins.find(Family::Force, "harmonic-trap") != nullptr);
        QCOMPARE(std::ranges::count_if(plugins.libraries(),
                                       [](const Library& library) { return !library.error.isEmpty(); }),
                 2);
    }
};

QTEST_GUILESS_MAIN(RegistryTest)
#include "registry_test.moc"
