// How the particles become bodies for one stretch, and what is remembered of them for the next.

#include "plugins/integrators/hermite/block_steps.h"

#include <cstring>
#include <numeric>

namespace corpuscle::hermite {

namespace {

/// What is remembered of a body.
struct Record {
    std::array<Vec3, 3> pull;
    Vec3 crackle, faint;
    double wanted = 0, partner = 0;
    /// Of a pair: the second member, which is never 0, and their motion, with more digits than the positions
    /// have. A passing pair has a reach.
    double second = 0, reach = 0;
    Vec3 apart, velocity;
};
constexpr std::size_t recordLength = sizeof(Record) / sizeof(double);

} // namespace

void BlockSteps::describe(const Dynamics& system) {
    const Bodies bodies = system.bodies();
    rows_.resize(bodies.size());
    std::iota(rows_.begin(), rows_.end(), 0);
    sources_ = rows_.size() - std::ranges::stable_partition(rows_, [&](std::size_t row) {
                                  return bodies.tracer[row] == 0;
                              }).size();
    members_.clear();
    for (const std::size_t row : rows_) {
        const bool tracer = bodies.tracer[row] != 0, sister = bodies.brood[row] != 0 && !tracer;
        members_.push_back(
            {.mass = bodies.mass[row],
             .radius = bodies.radius[row],
             .family = sister ? static_cast<double>(bodies.brood[row]) : static_cast<double>(row) + 0.5,
             .pinned = bodies.fixed[row] != 0,
             .tracer = tracer});
    }

    law_ = {.channels = 0,
            .softeningLength = world_.softeningLength,
            .contactFraction = world_.contactFraction,
            .period = world_.period()};
    const double perSpeed = world_.kinematics.inverseLightSpeed * world_.kinematics.inverseLightSpeed;
    for (const Dynamics::Term& term : system.terms()) {
        if (!term.inverseSquare)
            continue;
        const auto [source, coupling, relativistic] = *term.inverseSquare;
        const bool gravity = source == InverseSquare::Source::Mass;
        const std::size_t c = law_.channels++;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (!term.group.isEmpty() && bodies.group(rows_[i]) != term.group)
                continue;
            Member& member = members_[i];
            const double own = gravity ? member.mass : bodies.charge[rows_[i]];
            member.response.at(c) = member.pinned || own == 0 ? 0 : -coupling * (own / member.mass);
            member.strength.at(c) = member.tracer ? 0 : own;
            if (gravity && relativistic) {
                member.length -= coupling * member.strength[c] * perSpeed;
                member.falls = perSpeed > 0;
            }
        }
    }
}

void BlockSteps::load(const Dynamics& system) {
    describe(system);
    const std::size_t count = rows_.size();
    tick_ = 0;
    end_ = wholeStretch;
    untilImpact_.reset();
    floatsWillDo_ = false;
    losses_ = {};
    pairs_.clear();
    bodies_.clear();
    active_.clear();
    for (std::vector<std::size_t>& level : levels_)
        level.clear();
    series_.assign(padded(count) / simdBlock, {});
    now_.assign(series_.size(), {});

    const Bodies bodies = system.bodies();
    for (std::size_t i = 0; i < count; ++i) {
        const Member& member = members_[i];
        bodies_.push_back(
            {.as = member,
             .position = vectorAt(bodies.position, rows_[i]),
             .momentum = member.pinned ? Vec3{} : vectorAt(bodies.momentum, rows_[i]) / member.mass});
        publish(i);
    }
}

void BlockSteps::subtractOwnForces(const Dynamics& system, const Vectors& force) {
    load(system);
    predictAll();
    active_.resize(bodies_.size());
    std::iota(active_.begin(), active_.end(), 0);
    sumPulls(active_);
    for (const std::size_t i : active_)
        addVectorAt(force, rows_[i], pulls_[i].derivative[0] * -members_[i].mass);
}

void BlockSteps::begin(std::span<const double> memory) {
    const std::size_t count = bodies_.size();
    losses_.energyOfTracers = energyOfTracers();
    if (memory.size() == count * recordLength)
        recall(memory);

    std::vector<std::size_t> fresh;
    for (std::size_t i = 0; i < count; ++i)
        if (!bodies_[i].absent && !bodies_[i].as.pinned) {
            active_.push_back(i);
            if (!(bodies_[i].wanted > 0))
                fresh.push_back(i);
        }
    start(fresh);
    predictAll();
    for (auto& [i, pair] : pairs_)
        pair.motion.surroundings = pair.motion.surroundingsOf(targetOf(i), now_, law_);
    if (fresh.empty())
        return;

    fresh.clear();
    regroup(fresh);
    // The others' snaps hold the quick swings of what are now pairs.
    if (!fresh.empty())
        start(active_);
    predictAll();
}

