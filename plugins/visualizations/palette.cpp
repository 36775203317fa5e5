#include "plugins/visualizations/palette.h"

#include <cmath>

namespace corpuscle::palette {

Color ramp(double share) {
    constexpr std::array<Color, 5> stops{0x6a4fc9, 0x3d85d8, 0x25b5a8, 0x86d451, 0xf7e13c};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    Color color = 0xff000000;
    for (const unsigned shift : {0U, 8U, 16U})
        color |= static_cast<Color>(std::lerp(stops[low] >> shift & 0xffU, stops[low + 1] >> shift & 0xffU,
                                              place - static_cast<double>(low)))
                 << shift;
    return color;
}

double percentile(std::vector<double> sizes, double share) {
    std::erase_if(sizes, [](double size) { return !std::isfinite(size) || size <= 0; });
    if (sizes.empty())
        return 0;
    const auto chosen =
        sizes.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sizes.size() - 1));
    std::ranges::nth_element(sizes, chosen);
    return *chosen;
}

double typicalSize(std::vector<double> sizes, double share, bool apparatus) {
    const double negligible = negligibleBeside(sizes, apparatus);
    std::erase_if(sizes, [negligible](double size) { return size < negligible; });
    return percentile(std::move(sizes), share);
}

} // namespace corpuscle::palette
