#include "core/api/offer.h"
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
        : tolerance_(values.number("tolerance")), hermite_(world) {}

    Traits traits() const override {
        return {.order = 6, .general = true, .adaptive = true, .divides = true};
    }

    Plan plan(Dynamics& system, double dt) override {
        const Dynamics::Character scene = system.character();
        if (scene.constrained || scene.bath)
            throw RunError(
                Text::tr("the integrator “hermite” follows no constraint and no heat bath; use “auto”"));
        if (hermite_.suits(system, scene))
            return hermite_.plan(system, dt, tolerance_, scene);
        return {.step = gauss_.proposal() > 0 ? std::min(dt, gauss_.proposal()) : dt,
                .tolerance = tolerance_};
    }

    double step(Dynamics& system, double dt) override {
        const Dynamics::Character scene = system.character();
        shares_ = !hermite_.suits(system, scene);
        if (shares_) {
            hermite_.forget();
            gauss_.configure(tolerance_, true);
            return gauss_.step(system, dt);
        }
        gauss_.forget();
        return hermite_.step(system, dt, tolerance_, scene);
    }

    QString method() const override { return shares_ ? "gauss" : "hermite"; }

    void forget() override {
        gauss_.forget();
        hermite_.forget();
    }

    QByteArray save() const override {
        QByteArray saved = gauss_.save({shares_ ? 1.0 : 0.0});
        appendSection(saved, hermite_.save());
        return saved;
    }

    void restore(const QByteArray& saved) override {
        std::vector<double> numbers = numbersIn(saved);
        hermite_.restore(takeSection(numbers));
        numbers.resize(std::max<std::size_t>(numbers.size(), 1));
        shares_ = numbers[0] != 0;
        gauss_.restore(std::span(numbers).subspan(1));
    }

private:
    double tolerance_;
    HermiteMethod hermite_;
    /// For what block steps cannot follow.
    GaussMethod gauss_;
    bool shares_ = false;
};

const Offer<Hermite> offer;

} // namespace

} // namespace corpuscle
