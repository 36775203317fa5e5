#include "plugins/formats/atoms/atom_archive.h"

#include <QJsonArray>

namespace corpuscle {
namespace {

/// The cosine below which two edges are at right angles. It allows for files in single precision.
constexpr double slack = 1e-6;

/// A cell with right angles.
struct Box {
    std::size_t dimensions = 3;
    /// The directions of its edges, in the file's coordinates.
    std::array<Vec3, 3> axes{unitVector(0), unitVector(1), unitVector(2)};
    bool turned = false;
    Vec3 size{};
    /// From the cell's origin to its centre, along the box's axes.
    Vec3 halfDiagonal{};

    Vec3 along(const Vec3& vector) const {
        return turned ? Vec3{dot(vector, axes[0]), dot(vector, axes[1]), dot(vector, axes[2])} : vector;
    }
};

bool liesInPlane(const AtomFrame& frame) {
    const auto isZero = [](double z) { return z == 0; };
    return frame.cell->vectors[0][2] == 0 && frame.cell->vectors[1][2] == 0 &&
           std::ranges::all_of(frame.particles.position[2].read(), isZero) &&
           std::ranges::all_of(frame.particles.momentum[2].read(), isZero);
}

/// Nothing if a world cannot have this cell.
std::optional<Box> boxOf(const AtomFrame& frame) {
    const auto& [vectors, periodic, origin, walls] = *frame.cell;
    Box box;
    if (periodic == std::array{true, true, false} && liesInPlane(frame))
        box.dimensions = 2;
    else if (periodic != std::array{true, true, true} && walls.isEmpty())
        return std::nullopt;

    const auto edges = std::span(vectors).first(box.dimensions);
    Vec3 lengths{length(vectors[0]), length(vectors[1]), length(vectors[2])};
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (!std::isnormal(lengths[i]))
            return std::nullopt;
        for (std::size_t j = 0; j < i; ++j)
            if (std::abs(dot(edges[i] / lengths[i], edges[j] / lengths[j])) > slack)
                return std::nullopt;
    }
    if (!std::isnormal(lengths[2]))
        lengths[2] = lengths[0];
    // Edges along the axes may come in any order and with either sign.
    box.size[2] = lengths[2];
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto axis = static_cast<std::size_t>(
            std::ranges::max_element(edges[i], {}, [](double x) { return std::abs(x); }) - edges[i].begin());
        box.size[axis] = std::abs(edges[i][axis]);
        box.turned = box.turned || length(cross(edges[i] / lengths[i], unitVector(axis))) > slack;
    }
    if (box.turned) {
        const Vec3 x = normalized(edges[0]), z = normalized(cross(x, edges[1]));
        box.axes = {x, cross(z, x), z};
        box.size = lengths;
    }
    for (const Vec3& edge : edges)
        box.halfDiagonal += box.along(edge) / 2;
    return box;
}

/// How many coordinates lie outside the box if it has this centre.
std::size_t countOutside(const VectorColumn& positions, const Box& box, const Vec3& centre) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < positions[0].size(); ++i) {
        const Vec3 place = box.along(vectorAt(positions, i)) - centre;
        for (std::size_t axis = 0; axis < box.dimensions; ++axis)
            count += std::abs(place[axis]) > box.size[axis] / 2 * (1 + slack) ? 1 : 0;
    }
    return count;
}

bool fitsAroundZero(const AtomFrame& frame) {
    const auto box = frame.cell ? boxOf(frame) : std::nullopt;
    const VectorColumn& positions = frame.wrapped ? *frame.wrapped : frame.particles.position;
    return box && countOutside(positions, *box, {}) <= countOutside(positions, *box, box->halfDiagonal);
}

void putInBox(AtomFrame& frame, const Box& box, const Vec3& centre) {
    const QString& walls = frame.cell->walls;
    frame.description["world"] = QJsonObject{{"dimensions", static_cast<int>(box.dimensions)},
                                             {"boundary", walls.isEmpty() ? "periodic" : walls},
                                             {"size", toJson(box.size)}};
    frame.boxCentre = {centre[0], centre[1], box.dimensions == 3 ? centre[2] : 0};
    if (box.dimensions == 2)
        frame.remarks << Text::tr(
            "the cell is periodic along x and y, and nothing leaves their plane, so the "
            "world has two dimensions");
    if (walls.isEmpty() &&
        (frame.boxCentre != Vec3{} || countOutside(frame.particles.position, box, frame.boxCentre) > 0))
        frame.remarks << Text::tr(
            "moved the atoms into a periodic box that is centred on the origin; to leave "
            "them where they are, in open space, use --set world.boundary=open");
    if (!box.turned)
        return;
    frame.remarks << Text::tr("turned the atoms with their box, so that its edges lie along x, y and z");
    for (VectorColumn* column : {&frame.particles.position, &frame.particles.momentum}) {
        const Vectors vectors = edit(*column);
        for (std::size_t i = 0; i < frame.particles.size(); ++i)
            setVectorAt(vectors, i, box.along(vectorAt(*column, i)));
    }
}

void keepUnsupportedCell(AtomFrame& frame) {
    const Cell& cell = *frame.cell;
    QJsonArray vectors, periodic;
    Vec3 size{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        vectors << toJson(cell.vectors[axis]);
        periodic << cell.periodic[axis];
        size[axis] = length(cell.vectors[axis]);
    }
    QJsonObject world{{"boundary", "unsupported"},
                      {"cell", QJsonObject{{"vectors", vectors},
                                           {"periodic", periodic},
                                           {"origin", toJson(cell.origin.value_or(Vec3{}))}}}};
    if (const double longest = largestComponent(size); std::isnormal(longest)) {
        std::ranges::replace(size, 0.0, longest);
        world["size"] = toJson(size);
    }
    frame.description["world"] = world;
    const QString cause = !world.contains("size")    ? Text::tr("the size of the periodic cell is not known")
                          : periodic.contains(false) ? Text::tr("the cell is periodic along only some axes")
                                                     : Text::tr("the periodic cell is not an orthogonal box");
    frame.remarks << Text::tr("%1, so the scene opens but does not run; to run it in open space, use --set "
                              "world.boundary=open")
                         .arg(cause);
}

} // namespace

/// Where a file names no origin, some programs put a corner of the cell at 0 and others its centre. The first
/// frame decides for all, so that a trajectory does not jump.
bool AtomArchive::cellsAreCentred(const AtomFrame& frame, std::size_t index) const {
    std::call_once(judged_, [&] {
        try {
            centred_ = index == 0 ? fitsAroundZero(frame) : fitsAroundZero(readFrame(0));
        } catch (const InputError&) {
            // A fault of the first frame is none of this one.
            centred_ = false;
        }
    });
    return centred_;
}

ArchiveEntry AtomArchive::read(std::size_t index) const {
    AtomFrame frame = readFrame(index);
    if (!frame.cell)
        return frame;
    const Cell& cell = *frame.cell;
    if (cell.periodic == std::array{false, false, false} && cell.walls.isEmpty())
        frame.remarks << Text::tr("the cell is not periodic, so it is left out and space is open");
    else if (const auto box = boxOf(frame); !box)
        keepUnsupportedCell(frame);
    else if (!cell.origin && cellsAreCentred(frame, index))
        putInBox(frame, *box, {});
    else
        putInBox(frame, *box, box->along(cell.origin.value_or(Vec3{})) + box->halfDiagonal);
    return frame;
}

} // namespace corpuscle
