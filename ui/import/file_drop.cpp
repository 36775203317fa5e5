#include "ui/import/file_drop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

namespace corpuscle {
namespace {

class DropFilter : public QObject {
public:
    DropFilter(QWidget* window, std::function<void(const QString&, bool)> dropped)
        : QObject(window), dropped_(std::move(dropped)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> files = drop->mimeData()->urls();
        if (files.size() != 1 || !files.first().isLocalFile())
            return false;
        // Shift proposes a move, after which the sender would delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(drop->dropAction() == Qt::CopyAction);
        // The sender waits until this returns, so any question comes later.
        if (event->type() == QEvent::Drop)
            QTimer::singleShot(0, this, [this, path = files.first().toLocalFile(), keys = drop->modifiers()] {
                dropped_(path, keys.testFlag(Qt::ShiftModifier));
            });
        return true;
    }

private:
    std::function<void(const QString&, bool)> dropped_;
};

} // namespace

void acceptDroppedFiles(QWidget* window,
                        const std::function<void(const QString& path, bool adding)>& dropped) {
    window->setAcceptDrops(true);
    window->installEventFilter(new DropFilter(window, dropped));
}

} // namespace corpuscle
