#pragma once

#include "core/run/edits/part_edits.h"

namespace corpuscle {

/// One entry of the palette: a kind of part and, if that takes a shape, one to begin with.
struct PartForm {
    enum class Making { Click, File, Outline, Profile };

    const Extension* extension = nullptr;
    QString key, label;
    /// About the origin and about 1 m in radius; empty if the part takes none.
    QJsonObject shape;
    Making making = Making::Click;

    /// With values that suit the scene, and with this shape in the place of its own. Throws Error.
    LoosePart made(const QJsonObject& withShape, const Settings& settings, const Registry& registry) const;
    /// Its shape, in a size that suits a view of this height.
    QJsonObject shapeFor(double viewHeight, UnitSystem units) const;
};

/// Those of every force and process that stands somewhere and can be seen.
QList<PartForm> partForms(const Registry& registry);

} // namespace corpuscle
