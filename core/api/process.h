#pragma once

#include "core/api/part.h"
#include "core/model/event.h"

namespace corpuscle {

/// Decides what happens at an instant. The engine finds the contacts, puts them in order of time, and books
/// whatever energy and momentum the outcome lacks.
class Process : public Part {
public:
    static constexpr Family family = Family::Process;

    enum class Response { PassThrough, Bounce, Transform };

    /// For particles i and j, should they touch. Among several processes, a transformation wins over a
    /// bounce.
    virtual Response respond(const Particles& particles, std::size_t i, std::size_t j) const = 0;

    /// The share of their speed of approach with which two particles part after a bounce.
    virtual double restitution() const { return 1; }

    /// `event.in` holds the pair at the moment of contact. Sets `event.type`, and puts new particles in
    /// `out`.
    virtual void transform(Event& event) = 0;
};

} // namespace corpuscle
