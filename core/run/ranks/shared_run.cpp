// Rank 0 sends the settings, then a plugin's address for each sum, and at the end an empty message.

#include "core/run/ranks/shared_run.h"

#include "core/api/shareable.h"
#include "core/api/solver.h"
#include "core/base/parallel.h"
#include "core/io/scene/held_files.h"
#include "core/io/scene/settings_json.h"
#include "core/numerics/instruction_sets.h"
#include "core/run/fingerprint.h"
#include "core/run/ranks/join_ranks.h"

#include <QJsonDocument>

namespace corpuscle {
namespace {

std::unique_ptr<Part> partAt(const std::string& address, const std::string& announced,
                             const Registry& registry) {
    const QJsonObject scene = QJsonDocument::fromJson(QByteArray::fromStdString(announced)).object();
    Settings settings = settingsFromJson(scene, registry);
    settings.files = filesFromJson(scene["files"]);
    if (address == Shareable::solverAddress)
        return Context(registry, settings).makeSolver();
    return std::move(registry.createAll<Interaction>(settings).at(std::stoul(address)).part);
}

} // namespace

SharedRun::SharedRun(const QStringList& command, const Registry& registry)
    : registry_(registry), ranks_(joinRanks()) {
    if (!ranks_)
        return;
    threadLimit_ = limitThreads(threadsFor(*ranks_));
    if (!allHave(fingerprintOf({}, Registry(), command)))
        ranks_.reset();
    else if (!allHave(fingerprintOf({}, registry, {QString::number(instructionSets())})))
        throw RunError(Text::tr("the ranks of one run need the same plugins and the same kind of processor"));
}

SharedRun::~SharedRun() {
    if (!ranks_ || ranks_->rank != 0)
        return;
    if (ranks_->engaged.test())
        ranks_->abort(0);
    tellOthers({});
}

bool SharedRun::allHave(QByteArray fingerprint) {
    const QByteArray own = fingerprint;
    ranks_->broadcast(std::as_writable_bytes(std::span(fingerprint)));
    return ranks_->agree(fingerprint == own);
}

void SharedRun::tellOthers(const std::string& message) {
    for (int other = 1; other < ranks_->size; ++other)
        ranks_->send(other, message);
}

void SharedRun::announce(const Settings& settings) {
    if (!ranks_)
        return;
    QJsonObject scene = settingsToJson(settings);
    scene["files"] = filesToJson(settings.files);
    tellOthers(QJsonDocument(scene).toJson(QJsonDocument::Compact).toStdString());
}

void SharedRun::assist(const std::function<void(const QString&)>& report) {
    const std::string announced = awaitMessage(*ranks_).bytes;
    std::map<std::string, std::unique_ptr<Part>> parts;
    for (std::string address; !announced.empty() && !(address = awaitMessage(*ranks_).bytes).empty();) {
        try {
            Share::join(*ranks_, [&](const Share& share) {
                std::unique_ptr<Part>& part = parts[address];
                if (!part)
                    part = partAt(address, announced, registry_);
                dynamic_cast<Shareable&>(*part).assist(share);
            });
        } catch (const std::exception& error) {
            report(Text::tr("rank %1: %2").arg(ranks_->rank).arg(messageOf(error)));
        }
    }
}

} // namespace corpuscle
