#include "ui/common/section.h"

#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/common/plain_tool_tip.h"

#include <QBoxLayout>
#include <QToolButton>

namespace corpuscle {

QToolButton* headingButton(const QString& iconName, const QString& label) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(label));
    button->setAccessibleName(label);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

Section::Section(const QString& title, Level level, bool open)
    : toggle_(headingButton("chevron-right", title)),
      heading_(new QHBoxLayout),
      body_(new QWidget),
      contents_(new QVBoxLayout(body_)) {
    toggle_->setText(literal(title));
    toggle_->setToolTip({});
    toggle_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont font = toggle_->font();
    font.setBold(level == Level::Main);
    toggle_->setFont(font);
    connect(toggle_, &QToolButton::clicked, this, [this] { setOpen(body_->isHidden()); });

    heading_->setSpacing(0);
    heading_->addWidget(toggle_, 1);
    contents_->setContentsMargins(level == Level::Main ? 6 : 10, 2, 2, 6);
    contents_->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading_);
    layout->addWidget(body_);
    setOpen(open);
}

void Section::setOpen(bool open) {
    body_->setVisible(open);
    toggle_->setIcon(icon(open ? "chevron-down" : "chevron-right"));
}

void Section::add(QWidget* widget) {
    contents_->addWidget(widget);
}

void Section::addToHeading(QWidget* widget) {
    heading_->addWidget(widget);
}

void Section::clear() {
    // Later, since it may be one of these widgets whose signal led here.
    while (const std::unique_ptr<QLayoutItem> item{contents_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void Section::setTitle(const QString& title) {
    toggle_->setText(literal(title));
}

} // namespace corpuscle
