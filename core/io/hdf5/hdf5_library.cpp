#include "core/io/hdf5/hdf5_library.h"

#include "core/base/error.h"

#include <QRegularExpression>

namespace corpuscle::hdf5 {
namespace {

/// What keeps us from a file that need not be damaged; empty if nothing does. The library's codes do not tell
/// these causes apart, so its words must.
QString obstacleAmong(const QStringList& causes) {
    static const QRegularExpression filter("required filter (?:'([^';]*)|(\\d+))?");
    static const QRegularExpression newer(
        "bad superblock version|bad version number for|version number in dataspace|version out of bounds|"
        "unknown datatype class|'fail if unknown'");
    static const QRegularExpression reason("error message = '([^']*)'");
    const QString all = causes.join('\n');
    if (const auto match = filter.match(all); match.hasMatch())
        return Text::tr(
                   "it is compressed with a filter that this program lacks (%1); write it again with gzip")
            .arg(match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex()).left(80)
                                               : Text::tr("its name is not given"));
    if (all.contains("already open for write") || all.contains("unable to lock file"))
        return Text::tr("another program has it open for writing; close it there, or if that program has "
                        "ended, mend the file with h5clear -s");
    if (all.contains(newer))
        return Text::tr("it needs a newer HDF5 than this program's %1, unless it is damaged (%2); write it "
                        "again in an older format")
            .arg(QString("%1.%2").arg(H5_VERS_MAJOR).arg(H5_VERS_MINOR), causes.value(0));
    if (all.contains("conversion path"))
        return Text::tr("it holds a type of data that cannot be read as numbers");
    if (all.contains("file signature not found"))
        return Text::tr("it does not begin as an HDF5 file does");
    return reason.match(all).captured(1);
}

} // namespace

void requireLock() {
    if (!Lock::held())
        throw std::logic_error("HDF5 was called without its lock");
}

void fail() {
    requireLock();
    QStringList causes;
    const auto collect = [](unsigned /*depth*/, const H5E_error2_t* error, void* list) -> herr_t {
        static_cast<QStringList*>(list)->append(QString::fromUtf8(error->desc));
        return 0;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, collect, &causes);
    if (const QString obstacle = obstacleAmong(causes); !obstacle.isEmpty())
        throw InputError(obstacle);
    const QString cause = causes.value(0);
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
