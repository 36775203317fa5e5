#include "core/analysis/histogram_entries.h"

#include "core/model/particles/particle_quantities.h"
#include "core/numerics/four_momentum.h"

namespace corpuscle {
namespace {

using Body = ParticleQuantity::Body;

/// In the order of the choices of the chart setting "of".
enum class Source { Present, Decays, Reactions, Products, Pairs, Hits, Walls, Captures };

EventTypes typesIn(Source source) {
    using enum EventType;
    constexpr std::array types{EventTypes{0},
                               typesOf(Decay),
                               reactions,
                               reactions | typesOf(Decay),
                               reactions | typesOf(Decay),
                               typesOf(Hit),
                               typesOf(Wall, Escape),
                               typesOf(Capture)};
    return types.at(static_cast<std::size_t>(source));
}

class Gatherer {
public:
    Gatherer(const Settings& settings, std::vector<double>& values)
        : source(findParameter(chartParameters(), "of").chosen<Source>(settings.charts)),
          values_(values),
          quantity_(*findQuantity(settings.charts.text("histogram"))),
          species_(std::abs(settings.catalogue.codeOf(settings.charts["species"]))),
          place_(settings.charts.text("place").trimmed()),
          kinematics_(worldOf(settings).kinematics),
          beamAxis_(beamAxisOf(settings)) {
        for (const QString key : {"cut", "cut2"}) {
            const auto [least, most] =
                std::minmax({settings.charts.number(key + "_from"), settings.charts.number(key + "_to")});
            if (const ParticleQuantity* quantity = findQuantity(settings.charts.text(key));
                quantity != nullptr && least < most)
                cuts_.push_back({quantity, least, most});
        }
    }

    void add(const Particle& particle, double time) {
        if (isWanted(particle))
            add({particle.position, particle.momentum, particle.mass, particle.charge, kinematics_, beamAxis_,
                 particle.properTime, time - particle.born, time});
    }

    void add(const Event& event) {
        if (!place_.isEmpty() && !event.place.isEmpty() && event.place != place_)
            return;
        if (source == Source::Products) {
            for (const Particle& product : event.out)
                add(product, event.time);
        } else if (source == Source::Pairs) {
            for (const Particle& a : event.out)
                for (const Particle& b : event.out)
                    if (a.charge > 0 && b.charge < 0 && isWanted(a) && isWanted(b))
                        addPair(a, b, event);
        } else if (event.in.size() == 2) {
            if (isWanted(event.in[0]) || isWanted(event.in[1]))
                addPair(event.in[0], event.in[1], event);
        } else if (!event.in.empty()) {
            add(event.in[0], event.time);
        }
    }

    const Source source;

private:
    struct Cut {
        const ParticleQuantity* quantity = nullptr;
        double least = 0, most = 0;
    };

    bool isWanted(const Particle& particle) const {
        return species_ == 0 || std::abs(particle.species) == species_;
    }

    void addPair(const Particle& a, const Particle& b, const Event& event) {
        const double mass = (FourMomentum::of(a.mass, a.momentum, kinematics_) +
                             FourMomentum::of(b.mass, b.momentum, kinematics_))
                                .mass;
        add({event.position, a.momentum + b.momentum, mass, a.charge + b.charge, kinematics_, beamAxis_, 0, 0,
             event.time});
    }

    void add(const Body& body) {
        const auto passes = [&](const Cut& cut) {
            const double value = cut.quantity->formula(body);
            return value >= cut.least && value <= cut.most;
        };
        if (std::ranges::all_of(cuts_, passes))
            values_.push_back(quantity_.formula(body));
    }

    std::vector<double>& values_;
    const ParticleQuantity& quantity_;
    SpeciesCode species_;
    QString place_;
    Kinematics kinematics_;
    std::size_t beamAxis_;
    std::vector<Cut> cuts_;
};

} // namespace

const std::vector<double>& HistogramEntries::of(const Scene& scene, const std::stop_token& stop) {
    QJsonObject settings = scene.settings.charts.json();
    for (const char* key : {"shown", "fit", "bins", "from", "to", "log_x", "log_y"})
        settings.remove(key);
    const double inverseLightSpeed = worldOf(scene.settings).kinematics.inverseLightSpeed;
    Gatherer gatherer(scene.settings, values_);
    // Until this is done, the values are those of no settings.
    if (std::exchange(settings_, {}) != settings || inverseLightSpeed_ != inverseLightSpeed ||
        gatherer.source == Source::Present || !scene.events.continues(seen_)) {
        values_.clear();
        seen_ = {};
    }
    const Particles& particles = scene.present.particles;
    for (std::size_t i = 0; i < particles.size() && gatherer.source == Source::Present; ++i)
        gatherer.add(particles[i], scene.present.clock.time);
    scene.events.forEach(
        typesIn(gatherer.source),
        [&](const Event& event, std::int64_t /*number*/) {
            gatherer.add(event);
            return !stop.stop_requested();
        },
        seen_.size());
    if (!stop.stop_requested())
        settings_ = settings;
    inverseLightSpeed_ = inverseLightSpeed;
    seen_ = scene.events;
    return values_;
}

} // namespace corpuscle
