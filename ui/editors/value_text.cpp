#include "ui/editors/value_text.h"

#include <QJsonArray>

namespace corpuscle {

QString textOf(const Parameter& parameter, const QJsonValue& value, const Presentation& how) {
    using Kind = Parameter::Kind;
    const auto quantity = [&](const QJsonValue& number) {
        return formatQuantity(number.toDouble(), parameter.dimension, how.units, 3);
    };
    QStringList parts;
    switch (parameter.kind) {
    case Kind::Number:
        return value.isNull() ? QString() : quantity(value);
    case Kind::Vector:
        for (int axis = 0; axis < 3; ++axis)
            if (how.dimensions == 3 || (axis == 2) == parameter.axial)
                parts << quantity(value[axis]);
        return '(' + parts.join(", ") + ')';
    case Kind::Flag:
        return value.toBool() ? parameter.label : QString();
    case Kind::Choice:
    case Kind::Shape:
        for (const Choice& choice : parameter.choices)
            if (choice.value == (parameter.kind == Kind::Shape ? value["type"] : value))
                return choice.label;
        return {};
    case Kind::Species:
        return value.toInt() != 0 ? how.catalogue.symbolOf(value.toInt()) : value.toString();
    case Kind::Particles:
        for (const QJsonValue id : value.toArray())
            parts << QString::number(id.toInteger());
        return parts.join(", ");
    case Kind::Record:
        for (const Parameter& field : parameter.fields)
            parts << textOf(field, value[field.key], how);
        parts.removeAll(QString());
        return parts.join("  ·  ");
    case Kind::List:
        return Text::tr("%1: %2").arg(parameter.label).arg(value.toArray().size());
    default:
        return value.toVariant().toString().left(80).simplified();
    }
}

} // namespace corpuscle
