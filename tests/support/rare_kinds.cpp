// Plugins of the kinds that no built-in one is yet.

#include "core/api/constraint.h"
#include "core/api/integrator.h"
#include "core/api/offer.h"
#include "core/api/process.h"

#include <cstring>

using namespace corpuscle;

namespace {

/// E = amplitude·cos(t) along x.
class Oscillating : public PointwiseField {
public:
    static Description describe() { return {"oscillating", "Oscillating", "A uniform E that swings."}; }
    FieldTraits fieldTraits() const override { return {.electric = true, .timeDependent = true}; }

    FieldValue at(const Vec3& point, double time) const override {
        return {.electric = {std::cos(time), 0, 0},
                .potential = -point[0] * std::cos(time),
                .potentialRate = point[0] * std::sin(time)};
    }
};

/// Keeps each particle that is not pinned at its distance from the origin.
class Tether : public Constraint {
public:
    static Description describe() { return {"tether", "Tether", "A rod from the origin to each particle."}; }

    void addImpulses(const Bodies& bodies, double dt, const Vectors& impulse) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const Vec3 x = vectorAt(bodies.position, i), p = vectorAt(bodies.momentum, i),
                       out = normalized(x);
            // The radial momentum at which the flight ends on the same sphere.
            const double across = squaredLength(cross(out, p)), reach = dt / (bodies.mass[i] * length(x));
            const double radial = -across * reach / (1 + std::sqrt(1 - across * reach * reach));
            setVectorAt(impulse, i, out * (radial - dot(p, out)));
        }
    }
};

/// Rigid rods, by SHAKE. Its file says how many rounds it takes.
class Rods : public Constraint {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "test-rods",
                .label = "Rods",
                .help = "Keeps distances.",
                .parameters = {list({"links", "Links"},
                                    record({}, {particles({"between", "Between"}, 2),
                                                number({"length", "Length"}, dimension::length, 1)})),
                               file({"rounds", "Rounds"})},
                .sample = "60"};
    }

    Rods(const Values& values, const World& world)
        : rounds_(world.file(values.text("rounds")).toInt()), kinematics_(world.kinematics) {
        for (const Values& link : values.records("links"))
            rods_.emplace_back(link.ids("between"), link.number("length"));
    }

    void addImpulses(const Bodies& bodies, double dt, const Vectors& impulse) const override {
        const auto mobility = [&](std::size_t i) { return bodies.fixed[i] != 0 ? 0 : 1 / bodies.mass[i]; };
        const auto velocity = [&](std::size_t i) {
            return bodies.fixed[i] != 0 ? Vec3{}
                                        : kinematics_.velocity(bodies.mass[i], vectorAt(bodies.momentum, i) +
                                                                                   vectorAt(impulse, i));
        };
        for (int round = 0; round < rounds_; ++round)
            for (const auto& [between, size] : rods_) {
                const auto i = bodies.rowOf(between[0]), j = bodies.rowOf(between[1]);
                if (!i || !j)
                    continue;
                const Vec3 apart = vectorAt(bodies.position, *i) - vectorAt(bodies.position, *j),
                           parting = velocity(*i) - velocity(*j);
                const double excess = dt == 0
                                          ? dot(apart, parting)
                                          : (squaredLength(apart + parting * dt) - size * size) / (2 * dt);
                const Vec3 pull = apart * (excess / (squaredLength(apart) * (mobility(*i) + mobility(*j))));
                addVectorAt(impulse, *i, -pull);
                addVectorAt(impulse, *j, pull);
            }
    }

private:
    std::vector<std::pair<QList<qint64>, double>> rods_;
    int rounds_;
    Kinematics kinematics_;
};

/// A mirror of any shape.
class Mirror : public BoundaryProcess {
public:
    static Description describe() {
        return {.name = "mirror",
                .label = "Mirror",
                .help = "Reflects.",
                .parameters = {parameter::shape({"shape", "Shape"})},
                .columns = {parameter::number({"reflections", "Reflections"}, {}, 0)},
                .events = {{"reflection", "Reflection"}}};
    }

    Mirror(const Values& values, const World& /*world*/) : shape_(shapeFrom(values.record("shape"))) {}
    const Shape& shape() const override { return *shape_; }

    bool cross(Event& event, const Vec3& normal, RandomStream& /*random*/) const override {
        Particle& particle = event.out[0];
        particle.momentum -= normal * (2 * dot(particle.momentum, normal));
        ++particle.added["reflections"];
        event.type = eventTypeNamed("reflection");
        return true;
    }

private:
    std::shared_ptr<const Shape> shape_;
};

