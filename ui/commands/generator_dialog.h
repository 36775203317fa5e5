#pragma once

#include <memory>

namespace corpuscle {

class Values;
class Viewport;
class Workspace;
struct Extension;

/// Asks for a generator's parameters, with defaults that suit the view, then adds and selects its particles.
/// `typed` keeps what the user has changed, for the next time.
void showGeneratorDialog(Viewport& viewport, Workspace& workspace, const Extension& generator,
                         const std::shared_ptr<Values>& typed);

} // namespace corpuscle
