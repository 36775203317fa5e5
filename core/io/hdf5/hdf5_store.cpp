#include "core/io/hdf5/hdf5_store.h"

#include "core/base/error.h"
#include "core/io/durability.h"
#include "core/io/hdf5/hdf5_library.h"

#include <cstring>

#if H5_VERSION_GE(1, 13, 2)
#include <H5FDdevelop.h>
#endif

namespace corpuscle::hdf5 {

/// The library's view of a store: a file driver.
struct Store::Driver {
    H5FD_t base{};
    Store* owner = nullptr;

    static Store& of(const H5FD_t* file) { return *reinterpret_cast<const Driver*>(file)->owner; }

    static H5FD_class_t description() {
        H5FD_class_t driver{};
#if H5_VERSION_GE(1, 13, 2)
        driver.version = H5FD_CLASS_VERSION;
        driver.value = 511;
#endif
        driver.name = "corpuscle";
        driver.maxaddr = std::numeric_limits<qint64>::max();
        driver.fc_degree = H5F_CLOSE_WEAK;
        driver.fapl_size = sizeof(Store*);
        driver.open = [](const char*, unsigned flags, hid_t access, haddr_t) {
            // The library first asks whether the file exists.
            Store* store = *static_cast<Store* const*>(H5Pget_driver_info(access));
            return (flags & H5F_ACC_CREAT) != 0 ? &(new Driver{{}, store})->base : nullptr;
        };
        driver.close = [](H5FD_t* file) {
            delete reinterpret_cast<Driver*>(file);
            return 0;
        };
        driver.get_eoa = [](const H5FD_t* file, H5FD_mem_t) { return static_cast<haddr_t>(of(file).end_); };
        driver.get_eof = driver.get_eoa;
        driver.set_eoa = [](H5FD_t* file, H5FD_mem_t, haddr_t end) {
            of(file).end_ = static_cast<qint64>(end);
            return 0;
        };
        driver.read = [](H5FD_t* file, H5FD_mem_t, hid_t, haddr_t address, std::size_t size, void* bytes) {
            of(file).get(static_cast<qint64>(address), {static_cast<char*>(bytes), size});
            return 0;
        };
        driver.write = [](H5FD_t* file, H5FD_mem_t kind, hid_t, haddr_t address, std::size_t size,
                          const void* bytes) {
            const QByteArrayView view(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
            // Space that was freed may be used again for something else.
            auto& pending = of(file).pending_;
            pending.erase(pending.lower_bound(static_cast<qint64>(address)),
                          pending.lower_bound(static_cast<qint64>(address + size)));
            if (kind == H5FD_MEM_DRAW)
                of(file).put(static_cast<qint64>(address), view);
            else
                pending[static_cast<qint64>(address)] = {kind, view.toByteArray()};
            return 0;
        };
        return driver;
    }
};

void Store::attachTo(const Handle& access) {
    requireLock();
    static const H5FD_class_t description = Driver::description();
    static const hid_t driver = H5FDregister(&description);
    const Store* self = this;
    hdf5::check(H5Pset_driver(*access, driver, static_cast<const void*>(&self)));
}

void Store::note(bool succeeded) {
    if (!succeeded && failure_.isEmpty())
        failure_ = writeFailure(file_);
}

void Store::check() const {
    if (!failure_.isEmpty())
        throw RunError(failure_);
}

void Store::put(qint64 address, QByteArrayView bytes) {
    if (failure_.isEmpty() && !sealed_)
        note(file_.seek(address) && file_.write(bytes.data(), bytes.size()) == bytes.size());
}

void Store::get(qint64 address, std::span<char> bytes) {
    std::ranges::fill(bytes, 0);
    if (file_.isReadable() && file_.seek(address))
        note(file_.read(bytes.data(), std::ssize(bytes)) >= 0);
    if (const auto held = pending_.find(address); held != pending_.end())
        std::memcpy(bytes.data(), held->second.bytes.data(),
                    std::min(bytes.size(), static_cast<std::size_t>(held->second.bytes.size())));
}

// The library's single-writer/multiple-reader mode orders its writes too, but a writer that is killed leaves
// a mark in the superblock, and ordinary readers refuse the file until h5clear has removed it (see that
// tool's manual). Hence this ordering, although it has to know where a B-tree's node keeps its level.
void Store::commit() {
    std::vector<std::tuple<int, qint64, QByteArray>> changes;
    for (const auto& [address, structure] : std::exchange(pending_, {})) {
        if (address >= committedEnd_) {
            put(address, structure.bytes);
            continue;
        }
        // First the file's length. Then trees from the root down, so that a node gives up entries only once
        // they can be found elsewhere. Last the datasets' lengths, and the very last that of the one made
        // first.
        constexpr qsizetype levelOfNode = 5;
        const int rank = structure.kind == H5FD_MEM_SUPER   ? -1000
                         : structure.kind == H5FD_MEM_BTREE ? -1 - structure.bytes[levelOfNode]
                                                            : 0;
        changes.emplace_back(rank, -address, structure.bytes);
    }
    note(failure_.isEmpty() && file_.flush() && (file_.size() >= end_ || file_.resize(end_)) &&
         (changes.empty() || syncToDisk(file_)));
    std::ranges::sort(changes);
    for (const auto& [rank, address, bytes] : changes)
        put(-address, bytes);
    note(file_.flush());
    check();
    committedEnd_ = end_;
}

} // namespace corpuscle::hdf5
