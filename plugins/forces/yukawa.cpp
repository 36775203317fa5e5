#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/numerics/box_grid.h"
#include "core/numerics/periodic.h"

namespace corpuscle {
namespace {

/// Beyond this many ranges the exponential is below rounding.
constexpr double reachInRanges = 37;
/// With fewer baryons, a grid of neighbours costs more than it saves.
constexpr std::size_t fewBaryons = 64;

/// U = −strength · exp(−r/range)/r between baryons, with r softened as for Coulomb's force.
class Yukawa : public Force {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "yukawa",
                .label = Text::tr("Strong force"),
                .help = Text::tr("Yukawa's attraction between baryons, which dies away beyond its range."),
                .parameters = {
                    withSlider(number({"strength", Text::tr("Strength"), Text::tr("ħc is 197 MeV·fm.")},
                                      dimension::energy * dimension::length, 1e-26)),
                    withSlider(number({"range", Text::tr("Range")}, dimension::length, 1.4e-15, positive))}};
    }

    Yukawa(const Values& values, const World& world)
        : strength_(values.number("strength")), range_(values.number("range")), world_(world) {}

    Traits traits() const override { return {.mutual = true}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        forEachPair(bodies, [&](std::size_t i, std::size_t j, const Vec3& apart, double r, double energy) {
            const Vec3 force = scaled(apart, energy * (1 / r + 1 / range_) / r);
            for (const auto& [on, from, sign] : {std::tuple(i, j, 1.0), std::tuple(j, i, -1.0)})
                if (bodies.tracer[from] == 0)
                    setVectorAt(rates.force, on, sum(vectorAt(rates.force, on), force, sign));
                else // It changes a tracer's potential energy without paying for it.
                    rates.power -= sign * dot(force, world_.kinematics.velocity(
                                                         bodies.mass[on], vectorAt(bodies.momentum, on)));
        });
    }

    double potentialEnergy(const Bodies& bodies) const override {
        double total = 0;
        forEachPair(bodies,
                    [&](std::size_t, std::size_t, const Vec3&, double, double energy) { total += energy; });
        return total;
    }

private:
    template <class Visit>
    void forEachPair(const Bodies& bodies, const Visit& visit) const {
        const double reach = reachInRanges * range_;
        std::vector<std::size_t> rows;
        std::vector<Box> boxes;
        for (std::size_t i = 0; i < bodies.size(); ++i)
            if (const Species* species = world_.catalogue.find(bodies.species[i]);
                species != nullptr && species->numbers.baryon != 0) {
                rows.push_back(i);
                boxes.push_back({vectorAt(bodies.position, i), reach / 2});
            }
        const Vec3 period = world_.period();
        const auto consider = [&](std::size_t first, std::size_t second) {
            const Vec3 apart = separation(boxes[first].centre, boxes[second].centre, period);
            const std::size_t i = rows[first], j = rows[second];
            if (squaredLength(apart) > reach * reach || (bodies.tracer[i] != 0 && bodies.tracer[j] != 0) ||
                (bodies.brood[i] != 0 && bodies.brood[i] == bodies.brood[j]))
                return;
            const double contact = world_.contactFraction * (bodies.radius[i] + bodies.radius[j]);
            const double r = std::sqrt(squaredLength(apart) +
                                       world_.softeningLength * world_.softeningLength + contact * contact);
            visit(i, j, apart, r, -strength_ * std::exp(-r / range_) / r);
        };
        if (rows.size() <= fewBaryons) {
            for (std::size_t second = 0; second < rows.size(); ++second)
                for (std::size_t first = 0; first < second; ++first)
                    consider(first, second);
            return;
        }
        BoxGrid grid(world_.dimensions, period);
        grid.assign(boxes);
        grid.forEachPair(consider);
    }

    double strength_;
    double range_;
    World world_;
};

const Offer<Yukawa> offer;

} // namespace
} // namespace corpuscle
