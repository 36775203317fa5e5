#pragma once

#include "core/run/edits/apparatus.h"

// A part is a force or a process that stands somewhere. How it is moved and turned follows from the kinds of
// its parameters.

namespace corpuscle {

/// The middle of the points by which it is dragged; none if it has no such point.
std::optional<Vec3> placeOf(const Parameters& parameters, const Values& values);

Values movedTo(const Parameters& parameters, const Values& values, const Vec3& place);

/// About one of the world's axes through its place. Every vector that is not a length turns along, as the
/// axis of a coil and the remanence of a magnet must.
Values turnedBy(const Parameters& parameters, const Values& values, std::size_t axis, double degrees);

/// Its first shape, or null.
const Parameter* shapeParameterOf(const Extension& extension);

/// None if its values are faulty, which a run reports.
std::vector<Solid> solidsOf(const Extension& extension, const Values& values, const World& world);
/// The same holds for its sketch.
void sketchPart(const Extension& extension, const Values& values, const Canvas& canvas, Primitives& out);

/// Around the solids of all that is switched on.
Bounds boundsOfSolids(const Settings& settings, const Registry& registry);

/// A part that is not in a scene, with the files that it names.
struct LoosePart {
    const Extension* extension = nullptr;
    Values values;
    QMap<QString, QByteArray> files;
};

LoosePart copyOf(const Apparatus& part, const Settings& settings);

/// Its name, and those of its files, get a number if they are taken. Throws Error.
Apparatus addPart(Scene& scene, const LoosePart& part, const Registry& registry);

} // namespace corpuscle
