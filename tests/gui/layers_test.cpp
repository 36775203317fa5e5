#include "tests/support/user.h"

#include <QSignalSpy>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A pinned dipole in a box, and a neutral ball that moves along y = −3; no layer is showing.
Scene stage(const QStringList& overrides = {}) {
    QFETCH_GLOBAL(const int, dimensions);
    Scene scene = sceneFrom(
        "{'world': {'boundary': 'periodic', 'images': 'nearest', 'size': [12, 8, 8]}, "
        "'forces': [{'type': 'coulomb'}],"
        " 'integrator': {'dt': 1e-3}, 'view': {'camera': {'height': 12, 'elevation': 60}}, 'particles': ["
        "{'position': [-2, 0], 'charge': '5 uC', 'radius': 0.3, 'fixed': true}, "
        "{'position': [2, 0], 'charge': '-5 uC', 'radius': 0.3, 'fixed': true},"
        " {'position': [3, -3], 'velocity': [5, 0], 'radius': 0.2}]}",
        QStringList{"world.dimensions=" + QString::number(dimensions)} + overrides);
    for (Component& layer : scene.settings.layers)
        layer.values.set("visible", false);
    return scene;
}

/// What a layer adds to the picture.
class Ink {
public:
    Ink(User& user, const QString& layer) : user_(user), without_(user.viewport().capture()) {
        user.choose("layer-" + layer);
    }

    /// The pixel within `reach` of a position that has changed the most, or an invalid colour if none has.
    QColor at(const Vec3& position, int reach = 3) {
        return within(QRect(user_.pointOf(position), QSize(1, 1)).adjusted(-reach, -reach, reach, reach));
    }
    bool has(const Vec3& position, int reach = 3) { return at(position, reach).isValid(); }

    QColor within(const QRect& area) {
        const QImage with = user_.viewport().capture();
        QColor strongest;
        int most = 6;
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x) {
                const QColor now = with.pixelColor(x, y), before = without_.pixelColor(x, y);
                const int change = std::abs(now.red() - before.red()) +
                                   std::abs(now.green() - before.green()) +
                                   std::abs(now.blue() - before.blue());
                if (change > most)
                    std::tie(most, strongest) = std::pair(change, now);
            }
        return strongest;
    }

private:
    User& user_;
    QImage without_;
};

bool orange(const QColor& color) {
    return color.isValid() && color.red() > color.blue() + 10;
}

