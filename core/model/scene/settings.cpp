#include "core/model/scene/settings.h"

#include "core/base/constants.h"
#include "core/base/text.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/particles/particle_quantities.h"
#include "core/model/scene/series.h"

namespace corpuscle {

using namespace parameter;

const Parameters& aboutParameters() {
    static const Parameters parameters{line({"title", Text::tr("Title")}),
                                       paragraph({"notes", Text::tr("Notes")})};
    return parameters;
}

const Parameters& generalParameters() {
    static const Parameters parameters{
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
        choice({"boundary", Text::tr("Boundary")}, {{"open", Text::tr("Open")},
                                                    {"reflect", Text::tr("Reflecting")},
                                                    {"periodic", Text::tr("Periodic")},
                                                    {"absorb", Text::tr("Absorbing")},
                                                    {"unsupported", Text::tr("Unsupported cell")}}),
        choice(
            {"images", Text::tr("Images"), Text::tr("Which copies of a periodic world act on a particle.")},
            {{"nearest", Text::tr("Nearest")}, {"all", Text::tr("All")}}),
        vector({"size", Text::tr("Size"), Text::tr("The box, centred on the origin.")}, dimension::length,
               {10, 10, 10}, positive),
        integer({"particle_limit", Text::tr("Particle limit"),
                 Text::tr("A run stops, with a message, before decays, reactions or a gun would pass it.")},
                maxParticles, {1, maxParticles})};
    return parameters;
}

const Parameters& constantParameters() {
    static const Parameters parameters{
        withSlider(number({"k", Text::tr("k"), Text::tr("Coulomb's constant.")}, dimension::coulombConstant,
                          si::coulombConstant, notNegative)),
        withSlider(number({"G", Text::tr("G"), Text::tr("The gravitational constant.")},
                          dimension::gravitationalConstant, si::gravitationalConstant, notNegative)),
        withSlider(number({"c", Text::tr("c"), Text::tr("The speed of light.")}, dimension::velocity,
                          si::lightSpeed, positive))};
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
        number({"grid_spacing", Text::tr("Grid spacing"),
                Text::tr("For the grid and for snapping. 0 follows the zoom.")},
               dimension::length, 0, notNegative),
        choice({"units", Text::tr("Units"), Text::tr("How quantities are shown. Files always hold SI.")},
               {{"si", Text::tr("SI")},
                {"particle", Text::tr("Particle physics")},
                {"astronomy", Text::tr("Astronomy")},
                {"none", Text::tr("None")}}),
        flag({"cut_open", Text::tr("Cut open"),
              Text::tr("In 3D, the near half of each solid part is left out.")},
             false)};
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
        findParameter(particleParameters(), "species"),
        number({"energy", Text::tr("Kinetic energy"),
                Text::tr("With 0, the length of the drag sets the speed.")},
               dimension::energy, 0, notNegative),
        number({"charge", Text::tr("Charge")}, dimension::charge, 5e-6),
        number({"mass", Text::tr("Mass")}, dimension::mass, 0.02, notNegative),
        number({"radius", Text::tr("Radius")}, dimension::length, 0.1, notNegative),
        findParameter(particleParameters(), "fixed"),
        findParameter(particleParameters(), "tracer")};
    return parameters;
}

