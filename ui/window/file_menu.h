#pragma once

#include "core/io/scene/reading.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace corpuscle {

class Workspace;
struct ImportAttempt;

/// New, open, save and export. A failure leaves the open scene and the old file as they were.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(QMenu* menu, QToolBar* toolBar, QWidget* window, Workspace& workspace);

    /// Asks first if there is unsaved work. `address` is a path or `preset:NAME`.
    void open(const QString& address);
    /// Adds the particles of a file to the open scene, as one undo entry.
    void add(const QString& path);
    /// Takes note of the scene that has just been read, and says what its reader assumed.
    void adopt(const QString& address, const Reading& reading);
    /// Offers to save unsaved work. False if the user would rather go on with it.
    bool mayDiscard();

Q_SIGNALS:
    /// The open scene is one of the events or frames of a file.
    void archiveOpened(const corpuscle::Reading& reading);

private:
    void addPresets(QMenu* menu);
    void remember(const QString& path);
    void listRecent();
    QString chooseFile(const QString& title);
    /// Null if the user gives up, or if the file is refused for something that the preview cannot mend.
    std::shared_ptr<ImportAttempt> read(const QString& address, const Reading& request);
    void open(const QString& address, const Reading& request);
    void add(const QString& path, const ImportOptions& options, bool previewed);
    void record(const QString& address, const Reading& reading);
    bool save();
    bool saveAs();
    void exportParticles();
    bool write(const QString& path);

    QWidget* window_;
    Workspace& workspace_;
    QMenu* recent_ = nullptr;
};

} // namespace corpuscle
