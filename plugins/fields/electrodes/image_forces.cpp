#include "plugins/fields/electrodes/image_forces.h"

#include <numeric>

namespace corpuscle::bem {

FieldWithImages::FieldWithImages(Apparatus apparatus, const Context& context, QStringList coulombGroups)
    : ElectrodeField(std::move(apparatus), context),
      coulombGroups_(std::move(coulombGroups)),
      coulombConstant_(context.world().coulombConstant),
      softening_(context.world().softeningLength) {}

bool FieldWithImages::feelsCoulomb(const Bodies& bodies, std::size_t row) const {
    return bodies.charge[row] != 0 && std::ranges::any_of(coulombGroups_, [&](const QString& group) {
               return group.isEmpty() || group == bodies.group(row);
           });
}

const FieldWithImages::Images& FieldWithImages::imagesOf(const Bodies& bodies) const {
    const Layout& layout = solutions_.layout();
    Images images;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (const Vec3 position = vectorAt(bodies.position, i);
            bodies.tracer[i] == 0 && feelsCoulomb(bodies, i) && isFinite(position))
            images.sources.push_back({position - layout.origin(), coulombConstant_ * bodies.charge[i],
                                      std::max(bodies.radius[i], softening_)});
    if (images.sources == latest_.sources)
        return latest_;

    for (const PointCharge& source : images.sources)
        if (const double permittivity = layout.permittivityAt(source.position); permittivity != 1)
            images.screens.push_back({source.position, source.charge * (1 / permittivity - 1)});
    if (!hurried_ &&
        imagesMatter(images.sources, layout, solutions_.typicalVolts(), solutions_.tolerance())) {
        const auto solution = solutions_.solutionFor(images.sources);
        images.response = {solution,
                           solutions_.circuit().released(inducedBy(images.sources, *solution), *solution)};
    }
    return latest_ = std::move(images);
}

PointField FieldWithImages::Images::screeningAt(const Vec3& point) const {
    PointField sum;
    for (const PointCharge& screen : screens)
        if (const double distance = length(point - screen.position); distance > 0)
            sum = {sum.potential + screen.charge / distance,
                   sum.field + (point - screen.position) * (screen.charge / std::pow(distance, 3))};
    return sum;
}

/// From the layout's origin. On a surface, that is just on the side to which the electrodes push the
/// particle, since the field there is not the mean of both sides.
Vec3 FieldWithImages::placeOf(const Bodies& bodies, std::size_t row) const {
    const Layout& layout = solutions_.layout();
    const Vec3 position = vectorAt(bodies.position, row), point = position - layout.origin();
    const std::size_t body = layout.nearestTo(point).body;
    if (!layout.isOn(body, point))
        return point;
    return point + normalized(valueAt(position, bodies.time).electric * bodies.charge[row]) *
                       (1e-5 * layout.sizeOf(body));
}

void FieldWithImages::forEachField(const Bodies& bodies, bool tracers,
                                   const std::function<void(std::size_t, const PointField&)>& visit) const {
    const Images& images = imagesOf(bodies);
    if (!images.response.solution && images.screens.empty())
        return;
    std::vector<Vec3> places(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i)
        places[i] = placeOf(bodies, i);
    constexpr std::size_t share = 16;
    parallelFor((bodies.size() + share - 1) / share, [&](std::size_t part) {
        for (std::size_t i = part * share; i < std::min(bodies.size(), (part + 1) * share); ++i) {
            if (!feelsCoulomb(bodies, i) || (bodies.tracer[i] != 0 && !tracers))
                continue;
            const Vec3& point = places[i];
            const Response& response = images.response;
            const PointField induced = response.solution && isFinite(point)
                                           ? response.solution->mesh().fieldAt(response.state.charges, point)
                                           : PointField(),
                             screening = images.screeningAt(vectorAt(bodies.position, i) -
                                                            solutions_.layout().origin());
            visit(i, {induced.potential + screening.potential, induced.field + screening.field});
        }
    });
}

void FieldWithImages::addRates(const Bodies& bodies, Rates& rates) const {
    forEachField(bodies, true, [&](std::size_t i, const PointField& at) {
        addVectorAt(rates.force, i, at.field * bodies.charge[i]);
    });
}

double FieldWithImages::potentialEnergy(const Bodies& bodies) const {
    std::vector<double> energies(bodies.size());
    forEachField(bodies, false, [&](std::size_t i, const PointField& at) {
        energies[i] = at.potential * bodies.charge[i] / 2;
    });
    return std::accumulate(energies.begin(), energies.end(), 0.0);
}

Force::FieldPicture FieldWithImages::fieldOf(const Bodies& bodies) const {
    const Images& images = imagesOf(bodies);
    double volts = 0;
    for (const PointCharge& source : images.sources)
        volts += std::abs(source.charge) / solutions_.layout().size();
    const auto cache =
        images.response.solution
            ? std::make_shared<FieldCache>(images.response.solution, images.response.state.charges, volts,
                                           Solutions::roughTolerance / 8)
            : nullptr;
    return [images, cache, origin = solutions_.layout().origin()](const ConstVectors& points,
                                                                  const Fields& fields) {
        parallelRanges(points[0].size(), [&](std::size_t begin, std::size_t end) {
            FieldCache::Hint hint;
            for (std::size_t i = begin; i < end; ++i) {
                const Vec3 point = vectorAt(points, i) - origin;
                const PointField screening = images.screeningAt(point);
                const PointField induced =
                    !cache         ? PointField()
                    : fields.rough ? cache->at(point, hint)
                                   : images.response.solution->mesh().fieldAt(cache->charges(), point);
                fields.add(i, {.electric = induced.field + screening.field,
                               .potential = induced.potential + screening.potential});
            }
        });
    };
}

} // namespace corpuscle::bem
