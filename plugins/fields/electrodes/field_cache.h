#pragma once

#include "plugins/fields/electrodes/harmonic_series.h"
#include "plugins/fields/electrodes/solution.h"

namespace corpuscle::bem {

/// The field of one set of charges, from series in the cells of a tree. A cell is worked out when a point
/// first falls into it, and follows from the charges alone, so the order of the questions changes no bit. Any
/// thread may ask.
class FieldCache {
public:
    /// `volts` is the size of the voltages behind the charges, and `noise` the relative size of the jumps of
    /// the field from cell to cell.
    FieldCache(std::shared_ptr<const Solution> solution, Charges charges, double volts, double noise);
    ~FieldCache();
    FieldCache(FieldCache&& other) noexcept;

    /// The box of the last cell that a caller's point fell into, since the next one mostly does so too.
    struct Hint {
        Vec3 middle;
        double half = 0;
        const HarmonicSeries* series = nullptr;
    };
    /// The point is measured from the layout's origin.
    PointField at(const Vec3& point, Hint& hint) const;
    const Charges& charges() const { return charges_; }

    /// For particles that are to be followed through a field of this tolerance.
    static double noiseFor(double tolerance) { return tolerance / 300; }

private:
    struct Cell;
    struct Fit;

    PointField lookUp(const Vec3& point, Hint& hint, bool mayBeOnSurface = true) const;
    PointField strongerBeside(const Vec3& point, const Cell& cell, Hint& hint) const;
    Vec3 inSpace(const Vec3& point) const {
        return axes_[0] * point[0] + axes_[1] * point[1] + axes_[2] * point[2];
    }
    std::unique_ptr<Cell> makeCell(const Vec3& middle, double half) const;
    std::unique_ptr<Fit> makeFit(const Cell& cell, std::size_t side) const;
    bool sees(const Vec3& from, const Vec3& to) const;

    std::shared_ptr<const Solution> solution_;
    Charges charges_;
    double volts_, noise_;
    /// For rings, the last of the axes is theirs. Cells then lie only in the half-plane of that and the
    /// first, into which each point is turned.
    bool rings_;
    Axes axes_{unitVector(0), unitVector(1), unitVector(2)};
    /// Each is twice as wide as the one before, and serves the points outside that.
    std::vector<Lazy<Cell>> roots_;
};

} // namespace corpuscle::bem
