#include "core/model/scene/observable.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

namespace corpuscle {

const Parameters& Observable::parameters() {
    using namespace parameter;
    static const Parameters all{
        choice({"type", Text::tr("Quantity")}, {{"temperature", Text::tr("Temperature")},
                                                {"rms-size", Text::tr("Size (rms)")},
                                                {"virial-ratio", Text::tr("Virial ratio")},
                                                {"half-mass-radius", Text::tr("Half-mass radius")},
                                                {"sum", Text::tr("Sum of a formula")},
                                                {"mean", Text::tr("Mean of a formula")}}),
        formula({"formula", Text::tr("Formula"),
                 Text::tr("In SI, of x, y, z, r, t, m, q, vx, vy, vz, px, py, pz and the force fx, fy, fz.")},
                {"x", "y", "z", "t", "m", "q", "vx", "vy", "vz", "px", "py", "pz", "fx", "fy", "fz"}),
        line({"group", Text::tr("Only group")}), line({"name", Text::tr("Name")})};
    return all;
}

double Observable::signatureOf(const QList<Values>& definitions) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (Values definition : definitions) {
        definition.set("name", "");
        hash.addData(QJsonDocument(definition.json()).toJson(QJsonDocument::Compact));
    }
    return definitions.isEmpty() ? 0 : 1.0 + qFromLittleEndian<std::uint32_t>(hash.result().constData());
}

Observable::Observable(const Values& definition)
    : kind(parameters()[0].chosen<Kind>(definition)), group(definition.text("group")) {
    const auto index = static_cast<std::size_t>(kind);
    const QString name = definition.text("name"),
                  kindLabel = parameters()[0].choices[static_cast<qsizetype>(index)].label;
    key = !name.isEmpty() ? name : definition.text("type") + (group.isEmpty() ? "" : ':' + group);
    label = !name.isEmpty() ? name : group.isEmpty() ? kindLabel : Text::tr("%1: %2").arg(kindLabel, group);
    dimension = std::array{corpuscle::dimension::temperature, corpuscle::dimension::length,
                           corpuscle::dimension::none,        corpuscle::dimension::length,
                           corpuscle::dimension::none,        corpuscle::dimension::none}
                    .at(index);
}

} // namespace corpuscle
