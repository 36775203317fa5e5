#pragma once

#include "core/io/growing_file.h"

#include <QJsonObject>

namespace corpuscle {

/// How far one of a run's logs or recordings had come.
struct LogMark {
    /// Without its folder.
    QString name;
    /// What it holds and in which format, as in "series.csv". Empty if the run has gone on without it.
    QString kind;
    FileMark file;
    /// The step of its last row or frame, if it takes those at intervals.
    std::int64_t step = 0;
};

/// What a checkpoint holds besides its scene, so that the run and its logs can go on.
struct Bookmark {
    /// Of the scene and the command.
    QString fingerprint;
    std::int64_t firstStep = 0;
    double seconds = 0;
    bool finished = false;
    /// The scene's last sample was taken for the checkpoint alone.
    bool extraSample = false;
    QList<LogMark> logs;

    QJsonObject toJson() const;
    static Bookmark fromJson(const QJsonObject& object);
};

} // namespace corpuscle
