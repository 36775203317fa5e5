#pragma once

namespace corpuscle::hdf5 {

/// The HDF5 library is not thread-safe in every build, so whoever calls it, a plugin too, holds one of these.
/// It may be nested. Threads get it in the order in which they asked, so long work that lets go of it between
/// its pieces starves nobody. Never report progress, or wait for another thread, while holding it.
class Lock {
public:
    Lock();
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock();

    /// Whether the calling thread holds it.
    static bool held();
};

} // namespace corpuscle::hdf5
