#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/base/periodic.h"

using namespace corpuscle;

/// U = ½·k·(r − length)² for each link. Since the links are declared as a list of records that name
/// particles, they follow those through save, undo, delete, merge and paste.
class SpringBond : public Force {
public:
    static Description describe() {
        using namespace parameter;
        return {
            "spring-bond",
            Text::tr("Spring bond"),
            Text::tr("Springs, each between two particles."),
            {list({"links", Text::tr("Links")},
                  record({}, {particles({"between", Text::tr("Between")}, 2),
                              number({"stiffness", Text::tr("Stiffness")},
                                     dimension::force / dimension::length, 1, notNegative),
                              number({"length", Text::tr("Length")}, dimension::length, 1, notNegative)}))}};
    }

    SpringBond(const Values& values, const World& world) : period_(world.period()) {
        for (const Values& link : values.records("links"))
            links_.push_back({link.ids("between"), link.number("stiffness"), link.number("length")});
    }

    Traits traits() const override { return {.mutual = true}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        forEachLink(bodies, [&](const Link& link, std::size_t i, std::size_t j, const Vec3& apart) {
            rates.addPair(bodies, i, j, normalized(apart) * (link.stiffness * (link.length - length(apart))));
        });
    }

    double potentialEnergy(const Bodies& bodies) const override {
        double energy = 0;
        forEachLink(bodies, [&](const Link& link, std::size_t /*i*/, std::size_t /*j*/, const Vec3& apart) {
            energy += link.stiffness / 2 * std::pow(length(apart) - link.length, 2);
        });
        return energy;
    }

private:
    struct Link {
        QList<qint64> between;
        double stiffness = 0, length = 0;
    };

    /// A link is idle once a particle of it is gone, or the two have merged.
    template <class Visit>
    void forEachLink(const Bodies& bodies, const Visit& visit) const {
        for (const Link& link : links_)
            if (const auto i = bodies.rowOf(link.between[0]), j = bodies.rowOf(link.between[1]);
                i && j && bodies.interact(*i, *j))
                visit(link, *i, *j,
                      separation(vectorAt(bodies.position, *i), vectorAt(bodies.position, *j), period_));
    }

    std::vector<Link> links_;
    Vec3 period_;
};

const Offer<SpringBond> offer;
