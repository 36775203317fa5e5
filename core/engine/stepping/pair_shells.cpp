#include "core/engine/stepping/pair_shells.h"

#include "core/api/guard.h"
#include "core/base/display_units.h"

#include <numeric>

namespace corpuscle {

namespace {

constexpr std::size_t fewKinds = 16, mostKnown = 200'000;
/// A shell takes about 130 pieces to find.
constexpr int mostPieces = 200'000;

struct ShellSearch {
    const EdgeFinder::Term& term;
    Piecewise::Point pair;
    std::map<double, double>& rises;
    int piecesLeft = mostPieces;

    void within(double near, double far) {
        Piecewise::Point inner = pair, outer = pair;
        inner.position[0] = near;
        outer.position[0] = far;
        if (!term.law->survey(inner, outer).edge)
            return;
        if (--piecesLeft < 0)
            throw RunError(
                Text::tr("the energy of “%1” jumps at too many distances; round the steps off, or have fewer")
                    .arg(term.name));
        const double middle = far > 2 * near ? std::sqrt(near * far) : std::midpoint(near, far);
        if (middle > near && middle < far) {
            within(near, middle);
            within(middle, far);
        } else if (term.law->pieceAt(inner) != term.law->pieceAt(outer)) {
            rises[far] += term.law->jumpBetween(inner, outer).energy;
        }
    }
};

} // namespace

void PairShells::bind(const EdgeFinder& edges, const ForceModel& forces) {
    terms_.clear();
    reach_ = 0;
    for (const EdgeFinder::Term& term : edges.terms())
        if (term.features.pairs && term.features.edges) {
            terms_.push_back(&term);
            reach_ = std::max(reach_, forceTraitsOf(*term.law).range.value_or(HUGE_VAL));
        }

    const Particles& particles = forces.properties();
    std::map<Kind, std::uint32_t> numbers;
    kinds_.clear();
    kindOf_.resize(particles.size());
    for (std::size_t row = 0; row < particles.size(); ++row) {
        Kind kind{particles.mass[row], particles.charge[row]};
        for (std::size_t k = 0; k < terms_.size(); ++k)
            kind.terms |= std::uint64_t{terms_[k]->actsOn(particles, row)} << k % 64;
        const auto [entry, isNew] = numbers.try_emplace(kind, static_cast<std::uint32_t>(kinds_.size()));
        if (isNew)
            kinds_.push_back(kind);
        kindOf_[row] = entry->second;
    }

    if (known_.size() > mostKnown)
        known_.clear();
    table_.clear();
    if (kinds_.size() > fewKinds)
        return;
    reach_ = 0;
    for (const Kind& first : kinds_)
        for (const Kind& second : kinds_)
            if (const Shells* shells = table_.emplace_back(&between(first, second)); !shells->empty())
                reach_ = std::max(reach_, shells->back().radius);
}

void PairShells::checkFit(const World& world) const {
    for (std::size_t axis = 0; axis < world.dimensions && std::isfinite(reach_); ++axis)
        if (2 * reach_ > world.size[axis])
            throw RunError(Text::tr("the energy of “%1” jumps at %2, which is more than half of the periodic "
                                    "box; make the box larger")
                               .arg(terms_.front()->name, formatQuantity(reach_, dimension::length)));
}

const PairShells::Shells& PairShells::of(std::size_t first, std::size_t second) {
    return table_.empty() ? between(kinds_[kindOf_[first]], kinds_[kindOf_[second]])
                          : *table_[kindOf_[first] * kinds_.size() + kindOf_[second]];
}

const PairShells::Shells& PairShells::between(const Kind& first, const Kind& second) {
    if (const auto found = known_.find({first, second}); found != known_.end())
        return found->second;
    const Piecewise::Point pair{.mass = first.mass,
                                .charge = first.charge,
                                .partnerMass = second.mass,
                                .partnerCharge = second.charge};
    std::map<double, double> rises;
    for (std::size_t k = 0; k < terms_.size(); ++k)
        if (((first.terms & second.terms) >> k % 64 & 1U) != 0)
            guarded(terms_[k]->name, [&] { ShellSearch{*terms_[k], pair, rises}.within(1e-30, 1e30); });
    Shells& shells = known_[{first, second}];
    for (const auto& [radius, rise] : rises)
        if (rise != 0)
            shells.push_back({radius, rise});
    return shells;
}

} // namespace corpuscle
