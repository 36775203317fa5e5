#include "core/api/offer.h"
#include "core/model/scene/scene.h"
#include "plugins/formats/atoms/xyz_frame.h"
#include "plugins/formats/atoms/xyz_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace corpuscle {
namespace {

class Xyz : public AtomArchive {
public:
    explicit Xyz(const InputFile& file) : file_(file.text()), options_(file.options()) {
        std::int64_t awaited = 0;
        const auto index = [&](std::string_view line, const Passage& where) {
            if (awaited > 0) {
                --awaited;
                frames_.back().end = where.end;
            } else if (const Words words(line); isCellVector(words) && !frames_.empty()) {
                frames_.back().end = where.end;
            } else if (words.size() > 0) {
                const std::int64_t count =
                    within([] { return Text::tr("a frame begins with its number of atoms"); },
                           [&] { return words.integer(0); });
                if (count < 0)
                    throw InputError(Text::tr("a count must not be negative"));
                checkParticleCount(static_cast<std::size_t>(count));
                checkEntryCount(frames_.size() + 1);
                awaited = count + 1;
                frames_.push_back({where.end, where.end, where.line + 1});
            }
        };
        file_.forEachLine(file_.whole(), index, file.progress());
        cutOff_ = awaited > 0;
        if (cutOff_ && frames_.size() == 1)
            throw InputError(
                Text::tr("it does not hold as many particles as it declares; is the file cut off?"));
        if (cutOff_)
            frames_.pop_back();
    }

    std::size_t size() const override { return frames_.size(); }

private:
    AtomFrame readFrame(std::size_t index) const override {
        std::optional<XyzFrameReader> reader;
        file_.forEachLine(frames_[index], [&](std::string_view line, const Passage&) {
            if (reader)
                reader->take(Words(line));
            else
                reader.emplace(textOf(line), options_);
        });
        AtomFrame frame = reader->finish();
        if (cutOff_)
            frame.remarks << Text::tr("the file's last frame is cut off, and is left out");
        return frame;
    }

    TextFile file_;
    ImportOptions options_;
    std::vector<Passage> frames_;
    bool cutOff_ = false;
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
