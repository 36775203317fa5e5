#include "core/run/thinning.h"

namespace corpuscle {

State thinned(State state) {
    constexpr std::size_t largestSample = 2000;
    Particles& particles = state.particles;
    const std::size_t every = 1 + particles.size() / largestSample;
    if (every == 1)
        return state;
    const double heavy = std::ranges::max(particles.mass.read()) / 2;
    const bool heavyAreFew =
        std::ranges::count_if(particles.mass.read(), [heavy](double m) { return m > heavy; }) < 16;
    const auto standsOut = [&](std::size_t i) { return heavyAreFew && particles.mass[i] > heavy; };
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < particles.size(); ++i)
        // An odd stride keeps both signs of charge.
        if (i % (every | 1U) == 0 || standsOut(i))
            rows.push_back(i);
    particles.keep(rows);
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const auto weight = static_cast<double>(every | 1U); !standsOut(i))
            for (Column<double>* column :
                 {&particles.mass, &particles.charge, &std::get<0>(particles.momentum),
                  &std::get<1>(particles.momentum), &std::get<2>(particles.momentum)})
                column->edit()[i] *= weight;
    return state;
}

} // namespace corpuscle
