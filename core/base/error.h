#pragma once

#include "core/base/text.h"

#include <stdexcept>

namespace corpuscle {

/// Its message is for the user, and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A file, a value or an option is wrong.
class InputError : public Error {
public:
    using Error::Error;
};

/// The input was sound, but the work could not go on.
class RunError : public Error {
public:
    using Error::Error;
};

inline QString messageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return Text::tr("there is not enough memory");
    return QString::fromUtf8(error.what());
}

/// Runs `work`. If it finds bad input, the message gains the place that `where()` names.
template <class Where, class Work>
decltype(auto) within(const Where& where, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        if constexpr (std::is_invocable_v<Where>)
            throw InputError(Text::tr("%1: %2").arg(where(), messageOf(error)));
        else
            throw InputError(Text::tr("%1: %2").arg(where, messageOf(error)));
    }
}

/// The error for a misspelt `name`: it offers the nearest of `known`. `kind` is a noun, such as "key".
InputError unknownName(const QString& kind, const QString& name, const QStringList& known);

} // namespace corpuscle
