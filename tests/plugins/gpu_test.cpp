#include "core/engine/forces/field_sampler.h"
#include "core/engine/simulation.h"
#include "plugins/solvers/gpu/devices.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <dlfcn.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using namespace gpu::cl;

/// What the next new buffer fails with.
Status refusal = 0;

template <class Function>
Function real(Function /*ours*/, const char* name) {
    return reinterpret_cast<Function>(dlsym(RTLD_NEXT, name));
}

Scene cluster(int count, const QString& solver, QStringList overrides = {}) {
    overrides << QString("particles.0.count=%1").arg(count) << "solver.type=" + solver;
    return unitless(
        "{'softening': {'length': 0.05}, 'integrator': {'type': 'leapfrog', 'dt': 0.01}, 'forces': [{'type': "
        "'gravity'}], "
        "'particles': [{'generator': 'plummer', 'mass': 1e-3}, {'position': [1, 2, 3], 'tracer': true}]}",
        overrides);
}

QString methodFor(const Scene& scene) {
    return Simulation(scene.settings, scene.present, registry()).solverMethod();
}

/// In a process of its own, which sees the devices as they are.
QString commandLine(const QString& arguments, const QStringList& environment) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("env", environment + QStringList{built("bin/corpuscle-cli")} + arguments.split(' '));
    process.waitForFinished(120'000);
    return QString("%1 exit %2").arg(QString::fromUtf8(process.readAll())).arg(process.exitCode());
}

} // namespace

// These stand in front of OpenCL's own, to pass PoCL off as a graphics card that can run out of memory.

extern "C" Status clGetDeviceInfo(Handle device, Uint query, Size size, void* value, Size* needed) {
    const Status status = real(clGetDeviceInfo, "clGetDeviceInfo")(device, query, size, value, needed);
    if (query == DeviceType)
        *static_cast<Flags*>(value) = gpuType;
    if (query == Megahertz)
        *static_cast<Uint*>(value) = 1'000'000;
    return status;
}

extern "C" Handle clCreateBuffer(Handle context, Flags flags, Size size, void* host, Status* status) {
    if (*status = std::exchange(refusal, 0); *status != 0)
        return nullptr;
    return real(clCreateBuffer, "clCreateBuffer")(context, flags, size, host, status);
}

namespace {

constexpr Status outOfMemory = -4, invalidContext = -34;

} // namespace

class GpuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("CORPUSCLE_GPU", "Portable Computing Language"); }

    void aRunFollowsTheDirectOneAndRestartsWithTheSameBits() {
        const Scene scene = cluster(1000, "gpu");
        const Outcome ours = run(scene, 30), exact = run(cluster(1000, "direct"), 30);
        for (const std::size_t row : {0, 500, 1000})
            VERIFY_NEAR(distance(ours[row].position, exact[row].position), 0, 1e-6);
        VERIFY_CLOSE(ours.totals.potential, exact.totals.potential, 1e-6);
        QVERIFY(run(run(scene, 13).scene, 17).particles() == ours.particles());
        const double error = Simulation(scene.settings, scene.present, registry()).solverError().value_or(0);
        QVERIFY(error > 1e-9 && error < 1e-5);
    }

    void theFieldIsTheDirectOne() {
        const auto field = [](const Scene& scene) {
            return FieldSampler(scene.settings, scene.present, registry(), {})
                .at(std::vector<Vec3>{{0.1, 0.3, 0.4}})[0];
        };
        const auto ours = field(cluster(500, "gpu")), exact = field(cluster(500, "direct"));
        VERIFY_NEAR(distance(ours.vector, exact.vector) / length(exact.vector), 0, 1e-5);
        VERIFY_CLOSE(ours.potential, exact.potential, 1e-5);
    }

    void autoTakesACardOnlyWhereItWins() {
        QCOMPARE(methodFor(cluster(20'000, "auto", {"solver.tolerance=1e-5"})), "gpu");
        QCOMPARE(methodFor(cluster(300, "auto")), "direct");
        QCOMPARE(methodFor(cluster(8000, "auto", {"integrator.type=adaptive"})), "direct");
    }

    void autoNeverTakesPocl() {
        VERIFY_CONTAINS(commandLine("run preset:galaxy-collision --steps 0", {}), R"("solver":"tree")");
        VERIFY_CONTAINS(commandLine("list devices", {}), "used only by the solver gpu");
    }

    void withoutMemoryTheProcessorTakesOver() {
        refusal = outOfMemory;
        QVERIFY(run(cluster(300, "gpu"), 5).particles() == run(cluster(300, "direct"), 5).particles());
        QCOMPARE(refusal, 0);
    }

    void anotherFailureStopsGpuButNotAuto() {
        refusal = invalidContext;
        VERIFY_REFUSED(run(cluster(300, "gpu"), 1), "clCreateBuffer");
        refusal = invalidContext;
        QCOMPARE(methodFor(cluster(20'000, "auto", {"solver.tolerance=1e-5"})), "direct");
        QCOMPARE(refusal, 0);
    }

    void withoutADeviceOnlyGpuIsRefused() {
        const QStringList noDrivers{"OCL_ICD_VENDORS=/nonexistent/"};
        VERIFY_CONTAINS(commandLine("run preset:galaxy-collision --steps 1", noDrivers), "exit 0");
        const QString refused = commandLine("run preset:cluster --steps 1 --set solver.type=gpu", noDrivers);
        VERIFY_CONTAINS(refused, "finds no device");
        VERIFY_CONTAINS(refused, "exit 1");
    }
};

QTEST_GUILESS_MAIN(GpuTest)
#include "gpu_test.moc"
