#include "core/model/scene/links.h"
#include "core/model/scene/scene_edit.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// 1 and 2 hang on a spring at its length, and 3 is on its way to hit 2.
Scene dumbbell(const QStringList& overrides = {}) {
    return unitless(
        "{'forces': [{'type': 'spring-bond', 'links': [{'between': [1, 2], 'stiffness': 6, 'length': 2}]}], "
        "'processes': [{'type': 'collisions', 'merge': 'always'}], 'particles': [{'position': [0, 0], "
        "'radius': 0.1}, "
        "{'position': [2, 0], 'radius': 0.1}, {'position': [2.3, 0], 'velocity': [-1, 0], 'radius': 0.1}]}",
        overrides);
}

QList<QList<qint64>> linksOf(const Scene& scene) {
    QList<QList<qint64>> links;
    for (const Values& link : scene.settings.forces[0].values.records("links"))
        links << link.ids("between");
    return links;
}

Scene without(const Scene& scene, ParticleId id) {
    return edited(scene, [id](Scene& target) { target.present.particles.remove(std::array{id}); });
}

const QList<QList<qint64>> original{{1, 2}};

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpringActsOnWhatItsParticleMergedInto() {
        // After the merge at t = 0.1, the masses 1 and 2 close at 1/2, and swing with ω = √(6 / (2/3)) = 3.
        const Outcome end = runUntil(dumbbell(), 0.1 + std::numbers::pi / 6);
        QCOMPARE(end.particles().heirs, (QMap<ParticleId, ParticleId>{{2, 4}}));
        // The heir stands 0.1 further out, which stretches the spring.
        VERIFY_NEAR(end[1].position[0] - end[0].position[0], 2 - 0.5 / 3, 1e-5);
        VERIFY_NEAR(end.velocity(1)[0] - end.velocity(0)[0], -0.1 * 3, 1e-5);
        VERIFY_NEAR(end.totals.drift, 0, 1e-6);
        QCOMPARE(linksOf(end.scene), original);
    }

    void aLinkWhoseEndsMergeIsIdle() {
        const Outcome end =
            runUntil(dumbbell({"forces.0.links.0.length=0", "particles.2.velocity=[1,0]"}), 1);
        QCOMPARE(end.count(EventType::Merge), 1);
        QCOMPARE(end.totals.potential, 0);
        VERIFY_NEAR(end.totals.drift, 0, 1e-4);
        QVERIFY(linksOf(edited(end.scene, &Scene::beginHere)).isEmpty());
    }

    void aNewStartNamesTheHeirs() {
        const Scene begun = edited(runUntil(dumbbell(), 0.2).scene, &Scene::beginHere);
        QCOMPARE(linksOf(begun), (QList<QList<qint64>>{{1, 4}}));
        QVERIFY(begun.present.particles.heirs.isEmpty());
    }

    void deletingAtTheStartDropsTheLink() {
        QVERIFY(linksOf(without(dumbbell(), 2)).isEmpty());
        QCOMPARE(linksOf(without(dumbbell(), 3)), original);
    }

    void deletingDuringARunLeavesTheLinkForAReset() {
        const Scene cut = without(runUntil(dumbbell(), 0.2).scene, 4);
        QCOMPARE(run(cut, 10).totals.potential, 0);
        QCOMPARE(linksOf(edited(cut, [](Scene& scene) { scene.present = scene.start; })), original);
    }

    void aResetDropsLinksToParticlesWhoseIdsWillComeAgain() {
        const Scene linked = edited(runUntil(dumbbell(), 0.2).scene, [](Scene& scene) {
            addLinks(scene.settings, linksAmong(scene.settings, scene.start.particles),
                     {{1, 1}, {2, scene.present.particles.add({.position = {0, 5, 0}})}});
        });
        QCOMPARE(linksOf(linked), (QList<QList<qint64>>{{1, 2}, {1, 5}}));
        QCOMPARE(linksOf(edited(linked, [](Scene& scene) { scene.present = scene.start; })), original);
    }

    void aCopyTakesOnlyTheLinksWithinIt() {
        const Scene scene = dumbbell();
        Particles chosen = scene.present.particles;
        Physics elsewhere;
        addLinks(elsewhere, linksAmong(scene.settings, chosen), {{1, 7}, {2, 8}, {3, 9}});
        QCOMPARE(linkedIds(elsewhere), (std::vector<ParticleId>{7, 8}));
        chosen.remove(std::array<ParticleId, 1>{1});
        QVERIFY(linksAmong(scene.settings, chosen).forces.isEmpty());
    }

    void badLinksAreRefused() {
        VERIFY_REFUSED(dumbbell({"forces.0.links.0.between=[1,1]"}), "twice");
        VERIFY_REFUSED(dumbbell({"forces.0.links.0.between=[1]"}), "2 particle id");
        VERIFY_REFUSED(dumbbell({"forces.0.links.0.stifness=1"}), "stiffness");
        VERIFY_REFUSED(dumbbell({"forces.0.links=[{}]"}), "“between” is missing");
        VERIFY_REFUSED(dumbbell({"forces.0.links.0.between=[1,9]"}), "spring-bond: a link names particle 9");
        VERIFY_REFUSED(dumbbell({"forces.0.links=3"}), "expected a list");
        VERIFY_REFUSED(edited(dumbbell(),
                              [](Scene& scene) {
                                  addLinks(scene.settings, Physics(scene.settings), {{1, 1}, {2, 9}});
                              }),
                       "particle 9");
    }
};

QTEST_GUILESS_MAIN(LinksTest)
#include "links_test.moc"
