#pragma once

#include "core/io/import/formats.h"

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

inline const Registry& registry() {
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    static Registry loaded;
    if (loaded.libraries().isEmpty())
        loaded.loadStandardFolders();
    return loaded;
}

/// Reads every entry, with the format for this file's extension.
inline void readEntries(const InputFile& file) {
    mayRefuse([&] {
        const auto archive = openByExtension(file, registry());
        for (std::size_t index = 0; archive && index < archive->size(); ++index)
            mayRefuse([&] { archive->read(index); });
    });
}

} // namespace corpuscle::fuzzing
