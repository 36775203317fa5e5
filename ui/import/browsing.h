#pragma once

#include "core/io/import/archive.h"
#include "ui/common/latest_job.h"
#include "ui/common/workspace.h"

#include <QSet>

namespace corpuscle {

/// Puts one entry of a file after another into the document, reading each on another thread. How the user
/// has set up the view carries over; before any other work is lost, `mayDiscard` is asked.
class Browsing : public QObject {
    Q_OBJECT

public:
    /// The document already holds the scene that `opened` read.
    Browsing(Workspace& workspace, const Reading& opened, std::function<bool()> mayDiscard, QObject* parent);

    const std::shared_ptr<const Archive>& archive() const { return archive_; }
    bool ofEvents() const { return archive_->kind() == Archive::Kind::Events; }
    /// The entry that is shown, or about to be.
    std::size_t index() const { return wanted_; }
    void show(std::size_t index);

    /// Along the beam, in tesla.
    double field() const { return field_; }
    void setField(double field);

    /// Whether the frames follow each other by themselves.
    bool playing() const { return metronome_.isActive(); }
    void setPlaying(bool playing);

Q_SIGNALS:
    /// Any of the above.
    void changed();
    /// Another scene has been opened.
    void ended();

private:
    bool mayReplace();
    void present(Scene scene, std::size_t index, const QStringList& remarks);
    void follow(Document::Change change);
    void drawTracks();
    void tick();

    Workspace& workspace_;
    std::shared_ptr<const Archive> archive_;
    QList<Override> overrides_;
    std::function<bool()> mayDiscard_;
    std::size_t shown_, wanted_;
    double field_ = 0;
    /// The document as it last was, and whether it holds work that the next entry would not keep.
    Scene seen_;
    bool atRisk_ = false;
    bool replacing_ = false;
    QSet<QString> said_;
    QTimer metronome_;
    LatestJob job_;
};

} // namespace corpuscle
