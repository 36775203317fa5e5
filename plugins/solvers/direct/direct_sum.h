#pragma once

#include "core/base/ranks/share.h"
#include "core/numerics/pair_law.h"

#include <stop_token>

// All-pairs sums on all threads. The order of every addition follows from the particle count alone, so any
// number of threads or ranks gives the same bits. After a stop request the results are incomplete.

namespace corpuscle::direct {

void addForces(const PairLaw& law, const Sources& sources, const Vectors& force, const std::stop_token& stop,
               const Share& share = {});

void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, const Vectors& force,
                 const std::stop_token& stop, const Share& share = {});

/// If `targets` is `sources` itself, each sees only those before it.
void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                     std::span<double> energy, const std::stop_token& stop, const Share& share = {});

} // namespace corpuscle::direct
