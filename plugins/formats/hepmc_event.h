#pragma once

#include "core/io/import/event_builder.h"

#include <unordered_map>

namespace corpuscle {

/// Where the particles of a HepMC 3 event are born. A particle names its vertex or its mother, and a vertex
/// without a position is where its first mother was born. Any of them may be listed after those that name it.
class Birthplaces {
public:
    /// Particles have positive ids and vertices negative ones. An id of 0 stands for the event's origin.
    void setParent(std::int64_t id, std::int64_t parent) { parents_[id] = parent; }
    /// Of a vertex, of the end of a particle, or of the origin.
    void setPosition(std::int64_t id, const Vec3& position) { positions_[id] = position; }

    /// Of the children of `parent`. Ask only when all are listed.
    Vec3 find(std::int64_t parent);
    /// Whether a line of mothers has led nowhere, or in a circle. Its particles were put at the origin.
    bool anyLost() const { return anyLost_; }

private:
    std::unordered_map<std::int64_t, std::int64_t> parents_;
    std::unordered_map<std::int64_t, Vec3> positions_{{0, Vec3{}}};
    bool anyLost_ = false;
};

/// Takes the lines of one event. Each call throws InputError.
class HepmcEvent {
public:
    explicit HepmcEvent(int version) : version_(version) {}

    void take(std::string_view line);

    /// NaN for one that is no number.
    const std::vector<double>& weights() const { return weights_; }
    /// `assumed` serves if the event names no units.
    ArchiveEntry finish(AssumedUnits assumed) &&;

private:
    /// In the file's units.
    struct Final {
        SpeciesCode code = 0;
        std::int64_t parent = 0;
        Vec3 momentum{};
        double energy = 0, mass = 0;
    };

    void takeUnits(const Words& words);
    void takeWeights(const Words& words, std::size_t first, std::size_t count);
    void takeParticle(const Words& words, std::size_t first, std::int64_t parent);
    void takeVersion2(char type, const Words& words);
    void takeVersion3(char type, const Words& words);
    void takeVertex(const Words& words, const std::optional<Vec3>& position);

    int version_;
    std::optional<EventUnits> units_;
    /// In metres.
    double lengthUnit_ = 0;
    std::int64_t awaited_ = 0, awaitedVertices_ = 0;
    /// In version 2, a particle follows the vertex that it comes from. They are counted from −1 down.
    std::int64_t lastVertex_ = 0;
    Birthplaces birthplaces_;
    std::vector<Final> finals_;
    std::vector<double> weights_;
    EventBuilder builder_;
};

} // namespace corpuscle
