#include "ui/import/browser_dock.h"

#include "core/io/import/formats.h"
#include "ui/charts/chart.h"
#include "ui/charts/chart_export.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/icons.h"
#include "ui/common/section.h"
#include "ui/editors/quantity_edit.h"
#include "ui/import/browsing.h"
#include "ui/import/event_histogram.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace corpuscle {
namespace {

class BrowserDock : public QDockWidget {
public:
    BrowserDock(Workspace& workspace, const Reading& opened, const std::function<bool()>& mayDiscard)
        : workspace_(workspace),
          name_(QFileInfo(opened.paths.value(0)).fileName()),
          browsing_(new Browsing(workspace, opened, mayDiscard, this)) {
        setObjectName("browser-dock");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(literal(browsing_->ofEvents() ? Text::tr("Events of %1").arg(name_)
                                                     : Text::tr("Frames of %1").arg(name_)));
        // The height is needed, and the row of controls says what this is.
        setTitleBarWidget(new QWidget);
        setWidget(new QWidget);
        auto* column = new QVBoxLayout(widget());
        column->setContentsMargins(6, 3, 4, 3);
        column->setSpacing(2);
        row_->setSpacing(5);
        column->addLayout(row_);
        const bool many = browsing_->archive()->size() > 1;
        if (!many || !browsing_->ofEvents())
            addName();
        if (many)
            addStepping();
        else
            row_->addStretch();
        if (browsing_->ofEvents()) {
            addField();
            if (many) {
                const HistogramPanel panel = eventHistogram(workspace, browsing_->archive());
                column->addWidget(panel.widget, 1);
                histogram_ = panel.chart;
            }
        } else {
            addButton("export-frames", Text::tr("Export XYZ…"),
                      Text::tr("Writes all frames as extended XYZ."), [this] { exportFrames(); });
        }
        addButton("use-as-scene", Text::tr("Use as Scene"),
                  Text::tr("Closes the file, and keeps what is shown as a scene to edit, run and save."),
                  [this] { close(); });
        if (many && browsing_->ofEvents())
            addTool("export-event-histogram", "save", Text::tr("Export this chart as CSV, PNG or SVG"),
                    [this] { askAndExportChart(*histogram_); });
        if (column->count() == 1)
            widget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(browsing_, &Browsing::ended, this, &QWidget::close);
        Q_EMIT browsing_->changed();
    }

    Chart* histogram() const { return histogram_; }

private:
    QToolButton* addTool(const QString& name, const QString& iconName, const QString& label,
                         const std::function<void()>& clicked) {
        QToolButton* button = headingButton(iconName, label);
        button->setObjectName(name);
        button->setIconSize({18, 18});
        connect(button, &QToolButton::clicked, this, clicked);
        row_->addWidget(button);
        return button;
    }

    void addButton(const QString& name, const QString& text, const QString& help,
                   const std::function<void()>& clicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, clicked);
        row_->addWidget(button);
    }

    void go(std::size_t index) {
        if (browsing_->playing())
            browsing_->setPlaying(false);
        browsing_->show(index);
    }

    void addName() {
        auto* label = new QLabel(
            fontMetrics().elidedText(name_, Qt::ElideMiddle, fontMetrics().averageCharWidth() * 36));
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(0, 0, 12, 0);
        row_->addWidget(label);
    }

