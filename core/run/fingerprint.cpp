#include "core/run/fingerprint.h"

#include "core/api/registry.h"
#include "core/base/error.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace corpuscle {
namespace {

constexpr auto algorithm = QCryptographicHash::Blake2b_160;
constexpr qsizetype digits = 12;

QStringList digestsOf(const QStringList& paths) {
    QStringList digests;
    for (const QString& path : paths) {
        QCryptographicHash hash(algorithm);
        if (QFile file(path); !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
            throw InputError(Text::tr("%1: %2").arg(path, file.errorString()));
        digests << QString::fromLatin1(hash.result().toHex());
    }
    return digests;
}

} // namespace

QByteArray fingerprintOf(const QStringList& files, const Registry& registry, const QStringList& words) {
    QStringList plugins = digestsOf(registry.addedPaths());
    plugins.sort();
    // JSON keeps the parts apart, so that "1", "23" is not "12", "3".
    const QJsonArray parts{QCoreApplication::applicationVersion(),
                           QJsonArray::fromStringList(digestsOf(files)), QJsonArray::fromStringList(plugins),
                           QJsonArray::fromStringList(words)};
    return QCryptographicHash::hash(QJsonDocument(parts).toJson(), algorithm).toHex().left(digits);
}

} // namespace corpuscle
