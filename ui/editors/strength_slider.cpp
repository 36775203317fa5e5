#include "ui/editors/strength_slider.h"

#include "core/base/text.h"

#include <QWheelEvent>

#include <cmath>

namespace corpuscle {
namespace {

constexpr int stepsPerDecade = 40;

} // namespace

StrengthSlider::StrengthSlider(const Parameter& parameter,
                               const std::function<void(const QJsonValue&)>& commit)
    : QSlider(Qt::Horizontal), parameter_(parameter) {
    setObjectName(parameter.key + "-slider");
    setAccessibleName(parameter.label);
    setToolTip(Text::tr("From a hundredth to a hundred times the typed value"));
    setRange(-2 * stepsPerDecade, 2 * stepsPerDecade);
    setPageStep(stepsPerDecade / 4);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QSlider::valueChanged, this, [this, commit](int position) { commit(valueAt(position)); });
}

QJsonValue StrengthSlider::valueAt(int position) const {
    const auto scaled = [&](double value) {
        return fromNothing_ && position == minimum()
                   ? 0
                   : std::clamp(value * std::pow(10.0, static_cast<double>(position) / stepsPerDecade),
                                parameter_.range.minimum, parameter_.range.maximum);
    };
    const Vec3 vector = toVec3(middle_);
    return middle_.isArray() ? toJson({scaled(vector[0]), scaled(vector[1]), scaled(vector[2])})
                             : scaled(middle_.toDouble());
}

void StrengthSlider::present(const QJsonValue& value, const std::function<double(Dimension)>& telling) {
    const bool isNothing = value.toDouble() == 0 && toVec3(value) == Vec3{};
    if (isSliderDown() || (!isNothing && !middle_.isNull() && value == valueAt(this->value())))
        return;
    const QSignalBlocker quiet(this);
    middle_ = value;
    fromNothing_ = isNothing;
    const double size = isNothing && telling ? telling(parameter_.dimension) : 0;
    if (isNothing)
        middle_ = value.isArray() ? toJson(parameter_.axial ? Vec3{0, 0, size} : Vec3{size, 0, 0}) : size;
    setValue(isNothing ? minimum() : 0);
    setVisible(!isNothing || size > 0);
}

void StrengthSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace corpuscle
