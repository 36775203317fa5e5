#pragma once

#include <memory>

class QWidget;

namespace corpuscle {

class Archive;
class Workspace;

/// A histogram over all the events of a file, beside its choice of quantity, bins, cuts and fit.
QWidget* eventHistogram(Workspace& workspace, const std::shared_ptr<const Archive>& archive);

} // namespace corpuscle
