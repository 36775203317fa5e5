#pragma once

#include "core/api/process.h"
#include "core/api/registry.h"

namespace corpuscle {

/// The processes of a scene, asked together what happens to particles.
class Rules {
public:
    struct Entry {
        QString name;
        std::unique_ptr<Process> process;
        Process::Traits traits;

        bool transform(Event& event, RandomStream random) const;
        double nextShot(double time) const;
    };

    /// What a pair does when it touches.
    struct Ruling {
        /// If it does not react: at most a merge, as `decider` has it.
        Process::Response response = Process::Response::PassThrough;
        bool surelyReacts = false;
        const Entry* decider = nullptr;
        const Entry* reactor = nullptr;

        bool transforms() const { return surelyReacts || response == Process::Response::Merge; }
        bool solid() const { return !surelyReacts && response == Process::Response::Bounce; }
    };

    /// A force that swallows the particles of its group.
    struct Drain {
        Sink sink;
        QString group;
    };

    /// Throws InputError.
    Rules(const Settings& settings, const Registry& registry, std::vector<Drain> drains);

    const std::vector<Entry>& entries() const { return entries_; }
    const std::vector<Surface>& surfaces() const { return surfaces_; }
    const std::vector<Drain>& drains() const { return drains_; }
    bool anyContacts() const { return anyContacts_; }

    /// Neutrinos touch nothing.
    bool tangible(SpeciesCode species) const;
    /// Nor do tracers. Sisters, two pinned particles and two without mass leave each other alone.
    Ruling decide(const Particles& particles, std::size_t i, std::size_t j) const;

    /// Whether a pair that overlaps is left alone until it has come apart. A newborn may find itself inside a
    /// stranger, and would react or rattle there without any time passing; so would light.
    static bool slipsOut(const Particles& particles, std::size_t i, std::size_t j) {
        return particles.brood[i] != 0 || particles.brood[j] != 0 || particles.mass[i] == 0 ||
               particles.mass[j] == 0;
    }

    /// The first shot of any process that is not before `time`.
    double nextShot(double time) const;

private:
    Catalogue catalogue_;
    std::vector<Entry> entries_;
    std::vector<Surface> surfaces_;
    std::vector<Drain> drains_;
    bool anyContacts_ = false;
};

} // namespace corpuscle
