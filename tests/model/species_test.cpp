#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene withSpecies(const QString& definitions, const QString& more = {}) {
    return sceneFrom("{'species': [" + definitions + "]" + more + "}");
}

} // namespace

class SpeciesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdsThePublishedValues() {
        const Catalogue catalogue;
        VERIFY_CLOSE(catalogue.require("mu-").mass / mevOverC2, 105.6583755, 1e-8);
        VERIFY_CLOSE(catalogue.require("antimuon").lifetime, 2.1969811e-6, 1e-6);
        VERIFY_CLOSE(catalogue.require("Proton").mass, 1.67262192595e-27, 1e-9);
        VERIFY_CLOSE(catalogue.require("α").mass, 6.644657345e-27, 1e-9);
        VERIFY_CLOSE(catalogue.require("23").width / mevOverC2, 2495.5, 1e-3);
        VERIFY_CLOSE(catalogue.require("n").lifetime, 878.4, 1e-3);
        QCOMPARE(catalogue.require("Omega-").numbers.strangeness, -3);
        QCOMPARE(catalogue.require("omega").code, 223);
        QCOMPARE(catalogue.require("anti-Xi-").charge, si::elementaryCharge);
        VERIFY_REFUSED(catalogue.require("muonn"), "“muon”");
    }

    void isClosedUnderAntiparticlesAndDecay() {
        const Catalogue catalogue;
        QCOMPARE(catalogue.all().size(), 72);
        for (const Species* species : catalogue.all()) {
            QVERIFY(species->antiparticle->antiparticle == species && species->color != 0);
            QCOMPARE(species->antiparticle->mass, species->mass);
            QCOMPARE(&catalogue.require(species->symbol), species);
            double total = 0;
            for (const DecayChannel& channel : species->decays) {
                total += channel.fraction;
                for (const Species* product : channel.products)
                    QCOMPARE(catalogue.find(product->code), product);
            }
            VERIFY_NEAR(total, species->stable() ? 0 : 1, 1e-6);
        }
    }

    void aSpeciesSuppliesWhatAFileLeavesOut() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.csv"),
                  "species;x;y;px [MeV/c];mass\nmu-;0;0;1,5;\n22;1;0;2;\nProton;2;0;0;1 u\n");
        const Particles all = load(folder.filePath("a.csv")).present.particles;
        VERIFY_CLOSE(all.mass[0] / mevOverC2, 105.658, 1e-5);
        QVERIFY(all.charge[0] == -si::elementaryCharge && all.mass[1] == 0 && all.mass[2] == si::atomicMass &&
                all.species[2] == 2212);
        VERIFY_REFUSED(sceneFrom("{'particles': [{'species': 77}]}"), "77");
        VERIFY_REFUSED(sceneFrom("{'particles': [{'species': 'gamma'}]}"), "needs a momentum");
        VERIFY_REFUSED(sceneFrom("{'relativity': false, 'particles': [{'species': 22, 'momentum': [1, 0]}]}"),
                       "relativity");
    }

    void aScenesOwnSpeciesDecaysAndIsSaved() {
        const Scene scene = withSpecies(
            "{'name': 'X+', 'anti_name': 'X-', 'pdg': 9900001, 'mass': '2 GeV/c^2', 'charge': '1 e', "
            "'lifetime': '1 ns', 'decays': '70% mu+ nu_mu; 0.3 pions'}",
            ", 'processes': [{'type': 'decay'}], 'particles': [{'species': 'X-', 'count': 2000}]");
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("a.h5"), folder.filePath("a.json")}) {
            saveScene(path, scene);
            QVERIFY(load(path) == scene);
        }
        const std::vector<Event> decays = runUntil(scene, 3e-8).all(EventType::Decay, -9900001);
        VERIFY_SHARE(std::ranges::count(decays, 13, [](const Event& event) { return event.out[0].species; }),
                     2000, 0.7);
        for (const Event& event : decays)
            QCOMPARE(brokenLaw(event, worldOf(scene.settings)), "");
    }

    void anImpossibleSpeciesIsRefused() {
        const auto decaying = [](const QString& decays) {
            return withSpecies("{'name': 'X', 'pdg': 99, 'mass': '0.9 GeV/c^2', 'lifetime': 1, 'decays': '" +
                               decays + "'}");
        };
        VERIFY_REFUSED(decaying("1 e+ nu_e"), "charge");
        VERIFY_REFUSED(decaying("1 e+ mu-"), "lepton");
        VERIFY_REFUSED(decaying("1 n pi0"), "baryon");
        VERIFY_REFUSED(decaying("1 K+ K-"), "heavier");
        VERIFY_REFUSED(decaying("1 K+ pi+ pi+ pions"), "heavier");
        VERIFY_REFUSED(decaying("0.5 e+ e-"), "sum to 0.5");
        VERIFY_REFUSED(decaying("1 X"), "two products");
        VERIFY_REFUSED(decaying("1 gama gama"), "“gamma”");
        VERIFY_REFUSED(decaying(""), "needs decays");
        VERIFY_REFUSED(withSpecies("{'name': 'X', 'pdg': 13}"), "taken by mu-");
        VERIFY_REFUSED(withSpecies("{'name': 'p', 'pdg': 99}"), "taken");
    }
};

QTEST_GUILESS_MAIN(SpeciesTest)
#include "species_test.moc"
