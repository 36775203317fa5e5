#pragma once

#include <QStringList>

namespace corpuscle {

/// A line for each OpenCL device, and perhaps one that says why none can be used.
QStringList describeDevices();

/// Empty if there is an OpenCL device to use.
QString whyNoDevice();

} // namespace corpuscle
