#include "plugins/solvers/tree/multipole_pass.h"

#include "core/base/parallel.h"
#include "plugins/solvers/tree/far_field.h"
#include "plugins/solvers/tree/leaf_kernels.h"
#include "plugins/solvers/tree/near_field.h"
#include "plugins/solvers/tree/sorting_out.h"

#include <cmath>

namespace corpuscle::tree {
namespace {

/// A cell of more sources than this is worth a series even for single targets.
constexpr std::size_t crowd = 2 * largestLeaf;

using Locals = std::array<Expansion, maxChannels>;

void listFor(std::size_t member, std::span<const Encounter> encounters, std::vector<std::uint32_t>& sources) {
    sources.resize(encounters.size());
    std::size_t count = 0;
    for (const Encounter& encounter : encounters) {
        sources[count] = encounter.source;
        count += encounter.members >> member & 1U;
    }
    sources.resize(count);
}

/// Whether ε² is below this share of the squared size of every leaf that is worth a series.
bool hardlySoftened(const PairLaw& law, std::span<const Cell> sources, const Cell& targets, double share) {
    constexpr std::size_t few = 8;
    const double softening =
        std::hypot(law.softeningLength, law.contactFraction * (sources[0].largest + targets.largest));
    return softening == 0 || std::ranges::all_of(sources, [&](const Cell& cell) {
               return cell.count() < few || softening * softening < share * cell.radius * cell.radius;
           });
}

} // namespace

/// Goes down the targets' tree a group at a time, and hands each member the sources that are still too near.
class MultipolePass::Descent {
public:
    Descent(const MultipolePass& pass, const SumJob& job, const CellTree& sources, const CellTree& targets,
            const Accuracy& accuracy, double* doubt, const std::stop_token& stop)
        : pass_(pass),
          job_(job),
          sources_(sources),
          targets_(targets),
          order_(accuracy.order),
          shifter_(accuracy.order),
          criterion_{job.law, sources, pass.opening_, accuracy.softeningSlack, pass.harmonic_},
          deal_(job.deal()),
          doubt_(doubt),
          stop_(stop) {}

    void visit(const Cell& cell, const Locals& inherited, std::span<const std::uint32_t> candidates) const {
        if (stop_.stop_requested())
            return;
        Group group;
        std::array<const Cell*, groupWidth> members{};
        enlist(cell, std::max<std::size_t>(cell.rank, 1), group, members);
        const bool ofLeaves = cell.rank <= 1;
        const std::size_t pairsPerSeries = 2 * keptBelow(order_ + 1, pass_.harmonic_) * order_;
        Sorted sorted;
        sortOut(criterion_, group, {ofLeaves ? pairsPerSeries * group.size / cell.count() : 0, !ofLeaves},
                candidates, sorted);
        const auto far = farField(group, sorted.far);

        const auto visitMember = [&](std::size_t member, Lists& lists) {
            if (!deal_.ownsAnyOf({members[member]->begin, members[member]->end}))
                return;
            Locals locals;
            for (std::size_t channel = 0; channel < job_.law.channels; ++channel) {
                shifter_.moveLocal(cell, inherited[channel], *members[member], locals[channel]);
                for (std::size_t n = 0; n < termsBelow(order_ + 1); ++n)
                    locals[channel][n] += (*far)[channel][n][member];
            }
            listFor(member, sorted.deferred, lists.near);
            members[member]->child != 0 ? visit(*members[member], locals, lists.near)
                                        : finish(*members[member], locals, lists);
        };
        if (Lists lists; ofLeaves)
            for (std::size_t member = 0; member < group.size; ++member)
                visitMember(member, lists);
        else
            parallelFor(group.size, [&](std::size_t member) {
                Lists own;
                visitMember(member, own);
            });
    }

private:
    /// Kept from leaf to leaf, for their memory.
    struct Lists {
        std::vector<std::uint32_t> near, crowds;
        std::vector<Patch> patches;
    };

