#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "core/base/parallel.h"
#include "core/model/particles/particle_quantities.h"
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
                .help = Text::tr(
                    "Each species has its colour; other particles are orange if positive and "
                    "blue if negative. A gold rim means pinned. A great crowd shows as its density."),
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
        const double top = colorBy_ != nullptr ? addLegend(picture, out) : 0;
        const auto spriteAt = [this, particles, top, ink = picture.ink,
                               selection = picture.selection](std::size_t row) {
            Sprite sprite = spriteOf(particles, row, top);
            sprite.rim = std::ranges::binary_search(selection, particles.id[row]) ? ink : sprite.rim;
            return sprite;
        };
        if (particles.size() > Swarm::mostSprites)
            out.swarm = Swarm{particles, scale_, swarmColors(picture, top), picture.ink, spriteAt};
        else
            for (std::size_t row = 0; row < particles.size(); ++row)
                if (picture.shows(particles.species[row]))
                    out.sprites.push_back(spriteAt(row));
        const bool labelsSpecies = names_ && particles.size() <= mostLabels / 2;
        if (names_)
            addLabels(picture, labelsSpecies, out);
        if (bySpecies_ && !labelsSpecies)
            addSpeciesKey(picture, out);
    }

private:
    Color colorAt(const Particles& particles, std::size_t row, const Species* species, double top) const {
        if (colorBy_ != nullptr)
            return palette::ramp(colorBy_->of(particles, row, kinematics_) / top);
        return colorOf(particles.color[row], bySpecies_ ? species : nullptr, particles.charge[row]);
    }

    Sprite spriteOf(const Particles& particles, std::size_t row, double top) const {
        const double crowding = std::cbrt(std::max(1.0, static_cast<double>(particles.size()) / 100));
        const Species* species = catalogue_.find(particles.species[row]);
        Sprite sprite{vectorAt(particles.position, row),
                      particles.radius[row] * scale_,
                      static_cast<float>(std::max(1.1, leastRadius_ / crowding)),
                      colorAt(particles, row, species, top),
                      particles.fixed[row] != 0 ? palette::pinned : 0,
                      Sprite::markOf(particles.charge[row]),
                      particles.id[row]};
        if (particles.tracer[row] != 0)
            sprite.color = withOpacity(sprite.color, 0.7);
        // A neutrino is as large as its parent, but touches nothing.
        if (species != nullptr && species->intangible) {
            sprite.radius /= 2;
            sprite.leastPixels /= 2;
        }
        return sprite;
    }

    std::vector<Color> swarmColors(const Picture& picture, double top) const {
        const Particles& particles = picture.particles;
        std::vector<Color> colors(particles.size());
        parallelRanges(colors.size(), [&](std::size_t begin, std::size_t end) {
            auto selected = std::ranges::lower_bound(picture.selection, particles.id[begin]);
            for (std::size_t row = begin; row < end; ++row) {
                const SpeciesCode code = particles.species[row];
                const bool chosen = selected != picture.selection.end() && *selected == particles.id[row];
                selected += chosen ? 1 : 0;
                if (picture.hidden.isEmpty() || picture.shows(code))
                    colors[row] =
                        chosen ? palette::selected
                               : colorAt(particles, row, code != 0 ? catalogue_.find(code) : nullptr, top);
            }
        });
        return colors;
    }

    void addLabels(const Picture& picture, bool bySymbol, Primitives& out) const {
        const Particles& particles = picture.particles;
        const std::size_t count = bySymbol || particles.name.anyText() ? particles.size() : 0;
        for (std::size_t row = 0; row < count && out.labels.size() < mostLabels; ++row) {
            const Species* species = bySymbol ? catalogue_.find(particles.species[row]) : nullptr;
            if (const QString& name = particles.name[row];
                (species != nullptr || !name.isEmpty()) && picture.shows(particles.species[row]))
                out.labels.push_back({vectorAt(particles.position, row),
                                      name.isEmpty() ? species->symbol : name, withOpacity(picture.ink, 0.75),
                                      spriteOf(particles, row, 1).radius});
        }
    }

    /// The commonest species, in an order that keeps still.
    void addSpeciesKey(const Picture& picture, Primitives& out) const {
        const Particles& particles = picture.particles;
        QHash<const Species*, std::size_t> census;
        for (std::size_t row = 0; row < particles.size(); row += (particles.size() / Swarm::mostSprites) | 1U)
            if (const Species* species = catalogue_.find(particles.species[row]);
                species != nullptr && particles.color[row] == 0 && picture.shows(species->code))
                ++census[species];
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
