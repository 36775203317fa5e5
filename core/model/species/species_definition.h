#pragma once

#include "core/model/species/species.h"

#include <functional>
#include <optional>

namespace corpuscle {

// Turns definitions into species. Each function throws InputError for what cannot be.

/// All but its decays and its antiparticle.
Species speciesFrom(const Values& definition);
/// The same for the antiparticle, if the definition names one.
std::optional<Species> antiparticleFrom(const Values& definition);

/// Reads lines such as "0.64 mu+ nu_mu", and checks what they conserve.
std::vector<DecayChannel> decaysFrom(const QString& lines, const Species& parent,
                                     const std::function<const Species&(const QString&)>& named);

/// Works out the masses that it can be born with, once those of its products are known.
void setMassRange(Species& species);

} // namespace corpuscle
