#include "tests/support/user.h"
#include "ui/charts/chart.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

QTreeWidgetItem* rowWith(QTreeWidget* tree, const QString& text, int column) {
    return tree->findItems(text, Qt::MatchContains | Qt::MatchRecursive | Qt::MatchCaseSensitive, column)
        .value(0);
}

void clickRow(User& user, QTreeWidgetItem* row, int fromLeft = 60) {
    QTreeWidget* tree = row->treeWidget();
    tree->scrollToItem(row);
    const QRect place = tree->visualItemRect(row);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, {place.left() + fromLeft, place.center().y()});
    user.settle();
}

QString factOf(User& user, const QString& label) {
    const QList<QLabel*> labels = user.find("inspector-dock")->findChildren<QLabel*>();
    const auto found = std::ranges::find(labels, label, &QLabel::accessibleName);
    return found != labels.end() ? (*found)->text() : QString();
}

Scene kaonAtRest() {
    Scene scene = load("preset:new-collider", {"world.boundary=open", "forces=[]"});
    addSpecies(scene, "K_S", 1);
    scene.beginHere();
    return scene;
}

} // namespace

class ColliderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpeciesIsFoundAndPlacedWithAnEnergyOrAMomentum() {
        User user("preset:new-collider");
        user.showTab("Species");
        QTest::keyClicks(user.find("species-search"), "antimu");
        QTest::keyClick(user.find("species-search"), Qt::Key_Return);
        user.type("species-dock/momentum", "300 MeV/c");
        user.drag({-1, 0, 0}, {-1, 1, 0});
        user.type("species-dock/energy", "50 MeV");
        user.clickAt({1, -1, 0}, Qt::ShiftModifier);
        QCOMPARE(user.particles().size(), 2);
        QVERIFY(user.particles().species[0] == -13 && user.particles().species[1] == 13);
        VERIFY_CLOSE(user.particles().momentum[1][0] / mevOverC, 300, 1e-3);
        QCOMPARE(factOf(user, "Kinetic energy"), "50 MeV");
        QCOMPARE(factOf(user, "Numbers"), "spin 1/2, Lμ 1");

