#include "core/model/particles/particle_columns.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <QVariant>

namespace corpuscle {

QJsonValue ParticleColumn::valueOf(const Particle& particle) const {
    return std::visit(
        [&]<class M>(M pointer) -> QJsonValue {
            if constexpr (std::is_same_v<M, std::monostate>)
                return particle.added.value(parameter.key);
            else if constexpr (std::is_same_v<M, Vec3 Particle::*>)
                return toJson(particle.*pointer);
            else if constexpr (std::is_same_v<M, Color Particle::*>)
                return colorText(particle.*pointer);
            else if constexpr (std::is_same_v<M, std::int64_t Particle::*>)
                return qint64{particle.*pointer};
            else
                return particle.*pointer;
        },
        member);
}

void ParticleColumn::set(Particle& particle, const QJsonValue& value) const {
    std::visit(
        [&]<class M>(M pointer) {
            if constexpr (std::is_same_v<M, std::monostate>)
                particle.added[parameter.key] = value.toDouble();
            else if constexpr (std::is_same_v<M, Vec3 Particle::*>)
                particle.*pointer = toVec3(value);
            else if constexpr (std::is_same_v<M, Color Particle::*>)
                particle.*pointer = parseColor(value.toString());
            else
                particle.*pointer =
                    value.toVariant().value<std::remove_reference_t<decltype(particle.*pointer)>>();
        },
        member);
}

void ParticleColumn::copy(const Particle& from, Particle& to) const {
    std::visit(
        [&]<class M>(M pointer) {
            if constexpr (std::is_same_v<M, std::monostate>)
                to.added[parameter.key] = from.added.value(parameter.key);
            else
                to.*pointer = from.*pointer;
        },
        member);
}

const QList<ParticleColumn>& builtInColumns() {
    static const QList<ParticleColumn> all = [] {
        QList<ParticleColumn> columns;
        forEachBuiltInColumn([&](auto /*column*/, auto member, ColumnRole role, const auto& declare) {
            columns.append({declare(), role, member});
        });
        return columns;
    }();
    return all;
}

QList<ParticleColumn> columnsOf(const Particles& particles) {
    QList<ParticleColumn> columns = builtInColumns();
    for (const AddedColumn& column : particles.added)
        columns.append({column.parameter});
    return columns;
}

void checkAddedColumn(const Parameter& declared) {
    static const QRegularExpression plain(R"(\A[a-z][a-z0-9_]{1,39}\z)");
    // What scenes, tables and recordings already mean something else by.
    static const QRegularExpression reserved(
        R"(\A([vpf]_?[xyz]|velocity|force|count|generator|pdg|pdg_?id|pid|pinned|colour|propertime|box|image)\z)");
    if (!plain.match(declared.key).hasMatch())
        throw InputError(
            Text::tr("“%1” will not do as the key of a column; use two or more small letters, digits and _")
                .arg(declared.key.left(80)));
    if (reserved.match(declared.key).hasMatch() ||
        std::ranges::any_of(builtInColumns(), [&](const ParticleColumn& column) {
            return column.parameter.key == declared.key;
        }))
        throw InputError(Text::tr("%1: %2").arg(declared.key, Text::tr("this key is taken")));
    if (declared.kind != Parameter::Kind::Number || declared.initial.toDouble() != 0)
        throw InputError(Text::tr("the column “%1” must be a number that starts at 0").arg(declared.key));
}

} // namespace corpuscle
