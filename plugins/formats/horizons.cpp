#include "core/api/offer.h"
#include "core/base/constants.h"
#include "plugins/formats/horizons_results.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <map>

namespace corpuscle {
namespace {

/// Horizons prints Julian days to 1e-9, and a double holds them to 5e-10.
constexpr double sameEpoch = 2e-9;

struct Body {
    QString target;
    /// Without its motion.
    Particle particle;
    /// In SI, by Julian day.
    std::map<double, HorizonsState> states;

    const HorizonsState* at(double julianDay) const {
        const auto found = states.lower_bound(julianDay - sameEpoch);
        return found != states.end() && found->first <= julianDay + sameEpoch ? &found->second : nullptr;
    }
};

/// Of a length and of a velocity.
std::pair<Unit, Unit> unitsOf(const HorizonsResult& result, AssumedUnits& assumed) {
    static const QMap<QString, QString> times{{"KM-S", "s"}, {"KM-D", "d"}, {"AU-D", "d"}};
    const QString& units = result.header.units;
    if (units.isEmpty())
        return {assumed.unit("X, Y, Z", dimension::length),
                result.hasVelocities ? assumed.unit("VX, VY, VZ", dimension::velocity) : Unit()};
    if (!times.contains(units))
        throw unknownName(Text::tr("unit"), units, times.keys());
    const QString length = units.first(2).toLower();
    return {parseUnit(length), parseUnit(QString(length + '/' + times[units]))};
}

void checkSameCoordinates(const HorizonsHeader& first, const HorizonsHeader& other) {
    for (const auto member : {&HorizonsHeader::centre, &HorizonsHeader::site, &HorizonsHeader::frame,
                              &HorizonsHeader::plane, &HorizonsHeader::timeScale})
        if (first.*member != other.*member && !(first.*member).isEmpty() && !(other.*member).isEmpty())
            throw InputError(Text::tr("one result has “%1” where another has “%2”; ask Horizons for the same "
                                      "centre, frame and time scale in all")
                                 .arg(first.*member, other.*member));
}

/// Each epoch at which all bodies are given is a frame.
class Ephemeris : public Archive {
public:
    Ephemeris(const std::vector<HorizonsResult>& results, const ImportOptions& options) {
        AssumedUnits assumed(options, "length=km,time=s");
        for (const HorizonsResult& result : results) {
            checkSameCoordinates(results[0].header, result.header);
            add(result, assumed);
        }
        remarks_ = assumed.remarks() + remarks_;
        findCommonEpochs();
        completeBodies();
        const QString& centre = results[0].header.centre;
        if (!centre.isEmpty() && !centre.contains("Barycenter") &&
            std::ranges::count(bodies_, centre, &Body::target) == 0)
            remarks_ << Text::tr("the origin is at %1, which is not in the scene; append its result to the "
                                 "file to add it")
                            .arg(centre);
        remarks_.removeDuplicates();
    }

    Kind kind() const override { return Kind::Frames; }
    std::size_t size() const override { return epochs_.size(); }

    ArchiveEntry read(std::size_t index) const override {
        const double epoch = epochs_[index];
        ArchiveEntry frame{.byVelocity = true, .remarks = remarks_};
        double reach = 0;
        for (const Body& body : bodies_) {
            Particle particle = body.particle;
            particle.position = body.at(epoch)->position;
            particle.momentum = body.at(epoch)->velocity;
            frame.particles.add(particle);
            reach = std::max({reach, length(particle.position), particle.radius});
        }
        frame.description = {{"time", (epoch - epochs_[0]) * si::day},
                             {"notes", Text::tr("From JPL Horizons. The clock starts at the Julian day %1.")
                                           .arg(epochs_[0], 0, 'g', 15)},
                             {"forces", QJsonArray{QJsonObject{{"type", "gravity"}}}},
                             {"view", QJsonObject{{"units", "astronomy"}}}};
        if (reach > 0)
            frame.description["world"] = QJsonObject{{"size", QJsonArray{3 * reach, 3 * reach, 3 * reach}}};
        return frame;
    }

private:
    /// Results for one body, as for successive years, are joined.
    void add(const HorizonsResult& result, AssumedUnits& assumed) {
        static const QRegularExpression number(R"( \(-?\d+\)$)");
        // Nothing that Horizons follows stays within 100 km of its centre, so that would be in au.
        constexpr double leastReach = 1e5;
        const HorizonsHeader& header = result.header;
        auto body = std::ranges::find(bodies_, header.target, &Body::target);
        if (body == bodies_.end() || header.target.isEmpty())
            body = bodies_.insert(
                bodies_.end(),
                {header.target, {.mass = 0, .name = QString(header.target).remove(number).left(100)}});
        body->particle.mass = std::max(body->particle.mass, header.mass());
        body->particle.radius = std::max(body->particle.radius, header.radius());
        const auto [distance, speed] = unitsOf(result, assumed);
        double reach = 0;
        for (const HorizonsState& state : result.states) {
            body->states[state.julianDay] = {state.julianDay, state.position * distance.toSi(1),
                                             state.velocity * speed.toSi(1)};
            reach = std::max(reach, distance.toSi(length(state.position)));
        }
        if (header.units.isEmpty())
            assumed.checkPlausible("X, Y, Z", reach, leastReach, qInf());
        if (!result.hasVelocities)
            remarks_ << Text::tr(
                "a table without velocities leaves its body at rest; ask Horizons for type 2 or 3");
        if (header.apparent)
            remarks_ << Text::tr("these vectors show a body as it is seen, not where it is; ask Horizons for "
                                 "geometric states");
    }

