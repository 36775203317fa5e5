#include "ui/editors/list_edit.h"

#include "core/model/scene/links.h"
#include "core/model/scene/new_link.h"
#include "ui/common/actions.h"
#include "ui/common/section.h"
#include "ui/editors/compound_edit.h"
#include "ui/editors/parameter_form.h"
#include "ui/editors/value_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QJsonArray>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

namespace corpuscle {
namespace {

constexpr int mostRowsShown = 6;

/// Words only the rows that are on the screen.
class RowModel : public QAbstractListModel {
public:
    RowModel(Parameter element, QObject* parent) : QAbstractListModel(parent), element_(std::move(element)) {}

    const QJsonArray& rows() const { return rows_; }
    const Presentation& how() const { return how_; }

    void present(const QJsonArray& rows, const Presentation& how) {
        const bool resized = rows.size() != rows_.size();
        if (resized)
            beginResetModel();
        rows_ = rows;
        how_ = how;
        if (resized)
            endResetModel();
        else if (!rows.isEmpty())
            Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? textOf(element_, rows_[index.row()], how_) : QVariant();
    }

private:
    Parameter element_;
    QJsonArray rows_;
    Presentation how_;
};

class RowView : public QTableView {
public:
    RowView() {
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        verticalHeader()->hide();
        verticalHeader()->setMinimumSectionSize(1);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        setShowGrid(false);
        setWordWrap(false);
        setTabKeyNavigation(false);
        setSelectionMode(SingleSelection);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void fitRows(int count) {
        setFixedHeight(std::min(count, mostRowsShown) * verticalHeader()->defaultSectionSize() +
                       2 * frameWidth());
    }

protected:
    /// Letters and Space are the window's shortcuts, not a search.
    void keyboardSearch(const QString& /*search*/) override {}
};

/// The editor of a row is a form with this one parameter.
Parameter rowParameter(const Parameter& list) {
    Parameter row = list.fields[0];
    row.key = "row";
    if (row.kind == Parameter::Kind::Record)
        row.label.clear();
    else if (row.label.isEmpty())
        row.label = Text::tr("Value");
    return row;
}

class ListEdit : public CompoundEdit {
public:
    ListEdit(const Parameter& parameter, Commit commit)
        : parameter_(parameter), commit_(std::move(commit)), model_(new RowModel(parameter.fields[0], this)) {
        QToolButton* add = headingButton(
            "plus", holdsLinks(parameter) ? Text::tr("Link the selected particles") : Text::tr("Add a row"));
        add->setObjectName("add-row");
        remove_->setObjectName("remove-row");
        view_->setObjectName("rows");
        view_->setAccessibleName(parameter.label);
        view_->setModel(model_);
        title_->setTextFormat(Qt::PlainText);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        advice_->setObjectName("advice");
        advice_->setTextFormat(Qt::PlainText);
        advice_->setWordWrap(true);
        advice_->setForegroundRole(QPalette::Link);
        advice_->hide();

        auto* heading = new QHBoxLayout;
        heading->setSpacing(0);
        heading->addWidget(title_, 1);
        heading->addWidget(add);
        heading->addWidget(remove_);
        column()->addLayout(heading);
        column()->addWidget(advice_);
        column()->addWidget(view_);
        form_ = addForm({rowParameter(parameter)},
                        [this](const QString& /*key*/, const QJsonValue& value) { changeRow(value); });
        // Set in, so that the row's fields stand apart from the settings that follow the list.
        form_->setContentsMargins(8, 0, 0, 8);

        connect(add, &QToolButton::clicked, this, &ListEdit::addRow);
        connect(remove_, &QToolButton::clicked, this, &ListEdit::removeRow);
        connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& current) {
                    if (current.isValid() && current.row() != chosen_) {
                        finishTyping();
                        choose(current.row());
                    }
                });
    }

    void present(const QJsonValue& value, const Presentation& how) override {
        model_->present(value.toArray(), how);
        const int count = model_->rowCount({});
        title_->setText(count > 1 ? Text::tr("%1 (%2)").arg(parameter_.label, QLocale().toString(count))
                                  : parameter_.label);
        advice_->hide();
        remove_->setEnabled(count > 0);
        view_->fitRows(count);
        view_->setVisible(count > 0);
        form_->setVisible(count > 0);
        choose(chosen_);
    }

private:
    void choose(int row) {
        chosen_ = std::max(0, std::min(row, model_->rowCount({}) - 1));
        if (model_->rows().isEmpty())
            return;
        view_->setCurrentIndex(model_->index(chosen_));
        form_->present(Values({{"row", model_->rows()[chosen_]}}), model_->how());
    }

    void changeRow(const QJsonValue& value) {
        QJsonArray rows = model_->rows();
        if (chosen_ >= rows.size())
            return;
        rows[chosen_] = merged(rows.at(chosen_), value);
        commit_(rows);
    }

    void addRow() {
        finishTyping();
        QJsonValue row = parameter_.fields[0].initial;
        if (holdsLinks(parameter_)) {
            const auto ids = model_->how().selection ? model_->how().selection() : std::vector<ParticleId>();
            const std::size_t needed = particlesPerLink(parameter_);
            advice_->setText(
                Text::tr("First select %n particle(s) to link.", nullptr, static_cast<int>(needed)));
            advice_->setVisible(ids.size() != needed);
            if (ids.size() != needed)
                return;
            row = newLink(parameter_, ids);
        }
        QJsonArray rows = model_->rows();
        rows << row;
        commit_(rows);
        choose(static_cast<int>(rows.size()) - 1);
    }

    void removeRow() {
        finishTyping();
        QJsonArray rows = model_->rows();
        rows.removeAt(chosen_);
        commit_(rows);
    }

    Parameter parameter_;
    Commit commit_;
    RowModel* model_;
    int chosen_ = 0;
    QLabel* title_ = new QLabel;
    QLabel* advice_ = new QLabel;
    QToolButton* remove_ = headingButton("minus", Text::tr("Remove the chosen row"));
    RowView* view_ = new RowView;
    ParameterForm* form_ = nullptr;
};

} // namespace

ValueEditor listEditor(const Parameter& parameter, const Commit& commit) {
    return (new ListEdit(parameter, commit))->asEditor(true, true);
}

} // namespace corpuscle
