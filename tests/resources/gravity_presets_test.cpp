#include "core/engine/simulation.h"
#include "tests/resources/promises.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double kiloparsec = 3.0856775814913673e19, megayear = 1e6 * si::year;

/// With the same masses in fewer stars. The two centres are in rows 0 and 2501.
Scene sparseGalaxies() {
    return load("preset:galaxy-collision", {"entries.1.count=2500", "entries.1.mass=4e6 Msun",
                                            "entries.3.count=2500", "entries.3.mass=4e6 Msun"});
}

constexpr double roundOfEight = 6.32591398;

Scene changedEight(std::size_t body, double mass) {
    return promising("figure-eight",
                     "0.1% and the pattern lasts ten rounds; by 1%, and it breaks up within eight",
                     {QString("particles.%1.mass=%2").arg(body).arg(mass)});
}

/// On the true figure, no two bodies come nearer than 0.69.
bool keepsItsPattern(const Scene& scene, double rounds) {
    for (Outcome now = run(scene, 0); now.totals.time < rounds * roundOfEight; now = run(now.scene, 25))
        for (std::size_t i = 0; i < 3; ++i)
            if (gapsAround(now.particles(), i)[0] < 0.35)
                return false;
    return true;
}

double medianRadius(const Particles& stars) {
    std::vector<double> radii;
    for (std::size_t i = 0; i < stars.size(); ++i)
        radii.push_back(length(vectorAt(stars.position, i)));
    std::ranges::sort(radii);
    return radii[radii.size() / 2];
}

/// GM/c² of the black hole. Its scene is in isotropic coordinates.
constexpr double holeLength = 14766.25;

double arealRadius(const Vec3& position) {
    return length(position) * std::pow(1 + holeLength / (2 * length(position)), 2);
}

} // namespace

class GravityPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void figureEightCloses() {
        const Scene scene = promising("figure-eight", "6.3259");
        VERIFY_NEAR(distance(runUntil(scene, roundOfEight)[0].position, scene.present.particles[0].position),
                    0, 2e-7);
        // After a third of the round, each has taken the place of the one that it chases.
        const Outcome third = runUntil(scene, roundOfEight / 3);
        for (std::size_t i = 0; i < 3; ++i)
            VERIFY_NEAR(distance(third[i].position, scene.present.particles[(i + 2) % 3].position), 0, 2e-7);
    }

    void theFigureEightIsAsDelicateAsItSays() {
        for (std::size_t body = 0; body < 3; ++body)
            for (const double sign : {1, -1}) {
                QVERIFY(keepsItsPattern(changedEight(body, 1 + sign * 0.001), 10));
                QVERIFY(!keepsItsPattern(changedEight(body, 1 + sign * 0.01), 8));
            }
    }

    void theBrokenEightGetsThroughItsNearMisses() {
        VERIFY_NEAR(runUntil(changedEight(2, 0.99), 100 * roundOfEight).relativeDrift, 0, 1e-3);
    }

    void pythagoreanThrowsOutTheLightest() {
        const Outcome end = runUntil(promising("pythagorean", "71°"), 100);
        QVERIFY(length(end[0].position) > 50);
        VERIFY_NEAR(std::atan2(end[0].position[1], end[0].position[0]) * 180 / std::numbers::pi, 71, 0.5);
    }

    void thePythagoreanDanceEndsNearSixty() {
        const Scene scene = promising("pythagorean", "near t = 60");
        QVERIFY(length(runUntil(scene, 58)[0].position) < 5);
        QVERIFY(length(runUntil(scene, 63)[0].position) > 5);
    }

    void aFixedStepFailsAtThePythagoreanNearMisses() {
        VERIFY_NEAR(runUntil(promising("pythagorean", "shortens its steps"), 70).relativeDrift, 0, 1e-8);
        for (const QString type : {"leapfrog", "rk4", "yoshida4"})
            QVERIFY(runUntil(promising("pythagorean", "watch the drift", {"integrator.type=" + type}), 70)
                        .relativeDrift > 0.01);
    }

    void earthReturnsAfterAYear() {
        const Scene scene = promising("solar-system", "365.3 days");
        const auto longitude = [](const Particles& all) {
            return std::atan2(all.position[1][3] - all.position[1][0],
                              all.position[0][3] - all.position[0][0]);
        };
        // The almanac gives the Sun a longitude of 280.4° at noon on 1 January 2000.
        VERIFY_NEAR(longitude(scene.present.particles) / degree, 280.4 - 180, 0.05);
        VERIFY_CLOSE(scene.present.particles.mass[3], 5.9722e24 + 7.346e22, 1e-4);
        const double past =
            longitude(runUntil(scene, 365.3 * si::day).particles()) - longitude(scene.present.particles);
        VERIFY_NEAR(past / (2 * std::numbers::pi) * 365.3, 0, 0.05);
    }

    void aHeavyJupiterUpsetsSaturn() {
        const auto nearestAndFarthest = [](const QString& mass) {
            Outcome now = run(promising("solar-system", "a hundred times its mass",
                                        {"particles.5.mass=" + mass, "integrator.dt=10 d"}),
                              0);
            std::vector<double> radii;
            for (int year = 1; year <= 100; ++year) {
                now = runUntil(now.scene, year * si::year);
                radii.push_back(distance(now[6].position, now[0].position) / si::astronomicalUnit);
            }
            return std::ranges::max(radii) - std::ranges::min(radii);
        };
        // Saturn's own ellipse reaches from 9.0 au to 10.1 au.
        VERIFY_NEAR(nearestAndFarthest("0.0009547916 Msun"), 1.1, 0.1);
        QVERIFY(nearestAndFarthest("0.09547916 Msun") > 3);
    }

    void clusterStaysInVirialBalance() {
        const Scene scene = promising("cluster", "0.5");
        const Outcome end = run(scene, 2000);
        VERIFY_NEAR(end.totals.kinetic / -end.totals.potential, 0.5, 0.03);
        VERIFY_CLOSE(medianRadius(end.particles()), medianRadius(scene.present.particles), 0.1);
    }

    void mostOfTheClusterStaysBoundWithHalfOfG() {
        Scene scene = promising("cluster", "three stars in four");
        const double g = si::gravitationalConstant / 2;
        scene.settings.constants.set("G", g);
        const Outcome end = runUntil(scene, 1e7 * si::year);
        const Particles& stars = end.particles();
        QVERIFY(medianRadius(stars) > 2 * medianRadius(scene.present.particles));
        // Those that leave hold nobody back, so they are taken away until the rest bind one another.
        std::vector<std::size_t> bound(stars.size()), before;
        std::iota(bound.begin(), bound.end(), 0);
        while (bound != before) {
            before = bound;
            Vec3 drift{};
            for (const std::size_t i : before)
                drift += end.velocity(i) / static_cast<double>(before.size());
            std::erase_if(bound, [&](std::size_t i) {
                double energy = squaredLength(end.velocity(i) - drift) / 2;
                for (const std::size_t j : before)
                    if (j != i)
                        energy -= g * stars.mass[j] /
                                  distance(vectorAt(stars.position, i), vectorAt(stars.position, j));
                return energy >= 0;
            });
        }
        VERIFY_NEAR(static_cast<double>(bound.size()) / 1000, 0.75, 0.05);
    }

    void theTreeSumsTheGalaxies() {
        const Scene scene = promising("galaxy-collision", "49,999 stars");
        QCOMPARE(scene.present.particles.size(), 100'000);
        Simulation simulation(scene.settings, scene.present, registry());
        simulation.advance(1);
        QCOMPARE(simulation.solverMethod(), "tree");
    }

    void galaxiesPassClosestAndDrawOutTailsAndABridge() {
        Outcome now = run(sparseGalaxies(), 0);
        VERIFY_CONTAINS(now.scene.settings.about.text("notes"), "12 kpc after about 200 Myr");
        const auto apartAt = [&](double megayears) {
            now = runUntil(now.scene, megayears * megayear);
            return distance(now[0].position, now[2501].position) / kiloparsec;
        };
        const double before = apartAt(185), closest = apartAt(200), after = apartAt(215);
        VERIFY_NEAR(closest, 12, 0.2);
        QVERIFY(before > closest);
        QVERIFY(after > closest);

        const double apart = apartAt(450) * kiloparsec;
        VERIFY_NEAR(now.relativeDrift, 0, 1e-3);
        // The discs began with a radius of 9 kpc. A bridge lies between the centres, and a tail beyond one.
        int bridge = 0;
        std::array<int, 2> tails{};
        for (std::size_t i = 0; i < now.particles().size(); ++i) {
            const double first = distance(now[i].position, now[0].position),
                         second = distance(now[i].position, now[2501].position);
            if (std::min(first, second) > 12 * kiloparsec)
                ++(std::max(first, second) < apart ? bridge : tails[first < second ? 0 : 1]);
        }
        QVERIFY(bridge > 50);
        QVERIFY(tails[0] > 50);
        QVERIFY(tails[1] > 50);
    }

    void lightCirclesOnThePhotonSphere() {
        const Scene scene = promising("black-hole", "44.3 km, once in 1.608 ms");
        const Outcome end = runUntil(scene, 3 * 1.608e-3);
        const double r = length(end[0].position), scale = 14766.25;
        VERIFY_NEAR(r * std::pow(1 + scale / (2 * r), 2), 44.3e3, 50);
        VERIFY_NEAR(distance(end[0].position, scene.present.particles[0].position), 0, 0.006 * r);
        QVERIFY(!runUntil(scene, 12 * 1.608e-3).particles().indexOf(1));
        VERIFY_CLOSE(length(end[1].position), length(scene.present.particles[1].position), 1e-6);
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "89%");
        VERIFY_NEAR(end[1].properTime / end.totals.time, 0.89, 0.005);
    }

    void theHoleSwallowsLightWithinItsShadow() {
        const auto swallows = [](const QString& words, double from, double aim) {
            const Scene scene = promising("black-hole", words,
                                          {"processes=[]", "world.boundary=open",
                                           QString("particles=[{'species': 'gamma', 'position': [%1, %2, 0], "
                                                   "'momentum': ['1 MeV/c', 0, 0]}]")
                                               .arg(-from)
                                               .arg(aim)});
            return runUntil(scene, from / si::lightSpeed + 0.005).count(EventType::Capture) == 1;
        };
        QVERIFY(swallows("within 76.7 km", 1e9, 76.65e3));
        QVERIFY(!swallows("within 76.7 km", 1e9, 76.75e3));
        QCOMPARE(load("preset:black-hole").settings.processes[0].values.vector("position")[0], -420e3);
        QVERIFY(swallows("is 71.6 km", 420e3, 71.55e3));
        QVERIFY(!swallows("is 71.6 km", 420e3, 71.65e3));
    }

    void theRosetteTurnsAsSchwarzschildsOrbitDoes() {
        Scene scene = promising("black-hole", "Mercury's precession", {"processes=[]"});
        scene.present.particles.keep(std::array<std::size_t, 1>{2});
        Outcome now = run(scene, 0);
        // It starts at its farthest, and is followed to its nearest.
        const double farthest = arealRadius(now[0].position);
        double angle = 0;
        for (Outcome next = run(now.scene, 1); length(next[0].position) < length(now[0].position);
             next = run(now.scene, 1)) {
            angle += std::asin(length(cross(now[0].position, next[0].position)) /
                               (length(now[0].position) * length(next[0].position)));
            now = next;
        }
        // Darwin's 2√(p/(p − 6 + 2e)) K(k), with k² = 4e/(p − 6 + 2e) and p in units of GM/c².
        const double nearest = arealRadius(now[0].position);
        const double e = (farthest - nearest) / (farthest + nearest), p = nearest * (1 + e) / holeLength;
        VERIFY_NEAR(angle,
                    2 * std::sqrt(p / (p - 6 + 2 * e)) *
                        std::comp_ellint_1(std::sqrt(4 * e / (p - 6 + 2 * e))),
                    0.02);
        QVERIFY(angle > 200 * degree);
    }
};

QTEST_GUILESS_MAIN(GravityPresetsTest)
#include "gravity_presets_test.moc"
