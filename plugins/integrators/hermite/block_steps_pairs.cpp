// When two bodies become one close pair, and when they part again.

#include "plugins/integrators/hermite/block_steps.h"

namespace corpuscle::hermite {

namespace {

/// A pair forms at this share of the tolerance at which it parts, so that it does not do both in turn.
constexpr double hysteresis = 0.5;
/// A passage is worth it if the distance will still fall by this factor.
constexpr double plunge = 8;

} // namespace

/// Among the active bodies. Adds those that must be started to `fresh`.
void BlockSteps::regroup(std::vector<std::size_t>& fresh) {
    const std::size_t count = active_.size();
    for (std::size_t k = 0; k < count; ++k) {
        const std::size_t i = active_[k], j = bodies_[i].pull.partner;
        if (const auto pair = pairs_.find(i); pair != pairs_.end()) {
            if (bodies_[i].wanted == 0 || holds(i, pair->second.second, pair->second.motion, targetOf(i)))
                continue;
            fresh.insert(fresh.end(), {i, pair->second.second});
            active_.push_back(pair->second.second);
            part(i);
        } else if (mayPair(i, j) && tryPair(std::min(i, j), std::max(i, j))) {
            fresh.push_back(std::min(i, j));
            if (j < i && members_[j].pinned)
                active_.push_back(j);
        }
    }
    if (fresh.empty())
        return;
    const auto rests = [this](std::size_t i) { return bodies_[i].absent || bodies_[i].as.pinned; };
    for (std::vector<std::size_t>* list : {&active_, &fresh}) {
        std::erase_if(*list, rests);
        std::ranges::sort(*list);
        list->erase(std::ranges::unique(*list).begin(), list->end());
    }
}

/// The tests that cost next to nothing.
bool BlockSteps::mayPair(std::size_t i, std::size_t j) const {
    const Body &own = bodies_[i], &other = bodies_[j];
    if (own.pull.strongest == 0 || own.wanted == 0 || own.absent || other.absent ||
        !(other.as.pinned || (other.tick == tick_ && other.wanted > 0)))
        return false;
    const Vec3 offset = apart(i, j);
    const double strength = own.as.pullOf(other.as) + other.as.pullOf(own.as), distance = length(offset);
    const Vec3 mutual = offset * (strength / (distance * distance * distance));
    return strength > 0 &&
           length(own.pull.derivative[0] - other.pull.derivative[0] + mutual) <
               std::max(200 * task_.tolerance, 1e-8) * length(mutual) &&
           !pairs_.contains(j);
}

bool BlockSteps::tryPair(std::size_t i, std::size_t j) {
    const Vec3 second = imageNear(bodies_[j].position, bodies_[i].position);
    ClosePair pair({members_[i], members_[j]}, bodies_[i].position - second,
                   bodies_[i].momentum - bodies_[j].momentum);
    const Conic& conic = pair.conic;
    const double distance = length(conic.apart);
    const bool plunges = dot(conic.apart, conic.velocity) < 0 && plunge * conic.pericentre() < distance;
    if (conic.energy() >= 0 && !plunges)
        return false;

    const Target centre{.position = pair.mean(bodies_[i].position, second),
                        .velocity = pair.mean(bodies_[i].momentum, bodies_[j].momentum),
                        .family = members_[i].family};
    double& family = now_[j / simdBlock].family[j % simdBlock];
    family = 0;
    pair.surroundings = pair.surroundingsOf(centre, now_, law_);
    family = members_[j].family;
    for (const bool passing : {false, true}) {
        pair.passing = passing;
        pair.reach = passing ? 2 * distance : conic.apocentre();
        if ((passing ? plunges : conic.energy() < 0) &&
            pair.isIsolated(pair.surroundings, hysteresis * task_.tolerance) && holds(i, j, pair, centre)) {
            join(i, j, pair);
            return true;
        }
    }
    return false;
}

bool BlockSteps::holds(std::size_t i, std::size_t j, const ClosePair& pair, const Target& centre) const {
    const double radii = members_[i].radius + members_[j].radius;
    for (std::size_t axis = 0; axis < world_.dimensions && world_.hasWalls(); ++axis)
        if (clearanceOf(centre.position, axis, std::copysign(1.0, centre.position[axis]), radii) <
            4 * pair.reach)
            return false;
    const bool solid = task_.contacts && !members_[j].tracer;
    // It is seen as a point, so whatever could touch a member must be far away.
    return pair.isIsolated(pair.surroundings, task_.tolerance) &&
           (!task_.contacts || pair.surroundings.nearest > 10 * radii) &&
           pair.isKeplerian(law_, solid ? radii : 0, world_.kinematics.inverseLightSpeed, task_.tolerance);
}

void BlockSteps::join(std::size_t i, std::size_t j, const ClosePair& pair) {
    Body &first = bodies_[i], &second = bodies_[j];
    first = {.as = pair.centre(),
             .position = pair.mean(first.position, imageNear(second.position, first.position)),
             .momentum = pair.mean(first.momentum, second.momentum),
             .tick = tick_};
    second = {.as = members_[j], .position = first.position, .absent = true};
    pairs_.insert({i, {j, pair}});
    publish(i);
    publish(j);
}

void BlockSteps::part(std::size_t i) {
    const auto node = pairs_.extract(i);
    const auto& [j, pair] = node.mapped();
    const Body centre = bodies_[i];
    for (std::size_t k = 0; const std::size_t member : {i, j}) {
        const double share = pair.shareOf(k++);
        bodies_[member] = {.as = members_[member],
                           .position = centre.position + pair.conic.apart * share,
                           .momentum = centre.momentum + pair.conic.velocity * share,
                           .tick = tick_};
        publish(member);
    }
}

} // namespace corpuscle::hermite
