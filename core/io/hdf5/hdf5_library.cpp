#include "core/io/hdf5/hdf5_library.h"

#include "core/base/error.h"

namespace corpuscle::hdf5 {

void requireLock() {
    if (!Lock::held())
        throw std::logic_error("HDF5 was called without its lock");
}

void fail() {
    requireLock();
    QString cause;
    const auto keepDeepest = [](unsigned depth, const H5E_error2_t* error, void* text) -> herr_t {
        if (depth == 0)
            *static_cast<QString*>(text) = QString::fromUtf8(error->desc);
        return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, keepDeepest, &cause);
    if (cause.startsWith("truncated file"))
        throw InputError(Text::tr("the file is cut off: it is shorter than when it was written"));
    throw InputError(Text::tr("this is not a sound HDF5 file (%1)").arg(cause));
}

/// The library keeps its error settings for each thread.
Handle fileAccess() {
    requireLock();
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    H5PLset_loading_state(0);
    return Handle(H5Pcreate(H5P_FILE_ACCESS));
}

void writeBlock(const Handle& dataset, hid_t type, int rank, const hsize_t* start, const hsize_t* extent,
                const void* values) {
    const Lock lock;
    const Handle space(H5Dget_space(*dataset));
    check(H5Sselect_hyperslab(*space, H5S_SELECT_SET, start, nullptr, extent, nullptr));
    check(H5Dwrite(*dataset, type, *Handle(H5Screate_simple(rank, extent, nullptr)), *space, H5P_DEFAULT,
                   values));
}

} // namespace corpuscle::hdf5
