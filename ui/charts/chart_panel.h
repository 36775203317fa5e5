#pragma once

#include <QTabWidget>

namespace corpuscle {

class Chart;
class Workspace;

/// The dock with a tab for each chart.
class ChartPanel : public QTabWidget {
public:
    explicit ChartPanel(Workspace& workspace);

    /// Asks for a file, and writes the chart that is showing.
    void exportShown();

private:
    QWidget* optionsFor(const QStringList& keys);

    Workspace& workspace_;
    /// One for each tab.
    QList<Chart*> charts_;
};

} // namespace corpuscle
