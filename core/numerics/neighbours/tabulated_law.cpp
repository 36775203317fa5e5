#include "core/numerics/neighbours/tabulated_law.h"

#include "core/numerics/neighbours/pair_table.h"

#include <cstring>

namespace corpuscle {
namespace {

/// Each two kinds have a table, and those of more would crowd each other out of the cache.
constexpr std::size_t mostKinds = 4;
constexpr std::size_t fewestForEachTable = 16;

bool varies(std::span<const double> values) {
    return values.size() > 1 &&
           std::memcmp(values.data(), &values[1], values.size_bytes() - sizeof(double)) != 0;
}

} // namespace

bool TabulatedLaw::addForces(NeighbourList& list, NeighbourList::Request request,
                             const Properties& properties, const Vectors& force) {
    const std::size_t count = request.position[0].size();
    if (count < fewestForEachTable || !std::isnormal(cutoff_ * cutoff_))
        return false;
    const auto kindOf = [&](std::size_t i) {
        return Kind{properties[0].empty() ? 1 : properties[0][i],
                    properties[1].empty() ? 1 : properties[1][i]};
    };
    std::vector<Kind> kinds{kindOf(0)};
    std::vector<std::uint8_t> kindOfRow(std::ranges::any_of(properties, varies) ? count : 0);
    for (std::size_t i = 0; i < kindOfRow.size() && kinds.size() <= mostKinds; ++i) {
        kindOfRow[i] = static_cast<std::uint8_t>(std::ranges::find(kinds, kindOf(i)) - kinds.begin());
        if (kindOfRow[i] == kinds.size())
            kinds.push_back(kindOf(i));
    }
    if (kinds.size() > mostKinds || count < fewestForEachTable * kinds.size() * kinds.size())
        return false;
    const std::shared_ptr<const PairTable> table = tableFor(kinds);
    if (!table->pays())
        return false;
    request.kinds = kindOfRow;
    list.forEach(request, [&](const Neighbourhoods& near) { table->addForces(near, force); });
    return true;
}

std::shared_ptr<const PairTable> TabulatedLaw::tableFor(const std::vector<Kind>& kinds) {
    const std::lock_guard lock(mutex_);
    if (kinds_ != kinds) {
        PairTable::Law law{
            [this, kinds](std::size_t first, std::size_t second, std::span<const double> r, double* value) {
                law_.evaluate(kinds[first], kinds[second], r, value);
            },
            [this, kinds](std::size_t first, std::size_t second, double low, double high) {
                return law_.isSmooth(kinds[first], kinds[second], low, high);
            }};
        table_ = std::make_shared<PairTable>(std::move(law), kinds.size(), cutoff_);
        kinds_ = kinds;
    }
    return table_;
}

} // namespace corpuscle
