#include "core/api/force.h"
#include "core/api/laws/static_metric.h"
#include "core/api/offer.h"
#include "core/base/display_units.h"
#include "core/base/subset.h"
#include "plugins/forces/yukawa/screened_sum.h"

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
        : law_{-values.number("strength"),
               values.number("range"),
               {.softeningLength = world.softeningLength,
                .contactFraction = world.contactFraction,
                .period = world.period(),
                .allImages = world.allImages}},
          world_(world) {}

    Traits traits() const override { return {.mutual = true, .range = law_.range}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        const NeighbourBlocks blocks = baryonsAmong(bodies);
        setForces(bodies, blocks, {}, rates.force);
        if (rates.withheld[0].empty())
            return;
        VectorBuffer force;
        sum(bodies, blocks, true, force);
        for (std::size_t k = 0; k < blocks.order.size(); ++k)
            if (const std::uint32_t i = blocks.order[k]; bodies.tracer[i] == 0)
                setVectorAt(rates.withheld, i, vectorAt(force.columns(), k));
    }

    void setLocalForces(const Bodies& bodies, std::span<const double> psi,
                        const Vectors& force) const override {
        setForces(bodies, baryonsAmong(bodies), psi, force);
    }

    double potentialEnergy(const Bodies& bodies) const override {
        VectorBuffer force;
        return sum(bodies, baryonsAmong(bodies), false, force);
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

    NeighbourBlocks baryonsAmong(const Bodies& bodies) const {
        std::vector<std::uint32_t> rows;
        for (std::uint32_t i = 0; i < bodies.size(); ++i)
            if (const Species* species = world_.catalogue.find(bodies.species[i]);
                species != nullptr && species->numbers.baryon != 0)
                rows.push_back(i);
        return {bodies.position, std::move(rows), law_.reach(), world_.dimensions, world_.period()};
    }

    void setForces(const Bodies& bodies, const NeighbourBlocks& blocks, std::span<const double> psi,
                   const Vectors& force) const {
        VectorBuffer inBlocks;
        sum(bodies, blocks, false, inBlocks, psi);
        for (std::size_t k = 0; k < blocks.order.size(); ++k)
            setVectorAt(force, blocks.order[k], vectorAt(inBlocks.columns(), k));
    }

    /// The forces that either the tracers or the others exert.
    double sum(const Bodies& bodies, const NeighbourBlocks& blocks, bool ofTracers, VectorBuffer& force,
               std::span<const double> psi = {}) const {
        const std::size_t count = blocks.order.size();
        const AlignedDoubles scale =
            psi.empty() ? AlignedDoubles() : Subset(std::span(blocks.order)).pick(psi);
        VectorBuffer position(count), others(count);
        const auto [radius, weight, brood] = others.columns();
        for (std::size_t k = 0; k < count; ++k) {
            const std::uint32_t i = blocks.order[k];
            setVectorAt(position.columns(), k, vectorAt(bodies.position, i));
            radius[k] = bodies.radius[i];
            weight[k] = (bodies.tracer[i] != 0) == ofTracers ? 1 : 0;
            brood[k] = static_cast<double>(bodies.brood[i]);
        }
        return addScreenedForces(law_,
                                 {readOnly(position.columns()), radius.data(), weight.data(), brood.data(),
                                  bodies.stop, scale.empty() ? nullptr : scale.data()},
                                 blocks, force.cleared(count));
    }

    ScreenedLaw law_;
    World world_;
};

const Offer<Yukawa> offer;

} // namespace
} // namespace corpuscle
