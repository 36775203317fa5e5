#pragma once

#include "core/base/error.h"
#include "core/base/kinematics.h"
#include "core/model/species/species.h"

#include <QMap>
#include <cstdint>

namespace corpuscle {

enum class Boundary { Open, Reflect, Periodic, Absorb };

/// The stage and its constants: what every plugin may rely on.
struct World {
    std::size_t dimensions = 3;
    Boundary boundary = Boundary::Open;
    /// The box, centred on the origin.
    Vec3 size{};
    double coulombConstant = 0;
    double gravitationalConstant = 0;
    double lightSpeed = 0;
    Kinematics kinematics;
    double softeningLength = 0;
    double contactFraction = 0;
    std::uint64_t seed = 1;
    /// A run stops rather than hold more particles than this.
    std::size_t particleLimit = 0;
    Catalogue catalogue;
    /// Whether inverse-square forces come from every image of a periodic world, or only from the nearest.
    bool allImages = false;
    QMap<QString, QByteArray> files;

    /// The content of the file that a `file` parameter names. Throws InputError if the scene lacks it.
    QByteArray file(const QString& name) const {
        if (!files.contains(name))
            throw InputError(name.isEmpty() ? Text::tr("it needs a file")
                                            : Text::tr("the scene does not hold the file “%1”").arg(name));
        return files[name];
    }

    bool hasWalls() const { return boundary == Boundary::Reflect || boundary == Boundary::Absorb; }

    /// Without its z, in two dimensions.
    Vec3 flattened(const Vec3& vector) const {
        return {vector[0], vector[1], dimensions == 3 ? vector[2] : 0};
    }

    /// 0 along axes that do not wrap.
    Vec3 period() const {
        return boundary == Boundary::Periodic ? Vec3{size[0], size[1], dimensions == 3 ? size[2] : 0}
                                              : Vec3{};
    }
};

} // namespace corpuscle
