#include "ui/inspector/event_list.h"

#include "core/analysis/lineage.h"
#include "core/base/error.h"
#include "core/io/text/run_logs.h"
#include "core/model/events/event_text.h"
#include "ui/common/background_task.h"
#include "ui/common/choice_box.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/latest_job.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/inspector/plain_tree.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <numeric>

namespace corpuscle {
namespace {

constexpr qsizetype mostRows = 300;

/// Bounces and wall hits that the ledger has counted, but that the history does not hold.
std::int64_t unlistedIn(const Scene& scene) {
    return scene.present.ledger.events.total() - scene.events.size();
}

struct Row {
    Event event;
    std::int64_t number = 0;
};

/// The newest events that pass a filter. It reads only what it has not seen.
struct Listing {
    EventTypes types = allEvents;
    EventSearch search;
    EventHistory seen;
    QList<Row> rows;

    void update(const EventHistory& history, const std::stop_token& stop) {
        if (!history.continues(seen)) {
            rows.clear();
            seen = {};
        }
        QList<Row> fresh;
        history.forEachBackwards(
            types,
            [&](const Event& event, std::int64_t number) {
                if (search.matches(event))
                    fresh.append({event, number});
                return fresh.size() < mostRows && !stop.stop_requested();
            },
            seen.size());
        rows = (fresh + rows).mid(0, mostRows);
        seen = history;
    }
};

class EventList : public QWidget {
public:
    explicit EventList(Workspace& workspace)
        : workspace_(workspace),
          type_(new ChoiceBox),
          search_(new QLineEdit),
          list_(new PlainTree(Text::tr("Events"), 2)),
          footer_(new QLabel) {
        type_->setObjectName("event-type");
        type_->setAccessibleName(Text::tr("Kind of event"));
        listTypes();
        search_->setObjectName("event-search");
        search_->setAccessibleName(Text::tr("Search the events"));
        search_->setPlaceholderText(Text::tr("mu+, pion, #12…"));
        search_->setToolTip(
            Text::tr("Species, ids after #, or the name of a detector. An event must fit every word."));
        QToolButton* save =
            headingButton("save", Text::tr("Export all events that pass this filter, as CSV or JSON Lines"));
        save->setObjectName("export-listed-events");
        list_->setObjectName("event-rows");
        list_->setRootIsDecorated(false);
        list_->setAlternatingRowColors(true);
        list_->setColumnWidth(0, fontMetrics().horizontalAdvance("888.8 ms") + 10);
        footer_->setObjectName("event-count");
        footer_->setTextFormat(Qt::PlainText);
        footer_->setForegroundRole(QPalette::PlaceholderText);
        footer_->setWordWrap(true);

        auto* top = new QHBoxLayout;
        top->setSpacing(3);
        top->addWidget(type_, 4);
        top->addWidget(search_, 5);
        top->addWidget(save);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(3, 3, 3, 2);
        layout->setSpacing(2);
        layout->addLayout(top);
        layout->addWidget(list_, 1);
        layout->addWidget(footer_);

        connect(type_, &QComboBox::currentIndexChanged, this, &EventList::startOver);
        connect(search_, &QLineEdit::textChanged, this, &EventList::startOver);
        connect(save, &QToolButton::clicked, this, [this] {
            const Listing filter = freshListing();
            exportEvents(this, workspace_, filter.types,
                         std::bind_front(&EventSearch::matches, filter.search));
        });
        connect(list_, &QTreeWidget::itemClicked, this, &EventList::selectParticles);
        connect(list_, &QTreeWidget::itemActivated, this, &EventList::selectParticles);
        connect(&workspace.document, &Document::changed, this, [this](Document::Change change) {
            if (change == Document::Change::Replaced)
                startOver();
        });
        workspace.keepFresh(this, 250, [this] { refresh(); });
    }

private:
    /// Those that the scene's processes may bring, and any others that have happened.
    void listTypes() {
        const Scene& scene = workspace_.document.scene();
        QList<EventType> types = workspace_.registry.eventTypes(scene.settings);
        for (const EventType type : scene.present.ledger.events.types())
            if (!types.contains(type))
                types << type;
        QList<std::pair<QString, EventTypes>> choices{{Text::tr("All"), allEvents},
                                                      {Text::tr("No bounces"), ~bounceEvents}};
        for (const EventType type : std::as_const(types))
            choices.append({kindOf(type).label, typesOf(type)});
        if (std::exchange(choices_, choices) == choices)
            return;
        const QVariant chosen = type_->currentData();
        const QSignalBlocker quiet(type_);
        type_->clear();
        for (const auto& [label, mask] : std::as_const(choices))
            type_->addItem(label, QVariant::fromValue(mask));
        type_->setMaxVisibleItems(type_->count());
        type_->setCurrentIndex(std::max(0, type_->findData(chosen)));
        if (type_->currentData() != chosen) {
            job_.cancel();
            listing_.reset();
        }
    }

