#include "plugins/forces/yukawa/neighbour_blocks.h"

#include "core/base/cancellation.h"

namespace corpuscle {
namespace {

constexpr std::size_t blockSize = NeighbourBlocks::blockSize;

/// The cube around some points, and the axis along which they spread the most.
std::pair<Box, std::size_t> extentOf(const ConstVectors& position, std::span<const std::uint32_t> rows) {
    Box box;
    std::size_t widest = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [low, high] =
            std::ranges::minmax(rows, {}, [&](std::uint32_t row) { return position[axis][row]; });
        const double half = (position[axis][high] - position[axis][low]) / 2;
        box.centre[axis] = position[axis][low] + half;
        widest = half > box.half ? axis : widest;
        box.half = std::max(box.half, half);
    }
    return {box, widest};
}

void halve(const ConstVectors& position, std::span<std::uint32_t> rows, std::vector<Box>& boxes) {
    throwIfCancelled();
    const auto [box, widest] = extentOf(position, rows);
    if (rows.size() <= blockSize)
        return boxes.push_back(box);
    const std::size_t cut = (rows.size() + blockSize - 1) / blockSize / 2 * blockSize;
    std::ranges::nth_element(rows, rows.begin() + static_cast<std::ptrdiff_t>(cut), {},
                             [along = position[widest]](std::uint32_t row) { return along[row]; });
    halve(position, rows.first(cut), boxes);
    halve(position, rows.subspan(cut), boxes);
}

} // namespace

NeighbourBlocks::NeighbourBlocks(const ConstVectors& position, std::vector<std::uint32_t> rows, double reach,
                                 std::size_t dimensions, const Vec3& period)
    : order(std::move(rows)) {
    if (order.empty())
        return;
    halve(position, order, boxes);
    for (std::uint32_t block = 0; block < boxes.size(); ++block) {
        boxes[block].half += reach / 2;
        pairs.push_back({block, block});
    }
    if (boxes.size() == 1)
        return;
    BoxGrid grid(dimensions, period);
    grid.assign(boxes.size(), [this](std::size_t i) { return boxes[i]; });
    grid.forEachPair([this](std::uint32_t first, std::uint32_t second) { pairs.push_back({first, second}); });
}

} // namespace corpuscle
