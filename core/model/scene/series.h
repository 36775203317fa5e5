#pragma once

#include "core/base/dimension.h"

#include <QList>

#include <array>
#include <functional>

namespace corpuscle {

constexpr std::size_t mostObservables = 6;

/// The totals of a scene at one moment, in SI.
struct Sample {
    double time = 0;
    double step = 0;
    double particles = 0;
    double kinetic = 0;
    double potential = 0;
    double removed = 0;
    double drift = 0;
    double px = 0, py = 0, pz = 0;
    /// Angular momentum about the origin.
    double lx = 0, ly = 0, lz = 0;
    /// The scene's observables, and a number that stands for their definitions at the time.
    std::array<double, mostObservables> observed{};
    double observing = 0;

    bool operator==(const Sample&) const = default;
};

struct Channel {
    const char* key = nullptr;
    double Sample::*value = nullptr;
    Dimension dimension;
};

constexpr std::array<Channel, 13> channels{{{"time", &Sample::time, dimension::time},
                                            {"step", &Sample::step, dimension::none},
                                            {"particles", &Sample::particles, dimension::none},
                                            {"kinetic", &Sample::kinetic, dimension::energy},
                                            {"potential", &Sample::potential, dimension::energy},
                                            {"removed", &Sample::removed, dimension::energy},
                                            {"drift", &Sample::drift, dimension::energy},
                                            {"px", &Sample::px, dimension::momentum},
                                            {"py", &Sample::py, dimension::momentum},
                                            {"pz", &Sample::pz, dimension::momentum},
                                            {"lx", &Sample::lx, dimension::angularMomentum},
                                            {"ly", &Sample::ly, dimension::angularMomentum},
                                            {"lz", &Sample::lz, dimension::angularMomentum}}};

/// The history that the charts draw. Copies share all but the newest samples.
class Series {
public:
    /// Past this many samples, the oldest stretches keep only their highs and lows.
    static constexpr qsizetype capacity = 1 << 20;

    /// A repeat of the last sample is ignored.
    void append(const Sample& sample);

    /// Forgets the samples after this step.
    void truncate(std::int64_t step);

    qsizetype size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const Sample& first() const;
    const Sample& last() const;

    /// Visits the samples in order. A stretch shorter than `resolution` in time gives only its highs and
    /// lows.
    void forEach(const std::function<void(const Sample&)>& visit, double resolution = 0) const;

    bool operator==(const Series& other) const;

private:
    struct Stretch {
        QList<Sample> samples;
        QList<Sample> extremes;
    };

    void shrink();

    QList<Stretch> closed_;
    QList<Sample> open_;
    qsizetype size_ = 0;
};

} // namespace corpuscle
