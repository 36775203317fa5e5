#pragma once

#include "core/model/parameters/parameter.h"

#include <QSlider>

namespace corpuscle {

/// Scales a number or a vector from a hundredth to a hundred times what it was last set to by other means.
class StrengthSlider : public QSlider {
public:
    StrengthSlider(const Parameter& parameter, const std::function<void(const QJsonValue&)>& commit);

    /// A value of 0 stands at the left end, with what `telling` gives in the middle.
    void present(const QJsonValue& value, const std::function<double(Dimension)>& telling);

protected:
    /// Scrolling a panel must not change a setting.
    void wheelEvent(QWheelEvent* event) override;

private:
    QJsonValue valueAt(int position) const;

    Parameter parameter_;
    bool fromNothing_ = false;
    QJsonValue middle_;
};

} // namespace corpuscle
