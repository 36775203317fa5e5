#include "core/io/scene/presets.h"
#include "tests/support/user.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSliderActsAtOnceAndIsOneUndoEntry() {
        User user("preset:capacitor");
        auto* slider = user.find<QSlider>("voltage-slider");
        const QPoint middle = slider->rect().center();
        QTest::mousePress(slider, Qt::LeftButton, {}, middle);
        QTest::mouseMove(slider, middle + QPoint(20, 0));
        const double midway = user.document().settings().forces[0].values.number("voltage");
        QTest::mouseMove(slider, middle + QPoint(500, 0));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, middle + QPoint(500, 0));
        QVERIFY(midway > 20e3 && midway < 2e6);
        QCOMPARE(user.find<QLineEdit>("voltage")->text(), "2 MV");
        QCOMPARE(user.document().undoStack().count(), 1);
    }

    void displayUnitsAndADecimalComma() {
        QLocale::setDefault(QLocale("de_DE"));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        User user("preset:orbit");
        user.press(Qt::Key_N);
        user.type("selection/radius", "2,5 cm");
        QCOMPARE(user.particles()[0].radius, 0.025);
        user.unfold("World");
        user.pick("units", "Particle physics");
        QCOMPARE(user.find<QLineEdit>("selection/radius")->text(), "25 mm");
        user.type("selection/charge", "2,403e-19");
        QCOMPARE(user.find<QLineEdit>("selection/charge")->text(), "1,5 e");
    }

    void flatteningSaysSoAndCanBeTakenBack() {
        User user("preset:solar-system");
        const Particles before = user.particles();
        user.clickButton("three-d");
        QVERIFY(user.particles()[1].position[2] == 0 && user.notice().contains("flattened"));
        user.click(user.find("notice")->findChild<QPushButton*>());
        QVERIFY(user.particles() == before);
    }

    void aDiscCirclesTheHeaviestBodyByDefault() {
        User user("preset:new-gravity");
        user.choose("generate-disc");
        user.click(user.find("generator/count"));
        user.press(Qt::Key_Return);
        const Particle planet = user.particles()[user.particles().size() - 1];
        VERIFY_CLOSE(squaredLength(planet.momentum) * length(planet.position) / (planet.mass * planet.mass),
                     1.3271244e20, 1e-3);
    }

    void aGrowingDriftOffersARemedyThatWorks() {
        User user(load("preset:pythagorean", {"integrator.type=leapfrog"}));
        user.press(Qt::Key_4);
        user.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(user.notice().contains("drifted"), 30'000);
        user.click(user.find("notice")->findChild<QPushButton*>());
        QCOMPARE(user.document().settings().integrator.type, "auto");
        QTRY_VERIFY_WITH_TIMEOUT(user.document().scene().present.clock.time > 3, 30'000);
        QVERIFY(user.player().snapshot().relativeDrift < 1e-10 && user.notice().isEmpty());
    }

    void theSuggestedStepIsOneClickAway() {
        User user(load("preset:orbit", {"integrator.type=rk4", "integrator.dt=5"}));
        user.click(user.find("suggest"));
        VERIFY_NEAR(std::log10(2.65 / user.document().settings().integrator.values.number("dt")), 2.2, 0.5);
    }

    void aRunStopsAtTheTimeAskedFor() {
        User user("preset:orbit");
        user.willHandle([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "123.4 ms");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.choose("run-until");
        QTRY_VERIFY_WITH_TIMEOUT(!user.player().playing(), 30'000);
        QCOMPARE(user.document().scene().present.clock.time, 0.1234);
    }

    void resetOffersToKeepWhatWasPlacedOnTheWay() {
        User user("preset:orbit");
        user.press(Qt::Key_Period);
        user.press(Qt::Key_Plus);
        user.press(Qt::Key_R);
        QCOMPARE(user.particles().size(), 2);
        user.click(user.find("notice")->findChild<QPushButton*>());
        QVERIFY(user.particles().size() == 7 && user.document().scene().atStart());
    }

    void thePaceFollowsTheSceneUntilItIsSet() {
        User user(sceneFrom("{'forces': [{'type': 'uniform-field', 'B': [0, 0, 1]}], 'particles': "
                            "[{'charge': 1, 'velocity': [1, 0]}]}"));
        const auto step = [&user] { return stepOf(user.document().settings()); };
        const double first = step();
        user.type("B.z", "1e6");
        VERIFY_NEAR(std::log10(first / step()), 6, 0.7);
        user.press(QKeySequence::Undo);
        QCOMPARE(step(), first);

        user.type("dt", "3 ms");
        user.type("B.z", "1e3");
        QCOMPARE(step(), 3e-3);
        user.click(user.find("suggest"));
        VERIFY_NEAR(std::log10(first / step()), 3, 0.7);
    }

    void checkingARunTellsAGoodOneFromABadOne() {
        User user("preset:orbit");
        user.playUntil(1);
        user.choose("check-run");
        QTRY_VERIFY(user.notice().contains("holds to"));
        user.pick("integrators", "Euler");
        user.type("dt", "0.1");
        user.choose("check-run");
        QTRY_VERIFY(user.notice().contains("cannot be trusted"));
    }

    void validationComparesIntegratorsAndLeavesTheSceneAlone() {
        User user("preset:orbit");
        user.press(Qt::Key_Period);
        const Scene before = user.document().scene();
        user.press(Qt::Key_U);
        QCOMPARE(user.find<QComboBox>("validation/method")->currentText(), "Automatic");
        const auto* table = user.find("validation")->findChild<QTableWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(table->item(0, 0) != nullptr, 30'000);
        const auto error = [table](int integrator, int problem) {
            return table->item(integrator + 1, 2 * problem)->text().toDouble();
        };
        QVERIFY(error(0, 0) > 1e-3 && error(1, 0) < 1e-13);
        QVERIFY(error(0, 1) > error(1, 1) && error(1, 1) > 20 * error(2, 1));
        for (int problem = 0; problem < 3; ++problem) {
            VERIFY_NEAR(error(4, problem), 0, 1e-12);
            VERIFY_NEAR(table->item(0, 2 * problem)->text().toDouble(), 0, 1e-9);
        }

        user.pick("validation/problem", "Uniform field");
        user.pick("validation/method", "Euler");
        // Semi-implicit Euler is ahead by a·t·dt/2.
        QTRY_VERIFY_WITH_TIMEOUT(
            user.find<QLabel>("errors")->text().contains("At 3.2 s the particle is 80 mm"), 60'000);
        const auto* shown = user.find("validation")->findChild<Viewport*>();
        VERIFY_NEAR(distance(shown->painter().primitives().sprites.back().position, {6.8, -3, 0}), 0, 1e-12);
        user.press(Qt::Key_U);
        QVERIFY(QApplication::activeModalWidget() == nullptr && user.document().scene() == before);
    }

    void theGalleryShowsThumbnailsAndNotesAndOpensAPreset() {
        User user;
        user.clickButton("gallery");
        const auto* list = user.find<QListWidget>("gallery/presets");
        QCOMPARE(list->count(), presets().size());
        for (int row = 0; row < list->count(); ++row)
            QVERIFY(!list->item(row)->icon().pixmap(64).isNull());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        VERIFY_CONTAINS(user.find<QLabel>("preset-notes")->text(), "22.5 kV/m");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.document().settings().about.text("title"), "Dipole");
    }

    void theGalleryIsSearched() {
        User user;
        user.clickButton("gallery");
        user.click(user.find("gallery/preset-search"));
        QTest::keyClicks(user.find("gallery/preset-search"), "MUON");
        QVERIFY(user.find<QListWidget>("gallery/presets")->isRowHidden(0));
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.document().settings().about.text("title"), "Muon lifetime");
    }

    void commandSearchFindsAndRunsAnAction() {
        User user;
        user.press(Qt::CTRL | Qt::Key_K);
        QTest::keyClicks(user.find("command-search")->findChild<QLineEdit*>(), "theme LIG");
        const auto brightness = [&] { return user.viewport().capture().pixelColor(11, 17).lightness(); };
        QVERIFY(brightness() < 60);
        user.press(Qt::Key_Return);
        QTRY_VERIFY(brightness() > 200);
    }

    void presentationModeEnlargesTheSceneAndComesBack() {
        User user("preset:orbit");
        const auto* dock = user.window().findChild<QDockWidget*>("scene-dock");
        user.press(Qt::Key_F11);
        QVERIFY(!dock->isVisible());
        QTest::mouseClick(&user.viewport(), Qt::LeftButton, {}, user.pointOf({2, 0, 0}) * 1.6);
        QVERIFY(user.document().selection() == Selection{2});
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Escape);
        QVERIFY(dock->isVisible());
    }

    void theViewIsExportedAtAnySize() {
        const QTemporaryDir folder;
        User user("preset:dipole");
        user.willHandle([](QWidget* dialog) {
            for (const auto& [field, text] : {std::pair("width", "3000"), std::pair("height", "2080")}) {
                auto* edit = dialog->findChild<QLineEdit*>(field);
                edit->selectAll();
                QTest::keyClicks(edit, text);
                QTest::keyClick(edit, Qt::Key_Return);
            }
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        user.willPickFile(folder.filePath("figure"));
        user.choose("export-image");
        const QImage image(folder.filePath("figure.png"));
        QCOMPARE(image.size(), QSize(3000, 2080));
        // 200 pixels to the metre, with the positive charge 2 m left of the middle.
        QVERIFY(image.pixelColor(1082, 1022).red() > 200 && image.pixelColor(1882, 1022).blue() > 200);
        // Over a patch, since a label or a line may lie on any one pixel.
        const auto redAround = [&image](int x, int y) {
            const QImage patch = image.copy(x - 100, y - 100, 200, 200);
            return patch.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).red();
        };
        QVERIFY(redAround(1000, 900) > redAround(2000, 900) + 30);
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
