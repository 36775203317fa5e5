#pragma once

#include "core/api/force.h"
#include "core/api/laws/closed_form.h"
#include "core/api/piecewise.h"
#include "core/model/scene/world.h"
#include "core/numerics/branches.h"
#include "core/numerics/program.h"

namespace corpuscle {

/// The formulas of one force, compiled, and what they turn out to depend on.
struct FormulaLaw {
    using Variable = ClosedForm::Variable;
    using enum ClosedForm::Variable;

    /// The names of the first so many.
    static QStringList namesBefore(Variable end);

    /// Throws InputError.
    FormulaLaw(const Values& values, const World& world);

    Force::Traits traits;
    FieldSource::FieldTraits field;
    Piecewise::Features features;
    ClosedForm::Formulas closedForm;
    /// `rates` gives the force, and then the power. The time is their common input.
    Program rates, energy, fieldE, fieldB, fieldA;
    Branches branches;
    /// For each switch of the branches, the slopes of its switching function in x, y, z and t.
    std::vector<Program> edgeSlopes;
};

} // namespace corpuscle
