#pragma once

#include <QObject>

class QMenu;

namespace corpuscle {

class Workspace;
struct Reading;
struct Scene;

/// New, open, save and export. A failure leaves the open scene and the old file as they were.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(QMenu* menu, QWidget* window, Workspace& workspace);

    /// Asks first if there is unsaved work. `address` is a path or `preset:NAME`.
    void open(const QString& address);
    /// Adds the particles of a file to the open scene, as one undo entry.
    void add(const QString& path);
    /// Takes note of the scene that has just been read, and shows a browser if its file holds many events or
    /// frames.
    void adopt(const QString& address, const Reading& reading);
    /// Offers to save unsaved work. False if the user would rather go on with it.
    bool mayDiscard();

private:
    void addPresets(QMenu* menu);
    void remember(const QString& path);
    void listRecent();
    QString chooseFile(const QString& title);
    bool read(const QString& address, Reading& reading, Scene& scene);
    void add(const QString& path, bool previewed);
    bool save();
    bool saveAs();
    void exportParticles();
    bool write(const QString& path);

    QWidget* window_;
    Workspace& workspace_;
    QMenu* recent_ = nullptr;
};

/// Asks where to write. The extension of the chosen filter is added to a name that has none.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                       const QStringList& filters);

} // namespace corpuscle
