#include "core/engine/events/overlaps.h"

#include "core/base/cancellation.h"
#include "core/base/periodic.h"
#include "core/engine/events/families.h"

namespace corpuscle {
namespace {

/// Pairs within this share of a radius of touching are watched while others are pushed.
constexpr double margin = 0.1;
/// Less overlap than this is rounding. A pile is pushed apart until what is left cannot be seen.
constexpr double tolerance = 1e-10;
constexpr double unseen = 2e-5;
/// Each sweep carries a push one particle further through a pile. What is left is taken up in the next step.
constexpr std::size_t leastSweeps = 200;
/// Few contacts get more sweeps, which a heavy particle on a light one needs.
constexpr std::size_t sweepBudget = 40'000;
/// Impulses are refined until they change by less than this share.
constexpr double settled = 2e-3;
constexpr int mostSearches = 4;

struct Body {
    Vec3 position, momentum;
    double radius = 0;
    double mobility = 0;
};

/// A contact between two bodies, or between one and a wall, for which the last body stands.
struct Support {
    std::size_t first = 0, second = 0;
    /// Points towards the first.
    Vec3 normal;
    double impulse = 0;
};

class Settler {
public:
    Settler(const Particles& particles, const RestingContacts& resting, const World& world,
            const ProcessList& processes)
        : particles_(particles), resting_(resting), world_(world), processes_(processes) {
        bodies_.reserve(particles.size() + 1);
        for (std::size_t i = 0; i < particles.size(); ++i)
            bodies_.push_back(
                {vectorAt(particles.position, i), vectorAt(particles.momentum, i), particles.radius[i],
                 particles.fixed[i] != 0
                     ? 0
                     : 1 / world.kinematics.inertia(particles.mass[i], vectorAt(particles.momentum, i))});
        bodies_.push_back({Vec3{}, Vec3{}});
    }

    void separate() {
        for (int search = 0; search < mostSearches; ++search) {
            const std::vector<Body> before = bodies_;
            findPairs();
            for (std::size_t sweep = 0; sweep < mostSweeps() && pushApart() > unseen; ++sweep) {
            }
            const auto stayedNear = [](const Body& a, const Body& b) {
                return length(a.position - b.position) <= margin * a.radius;
            };
            if (std::ranges::equal(before, bodies_, stayedNear) || !processes_.anyContacts())
                return;
        }
    }

    /// Projected Gauss–Seidel: a support may push, never pull.
    void stopSinking() {
        std::vector<Support> supports = findSupports();
        double largest = 0;
        for (std::size_t sweep = 0; sweep < mostSweeps(); ++sweep) {
            throwIfCancelled();
            double correction = 0;
            for (Support& support : supports) {
                Body &a = bodies_[support.first], &b = bodies_[support.second];
                const double extra =
                    std::max(-support.impulse, approach(support) / (a.mobility + b.mobility));
                support.impulse += extra;
                a.momentum += support.normal * (a.mobility > 0 ? extra : 0);
                b.momentum -= support.normal * (b.mobility > 0 ? extra : 0);
                correction = std::max(correction, std::abs(extra) * (a.mobility + b.mobility));
            }
            largest = std::max(largest, correction);
            if (correction <= settled * largest)
                break;
        }
        changed_ |= largest > 0;
    }

    bool store(Particles& particles) const {
        if (!changed_)
            return false;
        const Vectors position = edit(particles.position), momentum = edit(particles.momentum);
        for (std::size_t i = 0; i < particles.size(); ++i) {
            setVectorAt(position, i, bodies_[i].position);
            setVectorAt(momentum, i, bodies_[i].momentum);
        }
        return true;
    }

private:
    std::size_t mostSweeps() const { return std::max(leastSweeps, sweepBudget / (pairs_.size() + 1)); }

    void findPairs() {
        pairs_.clear();
        if (!processes_.anyContacts())
            return;
        BoxGrid grid(world_.dimensions, world_.period());
        grid.assign(
            particles_.size(),
            [this](std::size_t i) {
                return processes_.holdsItsGround(particles_, i)
                           ? Box{bodies_[i].position, bodies_[i].radius * (1 + margin)}
                           : Box{};
            },
            [this](std::size_t i) { return Families().of(particles_, i); });
        grid.forEachPair([this](std::size_t i, std::size_t j) {
            if (processes_.decide(particles_, i, j).solid())
                pairs_.emplace_back(i, j);
        });
        std::ranges::sort(pairs_);
    }

