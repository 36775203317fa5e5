#include "ui/tools/aim.h"

#include "ui/common/workspace.h"
#include "ui/viewport/viewport.h"

namespace corpuscle {
namespace {

double momentumPerMetre(const Particle& particle, const Workspace& workspace) {
    return workspace.world().kinematics.inertia(particle.mass, particle.momentum) /
           paceOf(workspace.document.settings());
}

} // namespace

Vec3 handleTip(const Particle& particle, const Workspace& workspace) {
    return particle.position + particle.momentum / momentumPerMetre(particle, workspace);
}

Vec3 momentumForTip(const Particle& particle, const Vec3& tip, const Workspace& workspace) {
    return (tip - particle.position) * momentumPerMetre(particle, workspace);
}

void drawHandle(const Particle& particle, const Workspace& workspace, const Viewport& viewport,
                Primitives& out) {
    if (particle.momentum == Vec3{})
        return;
    const Color ink = viewport.ink();
    const Vec3 tip = handleTip(particle, workspace);
    const double speed = length(workspace.world().kinematics.velocity(particle.mass, particle.momentum));
    out.arrows.push_back({particle.position, tip, withOpacity(ink, 0.85), 2});
    out.sprites.push_back({.position = tip, .leastPixels = 4, .rim = withOpacity(ink, 0.6)});
    const Vec3 heading = normalized(particle.momentum);
    const Vec3 beyond =
        Vec3{44 * heading[0], 20 * heading[1], 20 * heading[2]} * viewport.frame().metresPerPixel;
    out.labels.push_back(
        {tip + beyond, workspace.format(speed, dimension::velocity), withOpacity(ink, 0.85), -1});
}

} // namespace corpuscle
