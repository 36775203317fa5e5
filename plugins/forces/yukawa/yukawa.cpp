#include "core/api/force.h"
#include "core/api/laws/acting_pairs.h"
#include "core/api/laws/static_metric.h"
#include "core/api/offer.h"
#include "core/base/display_units.h"
#include "core/base/subset.h"
#include "core/numerics/neighbours/tabulated_law.h"
#include "plugins/forces/yukawa/screened_law.h"

#include <numeric>

namespace corpuscle {
namespace {

/// U = −strength · exp(−r/range)/r between baryons, with r softened as for Coulomb's force.
class Yukawa : public Force, public LocalPairForce {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "yukawa",
                .label = Text::tr("Strong force"),
                .help = Text::tr("Yukawa's attraction between baryons, which dies away beyond its range."),
                .parameters =
                    {withSlider(number({"strength", Text::tr("Strength"), Text::tr("ħc is 197 MeV·fm.")},
                                       dimension::energy * dimension::length, 1e-26)),
                     withSlider(number({"range", Text::tr("Range")}, dimension::length, 1.4e-15, positive))},
                .adaptDefaults = adaptDefaults};
    }

    Yukawa(const Values& values, const World& world)
        : law_{-values.number("strength"), values.number("range")},
          neighbours_(law_.reach(), world.period(), world.allImages),
          table_(byRadius(), law_.reach()),
          world_(world) {}

    Traits traits() const override { return {.mutual = true, .range = law_.range}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        addForces(bodies, {}, rates.force, rates.withheld);
    }

    void setLocalForces(const Bodies& bodies, std::span<const double> psi,
                        const Vectors& force) const override {
        for (const std::span<double> column : force)
            std::ranges::fill(column, 0.0);
        addForces(bodies, psi, force, {});
    }

    double potentialEnergy(const Bodies& bodies) const override {
        std::vector<double> each(bodies.size());
        forEachTerm(bodies, baryonsAmong(bodies), ActingPairs(bodies), {},
                    [&](const NearPairs& pairs, const Terms& terms) {
                        addOverPairs(pairs, terms.energy.data(), each);
                    });
        return std::accumulate(each.begin(), each.end(), 0.0) / 2;
    }

private:
    /// The real force would never be seen in a scene that is far larger than a nucleus.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        if (around.size < 1000 * values.number("range"))
            return;
        const double range = roundAbove(around.size / 80, dimension::length, UnitSystem::Si);
        values.set("range", range);
        values.set(
            "strength",
            range * around.world.kinematics.kineticEnergy(around.typical.mass, around.typical.momentum) / 10);
    }

    struct Terms {
        NearPairs::Column<double> energy, push;
    };

    /// r² + ε².
    double softened(double r, double radii) const {
        const double contact = world_.contactFraction * radii;
        return r * r + (contact * contact + world_.softeningLength * world_.softeningLength);
    }

    TabulatedLaw::Law byRadius() const {
        using Kind = TabulatedLaw::Kind;
        return {[this](const Kind& first, const Kind& second, std::span<const double> r, double* value) {
                    NearPairs::Column<double> squared{};
                    for (std::size_t k = 0; k < padded(r.size()); ++k)
                        squared[k] = softened(r[std::min(k, r.size() - 1)], first[0] + second[0]);
                    Terms terms;
                    law_.evaluate(squared.data(), r.size(), terms.energy.data(), terms.push.data());
                    std::copy_n(terms.push.begin(), r.size(), value);
                },
                [](const Kind&, const Kind&, double, double) { return true; }};
    }

    Subset baryonsAmong(const Bodies& bodies) const {
        return {bodies.size(), [&](std::size_t i) {
                    const Species* species = world_.catalogue.find(bodies.species[i]);
                    return species != nullptr && species->numbers.baryon != 0;
                }};
    }

    bool addFromTable(const Bodies& bodies, const Subset& baryons, const Vectors& force) const {
        const AlignedDoubles radii =
            world_.contactFraction != 0 ? baryons.pick(bodies.radius) : AlignedDoubles();
        const std::span radius(radii.data(), std::min(radii.size(), baryons.size()));
        VectorBuffer positions, forces;
        bool added = false;
        baryons.addThrough(force, forces, [&](const Vectors& sum) {
            added = table_.addForces(
                neighbours_, {baryons.gather(bodies.position, positions), {}, bodies.stop}, {radius}, sum);
        });
        return added;
    }

    void addForces(const Bodies& bodies, std::span<const double> psi, const Vectors& force,
                   const Vectors& withheld) const {
        const ActingPairs acting(bodies);
        const Subset baryons = baryonsAmong(bodies);
        if (acting.all() && psi.empty() && addFromTable(bodies, baryons, force))
            return;
        forEachTerm(bodies, baryons, acting, psi, [&](const NearPairs& pairs, Terms& terms) {
            acting.addForces(pairs, terms.push.data(), force, withheld);
        });
    }

    /// With `psi`, a pair is ψᵢψⱼ times as far apart as its positions say. None is below 1.
    void forEachTerm(const Bodies& bodies, const Subset& baryons, const ActingPairs& acting,
                     std::span<const double> psi,
                     const std::function<void(const NearPairs&, Terms&)>& visit) const {
        VectorBuffer storage;
        const ConstVectors position = baryons.gather(bodies.position, storage);
        forEachBatch(neighbours_, {position, {}, bodies.stop}, [&](NearPairs& pairs) {
            for (std::size_t k = 0; k < pairs.count && !baryons.whole(); ++k) {
                pairs.centre[k] = baryons.members()[pairs.centre[k]];
                pairs.other[k] = baryons.members()[pairs.other[k]];
            }
            acting.select(pairs);
            const std::size_t count = pairs.count;
            const auto stretchOf = [&](std::size_t k) { return psi[pairs.centre[k]] * psi[pairs.other[k]]; };
            for (std::size_t k = 0; k < count && !psi.empty(); ++k)
                pairs.distance[k] *= stretchOf(k);
            NearPairs::Column<double> squared;
            for (std::size_t k = 0; k < count; ++k)
                squared[k] = softened(pairs.distance[k],
                                      bodies.radius[pairs.centre[k]] + bodies.radius[pairs.other[k]]);
            std::fill(&squared[count], &squared[padded(count)], 1.0);
            Terms terms;
            law_.evaluate(squared.data(), count, terms.energy.data(), terms.push.data());
            for (std::size_t k = 0; k < count && !psi.empty(); ++k)
                terms.push[k] *= stretchOf(k);
            // A particle's own images come in opposite pairs, which exert no force.
            for (std::size_t k = 0; k < count && world_.boundary == Boundary::Periodic; ++k)
                terms.push[k] = pairs.centre[k] != pairs.other[k] ? terms.push[k] : 0;
            visit(pairs, terms);
        });
    }

    ScreenedLaw law_;
    mutable NeighbourList neighbours_;
    mutable TabulatedLaw table_;
    World world_;
};

const Offer<Yukawa> offer;

} // namespace
} // namespace corpuscle
