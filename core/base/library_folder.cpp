#include "core/base/library_folder.h"

#include <QFileInfo>

#include <dlfcn.h>

namespace corpuscle {

QString libraryFolder() {
    static const QString folder = [] {
        Dl_info library{};
        dladdr(reinterpret_cast<const void*>(&libraryFolder), &library);
        return QFileInfo(QFile::decodeName(library.dli_fname)).canonicalPath();
    }();
    return folder;
}

} // namespace corpuscle
