#include "core/api/offer.h"
#include "plugins/integrators/saved_numbers.h"
#include "plugins/integrators/wisdom_holman/hand_over.h"
#include "plugins/integrators/wisdom_holman/planetary_map.h"

namespace corpuscle {
namespace {

/// The share of a force, or of a velocity in a pass, that may be left out.
constexpr double negligible = 1e-10;
/// Up to so many bodies may do without a central one, as while a star passes through.
constexpr std::size_t few = 64;

/// Takes the steps of the map, and hands those that it cannot follow over to Gauss's method. Both changes are
/// made in the true variables, so they cost no more accuracy than a look does.
class WisdomHolman : public Integrator {
public:
    static Description describe() {
        return {.name = "wisdom-holman",
                .label = Text::tr("Wisdom–Holman"),
                .help =
                    Text::tr("For bodies that orbit one heavy mass. Take about a twentieth of the shortest "
                             "orbit as the time step. Close encounters get shorter steps."),
                .order = 6};
    }

    WisdomHolman(const Values& /*values*/, const World& world)
        : periodic_(world.boundary == Boundary::Periodic), map_(world, PlanetaryMap::Tracers::HandedOver) {
        gauss_.configure(0, false);
    }

    Traits traits() const override { return {.order = 2, .general = true, .manySteps = true}; }
    QString method() const override { return handedOver_ ? "gauss" : QString(); }

    double step(Dynamics& system, double dt) override {
        steps(system, dt, 1);
        return dt;
    }

    void steps(Dynamics& system, double dt, std::int64_t count) override {
        map_.resume(system, negligible);
        if (map_.step() == dt)
            map_.setClock(system.bodies().time);
        else
            map_.end();
        for (; count > 0; --count) {
            if (map_.step() > 0 || begin(system, dt)) {
                handedOver_ = false;
                count -= map_.advance(system, count);
                if (count == 0)
                    return;
                map_.show(system);
                map_.end();
            }
            handedOver_ = true;
            if (system.layout().particles > 0)
                coverByGauss(gauss_, system, dt);
        }
    }

    void synchronize(Dynamics& system) override {
        if (map_.step() > 0)
            map_.show(system);
    }

    void forget() override {
        map_.end();
        gauss_.forget();
    }

    QByteArray save() const override {
        QByteArray saved;
        map_.save(saved);
        return map_.step() > 0 ? saved : saved + gauss_.save({});
    }

    void restore(const QByteArray& saved) override {
        const std::vector<double> numbers = numbersIn(saved);
        gauss_.restore(map_.restore(numbers));
        handedOver_ = gauss_.proposal() > 0;
    }

private:
    bool begin(Dynamics& system, double dt) {
        if (periodic_)
            throw RunError(
                Text::tr("the integrator “wisdom-holman” needs a world that is not periodic; choose “auto”"));
        if (!PlanetaryMap::gravityAmong(system.terms()))
            throw RunError(Text::tr("the integrator “wisdom-holman” is for orbits, and this scene has no "
                                    "gravity; add that force, or choose “auto”"));
        if (!map_.arrange(system, dt, negligible)) {
            if (system.layout().particles > few)
                throw RunError(Text::tr(
                    "the integrator “wisdom-holman” needs one body with ten times the mass of all the "
                    "others, and those must have mass, be slow and not be pinned; choose “auto”"));
            return false;
        }
        if (!map_.begin(system, dt))
            return false;
        gauss_.restore({});
        return true;
    }

    bool periodic_;
    bool handedOver_ = false;
    PlanetaryMap map_;
    GaussMethod gauss_;
};

const Offer<WisdomHolman> offer;

} // namespace
} // namespace corpuscle
