#pragma once

#include "core/base/error.h"

namespace corpuscle {

/// Runs a plugin's code. An exception of its own becomes a RunError that names it.
template <class Work>
decltype(auto) guarded(const QString& plugin, const Work& work) {
    try {
        return work();
    } catch (const Error&) {
        throw;
    } catch (const std::exception& error) {
        throw RunError(Text::tr("the plugin “%1” failed: %2").arg(plugin, messageOf(error)));
    } catch (...) {
        throw RunError(Text::tr("the plugin “%1” failed without saying why").arg(plugin));
    }
}

} // namespace corpuscle
