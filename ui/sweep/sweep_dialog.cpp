#include "ui/sweep/sweep_dialog.h"

#include "core/base/parallel.h"
#include "core/io/scene/scene_files.h"
#include "core/io/text/shell.h"
#include "core/model/scene/observable.h"
#include "core/run/sweep/worker_pool.h"
#include "ui/charts/chart.h"
#include "ui/charts/chart_export.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/command_dialog.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/workspace.h"
#include "ui/editors/parameter_form.h"
#include "ui/sweep/sweep_curves.h"
#include "ui/sweep/sweep_form.h"

#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>

namespace corpuscle {
namespace {

class SweepDialog : public QDialog {
public:
    SweepDialog(QWidget* parent, Workspace& workspace)
        : QDialog(parent),
          workspace_(workspace),
          form_(workspace),
          chart_(workspace, [this](const ChartRequest& /*request*/) { return chartData(); }),
          run_(Text::tr("&Run")),
          export_(Text::tr("&Export…")) {
        setObjectName("sweep");
        setWindowTitle(Text::tr("Sweep"));
        resize(940, 480);
        listResults();
        layOut();
        connect(&run_, &QPushButton::clicked, this, [this] { crew_ ? finish() : start(); });
        connect(&export_, &QPushButton::clicked, this, &SweepDialog::exportResults);
        connect(&result_, &QComboBox::activated, &chart_, &Chart::resetZoom);
        connect(&watch_, &QTimer::timeout, this, &SweepDialog::follow);
    }

private:
    /// It begins with the first observable, or else the particle's angle.
    void listResults() {
        const QList<Values>& observables = form_.scene().settings.observables;
        const QString first = !observables.isEmpty() ? Observable(observables.first()).key : "angle";
        for (const LogColumn& column :
             Sweep::resultsOf(form_.measures(), form_.scene().settings, workspace_.registry)) {
            result_.addItem(column.label);
            if (column.key == "kinetic" || column.key.endsWith(first))
                result_.setCurrentIndex(result_.count() - 1);
        }
        result_.setMaxVisibleItems(24);
    }

    void layOut() {
        result_.setObjectName("result");
        run_.setObjectName("run");
        export_.setObjectName("export");
        chart_.setObjectName("chart");
        status_.setObjectName("status");
        chart_.setAccessibleName(Text::tr("Sweep"));
        progress_.setAccessibleName(Text::tr("Runs"));
        progress_.setFormat("%v / %m");
        status_.setTextFormat(Qt::PlainText);
        status_.setWordWrap(true);
        export_.setEnabled(false);
        run_.setDefault(true);
        form_.setFixedWidth(44 * fontMetrics().averageCharWidth() + 20);
        auto* cluster = new QPushButton(Text::tr("For a &Cluster…"));
        cluster->setObjectName("cluster");
        auto* leave = new QPushButton(Text::tr("&Back to My Scene"));
        connect(cluster, &QPushButton::clicked, this, &SweepDialog::prepareForCluster);
        connect(leave, &QPushButton::clicked, this, &QDialog::reject);

        auto* shown = new QWidget;
        addFormRow(makeFormLayout(shown), Text::tr("At the end, plot"), &result_);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(&progress_, 1);
        for (QPushButton* button : {&export_, cluster, leave})
            buttons->addWidget(button);
        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(14);
        grid->addWidget(&form_, 0, 0, 2, 1, Qt::AlignTop);
        grid->addWidget(&status_, 2, 0, Qt::AlignBottom);
        grid->addWidget(&run_, 3, 0);
        grid->addWidget(shown, 0, 1);
        grid->addWidget(&chart_, 1, 1, 2, 1);
        grid->addLayout(buttons, 3, 1);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(1, 1);
    }

    ChartData chartData() const {
        if (!sweep_)
            return {.caption = Text::tr("Choose what to vary, and press Run")};
        const int result = result_.currentIndex();
        return {across_,
                {result_.currentText(), sweep_->results()[result].dimension},
                curvesOf(*sweep_, *book_, static_cast<std::size_t>(result))};
    }

    /// The runs read the scene from a file, just as they do on a cluster.
    std::unique_ptr<Sweep> sweepOf(const QString& path) {
        finishTyping();
        std::unique_ptr<Sweep> sweep;
        try {
            const SweepPlan plan = form_.planFor(path);
            runInBackground(this, Text::tr("Preparing the sweep…"), Text::tr("The sweep cannot start."), [&] {
                saveScene(path, form_.scene());
                sweep = std::make_unique<Sweep>(plan, workspace_.registry);
            });
        } catch (const Error& error) {
            showProblem(this, Text::tr("The sweep cannot start."), messageOf(error));
        }
        return sweep;
    }