/// The fourth-order Hermite scheme of Makino and Aarseth, with one step for all. It asks for the even and the
/// odd rows apart.
class Hermite : public Integrator {
public:
    static Description describe() { return {"shared-hermite", "Hermite", "From forces and jerks."}; }
    Traits traits() const override { return {.order = 4}; }

    double step(Dynamics& system, double dt) override {
        const TermSet all(std::ssize(system.terms()), true);
        const Bodies bodies = system.bodies();
        const VectorColumn x = copyOf(bodies.position), p = copyOf(bodies.momentum);
        const auto move = [&](const auto& positionAndMomentumOf) {
            const Vectors position = system.editPositions(), momentum = system.editMomenta();
            for (std::size_t i = 0; i < bodies.size(); ++i)
                if (bodies.fixed[i] == 0) {
                    const auto [newX, newP] =
                        positionAndMomentumOf(i, vectorAt(x, i), vectorAt(p, i), bodies.mass[i]);
                    setVectorAt(position, i, newX);
                    setVectorAt(momentum, i, newP);
                }
        };

        const auto before = ratesOf(system, all, dt);
        system.book(dt / 2, all);
        move([&](std::size_t i, const Vec3& x0, const Vec3& p0, double m) {
            const auto [f, j] = before[i];
            return std::pair(x0 + (p0 + (f + j * (dt / 3)) * (dt / 2)) * (dt / m),
                             p0 + (f + j * (dt / 2)) * dt);
        });
        system.advanceClock(dt);
        const auto after = ratesOf(system, all, dt);
        system.book(dt / 2, all);
        move([&](std::size_t i, const Vec3& x0, const Vec3& p0, double m) {
            const Vec3 p1 = p0 + (before[i].first + after[i].first) * (dt / 2) +
                            (before[i].second - after[i].second) * (dt * dt / 12);
            return std::pair(
                x0 + ((p0 + p1) * (dt / 2) + (before[i].first - after[i].first) * (dt * dt / 12)) / m, p1);
        });
        return dt;
    }

private:
    static std::vector<std::pair<Vec3, Vec3>> ratesOf(Dynamics& system, const TermSet& terms, double dt) {
        std::vector<std::pair<Vec3, Vec3>> rates(system.bodies().size());
        for (const std::uint32_t first : {0, 1}) {
            std::vector<std::uint32_t> rows;
            for (std::uint32_t row = first; row < rates.size(); row += 2)
                rows.push_back(row);
            VectorBuffer force(rows.size()), jerk(rows.size());
            system.forcesOn(rows, terms, force.columns());
            system.jerksOn(rows, terms, dt / 100, jerk.columns());
            for (std::size_t k = 0; k < rows.size(); ++k)
                rates[rows[k]] = {vectorAt(force.columns(), k), vectorAt(jerk.columns(), k)};
        }
        return rates;
    }
};

/// Leapfrog that keeps its momenta half a step ahead, and shows the true ones only when it is asked to.
class Staggered : public Integrator {
public:
    static Description describe() { return {"staggered", "Staggered", "One kick a step."}; }
    Traits traits() const override { return {.order = 2, .manySteps = true}; }

    double step(Dynamics& system, double dt) override {
        if (const std::size_t clock = 6 * system.layout().stride; shown_ && !own_.empty()) {
            own_[clock] = system.variables()[clock];
            system.setVariables(own_);
        }
        shown_ = false;
        system.kick((owed_ + dt) / 2);
        system.drift(dt);
        owed_ = dt;
        return dt;
    }

    void synchronize(Dynamics& system) override {
        own_.assign(system.variables().begin(), system.variables().end());
        // The engine keeps the clock itself.
        own_[6 * system.layout().stride] = 0;
        system.kick(owed_ / 2);
        shown_ = true;
    }

    void forget() override {
        own_.clear();
        owed_ = 0;
    }

    QByteArray save() const override {
        std::vector<double> all = own_;
        all.push_back(owed_);
        return {reinterpret_cast<const char*>(all.data()),
                static_cast<qsizetype>(all.size() * sizeof(double))};
    }

    void restore(const QByteArray& saved) override {
        own_.resize(static_cast<std::size_t>(saved.size()) / sizeof(double));
        std::memcpy(own_.data(), saved.data(), own_.size() * sizeof(double));
        owed_ = own_.back();
        own_.pop_back();
    }

private:
    std::vector<double> own_;
    double owed_ = 0;
    bool shown_ = true;
};

const Offer<Oscillating> oscillating;
const Offer<Tether> tether;
const Offer<Rods> rods;
const Offer<Mirror> mirror;
const Offer<Hermite> hermite;
const Offer<Staggered> staggered;

} // namespace
