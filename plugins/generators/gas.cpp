#include "core/api/generator.h"
#include "core/api/offer.h"
#include "core/base/error.h"

#include <memory_resource>
#include <unordered_map>

namespace corpuscle {
namespace {

class Gas : public Generator {
public:
    static Description describe() {
        return {"gas",
                Text::tr("Gas"),
                Text::tr("Random places in a box, none overlapping."),
                {parameter::vector({"size", Text::tr("Size")}, dimension::length, {8, 6, 6}, positive)}};
    }

    Gas(const Values& values, const World& world)
        : size_(values.vector("size")), radius_(values.number("radius")), dimensions_(world.dimensions) {}

    /// Each particle gets a cell of its own, a diameter wide or more, and a random place within it.
    std::vector<Place> arrange(std::span<const double> masses, RandomStream& random) const override {
        std::array<std::uint64_t, 3> cells{1, 1, 1};
        for (std::size_t axis = 0; axis < dimensions_; ++axis)
            cells[axis] = static_cast<std::uint64_t>(std::min(size_[axis] / (2 * radius_), 1e5));
        const std::uint64_t total = cells[0] * cells[1] * cells[2];
        if (total < masses.size())
            throw InputError(Text::tr("only %1 particles of this radius fit a box of this size").arg(total));

        // A shuffle of all cells, of which only the moved entries are stored.
        std::pmr::monotonic_buffer_resource memory;
        std::pmr::unordered_map<std::uint64_t, std::uint64_t> moved(masses.size(), &memory);
        std::vector<Place> places(masses.size());
        for (std::uint64_t i = 0; i < places.size(); ++i) {
            const std::uint64_t pick =
                i + static_cast<std::uint64_t>(random.uniform() * static_cast<double>(total - i));
            const std::uint64_t passedOver = moved.contains(i) ? moved[i] : i;
            std::uint64_t cell = std::exchange(moved.try_emplace(pick, pick).first->second, passedOver);
            for (std::size_t axis = 0; axis < dimensions_; cell /= cells[axis++]) {
                const double width = size_[axis] / static_cast<double>(cells[axis]);
                places[i].position[axis] = static_cast<double>(cell % cells[axis]) * width +
                                           random.uniform(radius_, width - radius_) - size_[axis] / 2;
            }
        }
        return places;
    }

private:
    Vec3 size_;
    double radius_;
    std::size_t dimensions_;
};

const Offer<Gas> offer;

} // namespace
} // namespace corpuscle
