#pragma once

#include "plugins/fields/electrodes/equations/equations.h"

namespace corpuscle::bem {

/// The equations of a strong dielectric hardly fix its net bound charge, so the least error in them is
/// magnified by its permittivity. This puts that charge back to what Gauss's law demands.
class FluxBalance {
public:
    FluxBalance() = default;
    FluxBalance(const Layout& layout, const Mesh& mesh, const Equations& equations);

    /// `enclosed` is empty, or has for each body the charge inside it that is on no node.
    void restore(Charges& charges, std::span<const double> enclosed) const;

private:
    struct Balance {
        std::size_t body = 0;
        /// The sum of the nodes' charges by these weights is the flux out of it, less what it encloses, over
        /// 4π.
        std::vector<double> weights;
        /// The answer to an even flux through its surface, which is nearly all net charge.
        Charges answer;
    };

    std::vector<Balance> balances_;
};

} // namespace corpuscle::bem
