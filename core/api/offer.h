#pragma once

#include "core/api/context.h"
#include "core/api/extension.h"
#include "core/base/text.h"

namespace corpuscle {

/// What this library offers. Each plugin library has its own list.
std::vector<Extension (*)()>& offers();

/// `const Offer<MyForce> offer;` at file scope adds MyForce to its library. The class needs a static
/// `describe()`, and may have a constructor that takes `(const Values&, const World&)` or `(const Values&,
/// const Context&)`. Or else it may have a static `make()` that takes the latter, and chooses what to return.
template <class T>
class Offer {
public:
    Offer() noexcept { offers().push_back(&extension); }

private:
    static Extension extension() { return {T::describe(), T::family, &create}; }

    static std::unique_ptr<Part> create([[maybe_unused]] const Values& values,
                                        [[maybe_unused]] const Context& context) {
        if constexpr (requires { T::make(values, context); })
            return T::make(values, context);
        else if constexpr (std::is_constructible_v<T, const Values&, const Context&>)
            return std::make_unique<T>(values, context);
        else if constexpr (std::is_constructible_v<T, const Values&, const World&>)
            return std::make_unique<T>(values, context.world());
        else
            return std::make_unique<T>();
    }
};

} // namespace corpuscle
