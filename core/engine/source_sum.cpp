#include "core/engine/source_sum.h"

#include "core/api/guard.h"
#include "core/numerics/periodic.h"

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
    std::vector<std::pair<double, std::vector<double>>> active;
    for (const Term& term : terms) {
        std::vector<double> strengths = strengthsOf(term, particles);
        if (term.law.coupling != 0 && std::ranges::any_of(strengths, [](double s) { return s != 0; }))
            active.emplace_back(term.law.coupling, std::move(strengths));
    }

    passes_.clear();
    for (std::size_t first = 0; first < active.size(); first += maxChannels) {
        const auto channels = std::span(active).subspan(first, std::min(maxChannels, active.size() - first));
        Pass& pass = passes_.emplace_back();
        pass.law = {.channels = channels.size(),
                    .softeningLength = world_.softeningLength,
                    .contactFraction = world_.contactFraction,
                    .period = world_.period()};
        for (Cloud* cloud : {&pass.sources, &pass.tracers}) {
            cloud->members = Subset(particles.size(), [&](std::size_t i) {
                return (particles.tracer[i] != 0) == (cloud == &pass.tracers) &&
                       std::ranges::any_of(channels,
                                           [i](const auto& channel) { return channel.second[i] != 0; });
            });
            cloud->radius = cloud->members.pick(particles.radius.read());
            for (std::size_t c = 0; c < channels.size(); ++c) {
                pass.law.coupling[c] = channels[c].first;
                cloud->strength[c] = cloud->members.pick<double>(channels[c].second);
            }
        }
    }
}

template <class Work>
void SourceSum::solve(const Work& work) {
    guarded(solverName_, work);
    if (stop_.stop_requested())
        throw Cancelled();
}

/// The solver sees the same bits before and after the engine wraps positions, so its last sum stays good.
const ConstVectors& SourceSum::inBox(const ConstVectors& position) {
    if (world_.boundary != Boundary::Periodic)
        return position;
    const Vec3 period = world_.period();
    const Vectors copy = wrapped_.cleared(position[0].size());
    for (std::size_t axis = 0; axis < 3; ++axis)
        std::ranges::transform(position[axis], copy[axis].begin(),
                               [&](double x) { return wrapped(x, period[axis]); });
    return wrappedColumns_ = readOnly(copy);
}

void SourceSum::addForces(const ConstVectors& anywhere, const Vectors& force) {
    const ConstVectors& position = inBox(anywhere);
    for (Pass& pass : passes_) {
        Cloud& cloud = pass.sources;
        cloud.members.addThrough(force, cloud.force, [&](const Vectors& sum) {
            solve([&] { solver_->addForces(pass.law, cloud.at(position), sum, stop_); });
        });
        if (!pass.tracers.members.empty())
            addForcesOn(pass.law, pass.sources, pass.tracers, position, force);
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
    const Sources targets{points, zeros.data(), {ones.data(), ones.data()}};
    for (Pass& pass : passes_)
        solve([&] {
            if (pass.sources.members.empty())
                return;
            const Sources sources = pass.sources.at(position);
            solver_->addForcesOn(pass.law, sources, targets, field, stop_);
            solver_->addPotentialsAt(pass.law, sources, targets, potential, stop_);
        });
}

double SourceSum::energy(const ConstVectors& anywhere) {
    const ConstVectors& position = inBox(anywhere);
    double total = 0;
    for (Pass& pass : passes_)
        solve([&] {
            const Sources sources = pass.sources.at(position);
            total += solver_->energy(pass.law, sources, stop_);
            if (pass.tracers.members.empty() || pass.sources.members.empty())
                return;
            AlignedDoubles each(padded(pass.tracers.members.size()));
            solver_->addPotentialsAt(pass.law, sources, pass.tracers.at(position), each, stop_);
            total += std::accumulate(each.begin(), each.end(), 0.0);
        });
    return total;
}

bool SourceSum::hasTracers() const {
    return std::ranges::any_of(passes_, [](const Pass& pass) { return !pass.tracers.members.empty(); });
}

} // namespace corpuscle
