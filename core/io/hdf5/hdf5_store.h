#pragma once

#include "core/io/hdf5/hdf5_file.h"

#include <QFileDevice>

#include <map>

namespace corpuscle::hdf5 {

/// Stands between the library and a file that it writes. The library cannot recover from a failed write, and
/// has no journal; so it never hears of a failure, and its structures reach the file only in commit(), in an
/// order in which the file is sound after each one.
class Store {
public:
    /// `file` is open and empty. It must be readable too if anything is to follow the first commit.
    explicit Store(QFileDevice& file) : file_(file) {}

    /// Makes a file that is opened with these settings use this store. It needs the Lock.
    void attachTo(const Handle& access);

    /// After the library has flushed. Throws RunError.
    void commit();
    /// Throws RunError if a write has failed.
    void check() const;
    /// The library has had its last word: whatever it still writes is dropped.
    void seal() { sealed_ = true; }

private:
    struct Driver;
    struct Structure {
        int kind = 0;
        QByteArray bytes;
    };

    void put(qint64 address, QByteArrayView bytes);
    void get(qint64 address, std::span<char> bytes);
    void note(bool succeeded);

    QFileDevice& file_;
    /// What the library has allotted, and had at the last commit.
    qint64 end_ = 0, committedEnd_ = 0;
    std::map<qint64, Structure> pending_;
    QString failure_;
    bool sealed_ = false;
};

} // namespace corpuscle::hdf5
