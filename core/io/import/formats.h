#pragma once

#include "core/io/import/archive.h"
#include "core/io/import/text_file.h"

// Each of these finds where a file's entries lie, and reads none of them. They throw InputError.

namespace corpuscle {

struct TableHeader;

std::shared_ptr<Archive> openHepmc(TextFile file, const Progress& progress);
std::shared_ptr<Archive> openLesHouches(TextFile file, const Progress& progress);
std::shared_ptr<Archive> openXyz(TextFile file, const Progress& progress);
/// A table with an event in each row, as CMS publishes them.
std::shared_ptr<Archive> openEventRows(TextFile file, const TableHeader& header, const Progress& progress);

std::shared_ptr<Archive> openH5md(const QString& path);
/// H5MD, an event table or an export of the Quantum Collider Sandbox. Null for a scene of ours.
std::shared_ptr<Archive> openForeignHdf5(const QString& path);

} // namespace corpuscle