bool blue(const QColor& color) {
    return color.isValid() && color.blue() > color.red() + 20;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<int>("dimensions");
        QTest::newRow("2D") << 2;
        QTest::newRow("3D") << 3;
    }

    void particles() {
        User user(stage());
        Ink ink(user, "particles");
        QVERIFY(orange(ink.at({-2.15, 0.15, 0}, 1)) && blue(ink.at({1.85, 0.15, 0}, 1)) && !ink.has({}, 30));
        user.unfold("Particles");
        user.pick("particles/color_by", "Speed");
        QVERIFY(ink.at({3, -3, 0}, 1).green() > 150 && blue(ink.at({-2.15, 0.15, 0}, 1)));
        QVERIFY(
            user.labels().contains("Speed") &&
            ink.within({user.viewport().rect().bottomRight() - QPoint(120, 36), QSize(80, 10)}).isValid());
    }

    void aCrowdIsDrawnAsPoints() {
        User user(stage({"forces=[]", "particles=[{'generator': 'gas', 'count': 5000, 'size': [2, 2, 0.1], "
                                      "'position': [3, 1], 'charge': 1}]"}));
        Ink ink(user, "particles");
        QVERIFY(orange(ink.at({3, 1, 0})) && !ink.has({3, -1, 0}, 10) && !ink.has({-3, 1, 0}, 10));
    }

    void gridAndBox() {
        User user(stage({"view.grid_spacing=2"}));
        Ink box(user, "box");
        const double top = user.viewport().camera().flat() ? 0 : -4;
        QVERIFY(box.has({6, 1, top}) && box.has({-1, 4, top}) && !box.has({1, 1, 0}));
        Ink grid(user, "grid");
        QVERIFY(grid.has({2, 1, 0}, 1) && grid.has({1, -2, 0}, 1) && !grid.has({1, 1, 0}, 8));
    }

    void glow() {
        User user(stage());
        Ink ink(user, "glow");
        QVERIFY(orange(ink.at({-2.4, 0, 0})) && blue(ink.at({2.4, 0, 0})) && !ink.has({3, -3, 0}, 15) &&
                !ink.has({}));
    }

    void trailsFadeAndBreakAtTheSeam() {
        User user(stage());
        user.playUntil(1);
        Ink ink(user, "trails");
        QVERIFY(ink.has({5, -3, 0}) && ink.has({-5, -3, 0}) && !ink.has({0, -3, 0}) && !ink.has({5, 3, 0}));
        QVERIFY(ink.at({-4.3, -3, 0}).lightness() > ink.at({3.3, -3, 0}).lightness() + 30);
    }

    void trailsOutliveTheirParticleAndAKeptRunStays() {
        User user(stage({"world.boundary=absorb"}));
        user.playUntil(0.8);
        QCOMPARE(user.particles().size(), 2);
        Ink ink(user, "trails");
        QVERIFY(ink.has({5, -3, 0}));
        user.press(Qt::Key_K);
        user.press(Qt::Key_R);
        QVERIFY(ink.has({5, -3, 0}));
        user.choose("forget-run");
        QVERIFY(!ink.has({5, -3, 0}));
    }

    void velocityAndForceArrows() {
        User user(stage());
        Ink velocity(user, "velocity-arrows");
        QVERIFY(velocity.has({3.7, -3, 0}) && !velocity.has({2.3, -3, 0}) && user.labels().contains("5 m/s"));
        Ink force(user, "force-arrows");
        QVERIFY(force.has({-1.5, 0, 0}) && force.has({1.5, 0, 0}) && !force.has({-2.5, 0, 0}));
    }

    void forceArrowsAreFreshAfterUndoWhilePaused() {
        User user(stage());
        Ink force(user, "force-arrows");
        user.choose("layer-particles");
        user.drag({2, 0, 0}, {-2, 3, 0});
        QVERIFY(force.has({-2, 0.52, 0}, 1) && !force.has({-1.4, 0, 0}, 1));
        user.press(QKeySequence::Undo);
        QVERIFY(!force.has({-2, 0.52, 0}, 1) && force.has({-1.4, 0, 0}, 1));
    }

    void fieldArrowsInBothModes() {
        User user(
            stage({"view.grid_spacing=1",
                   "forces.0={'type': 'field-region', 'E': [100, 0], 'position': [2, 0], 'size': [4, 4, 4]}",
                   "view.layers=[{'type': 'field-arrows', 'spacing': 1, 'scale': 400}]"}));
        Ink ink(user, "field-arrows");
        QVERIFY(ink.has({1.25, 0.5, 0}, 1) && !ink.has({1.5, 0.9, 0}, 1) && !ink.has({-2.5, 0.5, 0}, 20));
        QVERIFY(user.viewport().painter().primitives().arrows[0].to[0] >
                user.viewport().painter().primitives().arrows[0].from[0]);
        user.press(Qt::Key_M);
        QVERIFY(ink.has({1.5, 0.5, 0}, 1) && !ink.has({1.25, 0.5, 0}, 1) &&
                user.labels().contains("400 V/m"));
    }

    void fieldLinesLeaveAChargeRadially() {
        User user(stage({"world.boundary=open", "particles.1.charge=0",
                         "view.layers=[{'type': 'field-lines', 'lines': 2}]"}));
        Ink ink(user, "field-lines");
        const std::vector<LinePoint> points = user.viewport().painter().primitives().lines;
        QCOMPARE(std::ranges::count(points, 0.0F, &LinePoint::width),
                 user.viewport().camera().flat() ? 2 : 4);
        const Vec3 first = points[0].position, out{(first[0] + 2) / 0.3, first[1] / 0.3, first[2] / 0.3};
        QVERIFY(ink.has({3 * out[0] - 2, 3 * out[1], 3 * out[2]}, 1) && !ink.has({5, -0.4, 0}, 1));
    }

    /// Along a line of a dipole, the cosines of its angles at the two charges differ by a constant.
    void fieldLinesFollowTheDipoleAndFillARegion() {
        User user(stage({"world.boundary=open"}));
        user.choose("layer-field-lines");
        double invariant = 0;
        for (const LinePoint& point : user.viewport().painter().primitives().lines) {
            const double plus = distance(point.position, {-2, 0, 0}),
                         minus = distance(point.position, {2, 0, 0});
            const double here = (point.position[0] + 2) / plus - (point.position[0] - 2) / minus;
            invariant = point.width == 0 ? here : invariant;
            if (std::min(plus, minus) > 0.29)
                VERIFY_NEAR(here, invariant, 0.02);
        }
        User other(stage({"forces.0={'type': 'field-region', 'E': [0, -2500], 'size': [6, 4, 4]}"}));
        Ink ink(other, "field-lines");
        QVERIFY(ink.has({0, 1, 0}, 25) && !ink.has({-5, 0, 0}, 25));
    }

    void equipotentialsAreCirclesWithTheirVolts() {
        User user(stage({"world.boundary=open", "particles.1.charge=0",
                         "view.layers=[{'type': 'equipotentials', 'step': 15000}]"}));
        Ink ink(user, "equipotentials");
        const double radius = 8.9875517862e9 * 5e-6 / 15000;
        QVERIFY(orange(ink.at({-2, radius, 0}, 1)) && orange(ink.at({-2 + radius / 2, 0, 0}, 1)) &&
                !ink.has({-2 + radius * 1.3, 0, 0}));
        QVERIFY(user.labels().contains("15 kV"));
    }

    void potentialMapAndItsSlice() {
        User user(stage());
        Ink ink(user, "potential-map");
        QVERIFY(orange(ink.at({-2, 1, 0})) && blue(ink.at({2, 1, 0})) && !ink.has({0, 2, 0}, 0) &&
                !ink.has({2, 5, 0}));
        if (user.viewport().camera().flat())
            return;
        user.unfold("Potential map");
        user.pick("potential-map/plane", "yz");
        user.type("potential-map/offset", "2.5");
        QVERIFY(blue(ink.at({2.5, 0, 1})) && !ink.has({-2, 1, 0}));
    }

    void probesAndTheHoverProbe() {
        User user(stage({"view.probes=[[0, 0]]", "view.rulers=[[-5, 3], [-2, 3]]"}));
        Ink probes(user, "probes");
        QVERIFY(probes.has({0.4, 0, 0}, 1) && !probes.has({-0.4, 0, 0}, 1) && probes.has({-4.5, 3, 0}, 1));
        VERIFY_CONTAINS(user.labels().join('|'), "E = 22.5 kV/m");
        Ink hover(user, "hover-probe");
        user.hover({-4, -1, 0});
        QVERIFY(hover.within({user.pointOf({-4, -1, 0}) + QPoint(20, 20), QSize(60, 40)}).isValid() &&
                !hover.has({-5, 0, 0}, 10));
        VERIFY_CONTAINS(user.labels().join('|'), "to particle 1");
    }

    void hud() {
        User user(stage());
        Ink ink(user, "hud");
        QVERIFY(ink.within({14, 14, 80, 100}).isValid() && !ink.has({}, 60));
        VERIFY_CONTAINS(user.labels().join('|'), "Kinetic 12.5 J");
    }

    void fieldsAreSummedOnlyWhenTheyChange() {
        User user(stage());
        user.choose("layer-equipotentials");
        const QSignalSpy drawn(&user.viewport().painter().layers(), &LayerStack::fieldsDrawn);
        user.playUntil(0.5);
        QCOMPARE(drawn.size(), 0);
        user.press(Qt::Key_N);
        user.press(Qt::Key_W);
        QCOMPARE(drawn.size(), 1);
    }
};

QTEST_MAIN(LayersTest)
#include "layers_test.moc"
