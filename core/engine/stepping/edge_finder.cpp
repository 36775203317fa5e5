#include "core/engine/stepping/edge_finder.h"

#include "core/api/guard.h"
#include "core/base/periodic.h"
#include "core/engine/stepping/edge_contact.h"

#include <QHashFunctions>
#include <QVarLengthArray>

namespace corpuscle {

namespace {

using Point = Piecewise::Point;

constexpr double rounding = std::numeric_limits<double>::epsilon();
/// A path that grazes an edge looks like a crossing at every scale. After so many pieces, only ends count.
constexpr int mostPieces = 500;
/// As shares of the distance from the origin: how far a particle may be shifted across an edge, and how deep
/// it may graze a kink without having crossed it.
constexpr double mostNudge = 16 * rounding, grazingDepth = 1e-9;

/// Where a periodic world joins up.
class Seam final : public Piecewise {
public:
    explicit Seam(const Vec3& period) : period_(period) {}

    Features features() const override { return {.edges = true}; }
    Survey survey(const Point& low, const Point& high) const override {
        return {.edge = boxOf(low) != boxOf(high)};
    }
    std::uint64_t pieceAt(const Point& point) const override {
        const Vec3 box = boxOf(point);
        return qHashRange(box.begin(), box.end());
    }
    Jump jumpBetween(const Point& /*before*/, const Point& /*after*/) const override { return {}; }

private:
    Vec3 boxOf(const Point& point) const {
        Vec3 box = point.position - wrapped(point.position, period_);
        for (std::size_t axis = 0; axis < 3; ++axis)
            box[axis] = period_[axis] != 0 ? std::round(box[axis] / period_[axis]) : 0;
        return box;
    }

    Vec3 period_;
};

Piecewise::Survey surveyOf(const Piecewise& law, const Path& path) {
    const auto [low, high] = path.corners();
    return law.survey(low, high);
}

struct Bisection {
    const Piecewise& law;
    double resolution;
    std::uint64_t startingPiece;
    /// This piece counts as the starting one within `depth` of an edge.
    std::uint64_t grazedPiece = startingPiece;
    Vec3 depth;
    int piecesLeft = mostPieces;

    bool isAcross(const Point& point) const {
        const std::uint64_t piece = law.pieceAt(point);
        return piece != startingPiece && (piece != grazedPiece || !isBesideEdge(law, point, depth));
    }

    /// The path begins in the starting piece.
    std::optional<EdgeFinder::Crossing> search(const Path& path, double begin, double duration) {
        const bool crosses = isAcross(path.to);
        if (duration <= resolution)
            return crosses ? std::optional(EdgeFinder::Crossing{path, begin, duration}) : std::nullopt;
        if (!crosses && (--piecesLeft < 0 || !surveyOf(law, path).edge))
            return std::nullopt;
        const auto [first, second] = path.halves();
        if (auto found = search(first, begin, duration / 2))
            return found;
        return search(second, begin + duration / 2, duration / 2);
    }
};

/// A time in which whatever crosses the edge changes by more than rounding: the clock, the velocity or the
/// position. `path` is the whole, which lasts `duration`, and `origin` the particle's own position.
/// It is kept far shorter than a step, as far as the clock allows.
double leastHop(const Piecewise& law, const Path& piece, const Path& path, double duration,
                const Vec3& origin, double resolution) {
    // A glancing path needs room, since only a small part of its way leads across.
    constexpr double safe = 1000 * rounding;
    const std::uint64_t before = law.pieceAt(piece.from);
    Point sooner = piece.to, later = piece.from, faster = piece.from;
    sooner.time -= safe * std::abs(piece.to.time);
    later.time = piece.to.time + safe * std::abs(piece.to.time);
    faster.velocity = piece.to.velocity;
    const bool moves = law.pieceAt(later) != before || law.pieceAt(sooner) == before;
    const double speed = length(piece.to.velocity), clock = moves ? std::abs(piece.to.time) : 0;
    double hop = safe * clock;
    if (law.pieceAt(faster) != before)
        hop = safe * speed * duration / length(path.to.velocity - path.from.velocity);
    else if (speed > 0)
        hop = std::max(hop, safe * std::max(length(origin), length(piece.to.position)) / speed);
    return std::max(std::clamp(std::isnan(hop) ? 0 : hop, 2 * resolution, 1e9 * resolution),
                    4 * rounding * clock);
}

/// Looks along paths for the first edge or steep place. Alike particles are surveyed together, which is
/// mostly enough to clear them all.
struct Lookout {
    const EdgeFinder::Query& query;
    const EdgeFinder::PathOf& pathOf;
    double duration;
    EdgeFinder::Sighting first;

