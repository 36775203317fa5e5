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

/// Default settings, with error printing and filter plugins off.
Handle fileAccess();

} // namespace corpuscle::hdf5
