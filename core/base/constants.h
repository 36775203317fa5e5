#pragma once

// CODATA 2022 and IAU values, in SI. A scene has its own k, G and c; units always mean these.

namespace corpuscle::si {

constexpr double lightSpeed = 299792458;
constexpr double coulombConstant = 8.9875517862e9;
constexpr double gravitationalConstant = 6.6743e-11;
constexpr double elementaryCharge = 1.602176634e-19;
constexpr double boltzmannConstant = 1.380649e-23;
constexpr double reducedPlanckConstant = 1.0545718176461565e-34;
constexpr double atomicMass = 1.66053906892e-27;
constexpr double astronomicalUnit = 149597870700;
constexpr double solarMass = 1.3271244e20 / gravitationalConstant;
constexpr double earthMass = 3.986004e14 / gravitationalConstant;
constexpr double day = 86400;
constexpr double year = 365.25 * day;

} // namespace corpuscle::si
