// Linked into every plugin library, so that its author writes no Qt boilerplate.

#include "core/api/offer.h"

#include <QObject>

namespace corpuscle {

std::vector<Extension (*)()>& offers() {
    static std::vector<Extension (*)()> list;
    return list;
}

class PluginRoot : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID CORPUSCLE_PLUGIN_IID)
    Q_INTERFACES(corpuscle::Plugin)

public:
    QList<Extension> extensions() const override {
        QList<Extension> all;
        for (const auto describe : offers())
            all << describe();
        return all;
    }
};

} // namespace corpuscle

#include "plugin_root.moc"