const Parameters& chartParameters() {
    static const Parameters parameters = [] {
        QList<Choice> quantities;
        for (const ParticleQuantity& quantity : particleQuantities())
            quantities.append({quantity.key, quantity.label});
        QList<Choice> counted = quantities;
        for (const ParticleQuantity& quantity : historyQuantities())
            counted.insert(1 + counted.size() - quantities.size(), {quantity.key, quantity.label});
        const QList<Choice> cuts = QList<Choice>{{"none", Text::tr("Nothing")}} + counted;
        const QString automatic = Text::tr("Leave both ends equal to take everything.");
        return Parameters{
            choice({"shown", Text::tr("Chart")}, {{"energy", Text::tr("Energy")},
                                                  {"momentum", Text::tr("Momentum")},
                                                  {"angular-momentum", Text::tr("Angular momentum")},
                                                  {"census", Text::tr("Census")},
                                                  {"observables", Text::tr("Observables")},
                                                  {"plot", Text::tr("Plot")},
                                                  {"histogram", Text::tr("Histogram")},
                                                  {"detector", Text::tr("Detector")}}),
            line({"detector", Text::tr("Hits on"),
                  Text::tr("The name of a detector, an electrode or a wall.")}),
            choice({"detector_chart", Text::tr("Show")}, {{"spot", Text::tr("Spot diagram")},
                                                          {"time-of-flight", Text::tr("Time of flight")},
                                                          {"transmission", Text::tr("Transmission")}}),
            integer({"observable", Text::tr("Observable")}, 0, {0, mostObservables - 1}),
            choice({"plot", Text::tr("Plot")}, quantities),
            choice({"against", Text::tr("Against")}, QList<Choice>{{"time", Text::tr("Time")}} + quantities),
            choice({"beam_axis", Text::tr("Beam along"),
                    Text::tr("Angles and transverse momenta are measured from this axis.")},
                   {{"x", Text::tr("x")}, {"y", Text::tr("y")}, {"z", Text::tr("z")}}),
            choice({"histogram", Text::tr("Quantity")}, counted),
            choice({"of", Text::tr("Of"),
                    Text::tr("A pair or a reaction counts as one body, with the sum of the four-momenta.")},
                   {{"particles", Text::tr("Particles now")},
                    {"decays", Text::tr("Decays")},
                    {"reactions", Text::tr("Reactions")},
                    {"products", Text::tr("Products")},
                    {"pairs", Text::tr("+− pairs of products")},
                    {"hits", Text::tr("Detector hits")},
                    {"walls", Text::tr("Wall hits, escapes")},
                    {"captures", Text::tr("Captures")}}),
            species(
                {"species", Text::tr("Only"), Text::tr("Counts only this species and its antiparticle.")}),
            line({"place", Text::tr("Only at"), Text::tr("The name of one detector, or a wall such as x+.")}),
            choice({"fit", Text::tr("Fit")}, {{"none", Text::tr("None")},
                                              {"exponential", Text::tr("Exponential")},
                                              {"gaussian", Text::tr("Gaussian")},
                                              {"breit-wigner", Text::tr("Breit–Wigner")}}),
            integer({"bins", Text::tr("Bins")}, 20, {1, 1000}),
            number({"from", Text::tr("From"), automatic}, dimension::none, 0),
            number({"to", Text::tr("To"), automatic}, dimension::none, 0),
            flag({"log_x", Text::tr("Logarithmic bins")}, false),
            flag({"log_y", Text::tr("Logarithmic counts")}, false),
            choice({"cut", Text::tr("Cut on"),
                    Text::tr("Counts only particles for which this lies in a range.")},
                   cuts),
            number({"cut_from", Text::tr("Cut from"), automatic}, dimension::none, 0),
            number({"cut_to", Text::tr("Cut to"), automatic}, dimension::none, 0),
            choice({"cut2", Text::tr("And on")}, cuts),
            number({"cut2_from", Text::tr("Cut from"), automatic}, dimension::none, 0),
            number({"cut2_to", Text::tr("Cut to"), automatic}, dimension::none, 0)};
    }();
    return parameters;
}

QList<Component> enabledAmong(QList<Component> components) {
    components.removeIf([](const Component& component) { return !component.enabled(); });
    return components;
}

std::size_t beamAxisOf(const Settings& settings) {
    return findParameter(chartParameters(), "beam_axis").chosen<std::size_t>(settings.charts);
}

std::optional<QStringList> fileNamesIn(const Physics& physics) {
    QStringList names;
    for (const Component& component :
         physics.forces + physics.processes + QList{physics.integrator, physics.solver}) {
        if (component.declared.isEmpty())
            return std::nullopt;
        forEachValue(component.declared, component.values, Parameter::Kind::File,
                     [&](const QJsonValue& name) { names << name.toString(); });
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

World worldOf(const Physics& physics) {
    const double lightSpeed = physics.constants.number("c");
    return {.dimensions = static_cast<std::size_t>(physics.world.integer("dimensions")),
            // A cell that cannot be run is shown in open space.
            .boundary = physics.world["boundary"] == "unsupported"
                            ? Boundary::Open
                            : findParameter(worldParameters(), "boundary").chosen<Boundary>(physics.world),
            .size = physics.world.vector("size"),
            .coulombConstant = physics.constants.number("k"),
            .gravitationalConstant = physics.constants.number("G"),
            .lightSpeed = lightSpeed,
            .kinematics = {physics.general.flag("relativity") ? 1 / lightSpeed : 0},
            .softeningLength = physics.softening.number("length"),
            .contactFraction = physics.softening.number("contact_fraction"),
            .seed = static_cast<std::uint64_t>(physics.general.integer("seed")),
            .particleLimit = static_cast<std::size_t>(physics.world.integer("particle_limit")),
            .catalogue = physics.catalogue,
            .allImages = physics.world["boundary"] == "periodic" && physics.world["images"] == "all",
            .files = physics.files};
}

UnitSystem unitsOf(const Settings& settings) {
    return findParameter(viewParameters(), "units").chosen<UnitSystem>(settings.view);
}

bool stepFollowsScene(const Physics& physics) {
    return physics.integrator.values["dt"] == 0 && physics.integrator.values.contains("scene_dt");
}

double stepOf(const Physics& physics) {
    // An integrator whose plugin is missing has values that nobody has checked, and the scene must still
    // show.
    constexpr double usualStep = 1e-3;
    return physics.integrator.values[stepFollowsScene(physics) ? "scene_dt" : "dt"].toDouble(usualStep);
}

double paceOf(const Settings& settings) {
    return stepOf(settings) * settings.view.number("steps_per_frame") * framesPerSecond;
}

} // namespace corpuscle
