#pragma once

#include "core/document/timeline.h"

#include <QUndoStack>

namespace corpuscle {

/// Sorted ids.
using Selection = std::vector<ParticleId>;

/// All that undo restores.
struct Moment {
    Scene scene;
    Selection selection;
    Timeline timeline;
};

/// The undo stack. Every entry is the same: it swaps the document's moment with the one that it holds.
class History {
public:
    /// `exchange` swaps its argument with the document's moment.
    explicit History(std::function<void(Moment&)> exchange,
                     std::size_t budget = MemoryBudget::ofMachine().history);

    /// Records a change that has been made. Past the budget in bytes, the oldest entries are forgotten.
    void record(const QString& text, Moment before, const Moment& after);
    /// For an entry that is still growing.
    void renameLast(const QString& text);

    QUndoStack& stack() { return stack_; }
    const QUndoStack& stack() const { return stack_; }

private:
    class SwapCommand;

    SwapCommand& entry(int index);

    std::function<void(Moment&)> exchange_;
    std::size_t budget_;
    QUndoStack stack_;
};

} // namespace corpuscle