    void enlist(const Cell& cell, std::size_t rank, Group& group,
                std::array<const Cell*, groupWidth>& members) const {
        if (cell.rank < rank) {
            members[group.size] = &cell;
            return group.add(cell);
        }
        enlist(targets_.cells()[cell.child], rank, group, members);
        enlist(targets_.cells()[cell.child + 1], rank, group, members);
    }

    std::unique_ptr<std::array<GroupLocals, maxChannels>> farField(const Group& group,
                                                                   std::span<const Encounter> far) const {
        auto locals = std::make_unique_for_overwrite<std::array<GroupLocals, maxChannels>>();
        for (std::size_t channel = 0; channel < job_.law.channels; ++channel)
            sumFarField(job_,
                        {sources_, channel, order_, pass_.harmonic_, pass_.floats_[channel].data(),
                         pass_.doubles_[channel].data()},
                        group, far, (*locals)[channel]);
        return locals;
    }

    void finish(const Cell& leaf, const Locals& locals, Lists& lists) const {
        for (double* column : {job_.result[0], job_.result[1], job_.result[2], doubt_})
            std::fill(column + leaf.begin, column + leaf.end, 0.0);
        for (std::size_t channel = 0; channel < job_.law.channels; ++channel)
            applyLocal(job_, channel, leaf, order_, locals[channel], doubt_);
        lists.crowds.clear();
        lists.patches.clear();
        const std::vector<Cell>& cells = sources_.cells();
        for (const std::uint32_t source : lists.near) {
            if (source >= cells.size())
                addPatch(lists.patches,
                         cellOfOne(job_.sources, static_cast<std::uint32_t>(source - cells.size())));
            else if (cells[source].count() > crowd)
                lists.crowds.push_back(source);
            else
                addPatch(lists.patches, cells[source]);
        }
        if (lists.crowds.empty())
            return addPairs(leaf, lists.patches);
        for (Cell part = leaf; part.begin < leaf.end; part.begin = part.end) {
            part.end = std::min<std::uint32_t>(leaf.end, part.begin + groupWidth);
            finishOneByOne(part, lists.crowds, lists.patches);
        }
    }

    /// For thinly spread targets beside dense sources.
    void finishOneByOne(const Cell& part, std::span<const std::uint32_t> crowds,
                        std::vector<Patch> patches) const {
        Group group;
        for (std::uint32_t row = part.begin; row < part.end; ++row)
            group.add(cellOfOne(job_.targets, row));
        Sorted sorted;
        sortOut(criterion_, group, {.together = true}, crowds, sorted);
        const auto far = farField(group, sorted.far);
        for (std::size_t channel = 0; channel < job_.law.channels; ++channel)
            for (std::size_t member = 0; member < group.size; ++member) {
                const std::size_t row = part.begin + member;
                const double coupled = job_.law.coupling[channel] * job_.targets.strength[channel][row];
                if (job_.quantity == Quantity::Potential)
                    job_.result[0][row] += coupled * (*far)[channel][0][member];
                for (std::size_t axis = 0; axis < 3 && job_.quantity == Quantity::Force; ++axis)
                    job_.result[axis][row] -= coupled * (*far)[channel][1 + axis][member];
            }
        for (const Encounter& encounter : sorted.deferred)
            addPatch(patches, sources_.cells()[encounter.source]);
        addPairs(part, patches);
    }

    void addPairs(const Cell& cell, std::span<const Patch> patches) const {
        if (addNearField(job_, cell, patches) || !job_.mutual || job_.quantity == Quantity::Force)
            return;
        // A series stood for these particles themselves, so each has its own softened potential.
        for (std::uint32_t row = cell.begin; row < cell.end; ++row) {
            const double softening =
                std::hypot(job_.law.softeningLength,
                           2 * job_.law.contactFraction * cellOfOne(job_.targets, row).largest);
            for (std::size_t channel = 0; channel < job_.law.channels; ++channel)
                job_.result[0][row] -= job_.law.coupling[channel] * job_.targets.strength[channel][row] *
                                       job_.targets.strength[channel][row] / softening;
        }
    }

