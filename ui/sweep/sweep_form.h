#pragma once

#include "core/run/sweep/sweep.h"
#include "ui/common/choice_box.h"
#include "ui/editors/quantity_edit.h"
#include "ui/sweep/knobs.h"

#include <QCheckBox>
#include <QSpinBox>

namespace corpuscle {

class Workspace;

/// What to vary in the open scene, over which range, and for how long.
class SweepForm : public QWidget {
public:
    explicit SweepForm(const Workspace& workspace);

    /// Where each run begins: the start, unless the selection is not part of that.
    const Scene& scene() const { return scene_; }
    const Knob& knob() const { return knobs_[knob_.currentIndex()]; }
    bool logarithmic() const { return logarithmic_.isChecked(); }

    /// Everything about the chosen particle.
    QStringList measures() const;
    /// Throws InputError.
    SweepPlan planFor(const QString& path) const;
    /// The same as options of `corpuscle-cli sweep`, without the measures.
    QStringList options() const;

private:
    void listParticles();
    void listKnobs();
    void suggestRange();
    void showValues();
    std::optional<std::size_t> row() const;
    QString range() const;

    const Workspace& workspace_;
    Scene scene_;
    QList<Knob> knobs_;
    double from_ = 0, to_ = 0, until_ = 0;
    ChoiceBox particle_, knob_;
    CommittingEdit fromEdit_, toEdit_, untilEdit_;
    QSpinBox count_, seeds_;
    QCheckBox logarithmic_;
};

} // namespace corpuscle
