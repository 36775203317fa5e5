#include "core/api/offer.h"
#include "core/model/scene/scene.h"
#include "plugins/formats/atoms/xyz_dialects.h"
#include "plugins/formats/atoms/xyz_frame.h"
#include "plugins/formats/atoms/xyz_index.h"
#include "plugins/formats/atoms/xyz_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace corpuscle {
namespace {

class Xyz : public AtomArchive {
public:
    explicit Xyz(const InputFile& file)
        : file_(file.text()), options_(file.options()), frames_(file_, options_, file.progress()) {}

    std::size_t size() const override { return frames_.size(); }

private:
    AtomFrame readFrame(std::size_t index) const override {
        std::optional<XyzFrameReader> reader;
        bool fromQm9 = false;
        file_.forEachLine(frames_[index], [&](std::string_view line, const Passage&) {
            if (reader && fromQm9) {
                reader->take(Words(withUsualExponents(line)));
            } else if (reader) {
                reader->take(Words(line));
            } else if (const Words words(line); !frames_.isTinkers()) {
                reader.emplace(textOf(line), options_);
                fromQm9 = isQm9Comment(words);
            } else if (isTinkersBox(words)) {
                reader.emplace(commentForTinker(line), options_);
            } else {
                reader.emplace(commentForTinker({}), options_).take(words);
            }
        });
        AtomFrame frame = reader->finish();
        frame.remarks += frames_.remarksOn(index);
        return frame;
    }

    TextFile file_;
    ImportOptions options_;
    XyzIndex frames_;
};

class XyzFormat : public WritableFormat {
public:
    static Description describe() {
        return {.name = "xyz",
                .label = Text::tr("Extended XYZ"),
                .help = Text::tr(
                    "Frames of atoms, plain or extended. Scenes and recordings can be written in it."),
                .fileExtensions = {"xyz", "extxyz"},
                .sample = "2\nhydrogen\nH 0 0 0\nH 0.74 0 0\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        // Only their names tell CP2K's velocities and forces from its positions.
        static const QRegularExpression noPositions(R"(-(vel|frc)-\d+\.xyz)");
        if (QFileInfo(file.path()).fileName().contains(noPositions))
            throw InputError(
                Text::tr("by its name, it holds CP2K's velocities or forces in place of positions; "
                         "rename it if that is not so"));
        return std::make_shared<Xyz>(file);
    }

    void writeFrame(const Write& write, const Particles& particles, const Clock& clock, const World& world,
                    const Progress& progress) const override {
        writeXyzFrame(write, particles, clock, world, {}, progress);
    }

    void writeScene(const Write& write, const Scene& scene, const Progress& progress) const override {
        const Values& world = scene.settings.world;
        writeXyzFrame(write, scene.present.particles, scene.present.clock, worldOf(scene.settings),
                      world["boundary"] == "unsupported" ? world["cell"].toObject() : QJsonObject(),
                      progress);
    }
};

const Offer<XyzFormat> offer;

} // namespace
} // namespace corpuscle
