#pragma once

#include "core/api/registry.h"

namespace corpuscle {

/// The manual's page on every extension and its parameters, in Markdown, made from their declarations.
QString referenceOf(const Registry& registry);

} // namespace corpuscle
