#include "core/api/format.h"
#include "core/api/offer.h"

using namespace corpuscle;

/// Each line is `x y z mass charge` in SI, and # begins a comment. A file of many events or frames would give
/// an Archive of its own, which reads them one at a time.
class PointList : public Format {
public:
    static Description describe() {
        return {.name = "point-list",
                .label = Text::tr("Point list"),
                .help = Text::tr("A particle on each line: x, y, z, mass and charge, in SI."),
                .fileExtensions = {"points"},
                .sample = "# x y z mass charge\n"
                          "0 0 0 1 1e-6\n"
                          "1 0 0 2 -1e-6 # the heavier one\n"};
    }

    std::shared_ptr<Archive> open(const InputFile& file) const override {
        ArchiveEntry frame{.remarks = {Text::tr("the file has no velocities, so its particles are at rest")}};
        // An InputError that is thrown here gains the number of the line.
        const auto take = [&frame](std::string_view line, const Passage& /*where*/) {
            const Words words(line.substr(0, line.find('#')));
            if (words.size() == 0)
                return;
            if (words.size() != 5)
                throw InputError(Text::tr("expected %1 numbers").arg(5));
            if (words.number(3) <= 0)
                throw InputError(Text::tr("the mass must be more than 0"));
            frame.particles.add(
                {.position = words.vector(0), .mass = words.number(3), .charge = words.number(4)});
        };
        const TextFile text = file.text();
        text.forEachLine(text.whole(), take, file.progress());
        return archiveOf(std::move(frame));
    }
};

const Offer<PointList> offer;
