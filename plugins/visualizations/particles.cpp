#include "core/api/offer.h"
#include "core/api/visualization.h"
#include "core/model/particle_quantities.h"
#include "plugins/visualizations/palette.h"

namespace corpuscle {
namespace {

/// More names than this would only hide each other.
constexpr std::size_t mostLabels = 60;
constexpr qsizetype mostKeys = 10;

class ParticleSpheres : public Visualization {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "particles",
                .label = Text::tr("Particles"),
                .help = Text::tr("Each species has its colour; other particles are orange if positive and "
                                 "blue if negative. A gold rim means pinned."),
                .parameters =
                    {choice({"color_by", Text::tr("Colour by")}, {{"species", Text::tr("Species, or charge")},
                                                                  {"charge", Text::tr("Charge")},
                                                                  {"speed", Text::tr("Speed")},
                                                                  {"energy", Text::tr("Kinetic energy")},
                                                                  {"mass", Text::tr("Mass")}}),
                     number({"color_scale", Text::tr("Top of scale"),
                             Text::tr("The value, in SI, that gets the last colour. 0 follows the scene.")},
                            dimension::none, 0, notNegative),
                     number({"scale", Text::tr("Magnify"), Text::tr("Draws particles larger than they are.")},
                            dimension::none, 1, positive),
                     number({"least_size", Text::tr("Least size"),
                             Text::tr("The smallest width drawn, in pixels. It shrinks in a crowd.")},
                            dimension::none, 13, {1, 100}),
                     flag({"names", Text::tr("Names")}, true)},
                .byDefault = true,
                .order = 50};
    }

    ParticleSpheres(const Values& values, const World& world)
        : scale_(values.number("scale")),
          leastRadius_(values.number("least_size") / 2),
          names_(values.flag("names")),
          bySpecies_(values.text("color_by") == "species"),
          colorBy_(values.text("color_by") == "charge" ? nullptr : findQuantity(values.text("color_by"))),
          colorScale_(values.number("color_scale")),
          kinematics_(world.kinematics),
          catalogue_(world.catalogue) {}

    void draw(const Picture& picture, Primitives& out) const override {
        const Particles& particles = picture.particles;
        const double crowding = std::cbrt(std::max(1.0, static_cast<double>(particles.size()) / 100));
        const auto least = static_cast<float>(std::max(0.8, leastRadius_ / crowding));
        const double top = colorBy_ != nullptr ? addLegend(picture, out) : 0;
        auto selected = picture.selection.begin();
        out.sprites.reserve(out.sprites.size() + particles.size());
        const bool labelsSpecies = names_ && particles.size() <= mostLabels / 2;
        QHash<const Species*, std::size_t> census;
        for (std::size_t i = 0; i < particles.size(); ++i) {
            const bool chosen = selected != picture.selection.end() && *selected == particles.id[i];
            selected += chosen ? 1 : 0;
            if (!picture.shows(particles.species[i]))
                continue;
            const Species* species = catalogue_.find(particles.species[i]);
            Sprite sprite{vectorAt(particles.position, i),
                          particles.radius[i] * scale_,
                          least,
                          colorOf(particles.color[i], bySpecies_ ? species : nullptr, particles.charge[i]),
                          particles.fixed[i] != 0 ? palette::pinned : 0,
                          Sprite::markOf(particles.charge[i]),
                          particles.id[i]};
            if (colorBy_ != nullptr)
                sprite.color = palette::ramp(colorBy_->of(particles, i, kinematics_) / top);
            if (particles.tracer[i] != 0)
                sprite.color = withOpacity(sprite.color, 0.7);
            // A neutrino is as large as its parent, but touches nothing.
            if (species != nullptr && species->intangible) {
                sprite.radius /= 2;
                sprite.leastPixels /= 2;
            }
            sprite.rim = chosen ? picture.ink : sprite.rim;
            const bool bySymbol = particles.name[i].isEmpty() && species != nullptr && labelsSpecies;
            if (names_ && (bySymbol || !particles.name[i].isEmpty()) && out.labels.size() < mostLabels)
                out.labels.push_back({sprite.position, bySymbol ? species->symbol : particles.name[i],
                                      withOpacity(picture.ink, 0.75), sprite.radius});
            if (bySpecies_ && !labelsSpecies && species != nullptr && particles.color[i] == 0)
                ++census[species];
            out.sprites.push_back(sprite);
        }
        addSpeciesKey(census, out);
    }

private:
    /// The commonest species, in an order that keeps still.
    static void addSpeciesKey(const QHash<const Species*, std::size_t>& census, Primitives& out) {
        QList<const Species*> present = census.keys();
        std::ranges::sort(present, std::greater(),
                          [&](const Species* species) { return std::pair(census[species], species->code); });
        present.resize(std::min(present.size(), mostKeys));
        std::ranges::sort(present, std::greater(), [](const Species* species) {
            return std::pair(std::abs(species->code), -species->code);
        });
        for (const Species* species : std::as_const(present))
            out.keys.push_back(
                {.text = species->symbol, .color = colorOf(0, species, species->charge), .dot = true});
    }

    /// Returns the value at the top of the scale.
    double addLegend(const Picture& picture, Primitives& out) const {
        std::vector<double> sample;
        for (std::size_t i = 0; i < picture.particles.size(); i += 1 + picture.particles.size() / 2000)
            sample.push_back(colorBy_->of(picture.particles, i, kinematics_));
        const double top = palette::scaleFor(colorScale_, palette::percentile(sample, 0.95),
                                             colorBy_->dimension, picture.units);
        Key key{.text = colorBy_->label,
                .low = formatNumber(0, 1),
                .high = picture.format(top, colorBy_->dimension)};
        for (int step = 0; step <= 20; ++step)
            key.ramp.push_back(palette::ramp(step / 20.0));
        out.keys.push_back(key);
        return top;
    }

    double scale_;
    double leastRadius_;
    bool names_;
    bool bySpecies_;
    const ParticleQuantity* colorBy_;
    double colorScale_;
    Kinematics kinematics_;
    Catalogue catalogue_;
};

const Offer<ParticleSpheres> offer;

} // namespace
} // namespace corpuscle
