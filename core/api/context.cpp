#include "core/api/context.h"

#include "core/api/family.h"
#include "core/api/field_source.h"
#include "core/api/registry.h"
#include "core/api/shareable.h"
#include "core/api/solver.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace corpuscle {

namespace {

class FieldSum : public FieldSource {
public:
    void add(std::unique_ptr<Interaction> part) {
        if (const auto* source = dynamic_cast<const FieldSource*>(part.get())) {
            sources_.push_back(source);
            parts_.push_back(std::move(part));
        }
    }

    FieldTraits fieldTraits() const override {
        FieldTraits all;
        for (const FieldSource* source : sources_) {
            const FieldTraits one = source->fieldTraits();
            all = {all.electric || one.electric, all.magnetic || one.magnetic,
                   all.timeDependent || one.timeDependent, all.nonconservative || one.nonconservative,
                   one.edgesApart && (!all.edgesApart || one.edgesApart < all.edgesApart) ? one.edgesApart
                                                                                          : all.edgesApart};
        }
        return all;
    }

    void addFields(const ConstVectors& points, double time, const Fields& fields) const override {
        for (const FieldSource* source : sources_)
            source->addFields(points, time, fields);
    }

private:
    std::vector<std::unique_ptr<Interaction>> parts_;
    std::vector<const FieldSource*> sources_;
};

} // namespace

Context::Context(const Registry& registry, const Physics& physics, Host host)
    : registry_(&registry),
      world_(worldOf(physics)),
      physics_(std::make_shared<Physics>(physics)),
      host_(std::move(host)) {}

/// Those that are switched off count too, so that a switch changes no other's random numbers.
Context Context::forPart(Family family, qsizetype index) const {
    const QList<Component>& list = family == Family::Force ? physics_->forces : physics_->processes;
    Context own = *this;
    own.type_ = infoOf(family).key + '/' + list[index].type;
    own.instance_ = static_cast<std::uint64_t>(
        std::ranges::count(list.begin(), list.begin() + index, list[index].type, &Component::type));
    own.key_ = qFromLittleEndian<std::uint64_t>(
                   QCryptographicHash::hash(own.type_.toUtf8(), QCryptographicHash::Sha1).constData()) +
               own.instance_;
    own.force_ = family == Family::Force ? index : -1;
    return own;
}

void Context::reportProgress(const QString& task, double share) const {
    registry_->preparations().report(task, share);
}

std::unique_ptr<Solver> Context::makeSolver() const {
    auto solver =
        registry_->create<Solver>(physics_ ? physics_->solver : registry_->defaultSettings().solver, *this);
    if (auto* shareable = dynamic_cast<Shareable*>(solver.get()))
        shareable->shareAmong(host_.ranks, Shareable::solverAddress);
    return solver;
}

std::unique_ptr<FieldSource> Context::makeOtherFields(const QStringList& without) const {
    auto sum = std::make_unique<FieldSum>();
    for (qsizetype index = 0; physics_ && seesOtherFields_ && index < physics_->forces.size(); ++index)
        if (const Component& other = physics_->forces[index];
            index != force_ && other.enabled() && other.group().isEmpty() && !without.contains(other.type)) {
            // Or two sources that answer to each other would never be done being made.
            Context alone = forPart(Family::Force, index);
            alone.seesOtherFields_ = false;
            sum->add(registry_->create<Interaction>(other, alone));
        }
    return sum;
}

std::shared_ptr<const void>
Context::findCached(const QByteArray& content, std::size_t bytes,
                    const std::function<std::shared_ptr<const void>()>& make) const {
    return registry_->cache().find(type_.toUtf8() + '\0' + content, bytes, make);
}

} // namespace corpuscle
