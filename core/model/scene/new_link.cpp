#include "core/model/scene/new_link.h"

#include "core/base/error.h"

#include <QJsonArray>

namespace corpuscle {

std::size_t particlesPerLink(const Parameter& table) {
    qsizetype count = 0;
    for (const Parameter& field : table.fields[0].fields)
        if (field.kind == Parameter::Kind::Particles)
            count += field.initial.toArray().size();
    return static_cast<std::size_t>(count);
}

QJsonValue newLink(const Parameter& table, std::span<const ParticleId> ids) {
    if (const std::size_t count = particlesPerLink(table); ids.size() != count)
        throw InputError(Text::tr("expected a list of %n particle id(s)", nullptr, static_cast<int>(count)));
    QJsonObject link;
    auto next = ids.begin();
    for (const Parameter& field : table.fields[0].fields)
        if (field.kind == Parameter::Kind::Particles) {
            QJsonArray named;
            while (named.size() < field.initial.toArray().size())
                named << qint64{*next++};
            link[field.key] = named;
        }
    return table.fields[0].read(link);
}

} // namespace corpuscle
