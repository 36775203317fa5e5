#include "core/io/output_paths.h"

#include "core/base/error.h"
#include "core/base/file_identity.h"

namespace corpuscle {

void checkOutputsAreApart(const QStringList& inputs, const QStringList& outputs) {
    for (qsizetype i = 0; i < outputs.size(); ++i) {
        for (const QString& input : inputs)
            if (isSameFile(outputs[i], input))
                throw InputError(Text::tr("writing %1 would replace the input %2; give it a name of its own")
                                     .arg(outputs[i], input));
        for (const QString& other : outputs.first(i))
            if (isSameFile(outputs[i], other))
                throw InputError(Text::tr("the outputs %1 and %2 are one file; give each a name of its own")
                                     .arg(other, outputs[i]));
    }
}

} // namespace corpuscle
