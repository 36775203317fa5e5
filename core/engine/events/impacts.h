#pragma once

#include "core/engine/events/contact_finder.h"

namespace corpuscle {

/// Tells how hard a contact is, and whether it is an impact at all or two things at rest on each other.
class Impacts {
public:
    using Contact = ContactFinder::Contact;
    using Index = Tracks::Index;

    Impacts(const World& world, const Tracks& tracks) : world_(world), tracks_(tracks) {}

    /// `pending` are the contacts that are predicted at the start of a segment.
    void begin(const std::vector<Contact>& pending);

    /// Points the way that the first particle is pushed.
    Vec3 normalOf(const Contact& contact) const;
    /// How fast the chords close.
    double chordApproach(const Contact& contact) const;
    /// The speed that its force can give a particle in one step.
    double speedGain(Index i) const;
    /// Whether a pair that closes at this speed for a step would be too deep in each other to be pushed back
    /// out.
    bool plunges(const Contact& contact, double speed) const;
    /// A bounce that the forces would undo within a step cannot be followed: the two are at rest on each
    /// other.
    bool rests(const Contact& contact) const { return rests(contact, anySupport_); }

private:
    bool rests(const Contact& contact, bool inPile) const;
    template <class Of>
    double closing(const Contact& contact, const Of& of) const;
    double reachOf(const Contact& contact) const;
    bool touchedAtStart(const Contact& contact) const;

    const World& world_;
    const Tracks& tracks_;
    /// Something rests by its own forces, so others may be piled on it.
    bool anySupport_ = false;
};

} // namespace corpuscle