    Listing freshListing() const {
        return {type_->currentData().value<EventTypes>(),
                EventSearch(search_->text(), workspace_.document.settings().catalogue)};
    }

    void startOver() {
        job_.cancel();
        listing_.reset();
        if (isVisible())
            refresh();
    }

    void refresh() {
        listTypes();
        // Rows must keep still while someone is about to click one.
        if (listing_ && list_->underMouse() && workspace_.player.playing())
            return;
        listing_ = listing_ ? listing_ : std::make_shared<Listing>(freshListing());
        job_.submit([this, listing = listing_, history = workspace_.document.scene().events](
                        const std::stop_token& stop) -> std::function<void()> {
            try {
                listing->update(history, stop);
                return [this, rows = listing->rows] { present(rows); };
            } catch (const std::exception& error) {
                return [this, problem = messageOf(error)] { footer_->setText(asSentence(problem)); };
            }
        });
    }

    void present(const QList<Row>& rows) {
        const Scene& scene = workspace_.document.scene();
        if (rows.value(0).number != rows_.value(0).number || rows.size() != rows_.size())
            list_->clearSelection();
        rows_ = rows;
        const UnitSystem units = workspace_.units();
        for (int i = 0; i < rows.size(); ++i) {
            const Event& event = rows[i].event;
            const QString formula = formulaOf(event, scene.settings.catalogue);
            QTreeWidgetItem* item = rowUnder(list_->invisibleRootItem(), i);
            item->setText(0, formatQuantity(event.time, dimension::time, units));
            // For the kinds that everyone knows, an arrow says enough.
            item->setText(1, event.is(birthEvents()) && builtInEventTypes().contains(event.type) &&
                                     !event.in.empty()
                                 ? formula
                                 : Text::tr("%1: %2").arg(kindOf(event.type).label, formula));
            item->setToolTip(1, plainToolTip(Text::tr("%1: %2").arg(kindOf(event.type).label, formula)));
        }
        keepChildren(list_->invisibleRootItem(), static_cast<int>(rows.size()));

        const QString total = QLocale().toString(qint64{scene.events.size()});
        QString text = (rows.size() == mostRows ? Text::tr("The newest %1 of %2") : Text::tr("%1 of %2"))
                           .arg(rows.size())
                           .arg(total);
        if (const qint64 unlisted = unlistedIn(scene); unlisted > 0)
            text += Text::tr("; %1 more were only counted").arg(QLocale().toString(unlisted));
        footer_->setText(text);
    }

    void selectParticles(QTreeWidgetItem* item) {
        const auto [event, number] = rows_[list_->indexOfTopLevelItem(item)];
        const Scene& scene = workspace_.document.scene();
        selecting_.submit([this, out = event.out, first = number, history = scene.events,
                           living = scene.present.particles](const std::stop_token& stop) {
            Selection ids;
            try {
                for (const Relative& relative : descendantsOf(out, first, history, living, stop))
                    ids.push_back(relative.particle.id);
            } catch (const std::exception&) {
                // The list itself reports a history that cannot be read.
            }
            return [this, ids]() mutable {
                std::erase_if(ids,
                              [this](ParticleId id) { return !workspace_.document.particles().indexOf(id); });
                workspace_.document.select(ids);
                if (ids.empty())
                    footer_->setText(Text::tr("Nothing of that event is left in the scene"));
            };
        });
    }

    Workspace& workspace_;
    ChoiceBox* type_;
    QLineEdit* search_;
    PlainTree* list_;
    QLabel* footer_;
    QList<std::pair<QString, EventTypes>> choices_;
    QList<Row> rows_;
    /// Only the job's thread uses what it points to.
    std::shared_ptr<Listing> listing_;
    LatestJob job_, selecting_;
};

} // namespace

QWidget* eventList(Workspace& workspace) {
    return new EventList(workspace);
}

void exportEvents(QWidget* parent, Workspace& workspace, EventTypes types,
                  const std::function<bool(const Event&)>& test) {
    const QString path = askWhereToSave(parent, Text::tr("Export Events"), Text::tr("events"),
                                        {Text::tr("Table, a row for each particle (*.csv)"),
                                         Text::tr("JSON Lines, a line for each event (*.jsonl)")});
    const Scene scene = workspace.document.scene();
    const auto write = [&] {
        EventLog log(path);
        log.beginDraft();
        scene.events.forEach(types, [&](const Event& event, std::int64_t /*number*/) {
            if (!test || test(event))
                log.write(event);
            return true;
        });
        log.commit();
    };
    if (!path.isEmpty() &&
        runInBackground(parent, Text::tr("Writing %1…").arg(path), Text::tr("The events were not exported."),
                        write) &&
        (types & bounceEvents) != 0 && unlistedIn(scene) > 0)
        Q_EMIT workspace.noticed({Text::tr("The file lacks %1 bounces and wall hits, which are kept neither "
                                           "in saved scenes nor past five million events")
                                      .arg(QLocale().toString(qint64{unlistedIn(scene)}))});
}

} // namespace corpuscle
