#pragma once

#include "plugins/fields/electrodes/circuit.h"
#include "plugins/fields/electrodes/field_cache.h"
#include "plugins/fields/electrodes/induction.h"

namespace corpuscle::bem {

/// Finds what is slow to work out for one apparatus when it is first needed, and keeps it in the context's
/// cache, where later edits, workers and pictures find it. One thread may use it at a time.
class Solutions {
public:
    /// That of a picture.
    static constexpr double roughTolerance = 2e-2;

    /// It solves nothing yet. Throws InputError.
    Solutions(const Apparatus& apparatus, const Context& context);

    const Layout& layout() const { return *layout_; }
    const Circuit& circuit() const { return circuit_; }
    double tolerance() const { return tolerance_; }
    /// Whether a rough solution takes only moments.
    bool isQuick() const;

    const FieldSource& otherFields() const { return *others_; }
    /// The same if they are electric and change with time. Steady ones are in the solutions.
    const FieldSource* varyingFields() const;

    const std::shared_ptr<const Solution>& solution(bool rough);
    /// That of each signal, or null where it is 0.
    const std::vector<std::shared_ptr<const FieldCache>>& fields(bool rough);
    /// One that has kept its equations, on panels that suit these sources, or with none a field from
    /// elsewhere.
    std::shared_ptr<const Solution> solutionFor(std::span<const PointCharge> sources);
    /// As in Circuit, with the applied fields.
    double typicalVolts();

private:
    std::shared_ptr<const Solution> find(const Solution::Request& request) const;
    const FieldSource* steadyFields();

    Context context_;
    QByteArray geometry_;
    double tolerance_;
    std::shared_ptr<const Layout> layout_;
    Circuit circuit_;
    std::unique_ptr<FieldSource> others_;
    /// Of the applied fields over the bodies, once they have been sampled.
    std::optional<double> appliedVolts_;

    /// Fine, and rough.
    std::array<std::shared_ptr<const Solution>, 2> solutions_;
    std::array<std::vector<std::shared_ptr<const FieldCache>>, 2> fields_;
    std::shared_ptr<const Solution> coarse_, latest_;
    QByteArray latestPanels_;
};

} // namespace corpuscle::bem
