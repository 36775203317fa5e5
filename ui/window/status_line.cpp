#include "ui/window/status_line.h"

#include "core/base/text.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/workspace.h"
#include "ui/viewport/tool.h"
#include "ui/viewport/viewport.h"
#include "ui/window/preparation_bar.h"

#include <QLabel>

namespace corpuscle {

StatusLine::StatusLine(Workspace& workspace, const Viewport& viewport)
    : workspace_(workspace), viewport_(viewport), readings_(new QLabel), hint_(new QLabel) {
    readings_->setObjectName("readings");
    readings_->setToolTip(
        plainToolTip(Text::tr("Drift is the change of energy that nothing explains, as a share of the "
                              "energy in play. The smaller it is, the more the run can be trusted.")));
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    for (QLabel* label : {readings_, hint_}) {
        label->setTextFormat(Qt::PlainText);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setContentsMargins(6, 0, 6, 0);
        addWidget(label, 1);
    }
    addPermanentWidget(preparationBar(workspace));
    setSizeGripEnabled(false);
    connect(&viewport, &Viewport::toolChanged, this,
            [this, &viewport] { hint_->setText(viewport.tool()->hint()); });
    workspace.keepFresh(this, 200, [this] { refresh(); });
}

void StatusLine::refresh() {
    const Scene& scene = workspace_.document.scene();
    const Snapshot& snapshot = workspace_.player.snapshot();
    QStringList parts{Text::tr("t = %1").arg(workspace_.format(scene.present.clock.time, dimension::time)),
                      Text::tr("%Ln particle(s)", nullptr, static_cast<int>(scene.present.particles.size()))};
    if (snapshot.measured)
        parts << (snapshot.solverError
                      ? Text::tr("%1, error %2").arg(snapshot.solver, formatNumber(*snapshot.solverError, 1))
                      : Text::tr("%1, exact").arg(snapshot.solver))
              << Text::tr("drift %1").arg(formatNumber(snapshot.relativeDrift, 1));
    if (!workspace_.player.playing())
        parts << Text::tr("paused");
    else if (viewport_.frameRate() > 0)
        parts << Text::tr("%1 fps").arg(qRound(viewport_.frameRate()));
    readings_->setText(parts.join("  ·  "));
}

} // namespace corpuscle
