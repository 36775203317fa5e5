#include "core/model/events/event.h"

namespace corpuscle {

/// Particles that survive come first, and cancel before lighter ones are added.
double Event::massGained() const {
    double gained = 0;
    for (std::size_t k = 0; k < std::max(in.size(), out.size()); ++k)
        gained += (k < out.size() ? out[k].mass : 0) - (k < in.size() ? in[k].mass : 0);
    return gained;
}

} // namespace corpuscle
