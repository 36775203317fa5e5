#pragma once

#include "core/model/parameter.h"

#include <QSlider>

namespace corpuscle {

/// Scales a number or a vector from a hundredth to a hundred times what it was last set to by other means.
class StrengthSlider : public QSlider {
public:
    StrengthSlider(const Parameter& parameter, const std::function<void(const QJsonValue&)>& commit);

    void present(const QJsonValue& value);

protected:
    /// Scrolling a panel must not change a setting.
    void wheelEvent(QWheelEvent* event) override;

private:
    QJsonValue valueAt(int position) const;

    Range range_;
    QJsonValue middle_;
};

} // namespace corpuscle
