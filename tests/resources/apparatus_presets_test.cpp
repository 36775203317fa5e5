// Unless a comment says otherwise, the expected values come from a separate method of moments in NumPy. It
// put a constant charge density on each of some hundreds of bands (for round parts on one axis) or thousands
// of flat panels, was refined until it settled, and had its paths integrated by SciPy's DOP853.

#include "core/engine/forces/field_sampler.h"
#include "tests/resources/promises.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double electronVolt = si::elementaryCharge;

Field::Value fieldAt(const Scene& scene, const Vec3& point) {
    return FieldSampler(scene.settings, scene.present, registry()).at(std::array{point})[0];
}

std::vector<Event> hitsOn(const Outcome& outcome, const QString& place) {
    std::vector<Event> hits;
    std::ranges::copy_if(outcome.events, std::back_inserter(hits),
                         [&](const Event& event) { return event.place == place; });
    return hits;
}

/// The masses, in u, that reach the filter's collector.
QSet<long> massesPassing(const Scene& scene) {
    QSet<long> masses;
    for (const Event& hit : hitsOn(runUntil(scene, 16e-6), "collector"))
        masses << std::lround(hit.in[0].mass / si::atomicMass);
    return masses;
}

/// How far behind the lens's centre an electron crosses the axis, if it sets out parallel to it.
double focusOf(const QString& words, const QString& voltage, double height) {
    const Scene scene = promising("einzel-lens", words,
                                  {"forces.1.voltage=" + voltage, "processes.0.width=0",
                                   QString("processes.0.position=[-0.095, %1]").arg(height)});
    const Event hit = hitsOn(runUntil(scene, 11e-9), "screen").at(0);
    return 0.04 + hit.position[0] - hit.position[1] * hit.in[0].momentum[0] / hit.in[0].momentum[1];
}

/// The distance from the axis of the ion that is farthest from it.
double widthOf(const Outcome& string) {
    double width = 0;
    for (std::size_t i = 0; i < string.particles().size(); ++i)
        width = std::max(width, std::hypot(string[i].position[1], string[i].position[2]));
    return width;
}

} // namespace

class ApparatusPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTubesSpotLiesBeyondThatOfIdealPlates() {
        const Scene scene = promising("crt", "31 mm", {"processes.0.width=0"});
        VERIFY_CLOSE(hitsOn(runUntil(scene, 10e-9), "screen").at(0).position[1], 31.11e-3, 2e-3);

