#pragma once

#include "core/api/part.h"
#include "core/base/random_stream.h"
#include "core/model/scene/world.h"

#include <functional>
#include <stop_token>
#include <typeinfo>

namespace corpuscle {

class FieldSource;
class Ranks;
class Registry;
class Solver;
struct Component;
struct Physics;

/// What the program around a run lends it.
struct Host {
    /// Asks long work to give up.
    std::stop_token stop;
    /// The processes that share the run; null if this one is alone. Such a run has no `stop`. Plugins reach
    /// them through Shareable.
    Ranks* ranks = nullptr;
    /// Someone is waiting for a mere estimate, as of a scene's pace. What is slow to prepare should be rough,
    /// or left out.
    bool hurried = false;
};

/// What one use of a plugin may ask of the scene and the program. It may keep a copy, and use it on any
/// thread.
class Context {
public:
    Context(const Registry& registry, const Physics& physics, Host host = {});
    /// For what stands apart from the scene's forces and solver: generators and layers.
    Context(const Registry& registry, World world) : registry_(&registry), world_(std::move(world)) {}

    /// It also holds the scene's files.
    const World& world() const { return world_; }
    const Host& host() const { return host_; }

    /// Random numbers that no other plugin draws, nor another use of this one. They follow from the scene's
    /// seed and the arguments alone.
    RandomStream random(std::int64_t particle, std::uint64_t occasion) const {
        return {world_.seed, particle, RandomStream::Purpose::Plugin, occasion, key_};
    }
    /// How many uses of the same plugin the scene lists before this one.
    std::uint64_t instance() const { return instance_; }

    /// For parts that must be worked out together: the scene's settings, and this one's place among its
    /// forces. They are null and −1 for a part that stands apart from a scene.
    const Physics* physics() const { return physics_.get(); }
    qsizetype forceIndex() const { return force_; }
    /// Tells whoever waits what share of some slow preparation is done. Call it with 1 at the end.
    void reportProgress(const QString& task, double share) const;

    /// The scene's solver, for inverse-square sums of the plugin's own. Throws Error.
    std::unique_ptr<Solver> makeSolver() const;
    /// The sum of the scene's other field sources, but for those limited to a group. Each is as it would be
    /// alone. Those of the types `without` are left out. Throws Error.
    std::unique_ptr<FieldSource> makeOtherFields(const QStringList& without = {}) const;

    /// What `make()` returns. It is made once for this `content`, and then serves later runs, edits and field
    /// pictures. `content` must hold all that it follows from, and `bytes` is roughly its size.
    template <class Make>
    auto cached(const QByteArray& content, std::size_t bytes, const Make& make) const {
        using Result = const std::invoke_result_t<Make>;
        return std::static_pointer_cast<Result>(findCached(typeid(Result).name() + ('\0' + content), bytes,
                                                           [&] { return std::make_shared<Result>(make()); }));
    }

    /// For the engine: the context of the force or process at this place in the scene's list.
    Context forPart(Family family, qsizetype index) const;
    const Registry& registry() const { return *registry_; }

private:
    std::shared_ptr<const void> findCached(const QByteArray& content, std::size_t bytes,
                                           const std::function<std::shared_ptr<const void>()>& make) const;

    const Registry* registry_;
    World world_;
    std::shared_ptr<const Physics> physics_;
    Host host_;
    QString type_;
    std::uint64_t key_ = 0, instance_ = 0;
    /// Its place among the forces, if it is one.
    qsizetype force_ = -1;
    bool seesOtherFields_ = true;
};

} // namespace corpuscle
