#include "core/model/events/event_text.h"

#include "core/base/text.h"

namespace corpuscle {
namespace {

QString listOf(const std::vector<Particle>& particles, const Catalogue& catalogue) {
    QStringList symbols;
    for (const Particle& particle : particles)
        symbols << symbolOf(particle, catalogue);
    if (symbols.size() <= 4)
        return symbols.join(' ');
    QStringList kinds = symbols;
    kinds.removeDuplicates();
    for (QString& kind : kinds)
        if (const qsizetype count = symbols.count(kind); count > 1)
            kind.prepend(QString::number(count));
    return kinds.join(' ');
}

} // namespace

QString symbolOf(const Particle& particle, const Catalogue& catalogue) {
    return particle.species != 0 ? catalogue.symbolOf(particle.species) : '#' + QString::number(particle.id);
}

QString formulaOf(const Event& event, const Catalogue& catalogue) {
    const QString in = listOf(event.in, catalogue), out = listOf(event.out, catalogue);
    if (!event.place.isEmpty())
        return Text::tr("%1 at %2").arg(in, event.place);
    if (event.in.empty() || !event.is(birthEvents()))
        return event.in.empty() ? out : in;
    return (event.modelled ? Text::tr("%1 → %2 (modelled)") : Text::tr("%1 → %2")).arg(in, out);
}

EventSearch::EventSearch(const QString& text, const Catalogue& catalogue) {
    for (const QString& typed : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        Word word{typed,
                  {},
                  typed.startsWith('#') ? std::optional<ParticleId>(typed.sliced(1).toLongLong())
                                        : std::nullopt,
                  typed.compare(Text::tr("modelled"), Qt::CaseInsensitive) == 0};
        QSet<SpeciesCode> loosely;
        for (const Species* species : catalogue.all()) {
            if (species->name == typed || species->symbol == typed)
                word.species << species->code;
            if (species->name.startsWith(typed, Qt::CaseInsensitive) ||
                species->label.contains(typed, Qt::CaseInsensitive))
                loosely << species->code;
        }
        word.species = word.species.isEmpty() ? loosely : word.species;
        words_ << word;
    }
}

bool EventSearch::matches(const Event& event) const {
    return std::ranges::all_of(words_, [&](const Word& word) {
        const auto fits = [&](const Particle& particle) {
            return particle.id == word.id || word.species.contains(particle.species);
        };
        return std::ranges::any_of(event.in, fits) || std::ranges::any_of(event.out, fits) ||
               (word.modelled && event.modelled) || event.place.startsWith(word.text, Qt::CaseInsensitive);
    });
}

} // namespace corpuscle
