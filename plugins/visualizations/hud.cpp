#include "core/api/offer.h"
#include "core/api/view/visualization.h"

namespace corpuscle {
namespace {

class Hud : public Visualization {
public:
    static Description describe() {
        return {.name = "hud",
                .label = Text::tr("Read-out"),
                .help = Text::tr("Frame rate, count, speed, energies, and where a frame's time goes."),
                .order = 90,
                .shortcut = "O"};
    }

    void draw(const Picture& picture, Primitives& out) const override {
        const Timings& timings = picture.timings;
        const Sample& totals = picture.totals;
        const auto milliseconds = [](double seconds) { return QLocale().toString(1000 * seconds, 'f', 1); };
        const auto energy = [&](double joules) { return picture.format(joules, dimension::energy); };
        const QStringList lines{
            Text::tr("%1 fps at %2")
                .arg(std::round(timings.framesPerSecond))
                .arg(std::isfinite(timings.speed) ? Text::tr("%1×").arg(formatNumber(timings.speed, 3))
                                                  : Text::tr("full speed")),
            Text::tr("%Ln particle(s)", nullptr, static_cast<int>(picture.particles.size())),
            Text::tr("Kinetic %1").arg(energy(totals.kinetic)),
            Text::tr("Potential %1").arg(energy(totals.potential)),
            Text::tr("Total %1").arg(energy(totals.kinetic + totals.potential)),
            Text::tr("Removed %1").arg(energy(totals.removed)),
            Text::tr("Physics %1 ms").arg(milliseconds(timings.physics)),
            Text::tr("Field %1 ms").arg(milliseconds(timings.field)),
            Text::tr("Drawing %1 ms").arg(milliseconds(timings.drawing))};
        out.keys.push_back({.text = lines.join('\n'), .atTop = true});
    }
};

const Offer<Hud> offer;

} // namespace
} // namespace corpuscle
