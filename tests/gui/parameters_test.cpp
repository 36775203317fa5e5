#include "core/api/force.h"
#include "tests/support/user.h"
#include "ui/sweep/knobs.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene flatScene(const QString& rest) {
    return unitless("{'world': {'dimensions': 2}, 'view': {'camera': {'height': 10}}, " + rest + "}");
}

/// The first particle stops in the slab, and leaves 2 J there.
Scene slabScene() {
    return flatScene("'processes': [{'type': 'slab', 'stopping_power': 4}], 'particles': ["
                     "{'position': [-1, 1], 'velocity': [2, 0]}, {'position': [-3, -3]}]");
}

Values shapeOf(User& user) {
    return user.document().settings().processes[0].values.record("shape");
}

/// A force with the kinds of parameter that no example has. It cannot be made without its file.
void addMapped(User& user) {
    using namespace parameter;
    const Parameters parameters{
        file({"map", "Map"}), file({"mask", "Mask"}),
        record({"coil", "Coil"}, {withSlider(number({"gain", "Gain"}, dimension::none, 1)),
                                  withHandle(vector({"place", "Place"}, dimension::length))}),
        list({"points", "Points"}, vector({}, dimension::length, {1, 2, 0}))};
    const auto create = [](const Values& values, const Context& context) {
        context.world().file(values.text("map"));
        return std::make_unique<Force>();
    };
    user.workspace().registry.add({{{"mapped", "Mapped", "For tests.", parameters}, Family::Force, create}});
    Q_EMIT user.workspace().pluginsChanged();
    user.choose("add-mapped");
}

Values mapped(User& user) {
    return user.document().settings().forces.last().values;
}

} // namespace

class ParametersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShapeIsTypedAndKeepsItsPlaceAndScaleAsAnotherType() {
        User user(slabScene(), {"slab"});
        user.type("shape/position.x", "2 m");
        user.type("shape/size.x", "3 m");
        QCOMPARE(shapeOf(user).vector("size"), Vec3({3, 4, 4}));
        user.pick("shape/type", "Sphere");
        QCOMPARE(shapeOf(user).vector("position"), Vec3({2, 0, 0}));
        QCOMPARE(shapeOf(user).number("radius"), 1.5);
        user.type("shape/radius", "50 cm");
        QCOMPARE(shapeOf(user).number("radius"), 0.5);
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QCOMPARE(user.find<QComboBox>("shape/type")->currentText(), "Box");
        QCOMPARE(user.find<QLineEdit>("shape/size.x")->text(), "3 m");
    }

    void aShapeIsMovedAndSizedInTheView() {
        User user(slabScene(), {"slab"});
        user.drag({0, 0, 0}, {2, -1, 0});
        VERIFY_NEAR(distance(shapeOf(user).vector("position"), {2, -1, 0}), 0, 2 * user.pixel());
        user.drag({2.5, -1, 0}, {3.5, -1, 0});
        VERIFY_NEAR(distance(shapeOf(user).vector("size"), {3, 4, 4}), 0, 4 * user.pixel());
        QCOMPARE(user.document().undoStack().undoText(), "Resize the Slab");
        user.press(QKeySequence::Undo);
        QCOMPARE(shapeOf(user).vector("size"), Vec3({1, 4, 4}));
    }

    void inSpaceTheTopOfAShapeIsDraggedUpwards() {
        User user(slabScene(), {"slab"});
        user.choose("three-d");
        user.drag({0, 0, 2}, {0, 0, 3});
        VERIFY_NEAR(distance(shapeOf(user).vector("size"), {1, 4, 6}), 0, 4 * user.pixel());
    }

    void aSweepCanVaryTheNumbersOfAShape() {
        User user(slabScene(), {"slab"});
        const QList<Knob> knobs = knobsOf(user.document().scene(), {}, user.workspace().registry);
        const auto height = std::ranges::find(knobs, "processes.0.shape.size.1", &Knob::path);
        QVERIFY(height != knobs.end());
        QCOMPARE(height->value, 4);
    }

    void aFileComesIntoTheSceneWithItsNameAsOneUndoEntry() {
        const QTemporaryDir folder, other;
        writeFile(folder.filePath("field.csv"), "one");
        writeFile(other.filePath("field.csv"), "two");
        User user(flatScene("'particles': [{}]"), {"centre-marker"});
        addMapped(user);
        VERIFY_CONTAINS(user.notice(), "needs a file");
        user.willPickFile(folder.filePath("field.csv"));
        user.click(user.find("map-button"));
        QCOMPARE(mapped(user).text("map"), "field.csv");
        QCOMPARE(user.notice(), "");
        user.willPickFile(other.filePath("field.csv"));
        user.click(user.find("mask-button"));
        QCOMPARE(mapped(user).text("mask"), "field 2.csv");
        QCOMPARE(user.document().settings().files.values(), QByteArrayList({"two", "one"}));
        user.press(QKeySequence::Undo);
        QCOMPARE(mapped(user).text("mask"), "");
        QCOMPARE(user.document().settings().files.keys(), QStringList{"field.csv"});
    }

    void aRecordHasItsSliderAndItsHandleAndAListItsRows() {
        User user(flatScene("'particles': [{'position': [-3, -3]}]"));
        addMapped(user);
        auto* slider = user.find<QSlider>("coil/gain-slider");
        const int entries = user.document().undoStack().count();
        QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
        for (const int pixels : {20, 40})
            QTest::mouseMove(slider, slider->rect().center() + QPoint(pixels, 0));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, slider->rect().center() + QPoint(40, 0));
        user.settle();
        QVERIFY(mapped(user).record("coil").number("gain") > 2);
        QCOMPARE(user.document().undoStack().count(), entries + 1);
        user.drag({0, 0, 0}, {1, 1, 0});
        VERIFY_NEAR(distance(mapped(user).record("coil").vector("place"), {1, 1, 0}), 0, 2 * user.pixel());

        for (int row = 0; row < 4; ++row)
            user.click(user.find("points/add-row"));
        user.type("points/row.y", "5");
        QCOMPARE(toVec3(mapped(user)["points"][2]), Vec3({1, 2, 0}));
        QCOMPARE(toVec3(mapped(user)["points"][3]), Vec3({1, 5, 0}));
    }

    void anAddedColumnIsShownEditedAndSorted() {
        User user(slabScene(), {"slab"});
        user.playUntil(1.5);
        user.clickAt({-3, -3, 0});
        user.type("selection/deposited", "5 J");
        QCOMPARE(user.particles().column("deposited")[1], 5);
        user.choose("duplicate");
        QCOMPARE(user.particles().column("deposited")[2], 5);
        user.viewport().setFocus();
        user.press(QKeySequence::SelectAll);
        QCOMPARE(user.find<QLineEdit>("selection/deposited")->placeholderText(), "mixed");

        auto* table = user.find<QTableView>("particle-table");
        const int last = table->model()->columnCount() - 1;
        QCOMPARE(table->model()->headerData(last, Qt::Horizontal), "Deposited");
        QCOMPARE(table->model()->index(0, last).data(), "2 J");
        table->sortByColumn(last, Qt::DescendingOrder);
        QCOMPARE(table->model()->index(0, last).data(), "5 J");
        user.document().replace(flatScene("'particles': [{}]"));
        user.settle();
        QCOMPARE(table->model()->columnCount(), last);
        QVERIFY(user.window().findChild<QLineEdit*>("deposited") == nullptr);
    }

    void aPluginsKindOfEventIsListedCountedAndMarked() {
        User user(slabScene(), {"slab"});
        user.showTab("Events");
        user.pick("event-type", "Stop");
        user.player().playUntilEvent();
        QTRY_VERIFY(!user.player().playing());
        user.settle();
        auto* rows = user.find<QTreeWidget>("event-rows");
        QTRY_COMPARE(rows->topLevelItemCount(), 1);
        VERIFY_CONTAINS(rows->topLevelItem(0)->text(1), "Stop");
        QCOMPARE(user.document().timeline().marks().last().type, eventTypeNamed("stop"));
        QCOMPARE(user.viewport().painter().primitives().glows.back().color & 0xffffff, 0xd9a441U);
        user.pick("event-type", "Merge");
        QTRY_COMPARE(rows->topLevelItemCount(), 0);
        user.showTab("Census");
        QCOMPARE(user.find<QTreeWidget>("census")->topLevelItem(2)->child(0)->text(0), "Stop");
    }

    void theEventFilterKeepsAllSixtyFourBits() {
        EventType late = EventType::Bounce;
        for (int number = 0; static_cast<int>(late) < 40; ++number)
            late = registerEventKind({QString("kind-%1").arg(number), "Late"});
        Scene scene = flatScene("'particles': [{}]");
        scene.events.append({.type = late, .in = {scene.present.particles[0]}});
        scene.present.ledger.events.add(late);
        User user(scene);
        user.showTab("Events");
        QTRY_COMPARE(user.find<QTreeWidget>("event-rows")->topLevelItemCount(), 1);
        user.pick("event-type", "Late");
        QTRY_COMPARE(user.find<QTreeWidget>("event-rows")->topLevelItemCount(), 1);
    }

    void aProbeReadsTheFieldOfAPluginsMagnet() {
        User user(flatScene("'forces': [{'type': 'magnetic-dipole'}]"), {"magnetic-dipole"});
        user.press(Qt::Key_F7);
        user.clickAt({2, 0, 0});
        VERIFY_CONTAINS(user.labels().join(' '), "B = ");
    }

    void aSceneWhosePluginsAreMissingCanStillBeWorkedOn() {
        User user(flatScene("'integrator': {'type': 'absent', 'dt': '1 ms'}, 'solver': {'type': 'absent'}, "
                            "'forces': [{'type': 'spring-bond'}], 'processes': [{'type': 'slab'}], "
                            "'particles': [{'velocity': [1, 0]}]"));
        VERIFY_CONTAINS(user.notice(), "cannot run until a plugin is loaded");
        user.clickAt({0, 0, 0});
        user.press(Qt::Key_Plus);
        user.choose("add-one");
        user.choose("add-uniform-field");
        user.press(Qt::Key_Space);
        QCOMPARE(user.particles().size(), 7U);
        QCOMPARE(user.document().settings().forces.size(), 2);
    }
};

QTEST_MAIN(ParametersTest)
#include "parameters_test.moc"
