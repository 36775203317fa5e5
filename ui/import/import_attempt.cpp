#include "ui/import/import_attempt.h"

#include "core/io/scene/scene_files.h"

namespace corpuscle {

bool ImportAttempt::mayMend() const {
    return withFieldNames(problem) != problem;
}

bool ImportAttempt::needsPreview() const {
    const QString remarks = reading.remarks.join(' ');
    return mayMend() || reading.archive || !reading.columns.isEmpty() || withFieldNames(remarks) != remarks;
}

std::shared_ptr<ImportAttempt> attemptImport(const QString& address, const Reading& request,
                                             const Progress& progress) {
    auto attempt = std::make_shared<ImportAttempt>(ImportAttempt{address,
                                                                 {.registry = request.registry,
                                                                  .overrides = request.overrides,
                                                                  .index = request.index,
                                                                  .progress = progress,
                                                                  .options = request.options}});
    try {
        attempt->scene = loadScene(address, attempt->reading);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        attempt->problem = messageOf(error);
    }
    attempt->reading.progress = {};
    // Not every format stops midway.
    progress.report(1);
    return attempt;
}

QString withFieldNames(QString message) {
    return message.replace(" --units", ' ' + Text::tr("the preview's Units field"))
        .replace(" --encoding", ' ' + Text::tr("the preview's Encoding field"))
        .replace(" --set world.boundary=open", ' ' + Text::tr("World → Boundary in the Scene panel"));
}

} // namespace corpuscle