    void start() {
        std::unique_ptr<Sweep> sweep = sweepOf(folder_.filePath("scene.h5"));
        if (!sweep)
            return;
        book_ = std::make_unique<SweepBook>(*sweep);
        sweep_ = std::move(sweep);
        const QList<QJsonValue>& values = sweep_->plan().axes.first().values;
        across_ = {form_.knob().label,
                   form_.knob().parameter.dimension,
                   form_.logarithmic() && values.first().toDouble() > 0,
                   {values.first().toDouble(), values.last().toDouble()}};
        crew_.emplace(*sweep_, sweep_->size(), threadCount(),
                      std::bind_front(&SweepBook::exchange, book_.get()));
        progress_.setRange(0, static_cast<int>(sweep_->size()));
        progress_.reset();
        status_.clear();
        run_.setText(Text::tr("&Stop"));
        form_.setEnabled(false);
        watch_.start(150);
    }

    void follow() {
        try {
            if (crew_->waitFor({}))
                finish();
            else if (progress_.value() != static_cast<int>(book_->finished()))
                showProgress();
        } catch (const Error& error) {
            finish();
            status_.setText(messageOf(error));
        }
    }

    void showProgress() {
        progress_.setValue(static_cast<int>(book_->finished()));
        chart_.resetZoom();
    }

    void finish() {
        watch_.stop();
        crew_.reset();
        showProgress();
        QString fault;
        book_->forEachResult(
            [&](const RunResult& result) { fault = fault.isEmpty() ? result.error : fault; });
        if (!fault.isEmpty())
            status_.setText(
                Text::tr("%Ln run(s) failed. The first: %1", nullptr, static_cast<int>(book_->failed()))
                    .arg(fault.remove(sweep_->plan().scene + ": ")));
        run_.setText(Text::tr("&Run"));
        form_.setEnabled(true);
        export_.setEnabled(true);
    }

    void exportResults() {
        const QString path = askWhereToSave(
            this, Text::tr("Export Sweep"), "sweep",
            {Text::tr("Table (*.csv)"), Text::tr("Picture (*.png)"), Text::tr("Drawing (*.svg)")});
        try {
            if (path.endsWith(".csv", Qt::CaseInsensitive)) {
                AtomicFile table(path);
                book_->writeTable(table);
            } else if (!path.isEmpty()) {
                exportChart(chart_, path);
            }
        } catch (const Error& error) {
            showProblem(this, Text::tr("The chart was not exported."), messageOf(error));
        }
    }

    void prepareForCluster() {
        const QFileInfo file(askWhereToSave(this, Text::tr("Save the Scene for a Cluster"), "sweep",
                                            {Text::tr("Scene (*.h5)")}));
        const std::unique_ptr<Sweep> sweep = file.filePath().isEmpty() ? nullptr : sweepOf(file.filePath());
        if (!sweep)
            return;
        QStringList command = QStringList{"corpuscle-cli", "sweep", "./" + file.fileName()} + form_.options();
        if (const QString key = sweep->results()[result_.currentIndex()].key;
            sweep->plan().measures.contains(key))
            command << "--measure" << key;
        command << workspace_.pluginArguments() << "--table"
                << "./" + file.completeBaseName() + ".csv";
        showCommand(this, Text::tr("Sweep"),
                    Text::tr("Run this beside the scene that you have just saved. On a cluster, put mpirun "
                             "or srun before it."),
                    shellCommand(command));
    }

    Workspace& workspace_;
    SweepForm form_;
    ChoiceBox result_;
    QTemporaryDir folder_;
    std::unique_ptr<Sweep> sweep_;
    std::unique_ptr<SweepBook> book_;
    std::optional<WorkerPool> crew_;
    ChartData::Axis across_;
    Chart chart_;
    QPushButton run_, export_;
    QProgressBar progress_;
    QLabel status_;
    QTimer watch_;
};

} // namespace

void showSweep(QWidget* parent, Workspace& workspace) {
    workspace.player.setPlaying(false);
    auto* dialog = new SweepDialog(parent, workspace);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace corpuscle
