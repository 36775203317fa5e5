#include "plugins/formats/atoms/xyz_frame.h"

#include "core/io/import/pdg_codes.h"
#include "core/io/scene/declarations_json.h"
#include "core/model/particles/particle_fields.h"
#include "plugins/formats/atoms/atom_labels.h"
#include "plugins/formats/atoms/elements.h"
#include "plugins/formats/atoms/foreign_units.h"

namespace corpuscle {
namespace {

/// ASE writes every number with eight decimals, which moves it by up to this much.
constexpr double aseRounding = 0.5000001e-8;

bool hasEightDecimals(std::string_view word) {
    return word.size() > 9 && word.find_last_not_of("0123456789") == word.size() - 9 &&
           word[word.size() - 9] == '.';
}

Vec3 converted(const Vec3& vector, const Unit& unit) {
    return {unit.toSi(vector[0]), unit.toSi(vector[1]), unit.toSi(vector[2])};
}

bool isTrue(std::string_view word) {
    return word[0] == 'T' || word[0] == 't' || word == "1";
}

QString decoded(std::string_view word) {
    return word == "-" ? QString()
                       : QString::fromUtf8(QByteArray::fromPercentEncoding(textOf(word).toUtf8()));
}

QString checkedName(const QString& text) {
    static const Parameter& name = findParameter(particleParameters(), "name");
    return name.read(text).toString();
}

/// ASE copies the ids with the atoms when it repeats a cell, and gives 0 to all that it adds.
bool renumberIfIdsRepeat(Particles& particles) {
    std::vector<ParticleId> ids(particles.id.read().begin(), particles.id.read().end());
    std::ranges::sort(ids);
    if (std::ranges::adjacent_find(ids) == ids.end())
        return false;
    particles.nextId = 1;
    for (ParticleId& id : particles.id.edit())
        id = particles.nextId++;
    return true;
}

} // namespace

bool isCellVector(const Words& words) {
    return words.size() == 4 && (words[0] == "VEC1" || words[0] == "VEC2" || words[0] == "VEC3");
}

XyzFrameReader::XyzFrameReader(const QString& comment, const ImportOptions& options)
    : options_(options), comment_(comment, options, frame_.remarks) {
    within("added_columns", [this] { declareColumns(comment_.value("added_columns")); });
    const QString properties = comment_.value("properties");
    findColumns(properties.isNull() ? "species:S:1:pos:R:3" : properties);
    if (!position_)
        throw InputError(Text::tr("its Properties have no pos:R:3"));
    findUnits();
    if (const auto time = comment_.time())
        frame_.description["time"] = *time;
    frame_.cell = comment_.cell();
}

/// Each word is key:unit:additive:label, as writeXyzFrame() writes it.
void XyzFrameReader::declareColumns(const QString& words) {
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        const QStringList parts = word.split(':');
        frame_.particles.addColumn(columnFromJson(QJsonObject{
            {"key", parts[0]},
            {"unit", parts.value(1)},
            {"additive", parts.value(2) == "T"},
            {"label", QString::fromUtf8(QByteArray::fromPercentEncoding(parts.value(3).toUtf8()))}}));
    }
}

