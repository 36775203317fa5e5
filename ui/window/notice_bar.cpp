#include "ui/window/notice_bar.h"

#include "core/base/text.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/import/import_attempt.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace corpuscle {

NoticeBar::NoticeBar(Workspace& workspace)
    : workspace_(workspace), label_(new QLabel), button_(new QPushButton) {
    setObjectName("notice");
    QPalette amber;
    amber.setColor(QPalette::Window, QColor(0xe6, 0x9f, 0x00, 70));
    setPalette(amber);
    setAutoFillBackground(true);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    button_->setObjectName("remedy");
    button_->setFocusPolicy(Qt::TabFocus);
    QToolButton* dismiss = headingButton("close", Text::tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(label_, 1);
    layout->addWidget(button_);
    layout->addWidget(dismiss);
    hide();

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(button_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(remedy_, {})();
    });
    connect(&workspace, &Workspace::noticed, this, &NoticeBar::present);
    connect(&workspace.document, &Document::refused, this,
            [this](const QString& reason) { present({Text::tr("Nothing was changed: %1").arg(reason)}); });
    connect(&workspace.document, &Document::changed, this, [this](Document::Change change) {
        using enum Document::Change;
        if (change == Replaced || (!showsRunError_ && (change == Edited || change == Travelled)))
            hide();
    });
    connect(&workspace.player, &Player::snapshotChanged, this, &NoticeBar::followRun);
}

QString NoticeBar::text() const {
    return label_->text();
}

void NoticeBar::present(const Notice& notice) {
    label_->setText(asSentence(withFieldNames(notice.text)));
    button_->setText(literal(notice.remedyLabel));
    button_->setVisible(static_cast<bool>(notice.remedy));
    remedy_ = notice.remedy;
    showsRunError_ = false;
    show();
    if (notice.fleeting)
        QTimer::singleShot(4000, this,
                           [this, shown = text()] { setVisible(isVisible() && text() != shown); });
}

void NoticeBar::followRun() {
    QString error = workspace_.player.snapshot().error;
    if (error.isEmpty()) {
        if (std::exchange(showsRunError_, false))
            hide();
        return;
    }
    if (const QStringList missing = workspace_.registry.missing(workspace_.document.settings());
        !missing.isEmpty())
        error = Text::tr("This scene cannot run until a plugin is loaded (Plugins → Load Plugin): %1")
                    .arg(missing.join("; "));
    present({error});
    showsRunError_ = true;
}

} // namespace corpuscle
