#pragma once

#include "core/engine/forces/force_model.h"
#include "core/engine/stepping/path.h"

namespace corpuscle {

/// Finds where paths cross the edges of a scene's forces, and how far they may go through steep places.
class EdgeFinder {
public:
    struct Term {
        const Piecewise* law = nullptr;
        Piecewise::Features features;
        /// Its place among the scene's forces.
        std::size_t index = 0;
        QString name, group;

        bool actsOn(const Particles& particles, std::size_t row) const {
            return group.isEmpty() || particles.group[row] == group;
        }
    };

    /// What is looked for.
    struct Query {
        bool edges = false;
        /// The steepness that may not be passed; 0 for any.
        double steepness = 0;
        /// Shorter times are not told apart.
        double resolution = 0;
        /// The search may end once something has been found before this time.
        double soonEnough = 0;
        /// The resolution is as fine as rounding, and the particles are to be taken across what is found.
        bool precise = false;
    };

    /// Times from the start of the paths.
    struct Sighting {
        /// Just before the first edge, the least time that surely takes its particle across, and that
        /// particle.
        double edge = HUGE_VAL, hop = 0;
        std::size_t row = 0;
        /// Until then no path is too steep.
        double gentle = HUGE_VAL;
        /// If the particle lies on the edge to within rounding, the shift that takes it across.
        Vec3 nudge;
        /// The path ends on the side on which it began.
        bool returns = false;
    };

    /// The shortest piece of a path that has its ends on two sides of an edge.
    struct Crossing {
        Path piece;
        double begin = 0, duration = 0;
    };

    using PathOf = std::function<Path(std::size_t row)>;

    /// With `seam`, the faces of a periodic box are edges of whatever depends on position.
    EdgeFinder(const ForceModel& forces, const World& world, bool seam);

    const std::vector<Term>& terms() const { return terms_; }
    bool anyEdges() const { return anyEdges_; }
    bool anySteep() const { return anySteep_; }
    /// The first force whose energy jumps at some distance between two particles; null if there is none.
    const Term* pairTerm() const;

    /// Calls `visit` with each row after `row` that it interacts with, and its path as that one sees it.
    void forEachPartner(const Term& term, const Particles& particles, std::size_t row, const PathOf& pathOf,
                        const std::function<void(std::size_t, const Path&)>& visit) const;

    /// For the particles in the rows from `begin` to `end` that are not pinned.
    Sighting sight(const Particles& particles, std::size_t begin, std::size_t end, const PathOf& pathOf,
                   double duration, const Query& query) const;
    /// The same for all, on all threads.
    Sighting sight(const Particles& particles, const PathOf& pathOf, double duration,
                   const Query& query) const;

    /// Whether any path may meet an edge if it is continued by this share at both ends.
    bool nearAny(const Particles& particles, const PathOf& pathOf, double share) const;

    static std::optional<Crossing> firstCrossing(const Piecewise& law, const Path& path, double duration,
                                                 double resolution);

private:
    Vec3 period_;
    std::unique_ptr<Piecewise> seam_;
    std::vector<Term> terms_;
    bool anyEdges_ = false, anySteep_ = false;
};

/// The particle in a row of a phase, with its velocity.
Piecewise::Point pointOf(const Phase& phase, const Particles& particles, std::size_t row,
                         const Kinematics& kinematics);

} // namespace corpuscle
