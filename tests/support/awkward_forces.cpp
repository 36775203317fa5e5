// Forces that use the rarer parts of the interface, or misbehave. The names of the latter begin with
// "broken".

#include "core/api/force.h"
#include "core/api/offer.h"

#include <stdexcept>

using namespace corpuscle;

namespace {

/// B = (1 + x/2) along z.
class MagneticSlope : public FieldSource {
public:
    static Description describe() { return {"magnetic-slope", "Magnetic slope", "B grows along x."}; }
    FieldTraits fieldTraits() const override { return {.magnetic = true}; }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (std::size_t i = 0; i < fields.magnetic[2].size(); ++i)
            fields.magnetic[2][i] += 1 + points[0][i] / 2;
    }
};

/// dx/dt gains x.
class Expansion : public Force {
public:
    static Description describe() { return {"expansion", "Expansion", "Space stretches."}; }
    Traits traits() const override { return {.dependsOn = {.velocity = true}, .curvesSpace = true}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        std::ranges::copy(bodies.position[0], rates.velocity[0].begin());
    }
};

/// Fails once a particle has passed x = 1.
template <bool Throws>
class Broken : public Force {
public:
    static Description describe() { return {Throws ? "broken-throws" : "broken-nan", "Broken", "Fails."}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (Throws && bodies.position[0][i] > 1)
                throw std::out_of_range("past the table");
            rates.force[0][i] = 0 * std::sqrt(1 - bodies.position[0][i]);
        }
    }
};

const Offer<MagneticSlope> slope;
const Offer<Expansion> expansion;
const Offer<Broken<true>> throwing;
const Offer<Broken<false>> notFinite;

} // namespace
