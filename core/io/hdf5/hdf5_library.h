#pragma once

#include "core/io/hdf5/hdf5_file.h"

#include <hdf5.h>

namespace corpuscle::hdf5 {

// What reading and writing share. It brings in the C library, so it is for source files only.
// Hold the Lock for all of it, and for the library's constants too: H5T_NATIVE_DOUBLE and its like hide
// calls.

/// Throws std::logic_error unless this thread holds the Lock.
void requireLock();

/// Throws InputError with the cause of the last failure.
[[noreturn]] void fail();

template <class Status>
Status check(Status status) {
    requireLock();
    if (status < 0)
        fail();
    return status;
}

/// The attribute that holds a dataset's Checksum.
constexpr const char* checksumAttribute = "xxh3";

/// h5py gives only texts of variable length as strings, and MDAnalysis takes no others. But the library keeps
/// those in a heap that has no checksum, and crashes on its damage. So each has a twin of fixed length under
/// this name, and we read only that.
inline QString twinOf(const QString& attribute) {
    return attribute + "_checked";
}

/// Default settings, with error printing and filter plugins off.
Handle fileAccess();

/// It takes the Lock itself.
void writeBlock(const Handle& dataset, hid_t type, int rank, const hsize_t* start, const hsize_t* extent,
                const void* values);

} // namespace corpuscle::hdf5
