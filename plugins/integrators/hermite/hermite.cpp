#include "core/api/offer.h"
#include "plugins/integrators/auto/crowd_leapfrog.h"
#include "plugins/integrators/gauss_method.h"
#include "plugins/integrators/hermite/hermite_method.h"
#include "plugins/integrators/saved_numbers.h"

namespace corpuscle {

namespace {

class Hermite : public Integrator {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "hermite",
                .label = Text::tr("Hermite"),
                .help =
                    Text::tr("For clusters of point masses or charges. Each particle has its own step, and "
                             "close pairs follow their exact orbits. The time step sets only the pace."),
                .parameters = {number({"tolerance", Text::tr("Tolerance"),
                                       Text::tr("About the share by which the energy of a crowd may drift in "
                                                "several crossing times.")},
                                      dimension::none, 1e-6, {1e-12, 1e-3})},
                .order = 6};
    }

    Hermite(const Values& values, const World& world)
        : tolerance_(values.number("tolerance")), hermite_(world), leapfrog_(world) {}

    Traits traits() const override {
        return {.order = 6, .general = true, .adaptive = true, .divides = true};
    }

    Plan plan(Dynamics& system, double dt) override {
        const Dynamics::Character scene = system.character();
        if (scene.constrained || scene.bath)
            return {leapfrog_.plan(system, dt, leapTolerance), leapTolerance, true};
        if (hermite_.suits(system, scene))
            return hermite_.plan(system, dt, tolerance_, scene);
        return {gauss_.proposal() > 0 ? std::min(dt, gauss_.proposal()) : dt, tolerance_};
    }

    double step(Dynamics& system, double dt) override {
        const Dynamics::Character scene = system.character();
        method_ = scene.constrained || scene.bath ? Leapfrog : hermite_.suits(system, scene) ? Blocks : Gauss;
        if (method_ == Gauss) {
            hermite_.forget();
            gauss_.configure(tolerance_, true);
            return gauss_.step(system, dt);
        }
        gauss_.forget();
        return method_ == Leapfrog ? leapfrog_.step(system, dt, leapTolerance, scene)
                                   : hermite_.step(system, dt, tolerance_, scene);
    }

    QString method() const override { return QStringList{"hermite", "gauss", "leapfrog"}.value(method_); }

    void forget() override {
        gauss_.forget();
        hermite_.forget();
    }

    QByteArray save() const override {
        QByteArray saved = gauss_.save({static_cast<double>(method_), leapfrog_.longest, leapfrog_.peak});
        appendSection(saved, hermite_.save());
        return saved;
    }

    void restore(const QByteArray& saved) override {
        constexpr std::size_t own = 3;
        std::vector<double> numbers = numbersIn(saved);
        hermite_.restore(takeSection(numbers));
        numbers.resize(std::max(numbers.size(), own));
        method_ = numbers[0] == 1 ? Gauss : numbers[0] == 2 ? Leapfrog : Blocks;
        leapfrog_.longest = numbers[1];
        leapfrog_.peak = numbers[2];
        gauss_.restore(std::span(numbers).subspan(own));
    }

private:
    enum Method { Blocks, Gauss, Leapfrog };
    static constexpr double leapTolerance = 1e-4;

    double tolerance_;
    HermiteMethod hermite_;
    /// For what block steps cannot follow.
    GaussMethod gauss_;
    CrowdLeapfrog leapfrog_;
    Method method_ = Blocks;
};

const Offer<Hermite> offer;

} // namespace

} // namespace corpuscle
