#include "plugins/integrators/wisdom_holman/moving_pair.h"

namespace corpuscle {
namespace {

using Point = MovingPair::Point;
using Points = MovingPair::Points;

/// The central body against the barycentre (Damour and Deruelle, equation 2.4).
Point recoilIn(const MovingPair& pair, const PrecessingOrbit::State& relative) {
    const auto& [apart, velocity] = relative;
    const double depth = pair.law.gm / length(apart);
    const double weight = pair.law.nu * (2 * pair.share - 1) * pair.law.perLightSquared / 2;
    const double lever = weight * (squaredLength(velocity) - depth) - pair.share;
    return {apart * lever,
            velocity * lever - apart * (weight * depth * dot(apart, velocity) / squaredLength(apart))};
}

/// What Lorentz's transformation adds to Galileo's, to order 1/c², at equal times in each frame. The sign is
/// 1 on the way into the pair's frame.
Points boosted(const MovingPair& pair, Points points, double sign) {
    const Vec3 flow = pair.frame.velocity, slowness = flow * (sign * pair.law.perLightSquared);
    const Vec3 apart = points[0].position - points[1].position;
    const Vec3 pull = apart * (-pair.law.gm / std::pow(length(apart), 3));
    for (double share = 1 - pair.share; Point & point : points) {
        const auto [position, velocity] = point;
        const double lag = dot(slowness, position), along = dot(slowness, velocity);
        point = {position + (flow / 2 + velocity) * lag, velocity * (1 + dot(slowness, flow) / 2 + along) +
                                                             flow * (along / 2) + pull * (share * lag)};
        share = -pair.share;
    }
    return points;
}

} // namespace

MovingPair MovingPair::of(const Points& points, double share, const PrecessingOrbit::Law& law) {
    const auto& [body, central] = points;
    const Vec3 apart = body.position - central.position, velocity = body.velocity - central.velocity;
    MovingPair pair{share, law, {central.position + apart * share, central.velocity + velocity * share}};
    const auto [own, other] = boosted(
        pair, {{{apart * (1 - share), velocity * (1 - share)}, {apart * -share, velocity * -share}}}, 1);
    pair.relative = {own.position - other.position, own.velocity - other.velocity};
    const Point recoil = recoilIn(pair, pair.relative);
    pair.centre = {other.position - recoil.position, other.velocity - recoil.velocity};
    return pair;
}

Points MovingPair::points() const {
    const Point recoil = recoilIn(*this, relative);
    const Point central{centre.position + recoil.position, centre.velocity + recoil.velocity};
    Points both = boosted(
        *this, {{{central.position + relative.apart, central.velocity + relative.velocity}, central}}, -1);
    for (Point& point : both)
        point = {frame.position + point.position, frame.velocity + point.velocity};
    return both;
}

MovingPair::Losses MovingPair::advance(double duration) {
    const double dilation = duration * squaredLength(frame.velocity) * law.perLightSquared / 2;
    const PrecessingOrbit::Passage passage = PrecessingOrbit(law, relative).after(duration - dilation);
    const Vec3 moved = passage.end.apart - relative.apart;
    relative = passage.end;
    frame.position += frame.velocity * duration;
    centre.position += centre.velocity * duration;
    // dτ/dt = 1 − φ − v²/(2c²).
    const auto lag = [&](double lever) {
        return dilation + (std::abs(lever) * law.gm * passage.ofNearness +
                           lever * lever * passage.ofSquaredSpeed / 2 + lever * dot(frame.velocity, moved)) *
                              law.perLightSquared;
    };
    return {{lag(1 - share), lag(-share)}, passage.radiated};
}

} // namespace corpuscle
