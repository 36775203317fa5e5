#include "core/engine/forces/source_sum.h"

#include "core/base/periodic.h"

#include <numeric>

namespace corpuscle {
namespace {

std::vector<double> strengthsOf(const SourceSum::Term& term, const Particles& particles) {
    const auto source =
        (term.law.source == InverseSquare::Source::Charge ? particles.charge : particles.mass).read();
    std::vector<double> strengths(source.begin(), source.end());
    if (!term.group.isEmpty())
        for (std::size_t i = 0; i < strengths.size(); ++i)
            if (particles.group[i] != term.group)
                strengths[i] = 0;
    return strengths;
}

} // namespace

Sources SourceSum::Cloud::at(const ConstVectors& all) {
    return {members.whole() ? all : members.gather(all, position),
            radius.data(),
            {strength[0].data(), strength[1].data()}};
}

SourceSum::SourceSum(std::unique_ptr<Solver> solver, QString solverName, const World& world,
                     std::stop_token stop)
    : solver_(std::move(solver)), solverName_(std::move(solverName)), world_(world), stop_(std::move(stop)) {}

void SourceSum::bind(const Particles& particles, const std::vector<Term>& terms) {
    std::vector<Pass> former = std::exchange(passes_, {});
    std::vector<std::pair<double, std::vector<double>>> active;
    for (const Term& term : terms) {
        std::vector<double> strengths = strengthsOf(term, particles);
        if (term.law.coupling != 0 && std::ranges::any_of(strengths, [](double s) { return s != 0; }))
            active.emplace_back(term.law.coupling, std::move(strengths));
    }

    for (std::size_t first = 0; first < active.size(); first += maxChannels) {
        const auto channels = std::span(active).subspan(first, std::min(maxChannels, active.size() - first));
        Pass& pass = passes_.emplace_back();
        pass.law = {.channels = channels.size(),
                    .softeningLength = world_.softeningLength,
                    .contactFraction = world_.contactFraction,
                    .period = world_.period(),
                    .allImages = world_.allImages};
        for (std::size_t c = 0; c < channels.size(); ++c)
            pass.law.coupling[c] = channels[c].first;
        const auto cloudOf = [&](Subset members) {
            Cloud cloud{std::move(members)};
            if (world_.contactFraction != 0)
                cloud.radius = cloud.members.pick(particles.radius.read());
            for (std::size_t c = 0; c < channels.size(); ++c)
                cloud.strength[c] = cloud.members.pick<double>(channels[c].second);
            return cloud;
        };
        for (const bool tracers : {false, true})
            (tracers ? pass.tracers : pass.sources) = cloudOf(Subset(particles.size(), [&](std::size_t i) {
                return (particles.tracer[i] != 0) == tracers &&
                       std::ranges::any_of(channels,
                                           [i](const auto& channel) { return channel.second[i] != 0; });
            }));
        keepSistersApart(pass, particles, cloudOf);
        setPinnedApart(pass, particles,
                       passes_.size() <= former.size() ? &former[passes_.size() - 1] : nullptr);
    }
}

void SourceSum::setBox(const Vec3& size) {
    world_.size = size;
    for (Pass& pass : passes_)
        pass.law.period = world_.period();
}

/// Subtracting the forces between sisters would not do: they may be infinite. Instead the broods are halved
/// again and again, and each half acts on the other, which covers every other pair once.
void SourceSum::keepSistersApart(Pass& pass, const Particles& particles, const CloudMaker& cloudOf) {
    const auto broodOf = [&](std::uint32_t i) { return particles.brood[i]; };
    const auto all = pass.sources.members.members();
    if (std::ranges::count(all, 0, broodOf) + 1 >= std::ssize(all))
        return;
    std::vector<std::uint32_t> grown, young;
    std::ranges::partition_copy(all, std::back_inserter(grown), std::back_inserter(young),
                                [&](std::uint32_t i) { return broodOf(i) == 0; });
    std::ranges::stable_sort(young, {}, broodOf);
    pass.grown = cloudOf(Subset(grown));
    pass.strangers.push_back({pass.grown, cloudOf(Subset(young))});

    for (std::vector<std::span<const std::uint32_t>> parts{young}; !parts.empty();) {
        const auto part = parts.back();
        parts.pop_back();
        const auto middle = std::ranges::equal_range(part, broodOf(part[part.size() / 2]), {}, broodOf);
        const auto cut = static_cast<std::size_t>(
            (middle.begin() == part.begin() ? middle.end() : middle.begin()) - part.begin());
        if (cut == part.size())
            continue;
        pass.strangers.push_back({cloudOf(Subset(part.first(cut))), cloudOf(Subset(part.subspan(cut)))});
        parts.insert(parts.end(), {part.first(cut), part.subspan(cut)});
    }
}

/// The solver sees the same bits before and after the engine wraps positions, so its last sum stays good.
const ConstVectors& SourceSum::inBox(const ConstVectors& position) {
    if (world_.boundary != Boundary::Periodic || passes_.empty())
        return position;
    const Vec3 period = world_.period();
    const auto inside = [&](std::size_t axis) {
        return std::ranges::all_of(position[axis], [&](double x) { return wrapped(x, period[axis]) == x; });
    };
    if (inside(0) && inside(1) && inside(2))
        return position;
    const Vectors copy = wrapped_.cleared(position[0].size());
    for (std::size_t axis = 0; axis < 3; ++axis)
        std::ranges::transform(position[axis], copy[axis].begin(),
                               [&](double x) { return wrapped(x, period[axis]); });
    return wrappedColumns_ = readOnly(copy);
}

void SourceSum::addForces(const ConstVectors& anywhere, const Vectors& force) {
    const ConstVectors& position = inBox(anywhere);
    for (Pass& pass : passes_) {
        addForcesAmongPinned(pass, position, force);
        Cloud& cloud = pass.together();
        cloud.members.addThrough(force, cloud.force, [&](const Vectors& sum) {
            solve([&] { solver_->addForces(pass.law, cloud.at(position), sum, stop_); });
        });
        pass.forEachAction([&](Cloud& sources, Cloud& targets) {
            addForcesOn(pass.law, sources, targets, position, force);
        });
    }
}

void SourceSum::addWithheldForces(const ConstVectors& anywhere, const Vectors& force) {
    const ConstVectors& position = inBox(anywhere);
    for (Pass& pass : passes_)
        addForcesOn(pass.law, pass.tracers, pass.sources, position, force);
}

void SourceSum::addForcesOn(const PairLaw& law, Cloud& sources, Cloud& targets, const ConstVectors& position,
                            const Vectors& force) {
    if (sources.members.empty() || targets.members.empty())
        return;
    targets.members.addThrough(force, targets.force, [&](const Vectors& sum) {
        solve([&] { solver_->addForcesOn(law, sources.at(position), targets.at(position), sum, stop_); });
    });
}

void SourceSum::addField(const ConstVectors& position, const ConstVectors& points, const Vectors& field,
                         std::span<double> potential) {
    const AlignedDoubles zeros(padded(points[0].size()));
    AlignedDoubles ones = zeros;
    std::fill_n(ones.begin(), points[0].size(), 1.0);
    const Sources targets{inBox(points), zeros.data(), {ones.data(), ones.data()}};
    for (Pass& pass : passes_)
        solve([&] {
            if (pass.sources.members.empty())
                return;
            const Sources sources = pass.sources.at(position);
            solver_->addForcesOn(pass.law, sources, targets, field, stop_);
            solver_->addPotentialsAt(pass.law, sources, targets, potential, stop_);
        });
}

double SourceSum::energyOf(const PairLaw& law, Cloud& sources, Cloud& targets, const ConstVectors& position) {
    if (sources.members.empty() || targets.members.empty())
        return 0;
    AlignedDoubles each(padded(targets.members.size()));
    solve([&] { solver_->addPotentialsAt(law, sources.at(position), targets.at(position), each, stop_); });
    return std::accumulate(each.begin(), each.end(), 0.0);
}

double SourceSum::energy(const ConstVectors& anywhere) {
    const ConstVectors& position = inBox(anywhere);
    double total = 0;
    for (Pass& pass : passes_) {
        solve([&] { total += solver_->energy(pass.law, pass.together().at(position), stop_); });
        total += energyAmongPinned(pass, position) + energyOf(pass.law, pass.sources, pass.tracers, position);
        for (auto& [one, other] : pass.strangers)
            total += energyOf(pass.law, one, other, position);
    }
    return total;
}

std::optional<double> SourceSum::measureError(const ConstVectors& anywhere) {
    std::optional<double> error;
    if (!passes_.empty())
        solve([&] {
            error = solver_->measureError(passes_.back().law, passes_.back().together().at(inBox(anywhere)),
                                          stop_);
        });
    return error;
}

bool SourceSum::hasTracers() const {
    return std::ranges::any_of(passes_, [](const Pass& pass) { return !pass.tracers.members.empty(); });
}

} // namespace corpuscle