        user.click(user.find("spawn-burst"));
        user.click(user.find("spawn-one"));
        QCOMPARE(user.particles().size(), 27);
    }

    void typingInTheInspectorChangesTheSpecies() {
        User user(kaonAtRest());
        user.clickAt({});
        user.type("selection/species", "Lambda");
        QCOMPARE(user.particles().species[0], 3122);
        VERIFY_CLOSE(user.particles().mass[0] / mevOverC2, 1115.683, 1e-5);
        user.type("selection/charge", "1 e");
        QCOMPARE(user.particles().species[0], 0);
    }

    void aSpeciesOfOnesOwnIsCheckedAndCanBeUndone() {
        User user("preset:new-collider");
        user.showTab("Species");
        user.click(user.find("new-species"));
        user.type("species-dialog/lifetime", "1 ns");
        user.type("species-dialog/name", "Zprime");
        QTest::mouseClick(user.find<QPlainTextEdit>("species-dialog/decays")->viewport(), Qt::LeftButton);
        QTest::keyClicks(user.find("species-dialog/decays"), "1 mu+ mu");
        user.click(user.find("define"));
        VERIFY_CONTAINS(user.find<QLabel>("problem")->text(), "“mu”");
        QTest::mouseClick(user.find<QPlainTextEdit>("species-dialog/decays")->viewport(), Qt::LeftButton);
        QTest::keyClicks(user.find("species-dialog/decays"), "-");
        user.click(user.find("define"));
        user.click(user.find("spawn-one"));
        QCOMPARE(user.particles().species[0], 9900001);
        user.click(user.find("remove-species"));
        VERIFY_CONTAINS(user.notice(), "still particles");
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().settings().catalogue.definitions().isEmpty());
    }

    void anEventSelectsItsProductsWhichShowTheirMassAndFamily() {
        User user(kaonAtRest());
        user.playUntil(2e-9);
        user.showTab("Events");
        auto* rows = user.find<QTreeWidget>("event-rows");
        QTRY_VERIFY(rowWith(rows, "K⁰ₛ →", 1) != nullptr);
        clickRow(user, rowWith(rows, "K⁰ₛ →", 1));
        QTRY_COMPARE(user.document().selection().size(), user.particles().size());
        QTRY_COMPARE(factOf(user, "Invariant mass"), "497.6 MeV/c²");

        user.press(Qt::Key_N);
        QTRY_VERIFY(user.window().findChild<QTreeWidget*>("decay-tree")->isVisible());
        VERIFY_CONTAINS(user.find<QTreeWidget>("decay-tree")->topLevelItem(0)->text(0), "K⁰ₛ  Decay");

        QTest::keyClicks(user.find("event-search"), "proton");
        QTRY_COMPARE(rows->topLevelItemCount(), 0);
        user.press(Qt::Key_Escape);
        user.clickButton("reset");
        QVERIFY(user.document().scene().events.empty());
    }

    void theExportHoldsEveryEventThoughTheListDoesNot() {
        User user("preset:muon-lifetime");
        user.player().setSpeed(Player::flatOut);
        user.playUntil(6e-5);
        const EventCounts counts = user.document().scene().present.ledger.events;
        const QTemporaryDir folder;
        user.willPickFile(folder.filePath("all.jsonl"));
        user.choose("export-events");
        QCOMPARE(readFile(folder.filePath("all.jsonl")).count('\n'), counts.total());

        user.showTab("Events");
        user.pick("event-type", "Decay");
        QTRY_COMPARE(user.find<QTreeWidget>("event-rows")->topLevelItemCount(), 300);
        user.willPickFile(folder.filePath("decays.csv"));
        user.click(user.find("export-listed-events"));
        QCOMPARE(readFile(folder.filePath("decays.csv")).count(",decay,in,"), counts[EventType::Decay]);
        QTRY_VERIFY(user.find<Chart>("histogram-chart")->chart()->title().contains("µs"));
    }

    void theCensusCountsAndFilters() {
        User user("preset:playground");
        user.player().setPlaying(false);
        user.clickButton("reset");
        user.showTab("Census");
        auto* census = user.find<QTreeWidget>("census");
        QCOMPARE(rowWith(census, "Baryon", 0)->text(1), "102");
        QCOMPARE(rowWith(census, "neutron", 0)->text(1), "30");
        const std::size_t sprites = user.viewport().painter().primitives().sprites.size();
        clickRow(user, rowWith(census, "neutron", 0), 8);
        QCOMPARE(user.viewport().painter().primitives().sprites.size(), sprites - 30);
    }

    void theKeysAddACollisionAGunAndAHole() {
        User user("preset:new-collider");
        user.press(Qt::Key_C);
        user.playUntil(2.5e-9);
        QCOMPARE(user.document().scene().present.ledger.events[EventType::Annihilation], 1);
        QVERIFY(!user.viewport().painter().primitives().glows.empty());
        user.press(Qt::Key_L);
        QVERIFY(user.viewport().painter().primitives().glows.empty());
        user.press(Qt::Key_Y);
        QVERIFY(user.document().settings().hidden.contains(22));

        user.press(Qt::Key_J);
        user.press(Qt::Key_H);
        QCOMPARE(user.document().settings().integrator.type, "auto");
        user.playUntil(2e-8);
        QCOMPARE(user.notice(), "");
        QVERIFY(user.document().scene().present.ledger.events[EventType::Capture] > 0);
        user.press(Qt::Key_J);
        QVERIFY(!user.document().settings().processes.last().enabled());
    }

    void theGunIsDraggedAndAimed() {
        User user(load("preset:rutherford"));
        user.drag({-500e-15, 0, 0}, {-300e-15, 200e-15, 0});
        const auto gun = [&](const char* key) {
            return user.document().settings().processes[1].values.vector(key);
        };
        VERIFY_NEAR(distance(gun("position"), {-300e-15, 200e-15, 0}), 0, 2 * user.pixel());
        user.drag(gun("position") + Vec3{45 * user.pixel(), 0, 0}, gun("position") + Vec3{0, -300e-15, 0});
        VERIFY_CLOSE(gun("momentum")[1] / mevOverC, -184.13, 1e-3);
    }

    /// From an isotropic distance r, its angular radius is asin(3√3 √(1 − 2/R) / R).
    void theShadowHasTheSizeThatTheorySays() {
        User user(load("preset:black-hole",
                       {"particles=[]", "processes=[]",
                        R"(view.layers=[{"type":"starfield"},{"type":"black-hole","disc":false},
            {"type":"grid","visible":false},{"type":"box","visible":false}])"}));
        const QImage image = user.viewport().capture();
        int edge = image.width() / 2 + 30;
        for (int x = edge; x < image.width() * 3 / 4; ++x)
            edge = qRed(image.pixel(x, image.height() / 2)) > qRed(image.pixel(edge, image.height() / 2))
                       ? x
                       : edge;
        const Camera::Eye eye = user.viewport().camera().eye();
        const double r = length(eye.position) / 14766.25, radius = r * std::pow(1 + 0.5 / r, 2);
        const double angle = std::asin(std::sqrt(27 * (1 - 2 / radius)) / radius);
        VERIFY_NEAR(edge + 0.5 - image.width() / 2.0, std::tan(angle) / length(eye.up) * image.height() / 2,
                    1);
        QVERIFY(qGray(image.pixel((image.width() / 2 + edge) / 2, image.height() / 2)) < 3);
    }
};

QTEST_MAIN(ColliderTest)
#include "collider_test.moc"
