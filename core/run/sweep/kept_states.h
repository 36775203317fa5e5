#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <optional>

namespace corpuscle {

struct Scene;

/// The folder in which a sweep keeps each run's final state. Each file bears its sweep's fingerprint, and one
/// that bears none is never replaced or removed.
class KeptStates {
public:
    KeptStates(const QString& folder, std::size_t runs, const QByteArray& fingerprint)
        : folder_(folder), runs_(runs), fingerprint_(QString::fromLatin1(fingerprint)) {}

    /// Makes the folder. Throws InputError if a file that the sweep would replace or remove is not a sweep's,
    /// or is one of its `inputs` or other `outputs`. Returns remarks on what will be left alone.
    QStringList prepare(const QStringList& inputs, const QStringList& outputs) const;

    /// Throws Error.
    void save(std::size_t run, const Scene& scene) const;
    /// Whether the state of this very sweep's run is there.
    bool holds(std::size_t run) const;
    /// Removes what any sweep has kept, but for the states of the runs that have `succeeded`. Throws Error.
    void removeStale(const std::function<bool(std::size_t)>& succeeded, const Progress& progress) const;

private:
    QString nameOf(std::size_t run) const;
    std::optional<std::size_t> runNamed(const QString& name) const;
    /// Those that are named as some sweep would name them.
    QStringList namesFound() const;
    QString pathOf(const QString& name) const;
    QString markOf(const QString& name) const;

    QString folder_;
    std::size_t runs_;
    QString fingerprint_;
};

} // namespace corpuscle
