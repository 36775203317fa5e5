#pragma once

#include "core/base/constants.h"
#include "core/model/particles/particles.h"
#include "core/model/species/species.h"

// Particles as the files of high-energy physics describe them.

namespace corpuscle {

constexpr double gev = 1e9 * si::elementaryCharge;
constexpr double gevOverC = gev / si::lightSpeed;
constexpr double gevOverC2 = gevOverC / si::lightSpeed;

/// Throws InputError unless it is a whole number that a code can be.
SpeciesCode speciesCodeOf(double number);

/// What the digits of a code spell in the Particle Data Group's scheme, in coulombs. Nothing for the codes
/// that it leaves to each generator or model, unless they are Pythia's and in general use.
std::optional<double> chargeOfCode(SpeciesCode code);

/// The mass number A, if the code is that of a nucleus.
std::optional<int> massNumberOfCode(SpeciesCode code);

/// Whether it stands for a magnetic monopole, with or without an electric charge.
bool isDyon(SpeciesCode code);

} // namespace corpuscle
