// Plugins that each break one contract. Their names begin with "broken".

#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/api/process.h"

using namespace corpuscle;

namespace {

class SilentDrag : public Force {
public:
    static Description describe() { return {"broken-silent-drag", "Broken", "Reports no power."}; }
    Traits traits() const override { return {.dependsOn = {.velocity = true}}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i)
            setVectorAt(rates.force, i, vectorAt(bodies.momentum, i) * -1e-3);
    }
};

class Step : public Force {
public:
    static Description describe() { return {"broken-step", "Broken", "Its energy is a staircase."}; }

    double potentialEnergy(const Bodies& bodies) const override {
        double energy = 0;
        for (const double x : bodies.position[0])
            energy += 1e-4 * std::floor(10 * x);
        return energy;
    }
};

class Careless : public Force {
public:
    static Description describe() { return {"broken-careless", "Broken", "Every particle pulls."}; }
    Traits traits() const override { return {.mutual = true}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i)
            for (std::size_t j = 0; j < bodies.size(); ++j)
                addVectorAt(rates.force, i, vectorAt(bodies.position, j) - vectorAt(bodies.position, i));
    }
};

class Ramp : public Force {
public:
    static Description describe() { return {"broken-clock", "Broken", "Grows with time."}; }
    void addRates(const Bodies& bodies, Rates& rates) const override {
        std::ranges::fill(rates.force[0], bodies.time);
    }
};

class WrongCurl : public PointwiseField {
public:
    static Description describe() { return {"broken-curl", "Broken", "Its A is twice too large."}; }
    FieldTraits fieldTraits() const override { return {.magnetic = true}; }

    FieldValue at(const Vec3& point, double /*time*/) const override {
        return {.magnetic = unitVector(2), .vectorPotential = cross(unitVector(2), point)};
    }
};

class Misspelling : public AlongStepProcess {
public:
    static Description describe() {
        return {.name = "broken-column",
                .label = "Broken",
                .help = "Writes to no column.",
                .columns = {parameter::number({"dose", "Dose"}, {}, 0)}};
    }
    const Shape& shape() const override { return sphere_; }

    bool alongStep(Event& event, double way, RandomStream& /*random*/) const override {
        event.out[0].added["doze"] += way;
        return false;
    }

private:
    Sphere sphere_{{}, 1};
};

const Offer<Misspelling> misspelling;
const Offer<SilentDrag> silentDrag;
const Offer<Step> step;
const Offer<Careless> careless;
const Offer<Ramp> ramp;
const Offer<WrongCurl> wrongCurl;

} // namespace
