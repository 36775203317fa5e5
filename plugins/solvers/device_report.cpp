#include "plugins/solvers/device_report.h"

#include "core/base/text.h"
#include "plugins/solvers/gpu/devices.h"

namespace corpuscle {
namespace {

QString standingOf(const gpu::Device& device) {
    switch (device.lacks) {
    case gpu::Device::Lack::Doubles:
        return Text::tr("unsuitable: it has no double precision");
    case gpu::Device::Lack::Compiler:
        return Text::tr("unsuitable: it has no compiler");
    case gpu::Device::Lack::GroupSize:
        return Text::tr("unsuitable: its work-groups are too small");
    case gpu::Device::Lack::Nothing:
        break;
    }
    if (&device != gpu::chosenDevice())
        return Text::tr("not used");
    return device.isGpu ? Text::tr("used by the solvers gpu and auto")
                        : Text::tr("not a graphics card, so used only by the solver gpu");
}

} // namespace

QStringList describeDevices() {
    QStringList lines;
    for (const gpu::Device& device : gpu::devices())
        lines << Text::tr("%1 (%2): %3 units at %4 MHz, %5 MiB; %6")
                     .arg(QString::fromStdString(device.name), QString::fromStdString(device.platform),
                          QString::number(device.units), QString::number(device.megahertz),
                          QString::number(device.memory >> 20U), standingOf(device));
    if (const QString reason = whyNoDevice(); !reason.isEmpty())
        lines << reason;
    return lines;
}

QString whyNoDevice() {
    if (gpu::chosenDevice() != nullptr)
        return {};
    if (gpu::cl::functions() == nullptr)
        return Text::tr("OpenCL is not installed; on Debian, it comes with ocl-icd-libopencl1");
    if (gpu::devices().empty())
        return Text::tr("OpenCL finds no device; install the OpenCL driver of your graphics card");
    if (!gpu::wantedDevice().empty())
        return Text::tr("CORPUSCLE_GPU is “%1”, which names no suitable device")
            .arg(QString::fromStdString(gpu::wantedDevice()));
    return Text::tr("none of OpenCL's devices is suitable");
}

} // namespace corpuscle
