#pragma once

#include "core/api/force.h"
#include "core/api/piecewise.h"
#include "core/model/scene/world.h"
#include "core/numerics/branches.h"
#include "core/numerics/program.h"

namespace corpuscle {

/// The formulas of one force, compiled, and what they turn out to depend on.
struct FormulaLaw {
    enum Variable : std::size_t { X, Y, Z, T, M, Q, Vx, Vy, Vz, Variables };

    /// The names of the first so many.
    static QStringList namesBefore(Variable end);

    /// Throws InputError.
    FormulaLaw(const Values& values, const World& world);

    Force::Traits traits;
    FieldSource::FieldTraits field;
    Piecewise::Features features;
    /// `rates` gives the force, and then the power.
    Program rates, energy, fieldE, fieldB, fieldA;
    Branches branches;
    /// For each switch of the branches, the slopes of its switching function in x, y, z and t.
    std::vector<Program> edgeSlopes;
};

} // namespace corpuscle
