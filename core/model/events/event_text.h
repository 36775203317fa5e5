#pragma once

#include "core/model/events/event.h"
#include "core/model/species/species.h"

#include <QSet>

namespace corpuscle {

/// Its symbol, or its id if it is of no species.
QString symbolOf(const Particle& particle, const Catalogue& catalogue);

/// Such as "K⁺ → μ⁺ νμ" or "p at x+". Many of a kind are counted, as in "5π⁰".
QString formulaOf(const Event& event, const Catalogue& catalogue);

/// Picks the events that every word of a text fits. A word may be a species, a part of the label of some, a
/// particle's id after #, the start of a place, or "modelled".
class EventSearch {
public:
    EventSearch(const QString& text, const Catalogue& catalogue);

    bool matches(const Event& event) const;

private:
    struct Word {
        QString text;
        QSet<SpeciesCode> species;
        std::optional<ParticleId> id;
        bool modelled = false;
    };

    QList<Word> words_;
};

} // namespace corpuscle