        // Ideal plates give V·l·L/(2dU), where L reaches from their middle to the screen.
        const Values& plates = scene.settings.forces[0].values;
        const Vec3 size = plates.vector("size");
        VERIFY_CONTAINS(scene.settings.about.text("notes"), "24 mm");
        VERIFY_NEAR(plates.number("voltage") * size[0] * 0.18 / (2 * size[1] * 2000), 24e-3, 1e-6);
    }

    void theLensFocusesWithEitherSign() {
        VERIFY_CLOSE(focusOf("63 mm", "-700", 0.2e-3), 63.21e-3, 2e-3);
        VERIFY_CLOSE(focusOf("The outer rays cross sooner", "-700", 3e-3), 58.24e-3, 2e-3);
        VERIFY_CLOSE(focusOf("it still focuses", "700", 3e-3), 211e-3, 3e-3);
    }

    void theCageShieldsItsInside() {
        Scene scene = promising("faraday-cage", "118 V/m");
        VERIFY_NEAR(distance(fieldAt(scene, {}).vector, {0, -118, 0}), 0, 0.5);
        const Outcome end = runUntil(scene, 3);
        QCOMPARE(hitsOn(end, "lower plate").size(), 1);
        VERIFY_NEAR(distance(end[0].position, scene.present.particles[0].position), 0, 0.01);

        VERIFY_CONTAINS(scene.settings.about.text("notes"), "Switch off the three hoops");
        scene.settings.forces.resize(4);
        VERIFY_CLOSE(fieldAt(scene, {}).vector[1], -743.6, 2e-3);
    }

    void theRodConcentratesTheField() {
        const Scene scene = promising("lightning-rod", "213 kV/m");
        VERIFY_CLOSE(fieldAt(scene, {20, 4, 0}).vector[1], 9990, 1e-3);
        VERIFY_CLOSE(fieldAt(scene, {0, 4.02, 0}).vector[1], 176.1e3, 3e-3);
        VERIFY_CLOSE(fieldAt(scene, {0, 4.0001, 0}).vector[1], 212.6e3, 5e-3);
        const Scene sharper =
            promising("lightning-rod", "Halve the tip's radius", {"forces.3.shape.radius=0.1"});
        QVERIFY(fieldAt(sharper, {0, 3.9001, 0}).vector[1] > 1.5 * 213e3);
    }

    void theFilterHasTheFieldThatSetsItsBand() {
        // The rods' quadrupole term is 1.002 times that of hyperbolas. With it, the scan line leaves the
        // first stable region of Mathieu's equation at 26.9 u and 34.2 u.
        const Scene scene = promising("quadrupole-filter", "27 to 34 u");
        VERIFY_CLOSE(fieldAt(scene, {0, 0.2e-3, 0}).vector[1], -1.002 * 2 * (18 + 129) * 0.2e-3 / 16e-6,
                     2e-3);
        QCOMPARE(massesPassing(scene), QSet<long>{28});
    }

    void theFilterPassesOnlyItsBand() {
        // An unstable ion may last the length of the rods if it starts near the axis or at a lucky phase, so
        // these start off the axis, at the peak of the voltage.
        QStringList guns;
        for (int gun = 0; const int mass : {26, 33, 36})
            guns << QString("processes.%1={'type': 'gun', 'mass': '%2 u', 'charge': '1 e', 'voltage': 5, "
                            "'rate': 2e5, 'position': [-0.033, 3e-4, 3e-4]}")
                        .arg(gun++)
                        .arg(mass);
        QCOMPARE(massesPassing(promising("quadrupole-filter", "27 to 34 u", guns)), QSet<long>{33});
    }

    void withoutASteadyVoltageTheFilterStopsOnlyLightIons() {
        // Mathieu's q is 1.10 for water and 0.49 for argon, and the limit is 0.908.
        const Scene scene = promising(
            "quadrupole-filter", "argon passes too",
            {"forces.0.voltage=0", "forces.1.voltage=0", "forces.2.voltage=0", "forces.3.voltage=0"});
        QCOMPARE(massesPassing(scene), (QSet<long>{28, 40}));
    }

    void theReflectronBringsAllEnergiesTogether() {
        const std::vector<Event> hits =
            hitsOn(runUntil(promising("reflectron", "14.1 µs"), 15e-6), "detector");
        QCOMPARE(hits.size(), 3);
        // Those of 1000, 1100 and 900 eV.
        VERIFY_NEAR(hits[0].time, 14.0699e-6, 2e-9);
        VERIFY_NEAR(hits[1].time, 14.0749e-6, 2e-9);
        VERIFY_NEAR(hits[2].time, 14.0982e-6, 2e-9);
    }

    void theTrappedIonsFreezeIntoAString() {
        const Outcome end = runUntil(promising("linear-trap", "138 µm"), 300e-6);
        QCOMPARE(end.particles().size(), 5);
        std::vector<double> places(end.particles().size());
        for (std::size_t i = 0; i < places.size(); ++i)
            places[i] = end[i].position[0];
        std::ranges::sort(places);
        // Where the repulsion balances the axial field, whose frequency is 37.5 kHz.
        VERIFY_CLOSE(places[4] - places[0], 2 * 68.86e-6, 3e-3);
        VERIFY_CLOSE(places[3] - places[1], 2 * 32.52e-6, 3e-3);
        VERIFY_NEAR(widthOf(end), 0, 0.1e-6);
    }

    void aSqueezedStringBuckles() {
        // Five ions stay in line only while the radial frequency is 2.5 times the axial one. Here it is 1.7.
        const Outcome end = runUntil(
            promising("linear-trap", "0.2 V", {"forces.4.voltage=0.2", "forces.5.voltage=0.2"}), 200e-6);
        QCOMPARE(end.particles().size(), 5);
        QVERIFY(widthOf(end) > 5e-6);
    }

    void theCyclotronAcceleratesOnlyInStep() {
        // The proton starts in the middle of the gap with 5.2 keV, so by then it has made 19.5 crossings.
        const double energy = runUntil(promising("cyclotron-dees", "19 keV"), 640e-9).totals.kinetic;
        VERIFY_CLOSE(energy, 381.0e3 * electronVolt, 5e-3);
        VERIFY_NEAR((energy / electronVolt - 5.2e3) / 19.5, 19e3, 500);

        // At 5% off, its phase slips by half a cycle in ten turns, and it has given back what it gained.
        const Scene detuned = promising("cyclotron-dees", "1.05 T", {"forces.2.B=[0, 0, 1.05]"});
        QVERIFY(runUntil(detuned, 600e-9).totals.kinetic < runUntil(detuned, 300e-9).totals.kinetic / 2);
    }
};

QTEST_GUILESS_MAIN(ApparatusPresetsTest)
#include "apparatus_presets_test.moc"
