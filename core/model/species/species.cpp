#include "core/model/species/species.h"

#include "core/base/display_units.h"
#include "core/base/error.h"
#include "core/model/species/species_definition.h"

#include <QFile>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <deque>

namespace corpuscle {

/// Species, and the ways to find them. They point at each other, so a table never moves.
class Catalogue::Table {
public:
    /// Decays may also lead to the species of `base`.
    Table(const QList<Values>& definitions, const Table* base) : base_(base) {
        const auto forEachDefinition = [&](const auto& work) {
            for (const Values& definition : definitions)
                within([&] { return Text::tr("species “%1”").arg(definition.text("name")); },
                       [&] { work(definition); });
        };
        forEachDefinition([this](const Values& definition) { add(definition); });
        forEachDefinition([this](const Values& definition) { addDecays(definition); });
        std::ranges::for_each(species_, setMassRange);
    }

    const Species* find(SpeciesCode code) const {
        const Species* found = byCode_.value(code);
        return found == nullptr && base_ != nullptr ? base_->find(code) : found;
    }

    const Species* named(const QString& name) const {
        const Species* found = byName_.value(name);
        return found == nullptr && base_ != nullptr ? base_->named(name) : found;
    }

    QList<const Species*> all() const {
        QList<const Species*> list;
        for (const Species& species : species_)
            list << &species;
        return base_ != nullptr ? list + base_->all() : list;
    }

    const Species& require(const QString& given) const {
        const QString name = given.trimmed();
        if (const Species* found = name.toInt() != 0 ? find(name.toInt()) : named(name))
            return *found;
        QStringList names;
        for (const Species* species : all()) {
            for (const QString& alias : {species->name, species->symbol, species->label})
                if (alias.compare(name, Qt::CaseInsensitive) == 0)
                    return *species;
            names << species->name << species->label;
        }
        throw unknownName(Text::tr("species"), name, names);
    }

private:
    void add(const Values& definition) {
        Species& species = insert(speciesFrom(definition));
        if (auto mirrored = antiparticleFrom(definition)) {
            Species& antiparticle = insert(std::move(*mirrored));
            antiparticle.antiparticle = &species;
            species.antiparticle = &antiparticle;
        } else if (species.charge == 0 && species.numbers == QuantumNumbers{}) {
            species.antiparticle = &species;
        }
    }

    Species& insert(Species species) {
        if (const Species* other = find(species.code))
            throw InputError(Text::tr("the code %1 is taken by %2").arg(species.code).arg(other->name));
        if (named(species.name) != nullptr)
            throw InputError(Text::tr("the name “%1” is taken").arg(species.name));
        Species& kept = species_.emplace_back(std::move(species));
        byCode_.insert(kept.code, &kept);
        byName_.insert(kept.name, &kept);
        return kept;
    }

    void addDecays(const Values& definition) {
        Species& species = *byName_[definition.text("name")];
        species.decays = decaysFrom(definition.text("decays"), species,
                                    [this](const QString& name) -> const Species& { return require(name); });
        Species* antiparticle = byCode_.value(-species.code);
        if (antiparticle == nullptr)
            return;
        antiparticle->decays = species.decays;
        for (DecayChannel& channel : antiparticle->decays)
            for (const Species*& product : channel.products) {
                if (product->antiparticle == nullptr)
                    throw InputError(Text::tr("its product %1 needs an antiparticle too").arg(product->name));
                product = product->antiparticle;
            }
    }

    const Table* base_;
    std::deque<Species> species_;
    QHash<SpeciesCode, Species*> byCode_;
    QHash<QString, Species*> byName_;
};

const Catalogue::Table& Catalogue::standard() {
    static const Table table(
        [] {
            QFile file(":/particles/catalogue.json");
            file.open(QIODevice::ReadOnly);
            QList<Values> definitions;
            for (const auto& entry : QJsonDocument::fromJson(file.readAll())["species"].toArray())
                definitions << readValues(speciesParameters(), entry.toObject());
            return definitions;
        }(),
        nullptr);
    return table;
}

Catalogue::Catalogue(const QList<Values>& definitions)
    : definitions_(definitions),
      own_(definitions.isEmpty() ? nullptr : std::make_shared<Table>(definitions, &standard())) {}

const Catalogue::Table& Catalogue::table() const {
    return own_ ? *own_ : standard();
}

QList<const Species*> Catalogue::all() const {
    return table().all();
}

const Species* Catalogue::find(SpeciesCode code) const {
    return code == 0 ? nullptr : table().find(code);
}

const Species& Catalogue::require(const QString& name) const {
    return table().require(name);
}

SpeciesCode Catalogue::codeOf(const QJsonValue& value) const {
    return value.isString() ? require(value.toString()).code : value.toInt();
}

const Species* Catalogue::chosen(const QJsonValue& value) const {
    return codeOf(value) == 0 ? nullptr : &require(QString::number(codeOf(value)));
}

QString Catalogue::symbolOf(SpeciesCode code) const {
    const Species* species = find(code);
    return species != nullptr ? species->symbol : Text::tr("PDG %1").arg(code);
}

QString summaryOf(const Species& species) {
    const auto shown = [](double value, Dimension dimension) {
        return formatQuantity(value, dimension, UnitSystem::Particle);
    };
    return Text::tr("%1, %2, %3, %4")
        .arg(species.label, species.mass > 0 ? shown(species.mass, dimension::mass) : Text::tr("no mass"),
             shown(species.charge, dimension::charge),
             species.stable() ? Text::tr("stable")
                              : Text::tr("lives %1").arg(shown(species.lifetime, dimension::time)));
}

double leastMassOfPions(double charge, std::size_t count, const Species& charged, const Species& neutral) {
    const double needed = std::abs(std::round(charge));
    return needed * charged.mass + std::max(0.0, static_cast<double>(count) - needed) * neutral.mass;
}

} // namespace corpuscle