/// Properties are name:type:count, over and over.
void XyzFrameReader::findColumns(const QString& properties) {
    const QList<std::tuple<QString, uint, Place*>> known{
        {"species element symbols", 1, &species_},
        {"z numbers", 1, &number_},
        {"type types", 1, &type_},
        {"pos positions position", 3, &position_},
        {"velo vel velocity velocities", 3, &velocity_},
        {"momenta", 3, &momenta_},
        {"momentum", 3, &momentum_},
        {"mass masses", 1, &mass_},
        {"charge charges initial_charges q", 1, &charge_},
        {"charge charges initial_charges", 1, &secondCharge_},
        {"radius", 1, &radius_},
        {"id", 1, &id_},
        {"pdg", 1, &code_},
        {"fixed", 1, &fixed_},
        {"move_mask", 1, &moves_},
        {"tracer", 1, &tracer_},
        {"name", 1, &name_},
        {"group", 1, &group_}};
    const QStringList parts = properties.split(':');
    QStringList ignored;
    Place initialCharge;
    for (qsizetype at = 0; at < parts.size(); at += 3) {
        const uint count = parts.value(at + 2).toUInt();
        if (count == 0)
            throw InputError(Text::tr("its Properties must be name:type:count, as in pos:R:3"));
        const auto column = std::ranges::find_if(known, [&](const auto& candidate) {
            const auto& [names, size, place] = candidate;
            return size == count && !*place && names.split(' ').contains(parts[at], Qt::CaseInsensitive);
        });
        if (count == 1 && frame_.particles.findColumn(parts[at]) != nullptr)
            added_.emplace_back(parts[at], width_);
        else if (column != known.end())
            *std::get<Place*>(*column) = width_;
        else
            ignored << parts[at];
        if (parts[at] == "initial_charges")
            initialCharge = width_;
        width_ += count;
    }
    // ASE changes only initial_charges, which we write after `charge`.
    if (secondCharge_ && initialCharge == secondCharge_)
        std::swap(charge_, secondCharge_);
    if (!ignored.isEmpty())
        frame_.remarks << Text::tr("ignored these columns: %1").arg(ignored.join(", ").left(200));
}

void XyzFrameReader::findUnits() {
    const auto names = [this](const char* key) { return !comment_.value(key).isEmpty(); };
    frame_.byVelocity = !momenta_ && !momentum_;
    // Beside a column `momentum`, momentum_unit is not about ASE's `momenta`.
    if (momenta_)
        momentaUnit_ = comment_.unit(momentum_ || names("momenta_unit") ? "momenta_unit" : "momentum_unit",
                                     dimension::momentum);
    if (momentum_)
        momentumUnit_ = comment_.unit("momentum_unit", dimension::momentum);
    if (velocity_ && !frame_.byVelocity && !names("velocity_unit")) {
        frame_.remarks << Text::tr("ignored the velocities, since there are momenta");
        velocity_.reset();
    }
    if (velocity_)
        velocityUnit_ = comment_.unit("velocity_unit", dimension::velocity);
    if (mass_)
        massUnit_ = comment_.unit("mass_unit", dimension::mass);
    if (charge_)
        chargeUnit_ = comment_.unit("charge_unit", dimension::charge);
}

void XyzFrameReader::take(const Words& words) {
    static const Parameter& idParameter = findParameter(particleParameters(), "id");
    if (isCellVector(words))
        return takeCellVector(words);
    if (words.size() < width_)
        throw InputError(Text::tr("it has %1 values, but needs at least %2").arg(words.size()).arg(width_));
    metSurplus_ = metSurplus_ || (words.size() > width_ && !words[width_].starts_with('#'));
    chargesDiffer_ = chargesDiffer_ || (secondCharge_ && words[*secondCharge_] != words[*charge_]);
    Particle particle{.position = converted(words.vector(*position_), comment_.lengthUnit())};
    takeLabels(words, particle);
    particle.mass = mass_ ? massUnit_.toSi(words.number(*mass_)) : qQNaN();
    particle.charge = charge_ ? chargeUnit_.toSi(words.number(*charge_)) : 0;
    particle.radius = radius_ ? comment_.lengthUnit().toSi(words.number(*radius_)) : 0;
    particle.species = code_ ? speciesCodeOf(words.number(*code_)) : 0;
    particle.id = id_ ? idParameter.read(qint64{words.integer(*id_)}).toInteger() : noParticle;
    particle.fixed = (fixed_ && isTrue(words[*fixed_])) || (moves_ && !isTrue(words[*moves_]));
    particle.tracer = tracer_ && isTrue(words[*tracer_]);
    takeMomentum(words, particle);
    if (mass_ && hasEightDecimals(words[*mass_]))
        undoRounding(words, particle);
    for (const auto& [key, at] : added_)
        particle.added[key] = words.number(at);
    frame_.particles.add(particle);
}

