#include "core/base/file_identity.h"

#include <QFile>

#include <filesystem>

namespace corpuscle {
namespace {

namespace fs = std::filesystem;

// Not QFileInfo, which takes "link/.." for "." although the system follows the link first.
fs::path resolve(const QString& name) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    fs::path path = fs::absolute(QFile::encodeName(name).toStdString(), ignored);
    // The canonical form stops at a link whose target does not exist yet.
    for (int links = 0; links < mostLinks && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    const fs::path canonical = fs::weakly_canonical(path, ignored);
    return canonical.empty() ? path : canonical;
}

} // namespace

QString resolvedPath(const QString& path) {
    return QFile::decodeName(resolve(path).c_str());
}

bool isSameFile(const QString& a, const QString& b) {
    const fs::path first = resolve(a), second = resolve(b);
    std::error_code ignored;
    return first == second || fs::equivalent(first, second, ignored);
}

} // namespace corpuscle
