#pragma once

#include "core/api/extension.h"

namespace corpuscle {

struct FamilyInfo {
    Family family = Family::Force;
    /// As `corpuscle-cli list` takes it.
    QString key;
    QString noun;
};

/// In the order of Family.
const QList<FamilyInfo>& families();
const FamilyInfo& infoOf(Family family);

/// The parameters that the engine gives every member of a family: `dt`, `group`, `enabled` and so on.
Parameters commonParameters(const Extension& extension);

} // namespace corpuscle
