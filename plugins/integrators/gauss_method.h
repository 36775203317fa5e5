#pragma once

#include "core/api/integrator.h"
#include "core/numerics/column_kernels.h"
#include "plugins/integrators/gauss_kernels.h"

namespace corpuscle {

/// Gauss–Legendre collocation of order 16 (Hairer, Lubich and Wanner, Geometric Numerical Integration, II.1),
/// solved by iteration. Its steps are chosen as in IAS15, by the last term of the forces' polynomial (Rein
/// and Spiegel, MNRAS 446, 1424, 2015).
class GaussMethod {
public:
    static constexpr int order = 2 * Collocation::stages;

    /// The part of Dynamics that it needs, so that it can also follow equations that are not the scene's.
    class Equations {
    public:
        Equations() = default;
        Equations(const Equations&) = delete;
        Equations& operator=(const Equations&) = delete;
        virtual ~Equations() = default;

        virtual std::span<const double> variables() const = 0;
        virtual void setVariables(std::span<const double> y) = 0;
        virtual void derivative(AlignedDoubles& slope) = 0;
        virtual Dynamics::Layout layout() const = 0;
        virtual double faintShare() { return 0; }
        virtual void omitFaintTerms(bool /*omit*/) {}
        virtual void faintDerivative(AlignedDoubles& /*slope*/) {}
    };

    /// With a tolerance of 0, its error stays below rounding. With `checksEnds`, it looks for jumps of the
    /// force that nobody has declared.
    void configure(double tolerance, bool checksEnds);
    /// A field is noisy, and where it is shielded nothing but noise. A step's error then counts against a
    /// share of the speed, if that is more than the step changes it by.
    bool noisyField = false;
    static constexpr double shareOfSpeed = 0.1;

    /// Advances by at most `dt`, and returns by how much. Throws RunError.
    double step(Dynamics& system, double dt);
    double step(Equations& system, double dt);
    /// For its next step; 0 if it knows none.
    double proposal() const { return proposal_; }
    void propose(double step) { proposal_ = step; }
    /// Drops all but the proposal.
    void forget();

    /// The numbers of its owner come `first`, and are not for restore().
    QByteArray save(std::initializer_list<double> first) const;
    void restore(std::span<const double> numbers);

private:
    static constexpr std::size_t stages = Collocation::stages;
    using Stages = gauss::Stages;

    void prepare(Equations& system);
    double attempt(Equations& system, double h, double first);
    void guessConstantSlopes(Equations& system);
    void shiftSlopes(const Collocation::Table& table);
    static void mixStages(Stages& result, const Stages& source, Mixture mixture, std::size_t begin,
                          std::size_t end);
    void transform(Stages& result, const Stages& source, const Collocation::Table& table,
                   std::size_t begin) const;
    bool solve(Equations& system, double h);
    void evaluateStages(Equations& system, const Collocation::Table& twice, bool renewsFaintTerms);
    void addJumpsAtEnds(Equations& system, double h);
    double roughness(Equations& system, double h);
    double wayOfFastest(double h) const;
    void finish(Equations& system, double h);

    const Collocation& rule_ = Collocation::tables();
    /// How large the last Legendre term of a force may be against the force. A step's error is below its
    /// square.
    double roughnessAllowed_ = 0;
    /// The share of a velocity at which the iteration has settled.
    double settled_ = 0;
    bool checksEnds_ = false;

    double proposal_ = 0;
    double lastStep_ = 0;
    Stages slopes_;
    /// The faint terms' part of them; empty unless those are taken apart.
    Stages faintSlopes_;
    AlignedDoubles carry_;

    Dynamics::Layout layout_;
    /// Where the momenta begin.
    std::size_t half_ = 0;
    AlignedDoubles start_, jumps_;
    Stages values_, spare_;
    /// As of the start of the step.
    double faintShare_ = 0;
    /// It is saved before each step, so the memory for that is used again once nobody else holds it.
    mutable QByteArray saved_;
};

} // namespace corpuscle