    const MultipolePass& pass_;
    const SumJob& job_;
    const CellTree &sources_, &targets_;
    std::size_t order_;
    Shifter shifter_;
    Criterion criterion_;
    Deal deal_;
    double* doubt_;
    const std::stop_token& stop_;
};

template <class T>
void MultipolePass::makeMultipoles(const SumJob& job, const CellTree& sources, std::size_t order,
                                   Store<T>& store) {
    const std::vector<Cell>& cells = sources.cells();
    const std::size_t count = keptBelow(order + 1, harmonic_);
    const auto& kept = keptTerms[harmonic_ ? 1 : 0];
    const Shifter shifter(order);
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        resizeForReuse(store[channel], cells.size() * count);
        sources.upwards([&, all = store[channel].data()](std::size_t index) {
            const Cell& cell = cells[index];
            Expansion sum, part;
            if (cell.child == 0)
                makeMultipole(job.sources, channel, cell, order, sum.data());
            else
                std::fill_n(sum.begin(), termsBelow(order + 1), 0.0);
            for (std::size_t child = cell.child; child != 0 && child < cell.child + 2; ++child) {
                std::fill_n(part.begin(), termsBelow(order + 1), 0.0);
                for (std::size_t k = 0; k < count; ++k)
                    part[kept[k]] = all[child * count + k];
                shifter.addMultipole(cells[child], part, cell, sum);
            }
            const double scale = cell.child == 0 ? 1 / job.strength[channel] : 1;
            if (harmonic_)
                reduce(sum, order);
            for (std::size_t k = 0; k < count; ++k)
                all[index * count + k] = static_cast<T>(sum[kept[k]] * scale);
        });
    }
}

void MultipolePass::chooseOpenings(const SumJob& job, const CellTree& sources, const Accuracy& accuracy) {
    const std::vector<Cell>& cells = sources.cells();
    weight_.resize(cells.size());
    sources.upwards([&](std::size_t index) {
        const Cell& cell = cells[index];
        double weight = cell.child != 0 ? weight_[cell.child] + weight_[cell.child + 1] : 0;
        for (std::size_t channel = 0; channel < job.law.channels && cell.child == 0; ++channel)
            for (std::size_t row = cell.begin; row < cell.end; ++row)
                weight += std::abs(job.sources.strength[channel][row]) * (1 / job.strength[channel]);
        weight_[index] = weight;
    });

    opening_.resize(cells.size());
    sources.upwards([&](std::size_t index) {
        const double share =
            std::max(static_cast<double>(cells[index].count()) / static_cast<double>(cells[0].count()),
                     weight_[index] / weight_[0]);
        const float angle =
            std::min(static_cast<float>(accuracy.widest),
                     static_cast<float>(accuracy.narrowest) * std::pow(static_cast<float>(share), -0.08F));
        opening_[index] = angle * angle;
    });
}

void MultipolePass::run(const SumJob& job, const CellTree& sources, const CellTree& targets,
                        const Accuracy& accuracy, double* doubt, const std::stop_token& stop) {
    harmonic_ = hardlySoftened(job.law, sources.cells(), targets.cells()[0], accuracy.softeningSlack);
    job.floats ? makeMultipoles(job, sources, accuracy.order, floats_)
               : makeMultipoles(job, sources, accuracy.order, doubles_);
    chooseOpenings(job, sources, accuracy);
    Descent(*this, job, sources, targets, accuracy, doubt, stop)
        .visit(targets.cells()[0], {}, std::array<std::uint32_t, 1>{0});
    job.deal().gather(job.results());
    if (job.quantity == Quantity::Force)
        job.deal().gather(std::array{doubt});
}

} // namespace corpuscle::tree