    static constexpr qsizetype mostTogether = 32;
    QVarLengthArray<std::size_t, mostTogether> waiting;
    std::array<Point, 2> box;

    bool hasSeenEnough() const { return std::min(first.edge, first.gentle) < query.soonEnough; }

    /// What lies beyond something that has been found does not matter.
    void shorten(Path& path, double& span) const {
        for (; (span > 2 * first.edge || span > first.gentle) && span > 2 * query.resolution; span /= 2)
            path = path.halves()[0];
    }

    void add(const Piecewise& law, std::size_t row) {
        Path path = pathOf(row);
        if (waiting.size() == mostTogether || path.from.mass != box[0].mass ||
            path.from.charge != box[0].charge)
            flush(law);
        double span = duration;
        shorten(path, span);
        if (waiting.isEmpty())
            box = {path.from, path.to};
        path.widen(box);
        waiting.append(row);
    }

    void flush(const Piecewise& law) {
        const Piecewise::Survey all =
            waiting.size() > 2 ? law.survey(box[0], box[1]) : Piecewise::Survey{true, HUGE_VAL};
        if ((query.edges && all.edge) || (query.steepness > 0 && all.steepness > query.steepness))
            for (const std::size_t row : waiting)
                look(law, row, pathOf(row), duration);
        waiting.clear();
    }

