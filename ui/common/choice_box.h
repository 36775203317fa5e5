#pragma once

#include <QAbstractItemView>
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

    /// The box may be narrow, but its list is as wide as its entries.
    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace corpuscle
