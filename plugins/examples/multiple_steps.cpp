#include "core/api/integrator.h"
#include "core/api/offer.h"
#include "core/base/error.h"

using namespace corpuscle;

/// Leapfrog with a shorter step for one stiff force, so that the others are summed less often (r-RESPA:
/// Tuckerman, Berne and Martyna, J. Chem. Phys. 97, 1990, 1992).
class MultipleSteps : public Integrator {
public:
    static Description describe() {
        using namespace parameter;
        return {"multiple-steps",
                Text::tr("Multiple steps"),
                Text::tr("Second order. One force gets several short steps within each step of the others."),
                {line({"fast", Text::tr("Fast force"),
                       Text::tr("Its type. Leave it empty for the first force.")}),
                 integer({"substeps", Text::tr("Substeps")}, 4, {1, 1e6})}};
    }

    MultipleSteps(const Values& values, const World& /*world*/)
        : fast_(values.text("fast")), substeps_(values.integer("substeps")) {}

    Traits traits() const override { return {.order = 2}; }

    double step(Dynamics& system, double dt) override {
        const TermSet fast = fastAmong(system.terms()), slow = ~fast;
        const double h = dt / static_cast<double>(substeps_);
        system.kick(dt / 2, slow);
        for (qint64 k = 0; k < substeps_; ++k) {
            system.kick(h / 2, fast);
            system.drift(h);
            system.kick(h / 2, fast);
        }
        system.kick(dt / 2, slow);
        return dt;
    }

private:
    TermSet fastAmong(std::span<const Dynamics::Term> terms) const {
        TermSet chosen(std::ssize(terms));
        for (qsizetype k = 0; const Dynamics::Term& term : terms) {
            chosen.setBit(k, fast_.isEmpty() ? k == 0 : term.name == fast_);
            ++k;
        }
        if (!fast_.isEmpty() && chosen.count(true) == 0)
            throw RunError(Text::tr("the scene has no force “%1” that is switched on").arg(fast_));
        return chosen;
    }

    QString fast_;
    qint64 substeps_;
};

const Offer<MultipleSteps> offer;
