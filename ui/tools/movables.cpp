#include "ui/tools/movables.h"

#include "core/base/text.h"
#include "core/model/geometry/shape.h"
#include "core/run/edits/part_edits.h"
#include "ui/common/workspace.h"
#include "ui/viewport/viewport.h"

#include <QJsonArray>

namespace corpuscle {
namespace {

constexpr double aimPixels = 45, turnPixels = 20;
/// A longer list would bury the view in dots.
constexpr qsizetype mostRows = 50;

/// Finds the dots of one force or process, however deep in its records and lists.
struct MovableFinder {
    /// Puts a value in its place within the settings.
    using Setter = std::function<void(Settings&, const QJsonValue&)>;

    QString name;
    double metresPerPixel = 1;
    bool flat = false;
    QMap<QString, QByteArray> files;
    std::vector<Movable>& found;

    static Setter setterOf(const QString& key, const QJsonValue& record, const Setter& setRecord) {
        return [=](Settings& settings, const QJsonValue& value) {
            QJsonObject changed = record.toObject();
            changed[key] = value;
            setRecord(settings, changed);
        };
    }

    void addFields(const Parameters& fields, const QJsonValue& record, const Setter& setRecord) {
        Vec3 anchor{};
        for (const Parameter& field : fields)
            if (field.movable || field.aims || !field.fields.isEmpty())
                add(field, record[field.key], setterOf(field.key, record, setRecord), anchor);
    }

    /// An aim starts from `anchor`, which is the position before it.
    void add(const Parameter& parameter, const QJsonValue& value, const Setter& set, Vec3& anchor) {
        using Kind = Parameter::Kind;
        if (parameter.kind == Kind::Vector)
            addVector(parameter, toVec3(value), set, anchor);
        else if (parameter.kind == Kind::Record)
            addFields(parameter.fields, value, set);
        else if (parameter.kind == Kind::Shape)
            addShape(parameter, value, set, anchor);
        else if (parameter.kind == Kind::List)
            addRows(parameter.fields[0], value.toArray(), set);
    }

    void addVector(const Parameter& parameter, const Vec3& value, const Setter& set, Vec3& anchor) {
        if (parameter.movable)
            found.push_back({anchor = value, name,
                             [set](Settings& settings, const Vec3& to) { set(settings, toJson(to)); }});
        if (parameter.aims && value != Vec3{})
            found.push_back({anchor + value * (aimPixels * metresPerPixel / length(value)), name,
                             [set, anchor, value](Settings& settings, const Vec3& to) {
                                 if (const Vec3 aim = to - anchor; aim != Vec3{})
                                     set(settings, toJson(aim * (length(value) / length(aim))));
                             }});
    }

    void addShape(const Parameter& parameter, const QJsonValue& value, const Setter& set, Vec3& anchor) {
        try {
            addFields(findParameter(parameter.fields, value["type"].toString()).fields, value, set);
            const std::shared_ptr<const Shape> shape = shapeFrom(Values(value.toObject()), files);
            anchor = shape->centre();
            for (const Shape::Handle& handle : shape->handles())
                // Seen from above, a handle along z would lie on the centre.
                if (!flat || handle.position[0] != anchor[0] || handle.position[1] != anchor[1])
                    found.push_back({.position = handle.position,
                                     .name = name,
                                     // The handle needs its shape to be kept alive.
                                     .moveTo = [shape, handle, setSize = setterOf(handle.key, value, set)](
                                                   Settings& settings,
                                                   const Vec3& to) { setSize(settings, handle.valueAt(to)); },
                                     .sizedFrom = anchor});
        } catch (const Error&) {
            // A faulty shape has no size to drag, and the run reports it.
        }
    }

    void addRows(const Parameter& element, const QJsonArray& rows, const Setter& setRows) {
        for (qsizetype index = 0; index < rows.size() && rows.size() <= mostRows; ++index) {
            const auto setRow = [=](Settings& settings, const QJsonValue& row) {
                QJsonArray changed = rows;
                changed[index] = row;
                setRows(settings, changed);
            };
            Vec3 anchor{};
            add(element, rows[index], setRow, anchor);
        }
    }
};

/// It stands off the part's corner, and turns it about z. A part that looks the same every way has none.
void addTurning(const Apparatus& part, const Values& values, const Viewport& viewport,
                std::vector<Movable>& found) {
    const Parameters& parameters = part.extension->parameters;
    const Bounds bounds = viewport.painter().solids().boundsOf(part);
    const auto place = placeOf(parameters, values);
    if (!place || bounds.empty() || turnedBy(parameters, values, 2, 90) == values)
        return;
    const double gap = turnPixels * viewport.frame().metresPerPixel, notch = viewport.snapping() ? 15 : 1;
    const Vec3 arm{bounds.high[0] + gap - (*place)[0], bounds.high[1] + gap - (*place)[1], 0};
    const auto turnTo = [part, values, arm, notch, centre = *place](Settings& settings, const Vec3& to) {
        const double degrees =
            std::atan2(cross(arm, to - centre)[2], dot(arm, to - centre)) * 180 / std::numbers::pi;
        part.in(settings).values =
            turnedBy(part.extension->parameters, values, 2, std::round(degrees / notch) * notch);
    };
    found.push_back(
        {.position = *place + arm, .name = part.extension->label, .moveTo = turnTo, .turnsAbout = place});
}

} // namespace

Movable wholePart(const Apparatus& part, const Settings& settings) {
    const Values values = part.in(settings).values;
    return {.position = placeOf(part.extension->parameters, values).value_or(Vec3{}),
            .name = part.extension->label,
            .moveTo =
                [part, values](Settings& changed, const Vec3& to) {
                    part.in(changed).values = movedTo(part.extension->parameters, values, to);
                },
            .part = part};
}

std::vector<Movable> movablesIn(const Workspace& workspace, const Viewport& viewport) {
    const Settings& now = workspace.document.settings();
    std::vector<Movable> movables;
    for (qsizetype i = 0; i < now.probes.size(); ++i)
        movables.push_back({now.probes[i], Text::tr("probe"),
                            [i](Settings& settings, const Vec3& to) { settings.probes[i] = to; },
                            [i](Settings& settings) { settings.probes.remove(i); }});
    for (qsizetype i = 0; i < now.rulers.size(); ++i)
        movables.push_back({now.rulers[i], Text::tr("ruler"),
                            [i](Settings& settings, const Vec3& to) { settings.rulers[i] = to; },
                            [i](Settings& settings) { settings.rulers.remove(i - i % 2, 2); }});
    for (const Apparatus& part : apparatusIn(now, workspace.registry)) {
        const bool selected = viewport.selection().part() == part;
        if (!selected && shapeParameterOf(*part.extension) != nullptr &&
            !viewport.painter().solids().boundsOf(part).empty())
            continue;
        const std::size_t first = movables.size();
        MovableFinder{part.extension->label, viewport.frame().metresPerPixel, viewport.camera().flat(),
                      now.files, movables}
            .addFields(part.extension->parameters, part.in(now).values.json(),
                       [part](Settings& settings, const QJsonValue& values) {
                           part.in(settings).values =
                               readValues(part.extension->parameters, values.toObject());
                       });
        if (selected)
            addTurning(part, part.in(now).values, viewport, movables);
        for (Movable& movable : std::span(movables).subspan(first))
            movable.part = part;
    }
    return movables;
}

} // namespace corpuscle
