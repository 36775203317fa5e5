#pragma once

#include "core/api/field_source.h"
#include "plugins/fields/electrodes/equations/flux_balance.h"

namespace corpuscle::bem {

/// The charges on one mesh for a volt on each conductor in turn. Any voltages are then a sum of these.
class Solution {
public:
    struct Request {
        double tolerance = 1e-3;
        /// The fields from elsewhere, if the charges are to answer them too. They are taken at the time 0.
        const FieldSource* applied = nullptr;
        /// Whether round bodies on one axis may be cut into rings.
        bool mayUseRings = true;
    };

    /// Refines the mesh until it meets the tolerance. Throws RunError, or Cancelled.
    Solution(std::shared_ptr<const Layout> layout, const Request& request, const Context& context);
    /// Takes the panels as they are, and keeps their equations.
    Solution(std::shared_ptr<const Layout> layout, std::vector<Panel> panels, double tolerance,
             const Context& context);

    const Layout& layout() const { return *layout_; }
    const Mesh& mesh() const { return *mesh_; }
    double tolerance() const { return tolerance_; }

    /// For a volt on one conductor, with the others grounded.
    const Charges& perVolt(std::size_t conductor) const { return answers_[conductor]; }
    /// The answer to the applied fields with all conductors grounded.
    const Charges& applied() const { return answers_.back(); }
    /// The answer to other sides, for a solution that has kept its equations. `enclosed` is as in
    /// FluxBalance.
    Charges answerTo(std::span<const double> sides, std::span<const double> enclosed = {}) const;

    /// On each body; 0 on a dielectric.
    std::vector<double> freeCharges(const Charges& charges) const;
    /// Adds the charges of these voltages of the conductors.
    void addVoltages(std::span<const double> voltages, Charges& charges) const;

private:
    /// Returns the voltage that the answer to the applied fields is measured against.
    double solveOn(std::vector<Panel> panels, const FieldSource* applied, std::size_t mostFactorised,
                   const Context& context);

    std::shared_ptr<const Layout> layout_;
    double tolerance_;
    /// Quadrature is so many times finer than the tolerance alone would need.
    double magnification_;
    std::unique_ptr<Mesh> mesh_;
    std::unique_ptr<Equations> equations_;
    FluxBalance fluxes_;
    std::vector<Charges> answers_;
};

/// The right sides for fields from elsewhere.
std::vector<double> sidesFor(const FieldSource& applied, double time, const Layout& layout, const Mesh& mesh);
/// Roughly the largest voltage that such sides stand for.
double voltsOf(std::span<const double> sides, const Layout& layout, const Mesh& mesh);

} // namespace corpuscle::bem
