#pragma once

#include "core/api/field_source.h"
#include "core/engine/forces/relativistic_terms.h"

namespace corpuscle {

/// Adds the E and φ of a source in uniform motion at one point, with B = β×E/c and A = βφ/c. `slowness` is
/// β/c.
inline void addMovingField(const Fields& fields, std::size_t point, const Vec3& electric, double potential,
                           const Vec3& slowness) {
    addVectorAt(fields.electric, point, electric);
    addVectorAt(fields.magnetic, point, cross(slowness, electric));
    fields.potential[point] += potential;
    addVectorAt(fields.vectorPotential, point, slowness * potential);
}

/// Crowds of charges that move together. The field of each is Coulomb's in its own rest frame, so the solver
/// can sum it, with all lengths along the motion stretched by γ. A stream is all the sources that have the
/// same group, species, sign and pin, if they are many.
class ChargeStreams {
public:
    /// `term` is Coulomb's force, and `others` are the inverse-square forces that the solver sums with it.
    ChargeStreams(const LawSetting& setting, SourceSum::Term term, std::vector<SourceSum::Term> others)
        : setting_(setting), term_(std::move(term)), others_(std::move(others)) {}

    /// Whether so many sources can make up a stream.
    bool enough(std::size_t sources) const;
    /// The particles must last until the next call.
    void bind(const Particles& particles, std::span<const std::uint32_t> sources);

    struct Stream {
        std::vector<std::uint32_t> rows;
        /// γβ of its rest frame.
        Vec3 motion;

        std::optional<SourceSum> sum;
        /// k q Σ q r/ρ³ on each particle, as of these positions and this motion.
        VectorBuffer push;
        std::uint64_t revision = 0;
    };
    std::span<const Stream> streams() const { return streams_; }
    /// The sources that are in none.
    std::span<const std::uint32_t> loose() const { return loose_; }

    /// Finds the rest frames, and returns whether any moves. `fastest` is the largest β² of any charge.
    bool findFrames(const ConstVectors& momentum, double fastest);
    /// Adds the force of all terms with the streams moving, less `summed`, which is that with them at rest.
    /// A fast bunch feels only 1/γ² of Coulomb's force, so the solver's error in `summed` must cancel too.
    void addForces(const Phase& phase, const ConstVectors& summed, const Vectors& force);
    /// Adds a share of what their motion changes in the fields at some points.
    void addFields(const ConstVectors& position, const ConstVectors& points, double share,
                   const Fields& fields);

    /// The mean β² of its members in its frame, as far as that goes with their places, as in a chirp or an
    /// expansion.
    double orderedSpread(const Stream& stream, const Phase& phase) const;

private:
    /// A sum in which only `rows` are sources.
    SourceSum sumOf(std::span<const std::uint32_t> rows) const;
    void sumInRestFrame(Stream& stream, const Phase& phase);
    void sumTheRest(const Phase& phase);

    const LawSetting& setting_;
    SourceSum::Term term_;
    std::vector<SourceSum::Term> others_;

    const Particles* particles_ = nullptr;
    std::vector<Stream> streams_;
    std::vector<std::uint32_t> loose_;
    /// Those of the loose charges and of the other terms.
    std::vector<SourceSum> restSums_;
    VectorBuffer rest_, stretched_;
    std::uint64_t restRevision_ = 0;
};

} // namespace corpuscle