    void look(const Piecewise& law, std::size_t row, Path path, double span) {
        shorten(path, span);
        Piecewise::Survey survey = surveyOf(law, path);
        while (query.steepness > 0 && survey.steepness > query.steepness && span > 1e3 * query.resolution) {
            path = path.halves()[0];
            span /= 2;
            first.gentle = std::min(first.gentle, span);
            survey = surveyOf(law, path);
        }
        if (!query.edges || !survey.edge)
            return;
        auto crossing = EdgeFinder::firstCrossing(law, path, span, query.resolution);
        if (!crossing || crossing->begin >= first.edge)
            return;
        const Vec3 origin = pathOf(row).from.position;
        const double place = std::max(length(origin), length(path.from.position));
        const std::uint64_t start = law.pieceAt(path.from);
        const Vec3 depth = alongMotion(path, grazingDepth * place);
        const bool grazes = query.precise && grazesKink(law, crossing->piece, depth);
        if (grazes) {
            Bisection deeper{law,   query.resolution, start, law.pieceAt(crossing->piece.to),
                             depth, mostPieces / 8};
            crossing = deeper.search(path, 0, span);
            if (!crossing || crossing->begin >= first.edge)
                return;
        }
        first.nudge = query.precise && !grazes
                          ? nudgeAcross(law, path, crossing->begin / span, crossing->piece.to,
                                        alongMotion(path, mostNudge * place))
                          : Vec3{};
        first.edge = first.nudge == Vec3{} ? crossing->begin : 0;
        first.hop = leastHop(law, crossing->piece, path, span, origin, query.resolution);
        first.row = row;
        first.returns = law.pieceAt(path.to) == start;
    }
};

} // namespace

Point pointOf(const Phase& phase, const Particles& particles, std::size_t row, const Kinematics& kinematics) {
    const double mass = particles.mass[row];
    return {vectorAt(phase.position, row), kinematics.velocity(mass, vectorAt(phase.momentum, row)),
            phase.time, mass, particles.charge[row]};
}

EdgeFinder::EdgeFinder(const ForceModel& forces, const World& world, bool seam) : period_(world.period()) {
    bool anyLocal = false;
    for (std::size_t index = 0; index < forces.terms().size(); ++index)
        if (const auto* law = dynamic_cast<const Piecewise*>(&forces.part(index))) {
            const Dynamics::Term& term = forces.terms()[index];
            const Piecewise::Features features = guarded(term.name, [law] { return law->features(); });
            anyLocal |= features.local && !features.pairs;
            if (features.edges || features.steep)
                terms_.push_back({law, features, index, term.name, term.group});
        }
    if (seam && anyLocal && world.boundary == Boundary::Periodic) {
        seam_ = std::make_unique<Seam>(world.period());
        terms_.push_back({seam_.get(), seam_->features()});
    }
    for (const Term& term : terms_) {
        anyEdges_ |= term.features.edges;
        anySteep_ |= term.features.steep;
    }
}

const EdgeFinder::Term* EdgeFinder::pairTerm() const {
    const auto found = std::ranges::find(terms_, true, [](const Term& term) { return term.features.pairs; });
    return found != terms_.end() ? &*found : nullptr;
}

void EdgeFinder::forEachPartner(const Term& term, const Particles& particles, std::size_t row,
                                const PathOf& pathOf,
                                const std::function<void(std::size_t, const Path&)>& visit) const {
    const Bodies bodies(particles, {});
    const Path own = pathOf(row);
    for (std::size_t other = row + 1; other < particles.size(); ++other)
        if (bodies.interact(row, other) && term.actsOn(particles, other))
            visit(other, own.seenFrom(pathOf(other), period_));
}

bool EdgeFinder::nearAny(const Particles& particles, const PathOf& pathOf, double share) const {
    const auto isNear = [share](const Term& term, const Path& path) {
        auto [low, high] = path.corners();
        for (Vec3 Point::*member : {&Point::position, &Point::velocity}) {
            const double margin = 2 * share * largestComponent(high.*member - low.*member);
            low.*member -= {margin, margin, margin};
            high.*member += {margin, margin, margin};
        }
        const double margin = share * (high.time - low.time);
        low.time -= margin;
        high.time += margin;
        return term.law->survey(low, high).edge;
    };
    for (const Term& term : terms_)
        for (std::size_t row = 0; row < particles.size() && term.features.edges; ++row)
            if (term.features.pairs || (particles.fixed[row] == 0 && isNear(term, pathOf(row))))
                return true;
    return false;
}

std::optional<EdgeFinder::Crossing> EdgeFinder::firstCrossing(const Piecewise& law, const Path& path,
                                                              double duration, double resolution) {
    return Bisection{law, resolution, law.pieceAt(path.from)}.search(path, 0, duration);
}

EdgeFinder::Sighting EdgeFinder::sight(const Particles& particles, std::size_t begin, std::size_t end,
                                       const PathOf& pathOf, double duration, const Query& query) const {
    Lookout lookout{query, pathOf, duration};
    for (const Term& term : terms_)
        if ((query.edges && term.features.edges) || (query.steepness > 0 && term.features.steep))
            guarded(term.name, [&] {
                for (std::size_t row = begin; row < end && !lookout.hasSeenEnough(); ++row) {
                    if (!term.actsOn(particles, row))
                        continue;
                    if (term.features.pairs)
                        forEachPartner(term, particles, row, pathOf,
                                       [&](std::size_t /*other*/, const Path& path) {
                                           lookout.look(*term.law, row, path, duration);
                                       });
                    else if (particles.fixed[row] == 0)
                        lookout.add(*term.law, row);
                }
                lookout.flush(*term.law);
            });
    return lookout.first;
}

EdgeFinder::Sighting EdgeFinder::sight(const Particles& particles, const PathOf& pathOf, double duration,
                                       const Query& query) const {
    constexpr std::size_t chunk = 2048;
    if (particles.size() <= chunk)
        return sight(particles, 0, particles.size(), pathOf, duration, query);
    std::vector<Sighting> sightings((particles.size() + chunk - 1) / chunk);
    parallelFor(sightings.size(), [&](std::size_t k) {
        sightings[k] =
            sight(particles, k * chunk, std::min(particles.size(), (k + 1) * chunk), pathOf, duration, query);
    });
    Sighting first = std::ranges::min(sightings, {}, &Sighting::edge);
    first.gentle = std::ranges::min(sightings, {}, &Sighting::gentle).gentle;
    return first;
}

} // namespace corpuscle
