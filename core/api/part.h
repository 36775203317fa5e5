#pragma once

#include <QByteArray>

namespace corpuscle {

enum class Family { Force, Solver, Integrator, Process, Generator, Visualization, Format };

/// What a plugin makes for one scene. Settings never change under it: an edit makes a new one.
class Part {
public:
    Part() = default;
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;
    virtual ~Part() = default;

    /// Whatever it has learnt while running and needs for an exact restart. An edit discards it.
    virtual QByteArray save() const { return {}; }
    virtual void restore(const QByteArray& /*saved*/) {}
};

/// What a scene lists under "forces": a Force, a FieldSource or a Constraint, or several of these at once.
class Interaction : public Part {
public:
    static constexpr Family family = Family::Force;
};

} // namespace corpuscle
