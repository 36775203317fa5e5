#include "core/io/durability.h"

#include "core/base/text.h"

#include <QFile>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/xattr.h>
#endif

#include <array>
#include <cstdio>

namespace corpuscle {

bool syncToDisk(QFileDevice& file) {
    return file.flush() && fsync(file.handle()) == 0;
}

void inheritAccess(QFileDevice& file, const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    struct stat old {};
    if (stat(name.constData(), &old) != 0)
        return;
    const bool sameGroup = fchown(file.handle(), old.st_uid, old.st_gid) == 0 ||
                           fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid) == 0;
#ifdef Q_OS_LINUX
    // The new file may have got a list from its folder.
    constexpr const char* accessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    if (const ssize_t size = getxattr(name.constData(), accessList, list.data(), list.size()); size > 0)
        fsetxattr(file.handle(), accessList, list.data(), static_cast<std::size_t>(size), 0);
    else
        fremovexattr(file.handle(), accessList);
#endif
    fchmod(file.handle(), old.st_mode & (S_IRWXU | S_IRWXO | (sameGroup ? S_IRWXG : 0U)));
}

// Not flock(), which would keep HDF5's readers out.
bool claim(QFileDevice& file) {
    struct flock whole {};
    whole.l_type = F_WRLCK;
    // Some network drives have no locks.
    return fcntl(file.handle(), F_OFD_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool renameOver(const QString& from, const QString& to) {
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

QString writeFailure(const QFileDevice& file) {
    // Qt has no message for a write that got part of the way, as on a full disk.
    return Text::tr("cannot write %1: %2")
        .arg(file.fileName(), file.isOpen() ? qt_error_string(errno) : file.errorString());
}

} // namespace corpuscle