void XyzFrameReader::takeCellVector(const Words& words) {
    if (!frame_.cell)
        frame_.cell = Cell{.periodic = {}};
    const auto axis = static_cast<std::size_t>(words[0].back() - '1');
    frame_.cell->vectors[axis] = converted(words.vector(1), comment_.lengthUnit());
    frame_.cell->periodic[axis] = true;
}

void XyzFrameReader::takeLabels(const Words& words, Particle& particle) {
    const auto textAt = [&words](const Place& place) { return place ? textOf(words[*place]) : QString(); };
    QString label = textAt(species_), type = textAt(type_);
    // An atomic number is surer than a name, and than the number of a type.
    if (const Element* element = number_ ? findElement(textAt(number_)) : nullptr) {
        particle.name = label.isEmpty() || label.toInt() != 0 ? element->symbol : label;
        label =
            findElement(label) != nullptr && label == findElement(label)->symbol ? label : element->symbol;
    } else {
        label = species_ ? label : type_ ? std::exchange(type, {}) : textAt(name_);
        particle.name = label == "X" ? QString() : label;
    }
    particle.name = checkedName(name_ ? decoded(words[*name_]) : particle.name);
    particle.group = checkedName(group_ ? decoded(words[*group_]) : type);
    labels_.append(checkedName(label));
}

/// ASE changes only `momenta`, and carries the other columns along as they were. Our `momentum` is exact, but
/// counts only as long as it agrees.
void XyzFrameReader::takeMomentum(const Words& words, Particle& particle) const {
    if (particle.fixed)
        return;
    if (momentum_)
        particle.momentum = converted(words.vector(*momentum_), momentumUnit_);
    if (momenta_)
        if (const Vec3 ases = converted(words.vector(*momenta_), momentaUnit_);
            largestComponent(ases - particle.momentum) > 1e-15 * largestComponent(ases))
            particle.momentum = ases;
    if (frame_.byVelocity && velocity_)
        particle.momentum = converted(words.vector(*velocity_), velocityUnit_);
}

/// Eight decimals leave little of the mass and the momentum of something light. Its species and its velocity
/// say more, provided that they round to the same.
void XyzFrameReader::undoRounding(const Words& words, Particle& particle) const {
    static const Catalogue catalogue;
    if (const Species* species = catalogue.find(particle.species);
        species != nullptr && std::abs(species->mass - particle.mass) <= massUnit_.toSi(aseRounding))
        particle.mass = species->mass;
    if (particle.momentum == Vec3{})
        makeTestBody(particle);
    if (frame_.byVelocity || !velocity_ || particle.fixed)
        return;
    const Unit& unit = momenta_ ? momentaUnit_ : momentumUnit_;
    const Vec3 moving = Kinematics{1 / si::lightSpeed}.momentum(
        particle.mass, converted(words.vector(*velocity_), velocityUnit_));
    const double coarse = unit.toSi(aseRounding), fine = particle.mass * velocityUnit_.toSi(aseRounding);
    if (particle.mass > 0 && fine < coarse && hasEightDecimals(words[momenta_ ? *momenta_ : *momentum_]) &&
        isFinite(moving) && largestComponent(moving - particle.momentum) <= coarse + fine)
        particle.momentum = moving;
}

AtomFrame XyzFrameReader::finish() {
    static const UnitSet daltons("mass=u");
    frame_.remarks = comment_.units().remarks() + frame_.remarks;
    if (metSurplus_)
        frame_.remarks
            << Text::tr("ignored the values after the first %1, which no Properties name").arg(width_);
    if (chargesDiffer_)
        frame_.remarks << Text::tr(
            "there are two columns of charges; initial_charges counts, or else the first");
    const bool plain = comment_.value("properties").isNull() && !comment_.isFromLammps();
    identifyAtoms(frame_, labels_, plain ? NumberedLabels::Unknown : NumberedLabels::Types,
                  options_.units.find(dimension::mass).value_or(*daltons.find(dimension::mass)));
    checkAtomicScale(frame_, comment_.units());
    if (id_ && renumberIfIdsRepeat(frame_.particles))
        frame_.remarks << Text::tr("the file repeats ids, so the particles are numbered anew in its order");
    frame_.particles.sortById();
    return std::move(frame_);
}

} // namespace corpuscle
