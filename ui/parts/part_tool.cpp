#include "ui/parts/part_tool.h"

#include "ui/commands/part_commands.h"
#include "ui/common/workspace.h"
#include "ui/viewport/viewport.h"

namespace corpuscle {

QString PartTool::hint() const {
    return Text::tr("Click to place the part · Shift: place several · Esc: place none");
}

LoosePart PartTool::partAt(const Vec3& place) const {
    LoosePart part = form_.made(form_.shapeFor(viewport_.frame().height, workspace_.units()),
                                workspace_.document.settings(), workspace_.registry);
    part.values = movedTo(part.extension->parameters, part.values, place);
    return part;
}

void PartTool::move(QPointF point, Qt::KeyboardModifiers /*keys*/) {
    place_ = viewport_.snapped(viewport_.camera().unproject(point));
}

void PartTool::release(QPointF point, Qt::KeyboardModifiers keys) {
    const Vec3 place = viewport_.snapped(viewport_.camera().unproject(point));
    if (placePart(workspace_, viewport_.selection(), Text::tr("Add %1").arg(form_.extension->label),
                  [&] { return partAt(place); }) &&
        !keys.testFlag(Qt::ShiftModifier))
        done_();
}

bool PartTool::cancel() {
    place_.reset();
    return false;
}

void PartTool::draw(Primitives& out) const {
    if (!place_)
        return;
    try {
        const LoosePart part = partAt(*place_);
        const World world = workspace_.world();
        for (const Solid& solid : solidsOf(*part.extension, part.values, world))
            out.addShape(*solid.shape, world.dimensions == 2, withOpacity(viewport_.ink(), 0.7), 1.5F);
        sketchPart(*part.extension, part.values, {world, viewport_.ink(), viewport_.frame().metresPerPixel},
                   out);
    } catch (const Error&) {
        // The click will say why it cannot be made.
    }
}

} // namespace corpuscle
