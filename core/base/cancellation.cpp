#include "core/base/cancellation.h"

#include "core/base/progress.h"

#include <utility>

namespace corpuscle {
namespace {

thread_local const CancellationScope::Condition* innermost = nullptr;

} // namespace

CancellationScope::CancellationScope(const Condition* condition)
    : outer_(std::exchange(innermost, condition)) {}

CancellationScope::~CancellationScope() {
    innermost = outer_;
}

const CancellationScope::Condition* CancellationScope::current() {
    return innermost;
}

void throwIfCancelled() {
    if (const auto* condition = innermost; condition != nullptr && (*condition)())
        throw Cancelled();
}

} // namespace corpuscle
