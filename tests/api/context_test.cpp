#include "core/api/force.h"
#include "core/api/solver.h"
#include "core/base/ranks/ranks.h"
#include "core/engine/forces/field_sampler.h"
#include "core/engine/simulation.h"
#include "tests/support/testing.h"

#include <future>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A registry with one more force, which is made by `make`.
std::unique_ptr<Registry> withProbe(const decltype(Extension::create)& make,
                                    const Parameters& parameters = {}) {
    auto plugins = std::make_unique<Registry>();
    plugins->loadStandardFolders();
    plugins->add({Extension{{"probe", "Probe", "For tests.", parameters}, Family::Force, make}});
    return plugins;
}

Scene withProbeForce(Scene scene, const Registry& plugins) {
    scene.settings.forces << plugins.component(Family::Force, "probe");
    return scene;
}

class Watcher : public Force {
public:
    explicit Watcher(std::function<void(const Bodies&)> look) : look_(std::move(look)) {}
    Traits traits() const override { return {.mutual = true, .gravitational = true}; }
    FieldPicture fieldOf(const Bodies& bodies) const override {
        look_(bodies);
        return {};
    }

private:
    std::function<void(const Bodies&)> look_;
};

class Counter : public PointwiseField {
public:
    explicit Counter(int& count) : count_(count) {}
    FieldTraits fieldTraits() const override {
        return {.electric = true, .timeDependent = true, .nonconservative = true};
    }
    FieldValue at(const Vec3& /*point*/, double time) const override {
        ++count_;
        return {.electric = {time, 0, 0}};
    }

private:
    int& count_;
};

class TwoRanks : public Ranks {
public:
    TwoRanks() { size = 2; }
    void send(int /*to*/, const std::string& bytes) override { sent = bytes; }
    std::optional<Message> receive() override { return std::nullopt; }
    void abort(int /*status*/) override {}
    void broadcast(std::span<std::byte> /*bytes*/) override {}
    void exchange(std::span<const Piece> /*pieces*/) override {}
    bool agree(bool yes) override { return yes; }
    std::string sent;
};

} // namespace

class ContextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoEqualThermostatsKeepTheirTemperature() {
        const QString bath = "{'type': 'thermostat', 'kT': 2, 'rate': 5}";
        const Outcome end = run(unitless("{'integrator': {'dt': 0.01}, 'processes': [" + bath + ", " + bath +
                                         "], 'particles': [{'position': [0, 0], 'count': 4000}]}"),
                                100);
        VERIFY_CLOSE(end.totals.kinetic / 4000, 1.5 * 2, 0.05);
    }

    void twoDecayProcessesDoubleTheRate() {
        Scene scene =
            sceneFrom("{'integrator': {'dt': '1 us'}, 'processes': [{'type': 'decay'}, {'type': 'decay'}]}");
        addSpecies(scene, "mu-", 4000);
        VERIFY_SHARE(run(scene, 1).count(EventType::Decay), 4000, 1 - std::exp(-2 / 2.19698));
    }

    void eachUseHasAStreamThatSwitchesLeaveAlone() {
        const auto firstDraws = [](const QString& forces) {
            QList<double> draws;
            for (const auto& use :
                 registry().createAll<Interaction>(sceneFrom("{'forces': [" + forces + "]}").settings))
                draws << use.context.random(1, 0).uniform();
            return draws;
        };
        const QList<double> all = firstDraws("{'type': 'drag'}, {'type': 'gravity'}, {'type': 'drag'}");
        QCOMPARE(QSet<double>(all.begin(), all.end()).size(), 3);
        QCOMPARE(firstDraws("{'type': 'drag', 'enabled': false}, {'type': 'drag'}"), QList<double>{all[2]});
    }

    void aCachedResultOutlivesEditsAndServesPictures() {
        std::atomic<int> made = 0;
        const auto plugins = withProbe(
            [&](const Values& values, const Context& context) {
                context.cached(QByteArray::number(values.number("size")), 8, [&] { return ++made; });
                return std::make_unique<Force>();
            },
            {parameter::number({"size", "Size"}, dimension::length, 1)});
        Scene scene = withProbeForce(sceneFrom("{'particles': [{'position': [0, 0]}]}"), *plugins);
        auto picture =
            std::async(std::launch::async, [&] { FieldSampler(scene.settings, scene.present, *plugins); });
        Simulation(scene.settings, scene.present, *plugins).advance(1);
        picture.get();
        scene.present.particles.add({.position = {1, 0, 0}});
        Simulation(scene.settings, scene.present, *plugins).advance(1);
        QCOMPARE(made, 1);
        scene.settings.forces[0].values.set("size", 2);
        Simulation(scene.settings, scene.present, *plugins).advance(1);
        QCOMPARE(made, 2);
    }

    void aResultThatFailedIsNotKept() {
        const Context context(registry(), World());
        VERIFY_REFUSED(context.cached("key", 8, []() -> int { throw RunError("singular"); }), "singular");
        QCOMPARE(*context.cached("key", 8, [] { return 5; }), 5);
    }

    void aPluginReachesTheSolverOtherFieldsFilesAndRanks() {
        VectorBuffer point(1), field(1);
        QString method;
        QByteArray content;
        const auto plugins = withProbe(
            [&](const Values& values, const Context& context) {
                const auto others = context.makeOtherFields();
                // This is reached again for the other probe, which must find nothing.
                others->addFields(readOnly(point.columns()), 0, {.electric = field.columns()});
                method = context.makeSolver()->method();
                content = context.world().file(values.text("table"));
                context.host().ranks->send(1, "hello");
                return std::make_unique<Force>();
            },
            {parameter::file({"table", "Table"})});
        Scene scene = withProbeForce(
            sceneFrom("{'forces': [{'type': 'uniform-field', 'E': [1, 0]}, {'type': 'uniform-field', 'E': "
                      "[0, 2]}, {'type': 'uniform-field', 'E': [4, 4], 'group': 'ions'}]}"),
            *plugins);
        TwoRanks ranks;
        VERIFY_REFUSED(Simulation(scene.settings, scene.present, *plugins, {.ranks = &ranks}),
                       "needs a file");

        scene.settings.forces.back().values.set("table", "a.txt");
        scene.settings.forces << scene.settings.forces.constLast();
        scene.settings.files["a.txt"] = "1 2 3";
        field.cleared(1);
        Simulation(scene.settings, scene.present, *plugins, {.ranks = &ranks}).advance(1);
        QCOMPARE(vectorAt(field.columns(), 0), (Vec3{2, 4, 0}));
        QCOMPARE(method, "direct");
        QCOMPARE(content, "1 2 3");
        QCOMPARE(ranks.sent, "hello");
    }

    void aMisspeltKeyIsAnErrorThatNamesTheNearest() {
        const auto plugins = withProbe(
            [](const Values& values, const Context& /*context*/) {
                values.number("stifness");
                return std::make_unique<Force>();
            },
            {parameter::number({"stiffness", "Stiffness"}, {}, 1)});
        const Scene scene = withProbeForce(sceneFrom("{}"), *plugins);
        VERIFY_REFUSED(Simulation(scene.settings, scene.present, *plugins), "stiffness");
        VERIFY_REFUSED(scene.settings.forces[0].values.vector("stiffness"), "another type");
    }

    void aPictureIsGivenWholeBodies() {
        std::vector<std::size_t> sizes;
        double time = 0, momentum = 0;
        const auto plugins = withProbe([&](const Values& /*values*/, const Context& /*context*/) {
            return std::make_unique<Watcher>([&](const Bodies& bodies) {
                sizes = {bodies.id.size(), bodies.brood.size(), bodies.fixed.size(),
                         bodies.momentum[2].size()};
                time = bodies.time;
                momentum = bodies.momentum[0][0];
            });
        });
        const Scene scene = withProbeForce(
            unitless("{'time': 3, 'particles': [{'position': [0, 0], 'momentum': [2, 0]}]}"), *plugins);
        const FieldSampler sampler(scene.settings, scene.present, *plugins);
        QCOMPARE(sizes, std::vector<std::size_t>(4, 1));
        QCOMPARE(time, 3);
        QCOMPARE(momentum, 2);
    }

    void aFieldThatChangesWithTimeIsAskedOnceAStep() {
        int count = 0;
        const auto plugins = withProbe([&](const Values& /*values*/, const Context& /*context*/) {
            return std::make_unique<Counter>(count);
        });
        const Scene scene = withProbeForce(unitless("{'integrator': {'type': 'leapfrog', 'dt': 0.125}, "
                                                    "'particles': [{'position': [0, 0], 'charge': 1}]}"),
                                           *plugins);
        Simulation simulation(scene.settings, scene.present, *plugins);
        simulation.advance(80);
        // The scene is checked once, and the first step has two ends.
        QCOMPARE(count, 82);
        QCOMPARE(simulation.particles()[0].momentum[0], 50);
        VERIFY_NEAR(simulation.totals().drift, 0, 1e-10);
    }

    void unfitDeclarationsAreRefused() {
        const auto declare = [](const Description& description) {
            Registry().add({Extension{description, Family::Process}});
        };
        VERIFY_REFUSED(declare({.name = "a", .columns = {parameter::number({"mass"}, {}, 0)}}), "taken");
        VERIFY_REFUSED(declare({.name = "a", .columns = {parameter::number({"dose"}, {}, 1)}}),
                       "starts at 0");
        VERIFY_REFUSED(declare({.name = "a", .events = {{"decay"}}}), "taken");
        VERIFY_REFUSED(declare({.name = "a", .events = {{"a,b"}}}), "will not do");
        VERIFY_REFUSED(declare({.name = "a", .parameters = {parameter::particles({"between"}, 2)}}),
                       "records of a list");
    }
};

QTEST_GUILESS_MAIN(ContextTest)
#include "context_test.moc"
