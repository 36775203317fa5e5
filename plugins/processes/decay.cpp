#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/error.h"
#include "plugins/processes/hadron_model.h"
#include "plugins/processes/weak_decay.h"

#include <bit>

namespace corpuscle {
namespace {

/// The axis of proper time is cut into stretches of this many mean lives.
constexpr double stretchLives = 16;

class Decay : public DecayProcess {
public:
    static Description describe() {
        using namespace parameter;
        return {"decay",
                Text::tr("Decay"),
                Text::tr("Unstable species decay, each by its own clock."),
                {withSlider(number(
                    {"lifetime_scale", Text::tr("Lifetime scale"), Text::tr("Multiplies every mean life.")},
                    dimension::none, 1, positive))}};
    }

    Decay(const Values& values, const Context& context)
        : world_(FinalState::checked(context.world())),
          instance_(context.instance()),
          scale_(values.number("lifetime_scale")),
          hadrons_(world_.catalogue) {}

    double lifespan(SpeciesCode code, std::int64_t key, double properTime) const override {
        const Species* species = world_.catalogue.find(code);
        return species == nullptr || species->stable()
                   ? never
                   : nextMark(key, species->lifetime * scale_, properTime);
    }

    void decay(Event& event, RandomStream& random) const override {
        const Particle& parent = event.in[0];
        const Species& species = *world_.catalogue.find(parent.species);
        FinalState state(world_, event);
        const DecayChannel& channel = drawChannel(species, parent, random);
        if (isChangeOfName(channel)) {
            state.add(*channel.products[0], parent.mass);
        } else {
            state.addBroad(channel.products, channel.pionMass, random);
            if (channel.modelled)
                hadrons_.addPions(state, channel.leastPions(), 1, random);
            auto products = state.scatter(random);
            if (const auto weak = WeakDecay::of(species, channel))
                while (weak->weight(products, parent.mass) < random.uniform())
                    products = state.scatter(random);
        }

        event.modelled = channel.modelled;
        state.deliver(event);
    }

private:
    /// Each particle has marks on its own clock, as random as a Geiger counter's clicks, and decays at the
    /// first one ahead of it. So nothing needs storing, and a particle that has grown old while decays were
    /// off or slower is not overdue.
    double nextMark(std::int64_t key, double meanLife, double now) const {
        const double lives = now / meanLife;
        if (meanLife == 0 || lives > 1e15)
            return now;
        // Marks for one mean life must tell nothing about those for another.
        const std::uint64_t seed = world_.seed ^ std::bit_cast<std::uint64_t>(meanLife);
        for (auto stretch = static_cast<std::uint64_t>(lives / stretchLives);; ++stretch) {
            RandomStream random(seed, key, RandomStream::Purpose::Lifespan, stretch, instance_);
            const double start = static_cast<double>(stretch) * stretchLives;
            for (double mark = random.exponential(); mark < stretchLives; mark += random.exponential())
                if (const double time = (start + mark) * meanLife; time > now)
                    return time;
        }
    }

    /// As when a K⁰ turns out to be a K_S.
    static bool isChangeOfName(const DecayChannel& channel) {
        return channel.products.size() == 1 && !channel.modelled;
    }

    static bool isOpen(const DecayChannel& channel, double mass) {
        double least = channel.pionMass;
        for (const Species* product : channel.products)
            least += product->leastMass;
        return least < mass || isChangeOfName(channel);
    }

    /// A broad state that was born light has only some of its channels.
    static const DecayChannel& drawChannel(const Species& species, const Particle& parent,
                                           RandomStream& random) {
        for (bool checked = false;; checked = true) {
            double left = random.uniform();
            for (const DecayChannel& channel : species.decays)
                if (left -= channel.fraction; left < 0) {
                    if (isOpen(channel, parent.mass))
                        return channel;
                    break;
                }
            if (!checked && std::ranges::none_of(species.decays, [&](const DecayChannel& channel) {
                    return isOpen(channel, parent.mass);
                }))
                throw RunError(Text::tr("particle %1 is too light for any decay of its species, %2")
                                   .arg(parent.id)
                                   .arg(species.name));
        }
    }

    World world_;
    std::uint64_t instance_;
    double scale_;
    HadronModel hadrons_;
};

const Offer<Decay> offer;

} // namespace
} // namespace corpuscle
