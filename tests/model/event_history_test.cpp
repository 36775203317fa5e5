#include "core/analysis/histogram_entries.h"
#include "core/analysis/lineage.h"
#include "core/io/scene/scene_files.h"
#include "core/model/events/event_text.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Enough events for several pages on the disk.
Outcome kaonCascades() {
    Scene scene = sceneFrom("{'integrator': {'dt': 1e-6}, 'processes': [{'type': 'decay'}]}");
    addSpecies(scene, "K+", 1500, {.momentum = {300 * mevOverC, 0, 0}});
    scene.beginHere();
    return runUntil(scene, 3e-4);
}

} // namespace

class EventHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesBackEveryEventInOrder() {
        const Outcome end = kaonCascades();
        const EventHistory& history = end.scene.events;
        QVERIFY(history.size() > 4000 && std::ranges::is_sorted(end.events, {}, &Event::time));
        std::int64_t forwards = 0, backwards = history.size();
        history.forEach(allEvents, [&](const Event& event, std::int64_t number) {
            const Event& told = end.events[static_cast<std::size_t>(number)];
            forwards += number == forwards && event.time == told.time &&
                                event.out.back().momentum == told.out.back().momentum
                            ? 1
                            : 0;
            return true;
        });
        history.forEachBackwards(
            allEvents, [&](const Event& /*event*/, std::int64_t number) { return number == --backwards; },
            1030);
        QCOMPARE(forwards, std::ssize(end.events));
        QCOMPARE(backwards, 1030);
    }

    void aCopyKeepsItsOwnFuture() {
        const Outcome end = kaonCascades();
        EventHistory other = end.scene.events;
        other.truncate(1500);
        QVERIFY(other.size() == 1500 && end.scene.events.continues(other) &&
                !other.continues(end.scene.events));
        for (std::size_t k = 0; k < 2000; ++k)
            other.append(end.events[k]);
        QVERIFY(!end.scene.events.continues(other) && end.scene.events == kaonCascades().scene.events);
    }

    void isSavedWithTheScene() {
        const Outcome end = kaonCascades();
        const QTemporaryDir folder;
        saveScene(folder.filePath("a.h5"), end.scene);
        QVERIFY(load(folder.filePath("a.h5")) == end.scene);
    }

    void everyFamilyGoesBackToAKaonAndAddsUp() {
        const Outcome end = kaonCascades();
        for (std::size_t i = 0; i < end.particles().size(); i += 397) {
            const FamilyTree tree = familyOf(end[i], end.scene.events, end.particles());
            QVERIFY(!tree.origin && tree.members[0].particle.species == 321);
            double momentum = 0;
            for (const Relative& member : tree.members)
                momentum += member.end ? 0 : member.particle.momentum[0];
            VERIFY_CLOSE(momentum, 300 * mevOverC, 1e-12);
        }
    }

    void aSearchNeedsEveryWord() {
        const Catalogue catalogue;
        const Event event{.type = EventType::Decay,
                          .in = {{.id = 4, .species = 321}},
                          .out = {{.species = -13}, {.species = 14}}};
        QCOMPARE(formulaOf(event, catalogue), "K⁺ → μ⁺ νμ");
        for (const char* text : {"", "K+", "kaon mu+", "#4", "NEUTRINO"})
            QVERIFY2(EventSearch(text, catalogue).matches(event), text);
        for (const char* text : {"mu-", "K+ pion", "#5", "modelled", "p"})
            QVERIFY2(!EventSearch(text, catalogue).matches(event), text);
    }

    void aHistogramCountsEachEventOnceAsTheRunGoesOn() {
        Scene scene = kaonCascades().scene;
        scene.settings.charts = readValues(
            chartParameters(),
            {{"of", "products"}, {"species", "mu-"}, {"histogram", "pt"}, {"cut", "angle"}, {"cut_to", 90}});
        const std::vector<double> whole = HistogramEntries().of(scene);
        QVERIFY(whole.size() > 1000 && std::ranges::max(whole) < 235.6 * mevOverC);
        HistogramEntries entries;
        for (const std::int64_t count : {700, 2500, 100}) {
            Scene earlier = scene;
            earlier.events.truncate(count);
            QVERIFY(entries.of(earlier) == HistogramEntries().of(earlier));
        }
        QVERIFY(entries.of(scene) == whole);
    }
};

QTEST_GUILESS_MAIN(EventHistoryTest)
#include "event_history_test.moc"
