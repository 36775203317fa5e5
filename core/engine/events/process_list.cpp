#include "core/engine/events/process_list.h"

namespace corpuscle {

ProcessList::ProcessList(const Physics& physics, const Registry& registry, const Host& host,
                         std::vector<GroupSink> sinks)
    : catalogue_(physics.catalogue),
      uses_(registry.createAll<Process>(physics, host)),
      sinks_(std::move(sinks)) {
    for (std::uint32_t index = 0; index < uses_.size(); ++index) {
        const Registry::Use<Process>& use = uses_[index];
        if (!causes_.contains(use.cause))
            causes_ << use.cause;
        const auto account =
            static_cast<Account>(static_cast<qsizetype>(Account::FirstProcess) + causes_.indexOf(use.cause));
        const auto enlist = [&]<class Kind>(std::vector<Active<Kind>>& list) {
            const auto* process = dynamic_cast<const Kind*>(use.part.get());
            if (process == nullptr)
                return;
            list.push_back({use.component.type, process, index, account, &use.context});
            if constexpr (requires { process->shape(); })
                list.back().shape = guarded(use.component.type, [&] { return &process->shape(); });
        };
        std::apply([&](auto&... lists) { (enlist(lists), ...); },
                   std::tie(contacts_, decays_, sources_, boundaries_, media_, baths_, postSteps_));
    }
}

bool ProcessList::tangible(SpeciesCode species) const {
    const Species* known = catalogue_.find(species);
    return known == nullptr || !known->intangible;
}

ProcessList::Ruling ProcessList::decide(const Particles& particles, std::size_t i, std::size_t j) const {
    using enum ContactProcess::Response;
    Ruling ruling;
    if (particles.tracer[i] != 0 || particles.tracer[j] != 0 ||
        (particles.fixed[i] != 0 && particles.fixed[j] != 0) ||
        particles.radius[i] + particles.radius[j] == 0 || particles.mass[i] + particles.mass[j] == 0 ||
        (particles.brood[i] != 0 && particles.brood[i] == particles.brood[j]) ||
        !tangible(particles.species[i]) || !tangible(particles.species[j]))
        return ruling;
    for (const Active<ContactProcess>& entry : contacts_) {
        const auto response =
            entry.call(&ContactProcess::respond, Properties(particles, i), Properties(particles, j));
        if (response >= MayReact && !ruling.surelyReacts) {
            ruling.reactor = &entry;
            ruling.surelyReacts = response == React;
        } else if (response <= Merge && response > ruling.response) {
            ruling.response = response;
            ruling.decider = &entry;
        }
    }
    if (ruling.reactor != nullptr && ruling.decider == nullptr) {
        ruling.response = Bounce;
        ruling.decider = ruling.reactor;
    }
    return ruling;
}

double ProcessList::nextEmission(double time) const {
    double first = Process::never;
    for (const Active<SourceProcess>& source : sources_)
        first = std::min(first, source.call(&SourceProcess::nextEmission, time));
    return first;
}

} // namespace corpuscle
