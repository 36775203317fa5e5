#pragma once

namespace corpuscle {

/// Powers of the metre, kilogram, second, coulomb and kelvin.
struct Dimension {
    int length = 0;
    int mass = 0;
    int time = 0;
    int charge = 0;
    int temperature = 0;

    bool operator==(const Dimension&) const = default;

    constexpr Dimension operator*(const Dimension& other) const {
        return {length + other.length, mass + other.mass, time + other.time, charge + other.charge,
                temperature + other.temperature};
    }
    constexpr Dimension power(int n) const {
        return {length * n, mass * n, time * n, charge * n, temperature * n};
    }
    constexpr Dimension operator/(const Dimension& other) const { return *this * other.power(-1); }
};

namespace dimension {

constexpr Dimension none{};
constexpr Dimension length{.length = 1};
constexpr Dimension mass{.mass = 1};
constexpr Dimension time{.time = 1};
constexpr Dimension charge{.charge = 1};
constexpr Dimension temperature{.temperature = 1};
constexpr Dimension frequency = none / time;
constexpr Dimension velocity = length / time;
constexpr Dimension momentum = mass * velocity;
constexpr Dimension angularMomentum = momentum * length;
constexpr Dimension force = momentum / time;
constexpr Dimension energy = force * length;
constexpr Dimension voltage = energy / charge;
constexpr Dimension current = charge / time;
constexpr Dimension capacitance = charge / voltage;
constexpr Dimension pressure = force / length.power(2);
constexpr Dimension electricField = force / charge;
constexpr Dimension magneticField = electricField / velocity;
constexpr Dimension coulombConstant = energy * length / charge.power(2);
constexpr Dimension gravitationalConstant = energy * length / mass.power(2);

} // namespace dimension
} // namespace corpuscle
