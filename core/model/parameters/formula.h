#pragma once

#include "core/base/error.h"
#include "core/model/parameters/parameter.h"
#include "core/model/scene/world.h"
#include "core/numerics/expression.h"

#include <QMap>

namespace corpuscle {

/// It says where in the text the fault lies.
class FormulaError : public InputError {
public:
    FormulaError(const QString& message, qsizetype where, qsizetype span)
        : InputError(message), position(where), length(span) {}

    qsizetype position, length;
};

/// The formulas of one force or observable, which share their names. All numbers are SI.
class Formulas {
public:
    using Node = Expression::Node;

    /// `variables` become the inputs of the expression, in their order. Where there are x, y and z, r is the
    /// distance from the origin. `constants` may hide those that every formula knows: pi, and the world's G,
    /// c and k_e; k_B, e and hbar.
    Formulas(const QStringList& variables, const Values& constants, const World& world);

    /// Empty text is 0. Throws FormulaError.
    Node read(const QString& text);
    /// The same for a parameter, which the message then names.
    Node read(const Values& values, const QString& key);

    Expression expression;

private:
    QMap<QString, Node> names_;
};

} // namespace corpuscle
