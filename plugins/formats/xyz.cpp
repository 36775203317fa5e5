#include "core/api/format.h"
#include "core/api/offer.h"
#include "core/io/import/pdg_codes.h"
#include "core/io/scene/declarations_json.h"
#include "core/model/particles/particle_fields.h"
#include "plugins/formats/elements.h"
#include "plugins/formats/foreign_units.h"
#include "plugins/formats/xyz_writer.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

/// The key=value pairs of a frame's second line, by their keys in lower case.
QHash<QString, QString> pairsOf(const QString& comment) {
    static const QRegularExpression pair(
        R"re((?<![^\s,])(\w++)\s*+=\s*+(?|"((?:[^"\\]++|\\.)*+)"|'([^']*+)'|([^\s,]++)))re");
    QHash<QString, QString> pairs;
    for (auto matches = pair.globalMatch(comment); matches.hasNext();) {
        const auto match = matches.next();
        pairs.insert(match.captured(1).toLower(), match.captured(2));
    }
    return pairs;
}

/// Reads the lines of one frame as its second line describes them.
class FrameReader {
public:
    FrameReader(const QString& comment, ArchiveEntry& frame) : pairs_(pairsOf(comment)), frame_(frame) {
        within("added_columns", [this] { declareColumns(pairs_.value("added_columns")); });
        findColumns(pairs_.value("properties", "species:S:1:pos:R:3"));
        if (!position_)
            throw InputError(Text::tr("its Properties have no pos:R:3"));
        length_ = unitOf("length_unit", dimension::length, pairs_.value("units", pairs_.value("unit")), "Å",
                         Text::tr("lengths are in ångström"));
        frame.byVelocity = !momentum_;
        if (momentum_) {
            motionUnit_ = pairs_.contains("momentum_unit")
                              ? parseForeignUnit(pairs_["momentum_unit"], dimension::momentum)
                              : Unit{dimension::momentum, std::sqrt(si::atomicMass * si::elementaryCharge)};
            if (!pairs_.contains("momentum_unit"))
                frame.remarks << Text::tr("momenta are in ASE's unit, √(u·eV)");
        } else if (velocity_) {
            motionUnit_ =
                unitOf("velocity_unit", dimension::velocity, {}, "Å/fs", Text::tr("velocities are in Å/fs"));
        }
        if (mass_)
            massUnit_ = unitOf("mass_unit", dimension::mass, {}, "u", Text::tr("masses are in u"));
        else
            frame.remarks << Text::tr("masses are those of the elements");
        if (charge_)
            chargeUnit_ = unitOf("charge_unit", dimension::charge, {}, "e", Text::tr("charges are in e"));
        bool timed = false;
        if (const double time = pairs_.value("time").toDouble(&timed); timed && std::isfinite(time))
            frame.description["time"] =
                unitOf("time_unit", dimension::time, {}, "fs", Text::tr("the time is in fs")).toSi(time);
        if (pairs_.contains("lattice"))
            frame.remarks << Text::tr("the lattice is left out, so space is open");
    }

    void take(const Words& words) {
        if (words.size() < width_)
            throw InputError(
                Text::tr("it has %1 values, but needs at least %2").arg(words.size()).arg(width_));
        if (words.size() > width_ && !words[width_].starts_with('#') && !std::exchange(metSurplus_, true))
            frame_.remarks
                << Text::tr("ignored the values after the first %1, which no Properties name").arg(width_);
        Particle particle{.position = converted(words.vector(*position_), length_)};
        const QString label = species_  ? textOf(words[*species_])
                              : number_ ? textOf(words[*number_])
                                        : QString();
        const Element* element = findElement(label);
        particle.name = name_                             ? decoded(words[*name_])
                        : element != nullptr && !species_ ? element->symbol
                                                          : label;
        if (!name_ && label == "X")
            particle.name.clear();
        particle.name = nameParameter_.read(particle.name).toString();
        particle.group = group_ ? nameParameter_.read(decoded(words[*group_])).toString() : QString();
        particle.color = element != nullptr ? element->color : 0;
        particle.mass = mass_                ? massUnit_.toSi(words.number(*mass_))
                        : element != nullptr ? element->mass
                                             : si::atomicMass;
        if (!mass_ && element == nullptr && !std::exchange(metStranger_, true))
            frame_.remarks
                << Text::tr("what is no element, such as “%1”, has a mass of 1 u").arg(label.left(80));
        particle.charge = charge_ ? chargeUnit_.toSi(words.number(*charge_)) : 0;
        particle.radius = radius_ ? length_.toSi(words.number(*radius_)) : 0;
        particle.species = code_ ? speciesCodeOf(words.number(*code_)) : 0;
        particle.id = id_ ? idParameter_.read(qint64{words.integer(*id_)}).toInteger() : noParticle;
        particle.fixed = fixed_ && isTrue(words[*fixed_]);
        particle.tracer = tracer_ && isTrue(words[*tracer_]);
        if (const auto motion = momentum_ ? momentum_ : velocity_; motion && !particle.fixed)
            particle.momentum = converted(words.vector(*motion), motionUnit_);
        for (const auto& [key, at] : added_)
            particle.added[key] = words.number(at);
        frame_.particles.add(particle);
    }

private:
    using Place = std::optional<std::size_t>;

    static Vec3 converted(const Vec3& vector, const Unit& unit) {
        return {unit.toSi(vector[0]), unit.toSi(vector[1]), unit.toSi(vector[2])};
    }
    static bool isTrue(std::string_view word) { return word[0] == 'T' || word[0] == 't' || word == "1"; }
    static QString decoded(std::string_view word) {
        return word == "-" ? QString()
                           : QString::fromUtf8(QByteArray::fromPercentEncoding(textOf(word).toUtf8()));
    }

    Unit unitOf(const QString& key, Dimension dimension, const QString& other, const QString& usual,
                const QString& assumption) {
        const QString named = pairs_.value(key, other);
        if (named.isEmpty())
            frame_.remarks << assumption;
        return within(key, [&] { return parseForeignUnit(named.isEmpty() ? usual : named, dimension); });
    }

    /// Each word is key:unit:additive:label, as writeXyzFrame() writes it.
    void declareColumns(const QString& words) {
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
    void findColumns(const QString& properties) {
        const QList<std::tuple<QString, uint, Place*>> known{
            {"species element symbols type", 1, &species_},
            {"z numbers", 1, &number_},
            {"pos positions position", 3, &position_},
            {"velo vel velocity velocities", 3, &velocity_},
            {"momentum momenta", 3, &momentum_},
            {"mass masses", 1, &mass_},
            {"charge charges initial_charges q", 1, &charge_},
            {"radius", 1, &radius_},
            {"id", 1, &id_},
            {"pdg", 1, &code_},
            {"fixed", 1, &fixed_},
            {"tracer", 1, &tracer_},
            {"name", 1, &name_},
            {"group", 1, &group_}};
        const QStringList parts = properties.split(':');
        QStringList ignored;
        for (qsizetype at = 0; at < parts.size(); at += 3) {
            const uint count = parts.value(at + 2).toUInt();
            if (count == 0)
                throw InputError(Text::tr("its Properties must be name:type:count, as in pos:R:3"));
            const auto column = std::ranges::find_if(known, [&](const auto& candidate) {
                const auto& [names, size, place] = candidate;
                return size == count && !*place && names.split(' ').contains(parts[at], Qt::CaseInsensitive);
            });
            if (column != known.end())
                *std::get<Place*>(*column) = width_;
            else if (count == 1 && frame_.particles.findColumn(parts[at]) != nullptr)
                added_.emplace_back(parts[at], width_);
            else
                ignored << parts[at];
            width_ += count;
        }
        if (!ignored.isEmpty())
            frame_.remarks << Text::tr("ignored these columns: %1").arg(ignored.join(", ").left(200));
    }

    QHash<QString, QString> pairs_;
    ArchiveEntry& frame_;
    std::size_t width_ = 0;
    Place species_, number_, position_, velocity_, momentum_, mass_, charge_, radius_, id_, code_, fixed_,
        tracer_, name_, group_;
    std::vector<std::pair<QString, std::size_t>> added_;
    Unit length_, motionUnit_, massUnit_, chargeUnit_;
    bool metStranger_ = false, metSurplus_ = false;
    const Parameter& idParameter_ = findParameter(particleParameters(), "id");
    const Parameter& nameParameter_ = findParameter(particleParameters(), "name");
};

class Xyz : public Archive {
public:
    Xyz(TextFile file, const Progress& progress) : file_(std::move(file)) {
        std::int64_t awaited = 0;
        const auto index = [&](std::string_view line, const Passage& where) {
            if (awaited > 0) {
                --awaited;
                frames_.back().end = where.end;
            } else if (const Words words(line); words.size() > 0) {
                const std::int64_t count =
                    within([] { return Text::tr("a frame begins with its number of atoms"); },
                           [&] { return words.integer(0); });
                if (count < 0)
                    throw InputError(Text::tr("a count must not be negative"));
                checkParticleCount(static_cast<std::size_t>(count));
                checkEntryCount(frames_.size() + 1);
                awaited = count + 1;
                frames_.push_back({where.end, where.end, where.line + 1});
            }
        };
        file_.forEachLine(file_.whole(), index, progress);
        cutOff_ = awaited > 0;
        if (cutOff_ && frames_.size() == 1)
            throw InputError(
                Text::tr("it does not hold as many particles as it declares; is the file cut off?"));
        if (cutOff_)
            frames_.pop_back();
    }

    Kind kind() const override { return Kind::Frames; }
    std::size_t size() const override { return frames_.size(); }

    ArchiveEntry read(std::size_t index) const override {
        ArchiveEntry frame;
        std::optional<FrameReader> reader;
        file_.forEachLine(frames_[index], [&](std::string_view line, const Passage&) {
            if (reader)
                reader->take(Words(line));
            else
                reader.emplace(textOf(line), frame);
        });
        frame.particles.sortById();
        if (cutOff_)
            frame.remarks << Text::tr("the file's last frame is cut off, and is left out");
        return frame;
    }

private:
    TextFile file_;
    std::vector<Passage> frames_;
    bool cutOff_ = false;
};

class XyzFormat : public WritableFormat {
public:
    static Description describe() {
        return {.name = "xyz",
                .label = Text::tr("Extended XYZ"),
                .help = Text::tr(
                    "Frames of atoms, plain or extended. Scenes and recordings can be written in it."),
                .fileExtensions = {"xyz", "extxyz"},
                .sample = "2\nhydrogen\nH 0 0 0\nH 0.74 0 0\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        return std::make_shared<Xyz>(file.text(), file.progress());
    }

    void writeFrame(const Write& write, const Particles& particles, const Clock& clock, const World& world,
                    const Progress& progress) const override {
        writeXyzFrame(write, particles, clock, world, progress);
    }
};

const Offer<XyzFormat> offer;

} // namespace
} // namespace corpuscle
