#include "ui/parts/part_palette.h"

#include "ui/commands/part_commands.h"
#include "ui/common/actions.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/editors/file_edit.h"
#include "ui/parts/outline_tool.h"
#include "ui/parts/part_picture.h"
#include "ui/parts/part_tool.h"
#include "ui/viewport/viewport.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace corpuscle {
namespace {

constexpr int columns = 3;

class PartPalette : public QScrollArea {
public:
    PartPalette(Workspace& workspace, Viewport& viewport, const std::function<void()>& done)
        : workspace_(workspace),
          viewport_(viewport),
          done_(done),
          placing_(workspace, viewport, done),
          drawing_(workspace, viewport, done) {
        makeScrollingColumn(*this);
        viewport.installEventFilter(this);
        connect(&viewport, &Viewport::toolChanged, this, [this] { mark(nullptr); });
        connect(&workspace, &Workspace::pluginsChanged, this, [this] {
            putToolAway();
            outOfDate_ = true;
            if (isVisible())
                fill();
        });
    }

protected:
    /// Drawing the pictures can wait until someone looks.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (outOfDate_)
            QMetaObject::invokeMethod(this, &PartPalette::fill, Qt::QueuedConnection);
    }

    void changeEvent(QEvent* event) override {
        QScrollArea::changeEvent(event);
        if (event->type() == QEvent::PaletteChange && widget() != nullptr) {
            outOfDate_ = true;
            QMetaObject::invokeMethod(this, &PartPalette::fill, Qt::QueuedConnection);
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == &viewport_ && event->type() == QEvent::KeyPress &&
            static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape && putToolAway())
            return true;
        return QScrollArea::eventFilter(watched, event);
    }

private:
    bool putToolAway() {
        const bool inHand = viewport_.tool() == &placing_ || viewport_.tool() == &drawing_;
        if (inHand)
            done_();
        return inHand;
    }

    void mark(const QToolButton* chosen) {
        for (QToolButton* button : findChildren<QToolButton*>())
            button->setChecked(button == chosen);
    }

    /// A section for each part that takes a shape, and one for the rest.
    void fill() {
        if (!std::exchange(outOfDate_, false))
            return;
        QList<PartForm> forms = partForms(workspace_.registry);
        std::ranges::stable_partition(forms, [](const PartForm& form) { return !form.shape.isEmpty(); });
        auto* contents = new QWidget;
        auto* layout = new QVBoxLayout(contents);
        layout->setContentsMargins(2, 2, 4, 2);
        layout->setSpacing(1);
        QString heading;
        QGridLayout* grid = nullptr;
        for (const PartForm& form : std::as_const(forms)) {
            const QString title = form.shape.isEmpty() ? Text::tr("Other parts") : form.extension->label;
            if (std::exchange(heading, title) != title || grid == nullptr)
                grid = addSection(layout, title);
            grid->addWidget(buttonFor(form), grid->count() / columns, grid->count() % columns);
        }
        layout->addStretch();
        setWidget(contents);
    }

    static QGridLayout* addSection(QVBoxLayout* layout, const QString& title) {
        auto* section = new Section(title, Section::Level::Main, true);
        auto* holder = new QWidget;
        auto* grid = new QGridLayout(holder);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        for (int column = 0; column < columns; ++column)
            grid->setColumnStretch(column, 1);
        section->add(holder);
        layout->addWidget(section);
        return grid;
    }

    QToolButton* buttonFor(const PartForm& form) {
        auto* button = new QToolButton;
        button->setObjectName(form.extension->name + '-' + form.key);
        button->setText(literal(form.label));
        button->setToolTip(plainToolTip(form.extension->help));
        button->setIcon(pictureOf(form, workspace_.registry, viewport_.ink()));
        button->setIconSize({40, 40});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setAutoRaise(true);
        button->setCheckable(form.making != PartForm::Making::File);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, form, button] { choose(form, button); });
        return button;
    }

    void choose(const PartForm& form, const QToolButton* button) {
        finishTyping();
        if (form.making == PartForm::Making::File)
            return importMesh(form);
        placing_.choose(form);
        drawing_.choose(form);
        viewport_.setTool(form.making == PartForm::Making::Click ? static_cast<Tool*>(&placing_) : &drawing_);
        viewport_.setFocus();
        mark(button);
    }

    /// It keeps the coordinates of its file, so the parts of one drawing fit together.
    void importMesh(const PartForm& form) {
        const QString path =
            QFileDialog::getOpenFileName(window(), Text::tr("Import a Mesh"), lastFolder(),
                                         Text::tr("Meshes (*.stl *.STL *.obj *.OBJ);;All files (*)"));
        const auto content = path.isEmpty() ? std::nullopt : readForScene(window(), path);
        if (!content)
            return;
        const auto make = [&] {
            QJsonObject shape = form.shape;
            shape["file"] = QFileInfo(path).fileName();
            LoosePart part = form.made(shape, workspace_.document.settings(), workspace_.registry);
            part.files.insert(QFileInfo(path).fileName(), *content);
            return part;
        };
        if (placePart(workspace_, viewport_.selection(), Text::tr("Add %1").arg(form.extension->label),
                      make)) {
            done_();
            viewport_.fitAll();
        }
    }

    Workspace& workspace_;
    Viewport& viewport_;
    std::function<void()> done_;
    PartTool placing_;
    OutlineTool drawing_;
    bool outOfDate_ = true;
};

} // namespace

QWidget* partPalette(Workspace& workspace, Viewport& viewport, const std::function<void()>& done) {
    return new PartPalette(workspace, viewport, done);
}

} // namespace corpuscle
