#include "core/io/hdf5/hdf5_file.h"
#include "core/io/scene/scene_files.h"
#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "core/model/scene/generated_sets.h"
#include "core/model/scene/particle_edits.h"
#include "core/model/scene/scene_edit.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QString gas = "{'particles': [{'generator': 'gas', 'count': 5, 'speed_spread': 1}, {'name': 'lone'}]}";
const QString galaxy = "{'forces': [{'type': 'gravity'}], 'particles': [{'generator': 'disc', 'count': 30, "
                       "'mass_spread': 0.3}, {'mass': 500}, {'generator': 'plummer', 'count': 9}]}";

/// Saves it, and opens it with overrides.
Scene reopened(const Scene& scene, const QStringList& overrides, const QString& name = "scene.h5") {
    const QTemporaryDir folder;
    saveScene(folder.filePath(name), scene);
    return load(folder.filePath(name), overrides);
}

Scene changed(const Scene& scene, const std::vector<ParticleId>& ids,
              const std::function<void(Particle&)>& change) {
    return edited(scene, [&](Scene& target) { changeParticles(target, ids, change); });
}

QList<double> massesOf(const Scene& scene) {
    const auto masses = scene.present.particles.mass.read();
    return {masses.begin(), masses.end()};
}

} // namespace

class GeneratedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedSceneFollowsTheSeedAsItsGeneratorsWould() {
        const QString boxed =
            "{'world': {'boundary': 'periodic', 'dimensions': 2}, 'particles': [{'id': 7}, "
            "{'generator': 'gas', 'species': 'p', 'temperature': 300, 'position': [4, 0]}]}";
        for (const QString& json : {gas, galaxy, boxed})
            for (const char* name : {"scene.h5", "scene.json"}) {
                const Scene first = unitless(json), second = reopened(first, {"seed=2"}, name);
                QVERIFY(reopened(first, {"seed=1"}, name) == first);
                QVERIFY(second.present != first.present);
                QVERIFY(second == unitless(json, {"seed=2"}));
                QVERIFY(reopened(second, {"seed=1"}, name) == first);
            }
    }

    void aVariedConstantDoesNotChangeWhatIsDrawn() {
        const Scene scene = unitless(galaxy);
        QVERIFY(reopened(scene, {"seed=2", "constants.G=9"}).present == reopened(scene, {"seed=2"}).present);
    }

    void anEditedParticleStaysAndADeletedOneStaysAway() {
        Scene scene = changed(unitless(gas), {1}, [](Particle& particle) { particle.position = {9, 0, 0}; });
        scene = changed(scene, {2}, [](Particle& particle) { particle.momentum = {0, 9, 0}; });
        scene =
            edited(scene, [](Scene& target) { target.present.particles.remove(std::vector<ParticleId>{3}); });
        scene = reopened(scene, {"ids.4.charge=7", "ids.4.mass=3"});
        const Particles before = scene.present.particles, drawn = unitless(gas, {"seed=2"}).present.particles;
        const Particles after = reopened(scene, {"seed=2"}).present.particles;
        QVERIFY(after.id == before.id);
        QVERIFY(after[0] == before[0]);
        QVERIFY(after[1] == before[1]);
        QVERIFY(after[2].position == drawn[3].position);
        QVERIFY(after[2].momentum == drawn[3].momentum * 3);
        QCOMPARE(after[2].charge, 7);
        QVERIFY(after[3] == drawn[4]);
        QVERIFY(after[4] == before[4]);
    }

    void aDiscWithADeletedParticleStillCircles() {
        const auto without = [](const Scene& scene) {
            return edited(scene,
                          [](Scene& target) { target.present.particles.remove(std::vector<ParticleId>{4}); });
        };
        QVERIFY(reopened(without(unitless(galaxy)), {"seed=2"}).present ==
                without(unitless(galaxy, {"seed=2"})).present);
    }

    void aSetThatIsMovedAsAWholeIsDrawnAtItsNewPlace() {
        const Vec3 shift{30, 0.1, 0};
        const Scene scene =
            changed(unitless(gas), {1, 2, 3, 4, 5}, [&](Particle& particle) { particle.position += shift; });
        VERIFY_NEAR(distance(reopened(scene, {"seed=2"}).present.particles[3].position,
                             unitless(gas, {"seed=2"}).present.particles[3].position + shift),
                    0, 1e-13);
    }

    void anOverrideComesAfterTheSeed() {
        for (const char* name : {"scene.h5", "scene.json"}) {
            const Particles particles =
                reopened(unitless(gas), {"particles.1.position.0=8", "seed=2"}, name).present.particles;
            QCOMPARE(particles[1].position[0], 8);
            QCOMPARE(particles[1].position[1], unitless(gas, {"seed=2"}).present.particles[1].position[1]);
        }
    }

    void noTwoSeedsAreAlikeAfterTheScenesSeedWasEdited() {
        const Scene scene =
            edited(unitless(gas), [](Scene& target) { target.settings.general.set("seed", 0); });
        QVERIFY(reopened(scene, {"seed=0"}).present == scene.present);
        QVERIFY(reopened(scene, {"seed=1"}).present != scene.present);
        QVERIFY(reopened(scene, {"seed=1"}).present != reopened(scene, {"seed=2"}).present);
    }

    void aSceneThatHasRunMovesOnlyFromItsStart() {
        const Scene ran = reopened(run(unitless(gas), 3).scene, {});
        QVERIFY(reopened(ran, {"seed=2"}).present == ran.present);
        const Scene reset = edited(ran, [](Scene& scene) { scene.present = scene.start; });
        QVERIFY(reopened(reset, {"seed=2"}).present == unitless(gas, {"seed=2"}).present);
        QVERIFY(generatedSetsOf(edited(ran, [](Scene& scene) { scene.beginHere(); }).settings).isEmpty());
    }

    void whatAScriptHasChangedIsNotDrawnAnew() {
        const QTemporaryDir folder;
        saveScene(folder.filePath("a.json"), unitless(gas));
        QJsonObject saved = parseJsonObject(readFile(folder.filePath("a.json")));
        Override::parse("particles.2.position.0=77").applyTo(saved);
        const Scene scene = sceneFromJson(saved, {}, {Override::parse("seed=2")}, registry());
        QCOMPARE(scene.present.particles[2].position[0], 77);
        Override::parse("generated.0.values.count=-1").applyTo(saved);
        VERIFY_REFUSED(sceneFromJson(saved, {}, {}, registry()), "generated: count");
    }

    void onlyASceneThatRemembersNeedsVersionThree() {
        const QTemporaryDir folder;
        const auto versionOf = [&](const Scene& scene) {
            saveScene(folder.filePath("a.h5"), scene);
            return hdf5::Reader(folder.filePath("a.h5")).integerAttribute("format_version");
        };
        QCOMPARE(versionOf(unitless(gas)), 3);
        QCOMPARE(versionOf(reopened(unitless(gas), {"generated=[]"})), 2);
        VERIFY_REFUSED(reopened(unitless(gas), {"generated.0.values.count=3"}), "only records");
    }

    void anIndexNamesOneParticleOrIsRefused() {
        const QString json = "{'particles': [{}, {'count': 3}, {}]}";
        QCOMPARE(massesOf(sceneFrom(json, {"particles.0.mass=2"})), QList<double>({2, 1, 1, 1, 1}));
        QCOMPARE(massesOf(sceneFrom(json, {"particles.4.mass=2"})), QList<double>({1, 1, 1, 1, 2}));
        QCOMPARE(massesOf(sceneFrom(json, {"entries.1.mass=2"})), QList<double>({1, 2, 2, 2, 1}));
        QCOMPARE(massesOf(sceneFrom(json, {"ids.3.mass=2"})), QList<double>({1, 1, 2, 1, 1}));
        QCOMPARE(massesOf(sceneFrom(json, {"particles.1.count=1", "particles.3.mass=2"})),
                 QList<double>({1, 1, 1, 2}));
        QCOMPARE(massesOf(sceneFrom(json, {"particles.3={'mass': 2}"})), QList<double>({1, 1, 1, 1, 1, 2}));
        VERIFY_REFUSED(sceneFrom(json, {"particles.1.mass=2"}), "entries.1");
        VERIFY_REFUSED(sceneFrom(json, {"particles.2.mass=2"}), "ids.3");
        VERIFY_REFUSED(sceneFrom(json, {"particles.3.mass=2"}), "ids.4");
        VERIFY_REFUSED(sceneFrom(json, {"particles.0.mass=2", "particles.0.count=2"}), "entries.0");
        VERIFY_REFUSED(sceneFrom("{'particles': [{'id': 9}, {'id': 4}]}", {"particles.0.mass=2"}), "ids.4");
        VERIFY_REFUSED(sceneFrom(json, {"particles.9.mass=2"}), "no particle 9");
        VERIFY_REFUSED(sceneFrom(json, {"ids.9.mass=2"}), "the id 9");
        VERIFY_REFUSED(reopened(sceneFrom(json), {"entries.1.mass=2"}), "only a JSON scene");
    }

    void anEntryNeedNotSpellOutWhatIsChanged() {
        const Scene scene = unitless("{'particles': [{'velocity': [1, 2], 'mass': 3}]}",
                                     {"particles.0.position.1=4", "particles.0.momentum.0=5"});
        QVERIFY(scene.present.particles[0].position == (Vec3{0, 4, 0}));
        QVERIFY(scene.present.particles[0].momentum == (Vec3{5, 6, 0}));
    }

    void anIndexThatIsTakenMeansTheSameOnceSaved() {
        std::mt19937 random(5);
        const QStringList kinds{"{}", "{}", "{'count': 2}", "{'count': 0}",
                                "{'generator': 'ring', 'count': 3}"};
        int taken = 0;
        for (int trial = 0; trial < 30; ++trial) {
            QStringList entries{trial % 5 == 0 ? "{'id': 50}, {'id': 20}" : "{}"};
            for (int k = 0; k < 3; ++k)
                entries << kinds[static_cast<qsizetype>(random() % 5)];
            const QString json = "{'particles': [" + entries.join(',') + "]}";
            const Scene plain = sceneFrom(json);
            const QStringList change{
                QString("particles.%1.mass=2").arg(random() % plain.present.particles.size())};
            if (errorOf([&] { sceneFrom(json, change); }).contains("could mean two things"))
                continue;
            QCOMPARE(massesOf(sceneFrom(json, change)), massesOf(reopened(plain, change)));
            ++taken;
        }
        QVERIFY(taken >= 10);
    }
};

QTEST_GUILESS_MAIN(GeneratedTest)
#include "generated_test.moc"
