#include "plugins/fields/electrodes/members.h"

#include "core/api/registry.h"
#include "core/model/geometry/cuboid.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace corpuscle::bem {
namespace {

/// Each needs a solution of its own, and each pair is tested for contact.
constexpr std::size_t mostMembers = 1000;

Member::Surface surfaceOf(const Values& values) {
    return static_cast<Member::Surface>(
        QStringList{"absorb", "bounce", "pass"}.indexOf(values.text("surface")));
}

/// What does not alternate is part of the voltage, so that equal supplies compare equal.
Supply supplyOf(const Values& values, double share) {
    Supply supply{share * values.number("voltage"), share * values.number("amplitude"),
                  values.number("frequency"), values.number("phase"),
                  values["waveform"].toString().trimmed()};
    if (supply.amplitude != 0 && supply.frequency != 0)
        return supply;
    return {.voltage = supply.voltage + supply.amplitude * std::cos(supply.phase * std::numbers::pi / 180),
            .waveform = supply.waveform};
}

std::vector<Member> platesOf(const Values& values, const World& world) {
    const std::size_t axis = values.text("across") == "x" ? 0 : 1;
    Vec3 size = values.vector("size");
    const Vec3 gap = unitVector(axis) * std::exchange(size[axis], 0);
    const auto plate = [&](const char* name, double side) {
        return Member{
            {name, std::make_shared<Cuboid>(world.flattened(values.vector("position")) + gap * side, size)},
            surfaceOf(values),
            supplyOf(values, side)};
    };
    return {plate(axis == 0 ? "right plate" : "upper plate", 0.5),
            plate(axis == 0 ? "left plate" : "lower plate", -0.5)};
}

QJsonArray geometryOf(const QString& type, const Values& values) {
    QJsonArray geometry{type};
    for (const char* key : {"shape", "permittivity", "across", "position", "size"})
        if (values.contains(key))
            geometry << values[key];
    return geometry;
}

void makeNamesDiffer(std::vector<Member>& members) {
    QSet<QString> taken;
    for (Member& member : members) {
        const QString given = member.body.name;
        for (int number = 2; taken.contains(member.body.name); ++number)
            member.body.name = given + ' ' + QString::number(number);
        taken << member.body.name;
    }
}

} // namespace

const QStringList& memberTypes() {
    static const QStringList types{"electrode", "dielectric", "plates"};
    return types;
}

std::vector<Member> membersOf(const QString& type, const Values& values, const World& world) {
    if (type == "plates")
        return platesOf(values, world);
    const QString name = values.text("name").trimmed();
    Member member{{name.isEmpty() ? type : name}, surfaceOf(values)};
    const auto readShape = [&] {
        member.body.shape = shapeFrom(values.record("shape"), world.files);
        if (member.body.shape->isSheet() && type == "dielectric")
            throw InputError(Text::tr("a dielectric needs a shape that has an inside"));
        if (member.body.shape->profile() && member.body.shape->profile()->arcs.empty())
            throw InputError(Text::tr("its shape has no area"));
    };
    member.body.name == type ? readShape() : within(name, readShape);
    if (type == "dielectric")
        member.body.permittivity = values.number("permittivity");
    else if (values["charge"].isDouble())
        member.charge = values.number("charge");
    else
        member.supply = supplyOf(values, 1);
    return {member};
}

std::optional<Apparatus> apparatusLedBy(const QString& type, const Values& values, const Context& context) {
    const bool alone = context.forceIndex() < 0;
    const QList<Component> forces = alone ? QList{Component{type, values}} : context.physics()->forces;
    Apparatus apparatus{.group = values["group"].toString()};
    QJsonArray geometry{static_cast<int>(context.world().dimensions)};
    for (qsizetype index = 0; index < forces.size(); ++index) {
        const Component& part = forces[index];
        if (!part.enabled() || !memberTypes().contains(part.type))
            continue;
        if (index < context.forceIndex())
            return std::nullopt;
        if (part.group() != apparatus.group)
            throw InputError(
                Text::tr("electrodes and dielectrics act on each other, so all must have the same group"));
        const Values own =
            readValues(context.registry().require(Family::Force, part.type).parameters, part.values.json());
        for (Member& member : membersOf(part.type, own, context.world())) {
            member.force = index;
            apparatus.members.push_back(std::move(member));
        }
        geometry << geometryOf(part.type, own);
        if (apparatus.members.size() > mostMembers)
            throw InputError(
                Text::tr("a scene may have at most %1 electrodes and dielectrics").arg(mostMembers));
    }
    if (apparatus.members.empty())
        return std::nullopt;
    makeNamesDiffer(apparatus.members);
    apparatus.geometry = contentOf(geometry, context.world());
    return apparatus;
}

QByteArray contentOf(const QJsonValue& values, const World& world) {
    QJsonArray all{values};
    for (const auto& [name, bytes] : world.files.asKeyValueRange())
        all << name << QString::number(qHash(bytes, 1));
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

} // namespace corpuscle::bem
