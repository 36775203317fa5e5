#include "core/analysis/arrivals.h"

#include "core/model/geometry/shape.h"

#include <numeric>

namespace corpuscle {

QStringList placesOf(const Scene& scene) {
    QStringList places;
    for (const Component& process : scene.settings.processes)
        if (process.enabled())
            places << process.values["name"].toString().trimmed();
    places << scene.present.ledger.tallies.keys();
    places.removeAll(QString());
    places.removeDuplicates();
    return places;
}

QString chosenPlace(const Scene& scene) {
    const QString chosen = scene.settings.charts.text("detector").trimmed();
    return chosen.isEmpty() ? placesOf(scene).value(0) : chosen;
}

void Arrivals::follow(const Scene& scene, const QString& place, const std::stop_token& stop) {
    if (place != place_ || !scene.events.continues(seen_))
        *this = {};
    // Until this is done, what it holds is of no place.
    place_ = QChar(0);
    using enum EventType;
    scene.events.forEach(
        typesOf(Emit, Hit, Wall, Escape),
        [&](const Event& event, std::int64_t /*number*/) {
            if (event.type == Emit)
                shots_.insert(shots_.end(), event.out.size(), event.time);
            else if (event.place == place && !event.in.empty() && arrived_.insert(event.in[0].id).second)
                hits_.push_back({event.position, normalized(event.in[0].momentum), event.time,
                                 event.time - event.in[0].born});
            return !stop.stop_requested();
        },
        seen_.size());
    const State &start = scene.start, &present = scene.present;
    const std::int64_t addedByHand =
        present.particles.nextId - start.particles.nextId - (present.ledger.births - start.ledger.births);
    placed_ = static_cast<std::size_t>(std::ranges::count(start.particles.fixed.read(), 0) +
                                       std::max<std::int64_t>(addedByHand, 0));
    seen_ = scene.events;
    if (!stop.stop_requested())
        place_ = place;
}

Spread spreadOf(std::span<const double> values) {
    if (values.empty())
        return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    // Less than this is rounding.
    const double rms = std::sqrt(squares / count);
    return {mean, rms > 1e-12 * std::abs(mean) ? rms : 0};
}

std::array<Vec3, 2> spotPlaneOf(std::span<const Arrivals::Hit> hits) {
    Bounds all;
    Vec3 ahead;
    for (const Arrivals::Hit& hit : hits) {
        all.add(hit.position);
        ahead += hit.direction;
    }
    ahead = ahead == Vec3{} ? unitVector(0) : normalized(ahead);
    const auto steepness = [&](std::size_t axis) {
        const bool level = all.empty() || all.high[axis] - all.low[axis] <=
                                              1e-6 * all.diagonal() + 1e-12 * std::abs(all.high[axis]);
        // A beam that is within a few degrees of an axis is as good as along it.
        return level || std::abs(ahead[axis]) > 0.995 ? std::abs(ahead[axis]) : 0;
    };
    const std::size_t normal = std::ranges::max({0U, 1U, 2U}, {}, steepness);
    if (steepness(normal) < 0.1)
        return perpendicularsOf(ahead);
    return {unitVector(normal == 0 ? 1 : 0), unitVector(normal == 2 ? 1 : 2)};
}

} // namespace corpuscle
