#include "ui/window/command_search.h"

#include "core/base/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QTreeWidget>

namespace corpuscle {
namespace {

class CommandSearch : public QDialog {
public:
    explicit CommandSearch(QMainWindow* window) : QDialog(window) {
        setObjectName("command-search");
        setWindowTitle(Text::tr("Search Commands"));
        resize(520, 380);
        query_.setPlaceholderText(Text::tr("Type what you want to do"));
        query_.setAccessibleName(windowTitle());
        list_.setAccessibleName(Text::tr("Commands"));
        list_.setColumnCount(2);
        list_.setHeaderHidden(true);
        list_.setRootIsDecorated(false);
        list_.setFocusPolicy(Qt::NoFocus);
        list_.header()->setStretchLastSection(false);
        list_.header()->setSectionResizeMode(0, QHeaderView::Stretch);
        collect(window->menuBar()->actions(), {});
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(&query_);
        layout->addWidget(&list_);
        connect(&query_, &QLineEdit::textChanged, this, &CommandSearch::filter);
        connect(&query_, &QLineEdit::returnPressed, this, &CommandSearch::run);
        connect(&list_, &QTreeWidget::itemClicked, this, &CommandSearch::run);
        filter();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QTreeWidgetItem* now = list_.currentItem();
        if (now == nullptr || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
            return QDialog::keyPressEvent(event);
        if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? list_.itemAbove(now) : list_.itemBelow(now))
            list_.setCurrentItem(next);
    }

private:
    void collect(const QList<QAction*>& actions, const QString& path) {
        for (QAction* action : actions) {
            const QString name = path + action->iconText();
            if (action->menu() != nullptr) {
                collect(action->menu()->actions(), name + " › ");
            } else if (!action->isSeparator() && action->isEnabled()) {
                list_.addTopLevelItem(
                    new QTreeWidgetItem({name, action->shortcut().toString(QKeySequence::NativeText)}));
                actions_ << action;
            }
        }
    }

    void filter() {
        const QStringList words = query_.text().split(' ', Qt::SkipEmptyParts);
        list_.setCurrentItem(nullptr);
        for (int row = 0; row < list_.topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list_.topLevelItem(row);
            item->setHidden(!std::ranges::all_of(words, [item](const QString& word) {
                return item->text(0).contains(word, Qt::CaseInsensitive);
            }));
            if (!item->isHidden() && list_.currentItem() == nullptr)
                list_.setCurrentItem(item);
        }
    }

    void run() {
        if (QAction* action = actions_.value(list_.indexOfTopLevelItem(list_.currentItem()))) {
            accept();
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        }
    }

    QLineEdit query_;
    QTreeWidget list_;
    QList<QPointer<QAction>> actions_;
};

} // namespace

void showCommandSearch(QMainWindow* window) {
    auto* dialog = new CommandSearch(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace corpuscle
