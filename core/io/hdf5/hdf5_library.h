#pragma once

#include "core/io/hdf5/hdf5_file.h"

#include <hdf5.h>

namespace corpuscle::hdf5 {

// What reading and writing share. It brings in the C library, so it is for source files only.

/// Throws InputError with the cause of the last failure.
[[noreturn]] void fail();

template <class Status>
Status check(Status status) {
    if (status < 0)
        fail();
    return status;
}

/// Default settings, with error printing and filter plugins off.
Handle fileAccess();

} // namespace corpuscle::hdf5
