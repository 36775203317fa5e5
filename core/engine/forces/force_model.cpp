#include "core/engine/forces/force_model.h"

#include "core/api/shareable.h"

namespace corpuscle {

ForceModel::ForceModel(const Physics& physics, const Registry& registry, const Host& host)
    : physics_(physics),
      context_(registry, physics, host),
      solverName_(physics.solver.type),
      setting_{.world = context_.world(),
               .tolerance = physics.solver.values["tolerance"].toDouble(),
               .makeSum = [this] { return makeSum(); },
               .stop = host.stop} {
    for (auto& use : registry.createAll<Interaction>(physics, host))
        addTerm(std::move(use));
    select(TermSet(std::ssize(terms_), true));
    for (const Dynamics::Term& term : terms_)
        if (term.inverseSquare && context_.world().allImages)
            checkSolverSumsImages();
    findDrivingForces();
}

std::vector<std::shared_ptr<Interaction>> ForceModel::copyParts() const {
    std::vector<std::shared_ptr<Interaction>> parts;
    for (auto& use : context_.registry().createAll<Interaction>(physics_, context_.host()))
        parts.push_back(std::move(use.part));
    return parts;
}

SourceSum ForceModel::makeSum() const {
    SourceSum sum(context_.makeSolver(), solverName_, context_.world(), context_.host().stop);
    if (smooth_)
        sum.solver().keepSmooth();
    return sum;
}

void ForceModel::findDrivingForces() {
    TermSet driving(std::ssize(terms_), true);
    for (const AppliedForce& force : forces_)
        if (force.traits().dependsOn.forces)
            driving.clearBit(static_cast<qsizetype>(force.term()));
    for (AppliedForce& force : forces_) {
        if (!force.traits().dependsOn.forces)
            continue;
        if (!driving_)
            driving_.emplace(select(driving), causes_.size(), context_.world());
        force.follow(*driving_, timeDependent_, std::ranges::any_of(terms_, [&](const Dynamics::Term& term) {
            return term.inverseSquare && term.inverseSquare->source == InverseSquare::Source::Charge &&
                   (term.group.isEmpty() || term.group == force.group());
        }));
    }
    if (driving_ &&
        std::ranges::any_of(forces_, [](const AppliedForce& force) { return force.traits().curvesSpace; })) {
        TermSet inverseSquare(std::ssize(terms_));
        for (qsizetype index = 0; const Dynamics::Term& term : terms_)
            inverseSquare.setBit(index++, term.inverseSquare.has_value());
        driving_->heedCurvature(forces_, select(inverseSquare));
    }
}

void ForceModel::addTerm(Registry::Use<Interaction> use) {
    const std::size_t term = terms_.size();
    const QString& name = use.component.type;
    const GroupView view(use.component.group(), context_.host().stop);
    const std::shared_ptr<Interaction>& part = parts_.emplace_back(std::move(use.part));
    terms_.push_back({name, view.group()});
    causes_ << use.cause;
    if (auto* shareable = dynamic_cast<Shareable*>(part.get()))
        shareable->shareAmong(context_.host().ranks, std::to_string(term));

    if (auto force = std::dynamic_pointer_cast<const Force>(part)) {
        const Force::Traits& traits = forces_.emplace_back(std::move(force), term, name, view).traits();
        terms_.back().inverseSquare = traits.inverseSquare;
        timeDependent_ |= traits.dependsOn.time;
        noteEdges(traits.edgesApart);
    }
    if (const auto source = std::dynamic_pointer_cast<const FieldSource>(part)) {
        const FieldSource::FieldTraits traits = guarded(name, [&] { return source->fieldTraits(); });
        if (traits.electric)
            forces_.emplace_back(std::make_shared<ElectricForce>(source, traits), term, name, view);
        if (traits.magnetic)
            fields_.emplace_back(source, term, name, view);
        if (traits.electric || traits.magnetic)
            terms_.back().inverseSquare.reset();
        timeDependent_ |= traits.timeDependent;
        noteEdges(traits.edgesApart);
    }
    if (auto constraint = std::dynamic_pointer_cast<const Constraint>(part))
        constraints_.emplace_back(std::move(constraint), term, name, view);
}

void ForceModel::noteEdges(const std::optional<double>& apart) {
    if (apart)
        edgesApart_ = std::min(*apart, edgesApart_.value_or(*apart));
}

void ForceModel::checkSolverSumsImages() {
    if (!solver().sumsAllImages())
        throw InputError(Text::tr("the solver “%1” cannot sum over all images; choose “%2”, or "
                                  "set the world's images to “nearest”")
                             .arg(solverName_, context_.registry().defaultSettings().solver.type));
}

/// Each choice has a solver of its own, since a solver may keep what it has learnt about its last sum.
ForceSum& ForceModel::select(const TermSet& terms) {
    for (auto& [chosen, sum] : sums_)
        if (chosen == terms)
            return sum;
    if (terms.size() != std::ssize(terms_))
        throw RunError(Text::tr("a choice of force terms needs a bit for each term"));

    const auto chosenAmong = [&terms]<class T>(std::vector<T>& all) {
        std::vector<T*> chosen;
        for (T& each : all)
            if (terms.testBit(static_cast<qsizetype>(each.term())))
                chosen.push_back(&each);
        return chosen;
    };
    ForceSum sum(chosenAmong(forces_), chosenAmong(fields_), setting_, breakdown_);
    sum.bind(bound_);
    return sums_.emplace_back(terms, std::move(sum)).second;
}

void ForceModel::keepSmooth() {
    smooth_ = true;
    for (auto& [terms, sum] : sums_)
        sum.sources().solver().keepSmooth();
}

bool ForceModel::solverOnly() const {
    return std::ranges::all_of(terms_,
                               [](const Dynamics::Term& term) { return term.inverseSquare.has_value(); });
}

void ForceModel::bind(const Particles& particles) {
    bound_.properties = particles;
    bound_.properties.forgetMotion();
    const Particles& properties = bound_.properties;
    const auto pinned = properties.fixed.read();
    const auto tracer = properties.tracer.read();
    bound_.pinned =
        Subset(properties.size(), [&](std::size_t i) { return pinned[i] != 0 && tracer[i] == 0; });
    bound_.freeTracers =
        Subset(properties.size(), [&](std::size_t i) { return pinned[i] == 0 && tracer[i] != 0; });
    const auto sources = static_cast<std::size_t>(std::ranges::count(tracer, 0));
    bound_.anyTracer = sources < properties.size();
    bound_.anyMovingSource = sources > bound_.pinned.size();

    for (AppliedForce& force : forces_)
        force.bind(properties, context_.world().kinematics);
    for (MagneticField& field : fields_)
        field.bind(properties);
    for (AppliedConstraint& constraint : constraints_)
        constraint.bind(properties);
    for (auto& [terms, sum] : sums_)
        sum.bind(bound_);
    if (driving_)
        driving_->bind(properties);
}

double ForceModel::potentialEnergy(const Phase& phase) {
    return all().sources().energy(phase.position) + otherEnergy(phase, true) + otherEnergy(phase, false);
}

double ForceModel::otherEnergy(const Phase& phase, bool mutual) {
    double energy = 0;
    for (AppliedForce& force : forces_)
        if (!force.traits().inverseSquare && force.traits().mutual == mutual)
            energy += force.potentialEnergy(phase);
    return energy;
}

} // namespace corpuscle