void BlockSteps::recall(std::span<const double> memory) {
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        Record record;
        std::memcpy(static_cast<void*>(&record), &memory[i * recordLength], sizeof record);
        if (bodies_[i].absent)
            continue;
        // A file may hold anything.
        if (record.second > static_cast<double>(i) && record.second < static_cast<double>(bodies_.size()))
            if (const auto j = static_cast<std::size_t>(record.second); j > i && !bodies_[j].absent) {
                ClosePair pair({members_[i], members_[j]}, record.apart, record.velocity);
                pair.passing = record.reach > 0;
                pair.reach = pair.passing ? record.reach : pair.conic.apocentre();
                join(i, j, pair);
            }
        Body& body = bodies_[i];
        if (body.as.pinned)
            continue;
        body.pull.derivative = record.pull;
        body.crackle = record.crackle;
        body.faint = record.faint;
        body.wanted = record.wanted;
        if (record.partner > 0 && record.partner < static_cast<double>(sources_))
            body.pull.partner = static_cast<std::size_t>(record.partner);
        publish(i);
    }
}

void BlockSteps::store(Dynamics& system, std::vector<double>& memory) {
    memory.resize(bodies_.size() * recordLength);
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const Body& body = bodies_[i];
        Record record{body.pull.derivative, body.crackle, body.faint, body.wanted,
                      static_cast<double>(body.pull.partner)};
        if (const auto pair = pairs_.find(i); pair != pairs_.end()) {
            const ClosePair& motion = pair->second.motion;
            record.second = static_cast<double>(pair->second.second);
            record.reach = motion.passing ? motion.reach : 0;
            record.apart = motion.conic.apart;
            record.velocity = motion.conic.velocity;
        }
        std::memcpy(&memory[i * recordLength], &record, sizeof record);
    }
    while (!pairs_.empty()) {
        const std::size_t i = pairs_.begin()->first, j = pairs_.begin()->second.second;
        part(i);
        bodies_[i].pull = {.partner = j, .strongest = 1};
        bodies_[j].pull = {.partner = i, .strongest = 1};
    }
    losses_.energyOfTracers -= energyOfTracers();

    const Vectors position = system.editPositions(), momentum = system.editMomenta();
    Vec3 lost = -losses_.momentumToField;
    for (std::size_t i = 0; i < bodies_.size(); ++i)
        if (const Body& body = bodies_[i]; !body.as.pinned) {
            const Vec3 now = body.momentum * body.as.mass;
            (body.as.tracer ? losses_.momentumOfTracers : lost) += vectorAt(momentum, rows_[i]) - now;
            setVectorAt(position, rows_[i], imageNear(body.position, vectorAt(position, rows_[i])));
            setVectorAt(momentum, rows_[i], now);
        }
    if (std::ranges::any_of(std::span(members_).first(sources_), &Member::pinned))
        losses_.momentumToPins = lost;
    system.book(losses_);
}

/// It is left at 0 where no source moves, since they then keep it.
double BlockSteps::energyOfTracers() {
    if (sources_ == bodies_.size() ||
        std::ranges::all_of(std::span(members_).first(sources_), &Member::pinned))
        return 0;
    predictAll();
    double energy = 0;
    for (std::size_t i = sources_; i < bodies_.size(); ++i) {
        const Body& body = bodies_[i];
        energy += world_.kinematics.kineticEnergy(body.as.mass, body.momentum * body.as.mass) +
                  body.as.mass * tideAt(targetOf(i), sources(), law_).potential;
    }
    return energy;
}

std::vector<std::size_t> BlockSteps::partners() const {
    std::vector<std::size_t> rows(rows_.size());
    for (std::size_t i = 0; i < rows_.size(); ++i)
        rows[rows_[i]] = rows_[bodies_[i].pull.strongest > 0 ? bodies_[i].pull.partner : i];
    return rows;
}

} // namespace corpuscle::hermite
