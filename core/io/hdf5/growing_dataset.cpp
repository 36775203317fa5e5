#include "core/io/hdf5/growing_dataset.h"

#include "core/io/hdf5/hdf5_library.h"

namespace corpuscle::hdf5 {
namespace {

constexpr std::size_t mostHeldBytes = std::size_t{1} << 25U;

} // namespace

void GrowingDataset::append(const void* values, std::size_t slots) {
    const auto* bytes = static_cast<const char*>(values);
    if (layout_.rank > 1)
        return appendRow(bytes, slots);
    for (std::size_t row = 0; row < slots; ++row)
        appendRow(bytes + row * static_cast<std::size_t>(layout_.emptySlot.size()), 1);
}

void GrowingDataset::appendRow(const char* values, std::size_t slots) {
    const auto slotBytes = static_cast<std::size_t>(layout_.emptySlot.size());
    if (rows_ % layout_.rowsInChunk == 0) {
        flush();
        placedSlots_ = 0;
    } else if (held_.size() * slots * slotBytes > mostHeldBytes) {
        flush();
    }
    ++rows_;
    slots_ = std::max(slots_, slots);
    if (const std::size_t placed = placedSlots_; slots > placed) {
        write(1, placed, values + placed * slotBytes);
        placedSlots_ = (slots + layout_.slotsInChunk - 1) / layout_.slotsInChunk * layout_.slotsInChunk;
        if (placed == 0)
            return;
    }
    held_.emplace_back(values, static_cast<qsizetype>(slots * slotBytes));
}

void GrowingDataset::flush() {
    if (held_.empty())
        return;
    const qsizetype slotBytes = layout_.emptySlot.size();
    QByteArray block;
    block.reserve(std::ssize(held_) * static_cast<qsizetype>(slots_) * slotBytes);
    for (const QByteArray& row : held_) {
        block += row;
        block += layout_.emptySlot.repeated(static_cast<qsizetype>(slots_) - row.size() / slotBytes);
    }
    write(std::exchange(held_, {}).size(), 0, block.constData());
}

/// Writes the last rows, from a slot on.
void GrowingDataset::write(std::size_t rows, std::size_t firstSlot, const char* values) {
    const Lock lock;
    const std::array<hsize_t, 3> extent{rows_, slots_, layout_.width}, start{rows_ - rows, firstSlot, 0},
        block{rows, slots_ - firstSlot, layout_.width};
    check(H5Dset_extent(*handle_, extent.data()));
    writeBlock(handle_, layout_.type, layout_.rank, start.data(), block.data(), values);
}

} // namespace corpuscle::hdf5
