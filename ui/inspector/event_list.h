#pragma once

#include "core/model/events/event_history.h"

class QWidget;

namespace corpuscle {

class Workspace;

/// The newest events, with a filter. A click selects an event's particles, or what has come of them.
QWidget* eventList(Workspace& workspace);

/// Asks for a file, and writes the events of these types that pass `test`.
void exportEvents(QWidget* parent, Workspace& workspace, EventTypes types = allEvents,
                  const std::function<bool(const Event&)>& test = {});

} // namespace corpuscle