    void findCommonEpochs() {
        for (const auto& entry : bodies_[0].states)
            if (std::ranges::all_of(bodies_,
                                    [&](const Body& body) { return body.at(entry.first) != nullptr; }))
                epochs_.push_back(entry.first);
        if (epochs_.empty() && bodies_.size() > 1)
            throw InputError(
                Text::tr("the results have no epoch in common; ask Horizons for the same times in all"));
        if (std::ranges::any_of(bodies_,
                                [this](const Body& body) { return body.states.size() > epochs_.size(); }))
            remarks_ << Text::tr("left out the epochs at which not every body is given");
    }

    void completeBodies() {
        QStringList massless;
        for (Body& body : bodies_)
            if (body.particle.mass == 0) {
                body.particle.mass = 1;
                body.particle.tracer = true;
                massless << (body.target.isEmpty() ? Text::tr("the body") : body.particle.name);
            }
        if (!massless.isEmpty())
            remarks_
                << Text::tr(
                       "the file gives no mass for %1, which is therefore a tracer of 1 kg and pulls nothing")
                       .arg(massless.join(", ").left(200));
    }

    std::vector<Body> bodies_;
    std::vector<double> epochs_;
    QStringList remarks_;
};

/// Horizons names its files .txt, or nothing at all.
bool holdsEphemeris(const InputFile& file) {
    static const QRegularExpression table(
        R"re((?:^|[\r\n]) *\$\$SOE\b|^\s*\{(?s:.*)"result"\s*:\s*".*\\n\$\$SOE)re");
    constexpr qint64 longestHeader = 1 << 16;
    // Without its zeros, UTF-16 reads as ASCII.
    const QByteArray head = file.open()->read(longestHeader).replace('\0', "");
    return head.contains("$$SOE") && QString::fromLatin1(head).contains(table);
}

/// The service answers with the same text as the "result" of a JSON object, unless it is asked for plain
/// text.
TextFile resultsIn(const InputFile& file) {
    constexpr qint64 largestAnswer = qint64{1} << 28U;
    if (!file.startsWith("{"))
        return file.text();
    const auto text = file.openText();
    const QJsonValue result =
        QJsonDocument::fromJson(text->read(std::min(text->size(), largestAnswer))).object().value("result");
    if (!result.isString())
        throw InputError(Text::tr(
            "it is not one whole answer from Horizons in JSON; to join several, ask for format=text"));
    return InputFile::inMemory(file.path(), result.toString().toUtf8()).text();
}

class Horizons : public Format {
public:
    static Description describe() {
        return {.name = "horizons",
                .label = Text::tr("JPL Horizons"),
                .help = Text::tr("Vector tables of bodies in the solar system. Each epoch is a frame."),
                .fileExtensions = {"txt"},
                .recognises = holdsEphemeris,
                .sample =
                    "Output units    : KM-S\n$$SOE\n2460000.5 = A.D. 2023-Feb-25 00:00:00.0000 TDB\n"
                    " X = 4.2E+04 Y = 0.0E+00 Z = 0.0E+00\n VX= 0.0E+00 VY= 3.1E+00 VZ= 0.0E+00\n$$EOE\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        const std::vector<HorizonsResult> results = readHorizonsResults(resultsIn(file), file.progress());
        return results.empty() ? nullptr : std::make_shared<Ephemeris>(results, file.options());
    }
};

const Offer<Horizons> offer;

} // namespace
} // namespace corpuscle
