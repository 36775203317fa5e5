#pragma once

#include "ui/common/latest_job.h"

#include <QLockFile>
#include <QTimer>

class QMenu;

namespace corpuscle {

class Workspace;

/// Keeps a copy of unsaved work, and offers those that a crash has left behind. The user's own file is never
/// touched.
class Autosave : public QObject {
public:
    /// Adds its entry to `menu`. `mayDiscard` asks whether the open scene may be replaced.
    Autosave(QMenu* menu, Workspace& workspace, std::function<bool()> mayDiscard);
    /// The program ends as it should, so its copy goes.
    ~Autosave() override;

    static QString folder();

private:
    void follow(bool edited);
    void save();
    void offer();
    void listLeftovers();
    void recover(const QString& stem);

    QMenu* leftovers_;
    Workspace& workspace_;
    std::function<bool()> mayDiscard_;
    /// Its files' names, without their extensions.
    QString stem_;
    /// Held from the first copy on. A copy whose lock is free has lost its program.
    QLockFile lock_;
    QTimer timer_;
    /// How long the last copy took.
    int milliseconds_ = 0;
    bool warned_ = false;
    std::unique_ptr<LatestJob> job_ = std::make_unique<LatestJob>();
};

} // namespace corpuscle
