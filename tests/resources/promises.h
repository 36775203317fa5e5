#pragma once

#include "tests/support/testing.h"

#include <numbers>
#include <numeric>

// For the tests that hold each preset to its notes.

namespace corpuscle::testing {

constexpr double degree = std::numbers::pi / 180;

/// A preset whose notes do promise `words`, with PATH=VALUE overrides.
inline Scene promising(const QString& name, const QString& words, const QStringList& overrides = {}) {
    Scene scene = load("preset:" + name, overrides);
    verifyContains(scene.settings.about.text("notes"), words, __FILE__, __LINE__);
    return scene;
}

inline double meanOf(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// The mean of `measure` over the rows from `first` up to `end`.
template <class Measure>
double meanOver(std::size_t first, std::size_t end, const Measure& measure) {
    double sum = 0;
    for (std::size_t i = first; i < end; ++i)
        sum += measure(i);
    return sum / static_cast<double>(end - first);
}

/// The distances from particle i to all others, the nearest first. It ignores periodic images.
inline std::vector<double> gapsAround(const Particles& particles, std::size_t i) {
    std::vector<double> gaps;
    for (std::size_t j = 0; j < particles.size(); ++j)
        if (j != i)
            gaps.push_back(distance(vectorAt(particles.position, i), vectorAt(particles.position, j)));
    std::ranges::sort(gaps);
    return gaps;
}

/// How many others lie within `reach` of a particle, on average.
inline double neighboursWithin(const Particles& particles, double reach) {
    return meanOver(0, particles.size(), [&](std::size_t i) {
        return static_cast<double>(
            std::ranges::count_if(gapsAround(particles, i), [reach](double gap) { return gap < reach; }));
    });
}

inline double totalCharge(const Particles& particles) {
    return std::reduce(particles.charge.read().begin(), particles.charge.read().end());
}

/// A setting of the first layer of a type.
inline QJsonValue layerSetting(const Scene& scene, const QString& type, const QString& key) {
    for (const Component& layer : scene.settings.layers)
        if (layer.type == type)
            return layer.values[key];
    return {};
}

} // namespace corpuscle::testing
