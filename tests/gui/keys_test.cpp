#include "core/io/scene/presets.h"
#include "tests/support/user.h"

#include <QMenuBar>
#include <QTextBrowser>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

bool shows(User& user, const QString& layer) {
    return std::ranges::find(user.document().settings().layers, layer, &Component::type)
        ->values.flag("visible");
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playStepResetAndSpeed() {
        User user("preset:orbit");
        user.press(Qt::Key_Period);
        QCOMPARE(user.document().scene().present.clock.step, 1);
        for (const auto& [key, speed] :
             {std::pair(Qt::Key_1, 0.5), {Qt::Key_2, 1}, {Qt::Key_3, 2}, {Qt::Key_4, 4}}) {
            user.press(key);
            QCOMPARE(user.player().speed(), speed);
        }
        user.press(Qt::Key_Space);
        QTRY_VERIFY(user.document().scene().present.clock.step > 10);
        user.press(Qt::Key_R);
        QVERIFY(!user.player().playing() && user.document().scene().atStart());
    }

    void layersToggle() {
        User user("preset:orbit");
        const QMap<Qt::Key, QString> layers{
            {Qt::Key_E, "field-arrows"}, {Qt::Key_F, "force-arrows"}, {Qt::Key_V, "velocity-arrows"},
            {Qt::Key_T, "trails"},       {Qt::Key_G, "grid"},         {Qt::Key_B, "glow"},
            {Qt::Key_O, "hud"},          {Qt::Key_I, "hover-probe"}};
        for (const Qt::Key key : layers.keys()) {
            const bool before = shows(user, layers[key]);
            user.press(key);
            QCOMPARE(shows(user, layers[key]), !before);
        }
    }

    void propertiesStepOnTheSelectionOrTheNextParticle() {
        User user("preset:orbit");
        user.press(Qt::Key_W);
        QCOMPARE(user.document().settings().placement.number("charge"), 6e-6);
        user.press(Qt::Key_Q);
        user.press(Qt::Key_N);
        user.press(Qt::Key_N);
        QVERIFY(user.document().selection() == Selection{2});
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_S, Qt::Key_X})
            user.press(key);
        VERIFY_CLOSE(user.particles()[1].charge, -4e-6, 1e-12);
        QCOMPARE(user.particles()[1].mass, 0.025);
        QCOMPARE(user.particles()[1].radius, 0.175);
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_A, Qt::Key_Z, Qt::Key_P})
            user.press(key);
        VERIFY_CLOSE(user.particles()[1].charge, -5e-6, 1e-12);
        QCOMPARE(user.particles()[1].mass, 0.02);
        QCOMPARE(user.particles()[1].radius, 0.14);
        QVERIFY(user.particles()[1].fixed);
        user.press(Qt::Key_Escape);
        QVERIFY(user.document().selection().empty());
    }

    void stepsFollowTheScaleOfTheScene() {
        User user("preset:cyclotron");
        user.press(Qt::Key_N);
        user.press(Qt::Key_W);
        VERIFY_CLOSE(user.particles()[0].charge, 2 * 1.602176634e-19, 1e-15);
    }

    void plusAndMinusAddAndRemoveAtRandom() {
        User user("preset:sandbox");
        user.press(Qt::Key_Plus);
        QCOMPARE(user.particles().size(), 14);
        for (int turn = 0; turn < 3; ++turn)
            user.press(Qt::Key_Minus);
        QVERIFY(user.particles().size() == 2 && user.particles()[0].fixed && user.particles()[1].fixed);
    }

    void theCameraHasKeys() {
        User user("preset:orbit");
        const double pixel = user.pixel();
        user.press(Qt::Key_Right);
        VERIFY_CLOSE(user.viewport().frame().target[0], 30 * pixel, 1e-12);
        user.press(Qt::Key_PageUp);
        VERIFY_CLOSE(user.pixel(), pixel / 1.25, 1e-12);
        user.press(Qt::Key_PageDown);
        VERIFY_CLOSE(user.pixel(), pixel, 1e-12);
    }

    void controlAndADigitOpenAPreset() {
        User user;
        for (int number = 1; number <= 10; ++number) {
            user.press(QKeySequence(QString("Ctrl+%1").arg(number % 10)));
            QCOMPARE(user.document().settings().about.text("title"), presets()[number - 1].title);
        }
    }

    void theQuestionMarkListsTheKeys() {
        User user;
        user.press(Qt::Key_Question);
        VERIFY_CONTAINS(user.find("key-table")->findChild<QTextBrowser*>()->toPlainText(),
                        "Reset to the Start");
    }

    void noKeyIsTakenTwiceAndEveryControlHasAName() {
        User user("preset:capacitor");
        QSet<QKeySequence> taken;
        for (const QAction* action : user.window().actions())
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        for (const QWidget* widget : user.window().findChildren<QWidget*>())
            if (widget->isVisible() && (widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                                        widget->inherits("QSlider") || widget->inherits("QAbstractButton")))
                QVERIFY2(!widget->accessibleName().isEmpty() ||
                             !widget->property("text").toString().isEmpty() ||
                             widget->objectName().startsWith("qt_"),
                         qPrintable(widget->metaObject()->className() + widget->objectName()));
    }
};

QTEST_MAIN(KeysTest)
#include "keys_test.moc"
