#include "core/api/force.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// U = k·q₁·q₂ / r. Its relativistic terms are in core/engine/forces/moving_charges.h.
class Coulomb : public Force {
public:
    static Description describe() {
        return {"coulomb", Text::tr("Coulomb"), Text::tr("Like charges repel and opposite charges attract.")};
    }

    Coulomb(const Values& /*values*/, const World& world) : k_(world.coulombConstant) {}

    Traits traits() const override {
        return {.inverseSquare = InverseSquare{InverseSquare::Source::Charge, k_, true}};
    }

private:
    double k_;
};

const Offer<Coulomb> offer;

} // namespace
} // namespace corpuscle
