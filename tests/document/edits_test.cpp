#include "core/model/scene/links.h"
#include "core/model/scene/particle_edits.h"
#include "core/model/scene/scene_edit.h"
#include "core/run/edits/apparatus.h"
#include "core/run/edits/circular_orbit.h"
#include "core/run/edits/copied_links.h"
#include "core/run/edits/spawning.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using Ids = std::vector<ParticleId>;

const Registry& plugins() {
    static Registry loaded;
    if (loaded.libraries().isEmpty()) {
        loaded.loadStandardFolders();
        loaded.load(built("examples/spring-bond.so"));
        loaded.load(built("examples/slab.so"));
    }
    return loaded;
}

Scene three() {
    return unitless("{'particles': [{'position': [0, 0]}, {'position': [1, 0]}, {'position': [2, 0]}]}");
}

Scene with(const Scene& scene, Family family, const QString& name, const Ids& chosen = {}) {
    return edited(
        scene, [&](Scene& next) { addApparatus(next, plugins().require(family, name), plugins(), chosen); });
}

QList<QList<qint64>> linksOf(const Physics& physics) {
    QList<QList<qint64>> pairs;
    for (const Component& force : physics.forces)
        for (const Values& link : force.values.records("links"))
            pairs << link.ids("between");
    return pairs;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesAreBornNowAndAreSistersOnlyOfEachOther() {
        Scene scene = three();
        scene.present.clock.time = 5;
        Particles twins;
        twins.add({.properTime = 2, .brood = 1, .luck = 7});
        twins.add({.brood = 1});
        QCOMPARE(addCopies(scene, twins), Ids({4, 5}));
        const Particle copy = scene.present.particles[3];
        QCOMPARE(copy.born, 5);
        QCOMPARE(copy.properTime, 0);
        QCOMPARE(copy.luck, 0);
        QCOMPARE(copy.brood, 4);
        QCOMPARE(scene.present.particles[4].brood, 4);
    }

    void aDuplicateHasTheLinksAndTheColumnsOfItsOriginals() {
        Scene scene = with(with(three(), Family::Force, "spring-bond", {1, 2}), Family::Process, "slab");
        changeParticles(scene, Ids{2}, [](Particle& particle) { particle.added["deposited"] = 3; });
        QCOMPARE(duplicateParticles(scene, Ids{1, 2}, {0, 1, 0}), Ids({4, 5}));
        QCOMPARE(scene.present.particles[4].position, Vec3({1, 1, 0}));
        QCOMPARE(scene.present.particles.column("deposited")[4], 3);
        duplicateParticles(scene, Ids{2, 3}, {0, 2, 0});
        QCOMPARE(linksOf(scene.settings), QList<QList<qint64>>({{1, 2}, {4, 5}}));
    }

    void copiesBringTheirColumnsIntoAnotherSceneUnlessTheUnitsDiffer() {
        Particles source;
        source.addColumn(parameter::number({"dose", "Dose"}, dimension::energy, 0));
        source.add({.added = {{"dose", 2}}});
        Scene scene = three();
        addCopies(scene, source);
        QCOMPARE(scene.present.particles.column("dose")[3], 2);
        source.added[0].parameter.dimension = dimension::length;
        VERIFY_REFUSED(addCopies(scene, source), "another unit");
    }

    void aBondStartsWithALinkOnlyIfJustEnoughParticlesAreChosen() {
        QCOMPARE(linksOf(with(three(), Family::Force, "spring-bond", {1, 3}).settings),
                 QList<QList<qint64>>({{1, 3}}));
        QVERIFY(linksOf(with(three(), Family::Force, "spring-bond", {1}).settings).isEmpty());
        QVERIFY(linksOf(with(three(), Family::Force, "spring-bond", {1, 2, 3}).settings).isEmpty());
    }

    void aColumnThatIsAddedDuringARunIsAtTheStartToo() {
        const Scene scene = with(run(three(), 2).scene, Family::Process, "slab");
        QVERIFY(scene.start.particles.findColumn("deposited") != nullptr);
    }

    void apparatusIsNamedApartAndGetsAnIntegratorThatCanFollowIt() {
        const Scene scene = with(with(three(), Family::Process, "detector"), Family::Process, "detector");
        const QList<Component>& processes = scene.settings.processes;
        QCOMPARE(processes.last().values.text("name"),
                 processes[processes.size() - 2].values.text("name") + " 2");
        const Scene curved =
            with(load("preset:orbit", {"integrator.type=leapfrog"}), Family::Force, "black-hole");
        QVERIFY(curved.settings.integrator.type != "leapfrog");
    }

    void copiedLinksAreCheckedWhenTheyAreRead() {
        const Scene scene = with(three(), Family::Force, "spring-bond", {1, 2});
        const Particles& all = scene.present.particles;
        const QByteArray json = writeLinks(scene.settings, all);
        QStringList remarks;
        const auto read = [&](const QByteArray& text, const Particles& chosen) {
            return linksOf(readLinks(text, chosen, plugins(), remarks));
        };
        QCOMPARE(read(json, all), QList<QList<qint64>>({{1, 2}}));
        QVERIFY(read(json, particlesAmong(all, Ids{1, 3})).isEmpty());
        QVERIFY(writeLinks(scene.settings, particlesAmong(all, Ids{1, 3})).isEmpty());
        QVERIFY(read(R"({"forces": [{"type": "gravity"}]})", all).isEmpty());
        QVERIFY(remarks.isEmpty());
        QVERIFY(read(QByteArray(json).replace("spring-bond", "rope"), all).isEmpty());
        VERIFY_CONTAINS(remarks.join(' '), "“rope”");
        VERIFY_REFUSED(read(QByteArray(json).replace("\"stiffness\":1", "\"stiffness\":-1"), all),
                       "at least 0");
    }

    void propertiesStepForTheChosenOrElseForTheNextParticle() {
        Scene scene = three();
        stepProperty(scene, Ids{2}, "mass", 1);
        QCOMPARE(scene.present.particles.mass[0], 1);
        QCOMPARE(scene.present.particles.mass[1], 1.25);
        const double placed = scene.settings.placement.number("mass");
        stepProperty(scene, {}, "mass", -1);
        QCOMPARE(scene.settings.placement.number("mass"), placed / 1.25);
        VERIFY_REFUSED(stepProperty(scene, {}, "mas", 1), "mass");
    }

    void aCircularOrbitNeedsSomethingThatAttracts() {
        Scene scene = unitless("{'forces': [{'type': 'gravity'}], 'particles': [{'mass': 4, 'fixed': true},"
                               "{'position': [1, 0]}]}");
        putIntoOrbit(scene, Ids{2}, plugins());
        VERIFY_CLOSE(length(scene.present.particles[1].momentum), 2.0, 1e-6);
        scene.settings.forces.clear();
        VERIFY_REFUSED(putIntoOrbit(scene, Ids{2}, plugins()), "nothing attracts");
    }

    void aBurstIsNeutralAndAPairMeetsHeadOn() {
        Scene scene = load("preset:new-collider");
        const Particles burst = burstOf(scene, 6);
        QCOMPARE(burst.size(), 6U);
        QCOMPARE(burst.charge[0], -burst.charge[1]);
        QVERIFY(burst == burstOf(scene, 6));
        const Particles pair = collidingPair(scene.settings);
        QCOMPARE(pair[1].species, -pdg::proton);
        QCOMPARE(pair[0].momentum, -pair[1].momentum);
        QVERIFY(processToReact(pair, scene.settings, plugins()) == nullptr);
        scene.settings.processes.clear();
        QVERIFY(processToReact(pair, scene.settings, plugins()) != nullptr);
        VERIFY_REFUSED(collidingPair(load("preset:orbit").settings), "too long for protons");
    }

    void randomParticlesKeepToTheirRoomAndPinnedOnesAreNeverPicked() {
        Scene scene = three();
        const Particles strewn = strewnParticles(scene, 50, {10, 0, 0}, {2, 2, 2});
        VERIFY_NEAR(std::ranges::min(strewn.position[0].read()), 9.25, 0.25);
        VERIFY_NEAR(std::ranges::max(strewn.position[0].read()), 10.75, 0.25);
        setPinned(scene, Ids{2}, true);
        QCOMPARE(pickAtRandom(scene, 5), Ids({1, 3}));
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
