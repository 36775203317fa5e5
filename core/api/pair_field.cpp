#include "core/api/pair_force.h"
#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/numerics/supercell.h"

#include <memory>
#include <numeric>
#include <utility>

namespace corpuscle {

/// The field of some particles. They are sorted along x, so that a point meets only a slab of them.
class BatchedPairForce::Picture {
public:
    Picture(const BatchedPairForce& law, const Bodies& bodies) : law_(law), electric_(law.traits().electric) {
        const Supercell cell(law.period_, law.cutoff_, bodies.size());
        period_ = cell.period;
        for (const Vec3& offset : cell.offsets)
            for (std::size_t i = 0; i < bodies.size(); ++i)
                if (bodies.tracer[i] == 0)
                    sources_.push_back({wrapped(vectorAt(bodies.position, i) + offset, period_),
                                        bodies.mass[i], bodies.charge[i]});
        std::ranges::stable_sort(sources_, {}, xOf);
    }

    void addAt(const ConstVectors& points, std::size_t index, const Fields& fields) const {
        const Vec3 point = wrapped(vectorAt(points, index), period_);
        const double period = period_[0], reach = law_.cutoff_;
        Gathered near;
        if (period != 0 && 2 * reach >= period)
            gather(point, -HUGE_VAL, HUGE_VAL, near);
        else
            for (const double image : {0, -1, 1})
                if (period != 0 || image == 0)
                    gather(point, point[0] + image * period - reach, point[0] + image * period + reach, near);
        flush(near);
        fields.add(index, {.electric = near.field, .potential = near.potential});
    }

private:
    struct Source {
        Vec3 position{};
        double mass = 0, charge = 0;
    };

    static constexpr std::size_t capacity = 128;
    using Column = std::array<double, capacity>;

    struct Gathered {
        std::size_t count = 0;
        Column distance, mass, charge;
        std::array<Vec3, capacity> apart;
        Vec3 field{};
        double potential = 0;
    };

    static double xOf(const Source& source) { return source.position[0]; }

    void gather(const Vec3& point, double from, double to, Gathered& near) const {
        for (const Source& source : std::ranges::subrange(std::ranges::lower_bound(sources_, from, {}, xOf),
                                                          std::ranges::upper_bound(sources_, to, {}, xOf))) {
            const Vec3 apart = separation(point, source.position, period_);
            if (squaredLength(apart) >= law_.cutoff_ * law_.cutoff_)
                continue;
            near.apart[near.count] = apart;
            near.distance[near.count] = length(apart);
            near.mass[near.count] = source.mass;
            near.charge[near.count] = source.charge;
            if (++near.count == capacity)
                flush(near);
        }
    }

    void flush(Gathered& near) const {
        const std::size_t count = std::exchange(near.count, 0);
        Column ones, charge, atCutoff, energy, force;
        ones.fill(1);
        atCutoff.fill(law_.cutoff_);
        const auto evaluate = [&](const Column& distance) {
            law_.evaluate({count, distance.data(), near.mass.data(), ones.data(), near.charge.data(),
                           charge.data(), energy.data(), force.data()});
        };
        for (int charged = electric_ ? 1 : 0; charged >= 0 && count > 0; --charged) {
            const double sign = electric_ && charged == 0 ? -1 : 1;
            charge.fill(charged);
            evaluate(near.distance);
            for (std::size_t k = 0; k < count; ++k) {
                near.field =
                    near.field + near.apart[k] * (force[k] == 0 ? 0 : sign * force[k] / near.distance[k]);
                near.potential += sign * energy[k];
            }
            if (std::isfinite(law_.cutoff_)) {
                evaluate(atCutoff);
                near.potential -= sign * std::accumulate(energy.begin(), energy.begin() + count, 0.0);
            }
        }
    }

    const BatchedPairForce& law_;
    bool electric_;
    Vec3 period_;
    std::vector<Source> sources_;
};

Force::Traits BatchedPairForce::traits() const {
    // A law cannot be asked whether it uses charge, so it is tried at every tenfold distance.
    constexpr std::size_t count = 48;
    std::array<double, count> distance{}, ones{}, zeros{}, charged{}, neutral{}, force{};
    ones.fill(1);
    for (std::size_t k = 0; k < count; ++k)
        distance[k] = std::min(cutoff_, 1e24) / 2 * std::pow(0.1, k);
    for (const auto& [charge, energy] :
         {std::pair(ones.data(), charged.data()), {zeros.data(), neutral.data()}})
        evaluate(
            {count, distance.data(), ones.data(), ones.data(), ones.data(), charge, energy, force.data()});
    const bool electric =
        !std::ranges::equal(charged, neutral, [](double a, double b) { return !std::islessgreater(a, b); });
    return {.mutual = true,
            .electric = electric,
            .gravitational = !electric,
            .range = std::isfinite(cutoff_) ? std::optional(cutoff_) : std::nullopt};
}

Force::FieldPicture BatchedPairForce::fieldOf(const Bodies& bodies) const {
    return [picture = std::make_shared<const Picture>(*this, bodies),
            stop = bodies.stop](const ConstVectors& points, const Fields& fields) {
        constexpr std::size_t share = 32;
        const std::size_t count = points[0].size();
        parallelFor((count + share - 1) / share, [&](std::size_t part) {
            for (std::size_t index = part * share;
                 index < std::min(count, (part + 1) * share) && !stop.stop_requested(); ++index)
                picture->addAt(points, index, fields);
        });
    };
}

} // namespace corpuscle
