#include "core/model/settings.h"

#include "core/model/constants.h"
#include "core/model/particle_fields.h"
#include "core/model/text.h"

namespace corpuscle {

using namespace parameter;

const Parameters& generalParameters() {
    static const Parameters parameters{
        line({"title", Text::tr("Title")}), paragraph({"notes", Text::tr("Notes")}),
        integer({"seed", Text::tr("Seed"), Text::tr("The same seed gives the same random numbers.")}, 1,
                notNegative),
        flag({"relativity", Text::tr("Relativity"),
              Text::tr("Nothing passes the speed of light. Switch it off for Newton's v = p/m.")},
             true)};
    return parameters;
}

const Parameters& worldParameters() {
    static const Parameters parameters{
        choice({"dimensions", Text::tr("Space")}, {{3, Text::tr("3D")}, {2, Text::tr("2D")}}),
        choice({"boundary", Text::tr("Boundary")}, {{"open", Text::tr("Open")}}),
        vector({"size", Text::tr("Size"), Text::tr("The box, centred on the origin.")}, dimension::length,
               {10, 10, 10}, positive)};
    return parameters;
}

const Parameters& constantParameters() {
    static const Parameters parameters{number({"k", Text::tr("k"), Text::tr("Coulomb's constant.")},
                                              dimension::coulombConstant, si::coulombConstant, notNegative),
                                       number({"G", Text::tr("G"), Text::tr("The gravitational constant.")},
                                              dimension::gravitationalConstant, si::gravitationalConstant,
                                              notNegative),
                                       number({"c", Text::tr("c"), Text::tr("The speed of light.")},
                                              dimension::velocity, si::lightSpeed, positive)};
    return parameters;
}

const Parameters& softeningParameters() {
    static const Parameters parameters{
        number({"length", Text::tr("Softening"),
                Text::tr(
                    "Coulomb and gravity level off within this distance instead of growing without limit.")},
               dimension::length, 0, notNegative),
        number({"contact_fraction", Text::tr("Contact share"),
                Text::tr("More softening, as a share of the distance at which two particles touch.")},
               dimension::none, 0, notNegative)};
    return parameters;
}

const Parameters& viewParameters() {
    static const Parameters parameters{
        integer({"steps_per_frame", Text::tr("Steps a frame"),
                 Text::tr("At normal speed and 60 frames a second. It changes no result.")},
                8, {1, 1e6}),
        choice({"units", Text::tr("Units"), Text::tr("How quantities are shown. Files always hold SI.")},
               {{"si", Text::tr("SI")},
                {"particle", Text::tr("Particle physics")},
                {"astronomy", Text::tr("Astronomy")},
                {"none", Text::tr("None")}})};
    return parameters;
}

const Parameters& cameraParameters() {
    static const Parameters parameters{
        vector({"target", Text::tr("Target")}, dimension::length),
        number(
            {"height", Text::tr("Height"), Text::tr("What the view spans at the target; 0 fits the scene.")},
            dimension::length, 0, notNegative),
        number({"azimuth", Text::tr("Azimuth"), Text::tr("In degrees.")}, dimension::none, 20),
        number({"elevation", Text::tr("Elevation"), Text::tr("In degrees.")}, dimension::none, 35, {-90, 90}),
        number({"field_of_view", Text::tr("Field of view"), Text::tr("In degrees.")}, dimension::none, 35,
               {1, 120})};
    return parameters;
}

const Parameters& placementParameters() {
    static const Parameters parameters{
        number({"charge", Text::tr("Charge")}, dimension::charge, 5e-6),
        number({"mass", Text::tr("Mass")}, dimension::mass, 0.02, positive),
        number({"radius", Text::tr("Radius")}, dimension::length, 0.1, notNegative),
        findParameter(particleParameters(), "fixed"), findParameter(particleParameters(), "tracer")};
    return parameters;
}

World worldOf(const Settings& settings) {
    const double lightSpeed = settings.constants.number("c");
    return {.dimensions = static_cast<std::size_t>(settings.world.integer("dimensions")),
            .size = settings.world.vector("size"),
            .coulombConstant = settings.constants.number("k"),
            .gravitationalConstant = settings.constants.number("G"),
            .lightSpeed = lightSpeed,
            .kinematics = {settings.general.flag("relativity") ? 1 / lightSpeed : 0},
            .softeningLength = settings.softening.number("length"),
            .contactFraction = settings.softening.number("contact_fraction"),
            .seed = static_cast<std::uint64_t>(settings.general.integer("seed"))};
}

UnitSystem unitsOf(const Settings& settings) {
    return findParameter(viewParameters(), "units").chosen<UnitSystem>(settings.view);
}

double paceOf(const Settings& settings) {
    return settings.integrator.values.number("dt") * settings.view.number("steps_per_frame") *
           framesPerSecond;
}

} // namespace corpuscle
