#include "core/api/force.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// U = −G·m₁·m₂ / r, with rest masses. Its relativistic terms are in core/engine/forces/post_newtonian.h.
class Gravity : public Force {
public:
    static Description describe() {
        return {"gravity", Text::tr("Gravity"), Text::tr("Newton's attraction between all masses.")};
    }

    Gravity(const Values& /*values*/, const World& world) : g_(world.gravitationalConstant) {}

    Traits traits() const override {
        return {.inverseSquare = InverseSquare{InverseSquare::Source::Mass, -g_, true}};
    }

private:
    double g_;
};

const Offer<Gravity> offer;

} // namespace
} // namespace corpuscle
