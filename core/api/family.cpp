#include "core/api/family.h"

#include "core/api/generation.h"
#include "core/base/text.h"

namespace corpuscle {

const QList<FamilyInfo>& families() {
    static const QList<FamilyInfo> all{{Family::Force, "forces", Text::tr("force")},
                                       {Family::Solver, "solvers", Text::tr("solver")},
                                       {Family::Integrator, "integrators", Text::tr("integrator")},
                                       {Family::Process, "processes", Text::tr("process")},
                                       {Family::Generator, "generators", Text::tr("generator")},
                                       {Family::Visualization, "visualizations", Text::tr("layer")},
                                       {Family::Format, "formats", Text::tr("format")}};
    return all;
}

const FamilyInfo& infoOf(Family family) {
    return families()[static_cast<qsizetype>(family)];
}

Parameters commonParameters(const Extension& extension) {
    using namespace parameter;
    const Parameter enabled = flag({"enabled", Text::tr("On")}, true);
    switch (extension.family) {
    case Family::Force:
        return {line({"group", Text::tr("Only group"),
                      Text::tr("Limits the force to the particles of this group. Leave it empty for all.")}),
                enabled};
    case Family::Process:
        return {enabled};
    case Family::Solver:
        return {
            number({"tolerance", Text::tr("Tolerance"),
                    Text::tr("The largest rms relative error of the forces. An exact solver ignores it.")},
                   dimension::none, 1e-4, {positive.minimum, 1}),
            number(
                {"field_tolerance", Text::tr("Field tolerance"),
                 Text::tr("The relative error that is allowed in the charges and the fields of electrodes.")},
                dimension::none, 1e-3, {1e-6, 0.1})};
    case Family::Integrator:
        return {number({"dt", Text::tr("Time step"), Text::tr("Shorter steps are slower and more accurate.")},
                       dimension::time, 1e-3, positive)};
    case Family::Generator:
        return generationParameters();
    case Family::Visualization:
        return {flag({"visible", Text::tr("Visible")}, extension.byDefault)};
    case Family::Format:
        break;
    }
    return {};
}

} // namespace corpuscle
