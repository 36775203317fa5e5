#include "core/document/history.h"

#include "core/base/text.h"

namespace corpuscle {

class History::SwapCommand : public QUndoCommand {
public:
    SwapCommand(const History& history, const QString& text, Moment before, const Moment& after)
        : QUndoCommand(text),
          history_(history),
          other_(std::move(before)),
          bytes_(sizeof(Sample) * 256 + other_.selection.size() * sizeof(ParticleId) +
                 // A future that is dropped holds the present too.
                 std::max(other_.timeline.bytesBeyond(after.timeline),
                          other_.scene.present.particles.bytesBeyond(after.scene.present.particles)) +
                 (after.scene.atStart()
                      ? 0
                      : other_.scene.start.particles.bytesBeyond(after.scene.start.particles)) +
                 sizeof(Sample) *
                     static_cast<std::size_t>(after.scene.series.empty() ? other_.scene.series.size() : 0)) {}

    void undo() override { history_.exchange_(other_); }

    /// QUndoStack calls this on push, when the change has already been made.
    void redo() override {
        if (std::exchange(pushed_, true))
            history_.exchange_(other_);
    }

    std::size_t bytes() const { return bytes_; }

    /// QUndoStack cannot drop old entries, but it skips and deletes an obsolete one when undo reaches it.
    void forget() {
        other_ = {};
        bytes_ = 0;
        setText(Text::tr("%1 (too old to undo)").arg(text()));
        setObsolete(true);
    }

private:
    const History& history_;
    Moment other_;
    std::size_t bytes_;
    bool pushed_ = false;
};

History::History(std::function<void(Moment&)> exchange, std::size_t budget)
    : exchange_(std::move(exchange)), budget_(budget) {}

History::SwapCommand& History::entry(int index) {
    // The stack hands out its commands as const, though they are ours.
    return const_cast<SwapCommand&>(static_cast<const SwapCommand&>(*stack_.command(index)));
}

void History::record(const QString& text, Moment before, const Moment& after) {
    stack_.push(new SwapCommand(*this, text, std::move(before), after));
    const int newest = stack_.count() - 1;
    std::size_t bytes = entry(newest).bytes();
    for (int index = newest - 1; index >= 0 && !entry(index).isObsolete(); --index) {
        bytes += entry(index).bytes();
        if (bytes <= budget_)
            continue;
        entry(index).forget();
        if (stack_.cleanIndex() <= index)
            stack_.resetClean();
    }
}

void History::renameLast(const QString& text) {
    entry(stack_.count() - 1).setText(text);
}

} // namespace corpuscle
