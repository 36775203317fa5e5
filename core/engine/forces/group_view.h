#pragma once

#include "core/api/bodies.h"
#include "core/base/progress.h"
#include "core/base/subset.h"

namespace corpuscle {

/// The particles of one group, as the force, field or constraint that is limited to it sees them.
class GroupView {
public:
    GroupView(QString group, std::stop_token stop) : group_(std::move(group)), stop_(std::move(stop)) {}

    void bind(const Particles& particles);

    const QString& group() const { return group_; }
    const Subset& members() const { return members_; }
    const Particles& properties() const { return properties_; }
    /// Its columns last until the next call.
    Bodies bodies(const Phase& phase);
    ConstVectors positions(const ConstVectors& all) { return members_.gather(all, position_); }

    /// The sum over the members that are not pinned.
    Vec3 sumOverFree(const ConstVectors& vectors) const;
    /// Throws RunError with this message if a component is not finite. %1 becomes `name`, and %2 the member.
    void checkFinite(const ConstVectors& vectors, const QString& name, QString (*message)()) const;
    void throwIfStopped() const { corpuscle::throwIfStopped(stop_); }

private:
    QString group_;
    std::stop_token stop_;
    Subset members_;
    Particles properties_;
    VectorBuffer position_, momentum_;
};

/// The first particle with a component that is not finite.
std::optional<std::size_t> firstNonFinite(const ConstVectors& vectors);

} // namespace corpuscle
