#pragma once

#include <QStringList>

namespace corpuscle {

/// Throws InputError if an output would replace an input or another output.
void checkOutputsAreApart(const QStringList& inputs, const QStringList& outputs);

} // namespace corpuscle
