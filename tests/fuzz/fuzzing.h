#pragma once

#include "core/io/import/formats.h"

#include <QBuffer>

namespace corpuscle::fuzzing {

/// A parser may refuse its input with an InputError. Anything else that it throws is a fault.
template <class Work>
void mayRefuse(const Work& work) {
    try {
        work();
    } catch (const InputError&) {
    }
}

inline QByteArray bytesOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

inline std::unique_ptr<QBuffer> fileOf(const std::uint8_t* data, std::size_t size) {
    auto file = std::make_unique<QBuffer>();
    file->setData(bytesOf(data, size));
    file->open(QIODevice::ReadOnly);
    return file;
}

inline void readEntries(const Archive& archive) {
    for (std::size_t index = 0; index < archive.size(); ++index)
        mayRefuse([&] { archive.read(index); });
}

} // namespace corpuscle::fuzzing