    /// The normal towards i, and how deep the two overlap as a share of their distance of contact.
    std::pair<Vec3, double> overlapOf(std::size_t i, std::size_t j) const {
        const Vec3 apart = separation(bodies_[i].position, bodies_[j].position, world_.period());
        const double distance = length(apart);
        // Particles at one point part in a direction of their own, so that a heap does not become a line.
        const auto angle = static_cast<double>(particles_.id[i] + 2 * particles_.id[j]);
        return {distance > 0 ? apart / distance : Vec3{std::cos(angle), std::sin(angle), 0},
                1 - distance / (bodies_[i].radius + bodies_[j].radius)};
    }

    /// Calls `visit` with the inward normal and the depth at each wall that a body touches.
    template <class Visit>
    void forEachWall(const Visit& visit) {
        for (std::size_t i = 0; i < particles_.size() && world_.boundary == Boundary::Reflect; ++i)
            for (std::size_t axis = 0; axis < static_cast<std::size_t>(world_.dimensions) &&
                                       bodies_[i].mobility > 0 && processes_.tangible(particles_.species[i]);
                 ++axis) {
                const double limit = world_.size[axis] / 2 - bodies_[i].radius;
                if (const double x = bodies_[i].position[axis];
                    std::abs(x) >= limit - touching * bodies_[i].radius)
                    visit(i, unitVector(axis) * std::copysign(1.0, -x), std::abs(x) - limit);
            }
    }

    /// One sweep. Returns the deepest overlap that it met.
    double pushApart() {
        throwIfCancelled();
        double deepest = 0;
        for (const auto& [i, j] : pairs_)
            if (const auto [normal, depth] = overlapOf(i, j); depth > tolerance) {
                Body &a = bodies_[i], &b = bodies_[j];
                const Vec3 push = normal * (depth * (a.radius + b.radius) / (a.mobility + b.mobility));
                // Moving apart must keep their angular momentum, or sliding would pump energy in.
                if (resting_.speedGain[i] + resting_.speedGain[j] > 0) {
                    const Vec3 velocity = a.momentum * a.mobility - b.momentum * b.mobility;
                    const Vec3 brake =
                        (velocity - normal * dot(velocity, normal)) * (depth / (a.mobility + b.mobility));
                    a.momentum -= brake * (a.mobility > 0 ? 1 : 0);
                    b.momentum += brake * (b.mobility > 0 ? 1 : 0);
                }
                a.position += push * a.mobility;
                b.position -= push * b.mobility;
                deepest = std::max(deepest, depth);
            }
        forEachWall([&](std::size_t i, const Vec3& normal, double depth) {
            const Vec3 before = bodies_[i].position;
            bodies_[i].position += normal * std::max(depth, 0.0);
            changed_ |= bodies_[i].position != before;
            deepest = std::max(deepest, depth > 0 && bodies_[i].radius > 0 ? depth / bodies_[i].radius : 0);
        });
        changed_ |= deepest > 0;
        return deepest;
    }

    double approach(const Support& support) const {
        const Body &a = bodies_[support.first], &b = bodies_[support.second];
        return dot(b.momentum * b.mobility - a.momentum * a.mobility, support.normal);
    }

    std::vector<Support> findSupports() {
        std::vector<Support> supports;
        const auto addIfSlow = [&](const Support& support, double gain, bool rests) {
            if (rests || (gain > 0 && std::abs(approach(support)) <= 2 * gain))
                supports.push_back(support);
        };
        for (const auto& [i, j] : pairs_)
            if (const auto [normal, depth] = overlapOf(i, j); depth > -touching)
                addIfSlow({i, j, normal}, resting_.speedGain[i] + resting_.speedGain[j],
                          resting_.pairs.contains({particles_.id[i], particles_.id[j]}));
        forEachWall([&](std::size_t i, const Vec3& normal, double /*depth*/) {
            addIfSlow({i, particles_.size(), normal}, resting_.speedGain[i], false);
        });
        return supports;
    }

    const Particles& particles_;
    const RestingContacts& resting_;
    const World& world_;
    const ProcessList& processes_;
    std::vector<Body> bodies_;
    std::vector<std::pair<std::size_t, std::size_t>> pairs_;
    bool changed_ = false;
};

} // namespace

bool settleOverlaps(Particles& particles, const RestingContacts& resting, const World& world,
                    const ProcessList& processes) {
    Settler settler(particles, resting, world, processes);
    settler.separate();
    settler.stopSinking();
    return settler.store(particles);
}

} // namespace corpuscle
