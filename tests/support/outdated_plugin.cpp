#include <QObject>

class OutdatedPlugin : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.corpuscle.Plugin/0")
};

#include "outdated_plugin.moc"
