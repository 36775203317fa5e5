// The HepMC3 library reads a malformed number as 0 and says nothing, so this reads the text itself.

#include "plugins/formats/hepmc_event.h"

namespace corpuscle {
namespace {

std::int64_t countAt(const Words& words, std::size_t index) {
    const std::int64_t count = words.integer(index);
    if (count < 0)
        throw InputError(Text::tr("a count must not be negative"));
    checkParticleCount(static_cast<std::size_t>(count));
    return count;
}

} // namespace

Vec3 Birthplaces::find(std::int64_t parent) {
    // Each link is followed only once, which also ends a circle.
    std::vector<std::int64_t> line;
    while (!positions_.contains(parent)) {
        line.push_back(parent);
        const auto link = parents_.extract(parent);
        anyLost_ = anyLost_ || link.empty();
        parent = link.empty() ? 0 : link.mapped();
    }
    const Vec3 position = positions_[parent];
    for (const std::int64_t id : line)
        positions_[id] = position;
    return position;
}

void HepmcEvent::take(std::string_view line) {
    if (line.size() < 2 || line[1] != ' ' ||
        std::string_view("EUWVP").find(line[0]) == std::string_view::npos)
        return;
    const Words words(line);
    if (line[0] == 'U')
        takeUnits(words);
    else if (line[0] == 'W')
        takeWeights(words, 1, words.size() - 1);
    else if (version_ == 2)
        takeVersion2(line[0], words);
    else
        takeVersion3(line[0], words);
}

void HepmcEvent::takeUnits(const Words& words) {
    if ((words[1] != "GEV" && words[1] != "MEV") || (words[2] != "MM" && words[2] != "CM"))
        throw InputError(Text::tr("the units must be GEV or MEV, and MM or CM"));
    const double inGev = words[1] == "GEV" ? 1 : 1e-3;
    units_ = EventUnits{inGev * gevOverC, inGev * gev, inGev * gevOverC2};
    lengthUnit_ = words[2] == "MM" ? 1e-3 : 1e-2;
}

void HepmcEvent::takeWeights(const Words& words, std::size_t first, std::size_t count) {
    if (first + count > words.size())
        throw InputError(Text::tr("it does not hold as many weights as it declares"));
    weights_.assign(count, std::nan(""));
    for (std::size_t i = 0; i < count; ++i) {
        try {
            weights_[i] = words.number(first + i);
        } catch (const InputError&) {
            // Generators write "nan" for a variation that has failed, and the event is still of use.
        }
    }
}

/// Both versions give the code, px, py, pz, E, the mass and the status, in that order.
void HepmcEvent::takeParticle(const Words& words, std::size_t first, std::int64_t parent) {
    --awaited_;
    if (!builder_.takesStatus(words.integer(first + 6)))
        return;
    checkParticleCount(finals_.size() + 1);
    finals_.push_back({speciesCodeOf(words.number(first)), parent, words.vector(first + 1),
                       words.number(first + 4), words.number(first + 5)});
}

void HepmcEvent::takeVersion2(char type, const Words& words) {
    if (type == 'E') {
        awaitedVertices_ = countAt(words, 8);
        // Two lists end the line, each after its length: the random states and the weights.
        constexpr std::size_t statesAt = 11;
        if (words.size() > statesAt) {
            const std::size_t weightsAt = statesAt + 1 + static_cast<std::size_t>(countAt(words, statesAt));
            if (words.size() > weightsAt)
                takeWeights(words, weightsAt + 1, static_cast<std::size_t>(countAt(words, weightsAt)));
        }
    } else if (type == 'V') {
        --awaitedVertices_;
        birthplaces_.setPosition(--lastVertex_, words.vector(3));
        awaited_ += countAt(words, 7) + countAt(words, 8);
    } else {
        takeParticle(words, 2, lastVertex_);
    }
}

void HepmcEvent::takeVersion3(char type, const Words& words) {
    const bool placed = words.size() > 5 && words[words.size() - 5] == "@";
    const auto position = placed ? std::optional(words.vector(words.size() - 4)) : std::nullopt;
    if (type == 'E') {
        awaited_ = countAt(words, 3);
        birthplaces_.setPosition(0, position.value_or(Vec3{}));
    } else if (type == 'V') {
        takeVertex(words, position);
    } else {
        birthplaces_.setParent(words.integer(1), words.integer(2));
        takeParticle(words, 3, words.integer(2));
    }
}

/// Its mothers are written as [3,4].
void HepmcEvent::takeVertex(const Words& words, const std::optional<Vec3>& position) {
    std::string list(words.size() > 3 && words[3].starts_with('[') ? words[3] : std::string_view());
    std::ranges::replace_if(
        list, [](char c) { return c == '[' || c == ',' || c == ']'; }, ' ');
    const Words mothers(list);
    if (!position)
        return birthplaces_.setParent(words.integer(1), mothers.size() > 0 ? mothers.integer(0) : 0);
    birthplaces_.setPosition(words.integer(1), *position);
    for (std::size_t i = 0; i < mothers.size(); ++i)
        if (const std::int64_t mother = mothers.integer(i); mother > 0)
            birthplaces_.setPosition(mother, *position);
}

ArchiveEntry HepmcEvent::finish(AssumedUnits assumed) && {
    if (awaited_ != 0 || awaitedVertices_ != 0)
        throw InputError(Text::tr("it does not hold as many particles as it declares; is the file cut off?"));
    if (!units_) {
        units_ = eventUnitsFrom(assumed);
        lengthUnit_ = assumed.unit(Text::tr("vertices"), dimension::length).toSi(1);
    }
    for (const Final& one : finals_) {
        const Vec3 momentum = one.momentum * units_->momentum;
        checkEventMomentum(assumed, momentum);
        builder_.add({one.code, birthplaces_.find(one.parent) * lengthUnit_, momentum,
                      one.mass * units_->mass, one.energy * units_->energy});
    }
    ArchiveEntry event = std::move(builder_).finish();
    if (event.particles.size() > 0)
        event.remarks.prepend(
            Text::tr("took the final-state particles, starting at their vertices all at once"));
    if (birthplaces_.anyLost())
        event.remarks << Text::tr("particles whose mothers cannot be traced start at the event's origin");
    event.remarks += assumed.remarks();
    return event;
}

} // namespace corpuscle
