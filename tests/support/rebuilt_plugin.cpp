// What the harmonic trap might be after its author has changed it beyond recognition.

#include "core/api/force.h"
#include "core/api/offer.h"

using namespace corpuscle;

namespace {

class Rebuilt : public Force {
public:
    static Description describe() {
        return {"harmonic-trap",
                "Lift",
                "Pushes up.",
                {parameter::number({"lift", "Lift"}, dimension::force, 7)}};
    }

    Rebuilt(const Values& values, const World& /*world*/) : lift_(values.number("lift")) {}

    void addRates(const Bodies& /*bodies*/, Rates& rates) const override {
        std::ranges::fill(rates.force[1], lift_);
    }

private:
    double lift_;
};

const Offer<Rebuilt> offer;

} // namespace
