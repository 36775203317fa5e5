#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace corpuscle {

/// A combo box that the wheel passes over, so that scrolling a panel never changes a setting.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() {
        setFocusPolicy(Qt::TabFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(5);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace corpuscle
