#pragma once

namespace corpuscle {

class Viewport;
class Workspace;

/// Asks for a size and a file, and writes the run so far: as a video if ffmpeg
/// is installed, or as numbered pictures.
void askAndExportVideo(Viewport& viewport, Workspace& workspace);

} // namespace corpuscle
