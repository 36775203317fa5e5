#include "core/api/offer.h"
#include "core/api/pair_force.h"

using namespace corpuscle;

/// U = 4ε·((σ/r)¹² − (σ/r)⁶), up to 2.5σ.
struct LennardJones : PairForce<LennardJones> {
    static Description describe() {
        return {"lennard-jones",
                Text::tr("Lennard-Jones"),
                Text::tr("Attracts from afar, and repels within its size."),
                {parameter::number({"depth", Text::tr("Depth")}, dimension::energy, 0.01, notNegative),
                 parameter::number({"size", Text::tr("Size")}, dimension::length, 0.5, positive)}};
    }

    LennardJones(const Values& values, const World& world)
        : PairForce(2.5 * values.number("size"), world),
          depth(values.number("depth")),
          size(values.number("size")) {}

    PairTerm operator()(const Pair& pair) const {
        const double s2 = size * size / (pair.r * pair.r), s6 = s2 * s2 * s2;
        return {.energy = 4 * depth * s6 * (s6 - 1), .force = 24 * depth * s6 * (2 * s6 - 1) / pair.r};
    }

    double depth, size;
};

const Offer<LennardJones> offer;
