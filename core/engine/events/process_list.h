#pragma once

#include "core/api/force.h"
#include "core/api/guard.h"
#include "core/api/process.h"
#include "core/api/registry.h"
#include "core/engine/ledger/account.h"

namespace corpuscle {

/// A process at work in a scene, as one of its kinds.
template <class Kind>
struct Active {
    QString name;
    const Kind* process = nullptr;
    /// Its place among the processes that are switched on.
    std::uint32_t index = 0;
    Account account = Account::FirstProcess;
    const Context* context = nullptr;
    /// Of a boundary or a medium.
    const Shape* shape = nullptr;

    /// Calls one of its functions. An exception of the plugin's own becomes a RunError that names it.
    template <class Function, class... Arguments>
    auto call(Function function, Arguments&&... arguments) const {
        return guarded(name, [&] { return (process->*function)(std::forward<Arguments>(arguments)...); });
    }
};

/// The processes of a scene, by kind, asked together what happens to particles.
class ProcessList {
public:
    /// What a pair does when it touches.
    struct Ruling {
        /// If it does not react: at most a merge, as `decider` has it.
        ContactProcess::Response response = ContactProcess::Response::PassThrough;
        bool surelyReacts = false;
        const Active<ContactProcess>* decider = nullptr;
        const Active<ContactProcess>* reactor = nullptr;

        bool transforms() const { return surelyReacts || response == ContactProcess::Response::Merge; }
        bool solid() const { return !surelyReacts && response == ContactProcess::Response::Bounce; }
    };

    /// A force that swallows the particles of its group.
    struct GroupSink {
        Sink sink;
        QString group;
    };

    /// Throws Error.
    ProcessList(const Physics& physics, const Registry& registry, const Host& host,
                std::vector<GroupSink> sinks);
    ProcessList(const ProcessList&) = delete;
    ProcessList& operator=(const ProcessList&) = delete;

    const std::vector<Registry::Use<Process>>& all() const { return uses_; }
    /// Whether contacts are all that they may bring about.
    bool onlyContacts() const {
        return decays_.empty() && sources_.empty() && boundaries_.empty() && media_.empty() &&
               baths_.empty() && sinks().empty();
    }
    const std::vector<Active<DecayProcess>>& decays() const { return decays_; }
    const std::vector<Active<SourceProcess>>& sources() const { return sources_; }
    const std::vector<Active<BoundaryProcess>>& boundaries() const { return boundaries_; }
    const std::vector<Active<AlongStepProcess>>& media() const { return media_; }
    const std::vector<Active<BathProcess>>& baths() const { return baths_; }
    const std::vector<Active<PostStepProcess>>& postSteps() const { return postSteps_; }
    const std::vector<GroupSink>& sinks() const { return sinks_; }
    bool anyContacts() const { return !contacts_.empty(); }
    /// Those of the accounts from Account::FirstProcess on.
    const QStringList& causes() const { return causes_; }

    /// Its sources emit no more.
    void silenceSources() { sources_.clear(); }

    /// Neutrinos touch nothing.
    bool tangible(SpeciesCode species) const;

    /// No pair touches that holds a tracer or a neutrino, or is of sisters, or is all pinned or all without
    /// mass.
    Ruling decide(const Particles& particles, std::size_t i, std::size_t j) const;

    /// Whether a pair that overlaps is left alone until it has come apart. A newborn may find itself inside a
    /// stranger, and would react or rattle there without any time passing; so would light.
    static bool slipsOut(const Particles& particles, std::size_t i, std::size_t j) {
        return particles.brood[i] != 0 || particles.brood[j] != 0 || particles.mass[i] == 0 ||
               particles.mass[j] == 0;
    }

    /// Whether a particle can touch others, and does not slip out of them.
    bool holdsItsGround(const Particles& particles, std::size_t i) const {
        return particles.tracer[i] == 0 && !slipsOut(particles, i, i) && tangible(particles.species[i]);
    }

    /// The first emission of any source that is not before `time`.
    double nextEmission(double time) const;

private:
    Catalogue catalogue_;
    std::vector<Registry::Use<Process>> uses_;
    QStringList causes_;
    std::vector<Active<ContactProcess>> contacts_;
    std::vector<Active<DecayProcess>> decays_;
    std::vector<Active<SourceProcess>> sources_;
    std::vector<Active<BoundaryProcess>> boundaries_;
    std::vector<Active<AlongStepProcess>> media_;
    std::vector<Active<BathProcess>> baths_;
    std::vector<Active<PostStepProcess>> postSteps_;
    std::vector<GroupSink> sinks_;
};

} // namespace corpuscle