    void addStepping() {
        const bool ofEvents = browsing_->ofEvents();
        const int last = static_cast<int>(browsing_->archive()->size()) - 1;
        const QString noun = ofEvents ? Text::tr("Event") : Text::tr("Frame");
        row_->addWidget(new QLabel(noun));
        QToolButton* previous = addTool("previous-entry", "chevron-left", Text::tr("Previous"),
                                        [this] { go(browsing_->index() - 1); });
        auto* number = new QSpinBox;
        number->setObjectName("entry-number");
        number->setAccessibleName(noun);
        number->setToolTip(Text::tr("Counted from 0."));
        number->setButtonSymbols(QSpinBox::NoButtons);
        number->setKeyboardTracking(false);
        number->setRange(0, last);
        row_->addWidget(number);
        QToolButton* next =
            addTool("next-entry", "chevron-right", Text::tr("Next"), [this] { go(browsing_->index() + 1); });
        row_->addWidget(new QLabel(Text::tr("of 0–%1").arg(last)));
        QToolButton* play = ofEvents ? nullptr
                                     : addTool("play-frames", "play", Text::tr("Play or pause the frames"),
                                               [this] { browsing_->setPlaying(!browsing_->playing()); });
        if (play != nullptr) {
            // The tool bar's Play, which runs the physics, has the same icon.
            play->setText(Text::tr("Playback"));
            play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName("entry-slider");
        slider->setAccessibleName(noun);
        slider->setRange(0, last);
        slider->setPageStep(std::max(1, last / 10));

        row_->addWidget(slider, 1);

        connect(number, &QSpinBox::valueChanged, this, &BrowserDock::go);
        connect(slider, &QSlider::valueChanged, this, &BrowserDock::go);
        connect(slider, &QSlider::sliderPressed, this, [this] { browsing_->setPlaying(false); });
        connect(browsing_, &Browsing::changed, this, [=, this, wasPlaying = false]() mutable {
            const QSignalBlocker quietNumber(number), quietSlider(slider);
            const int index = static_cast<int>(browsing_->index());
            number->setValue(index);
            slider->setValue(index);
            previous->setEnabled(index > 0);
            next->setEnabled(index < last);
            if (play != nullptr && std::exchange(wasPlaying, browsing_->playing()) != browsing_->playing())
                play->setIcon(icon(wasPlaying ? "pause" : "play"));
        });
    }

    void addField() {
        const Parameter declared =
            parameter::number({"event-field", Text::tr("Magnetic field")}, dimension::magneticField, 0);
        auto* field = new QuantityEdit(declared);
        field->setObjectName(declared.key);
        field->setAccessibleName(declared.label);
        field->setToolTip(Text::tr("A uniform field along the beam, which is z."));
        field->setFixedWidth(fontMetrics().averageCharWidth() * 10);
        row_->addSpacing(12);
        row_->addWidget(new QLabel(declared.label));
        row_->addWidget(field);
        // Queued, since a question about unsaved work takes the focus from the field.
        connect(field, &QuantityEdit::committed, browsing_, &Browsing::setField, Qt::QueuedConnection);
        connect(browsing_, &Browsing::changed, field,
                [this, field] { field->presentValue(browsing_->field(), UnitSystem::Si); });
    }

    void exportFrames() {
        browsing_->setPlaying(false);
        const QString path = askWhereToSave(this, Text::tr("Export Frames"),
                                            Text::tr("%1 frames").arg(QFileInfo(name_).completeBaseName()),
                                            {Text::tr("Extended XYZ (*.xyz)")});
        if (!path.isEmpty())
            runInBackground(this, Text::tr("Writing %1…").arg(path),
                            Text::tr("The frames were not exported."), [&](const Progress& progress) {
                                corpuscle::exportFrames(path, *browsing_->archive(), workspace_.registry,
                                                        progress);
                            });
    }

    Workspace& workspace_;
    QString name_;
    Browsing* browsing_;
    Chart* histogram_ = nullptr;
    QHBoxLayout* row_ = new QHBoxLayout;
};

} // namespace

Browser showBrowser(QMainWindow& window, QDockWidget* charts, Workspace& workspace, const Reading& opened,
                    const std::function<bool()>& mayDiscard) {
    const bool ofEvents = opened.archive->kind() == Archive::Kind::Events;
    const bool many = opened.archive->size() > 1;
    if (!ofEvents && !many)
        return {};
    auto* dock = new BrowserDock(workspace, opened, mayDiscard);
    window.addDockWidget(ofEvents && many ? Qt::BottomDockWidgetArea : Qt::TopDockWidgetArea, dock);
    // The histogram of all events takes the place of the scene's own charts, which stay a click away.
    if (ofEvents && many && !charts->isHidden() && !charts->isFloating())
        window.tabifyDockWidget(charts, dock);
    dock->show();
    dock->raise();
    QTimer::singleShot(0, dock, [&window, dock] {
        dock->raise();
        window.resizeDocks({dock}, {dock->sizeHint().height()}, Qt::Vertical);
    });
    return {dock, dock->histogram()};
}

} // namespace corpuscle
