#include "plugins/formats/atoms/h5md_element.h"

#include "core/base/error.h"
#include "plugins/formats/atoms/foreign_units.h"

namespace corpuscle {

void H5mdElement::Clock::open(const hdf5::Reader& file, const QString& path) {
    try {
        if (file.has(path))
            values.emplace(file.openArray(path));
    } catch (const InputError& error) {
        fault = messageOf(error);
    }
}

std::optional<double> H5mdElement::Clock::at(std::size_t frame) const {
    if (!fault.isEmpty())
        throw InputError(fault);
    if (!values)
        return std::nullopt;
    if (!values->extent().empty())
        return values->read<double>({frame}, {1})[0];
    return values->numberAttribute("offset") + static_cast<double>(frame) * values->read<double>({}, {})[0];
}

H5mdElement::H5mdElement(const hdf5::Reader& file, const QString& path, bool isVector)
    : path_(path),
      changes_(file.isGroup(path)),
      isVector_(isVector),
      values_(file.openArray(changes_ ? path + "/value" : path)) {
    const auto& extent = values_.extent();
    if (extent.size() != 1U + (changes_ ? 1 : 0) + (isVector ? 1 : 0) ||
        (isVector && extent.back() != 2 && extent.back() != 3))
        throw InputError((isVector ? Text::tr("%1 must hold two or three numbers for each particle")
                                   : Text::tr("%1 must hold one number for each particle"))
                             .arg(path));
    within(path, [this] { checkParticleCount(slots()); });
    if (changes_) {
        steps_.open(file, path + "/step");
        times_.open(file, path + "/time");
    }
}

std::int64_t H5mdElement::stepOf(std::size_t frame) const {
    const double step =
        within(path_ + "/step", [&] { return steps_.at(frame); }).value_or(static_cast<double>(frame));
    if (!(std::abs(step) < 0x1p53))
        throw InputError(Text::tr("%1 has a step beyond the range of numbers").arg(path_));
    return static_cast<std::int64_t>(step);
}

std::optional<std::size_t> H5mdElement::frameAt(std::int64_t step) const {
    if (!changes_)
        return 0;
    std::size_t reached = 0;
    for (std::size_t beyond = frames(); reached < beyond;) {
        const std::size_t middle = reached + (beyond - reached) / 2;
        if (stepOf(middle) <= step)
            reached = middle + 1;
        else
            beyond = middle;
    }
    return reached == 0 ? std::nullopt : std::optional(reached - 1);
}

std::optional<double> H5mdElement::timeOf(std::size_t frame) const {
    const auto time = storedTimeOf(frame);
    if (!time)
        return std::nullopt;
    return within(path_ + "/time", [&] {
        const QString named = timeUnit();
        return parseForeignUnit(named.isEmpty() ? "s" : named, dimension::time).toSi(*time);
    });
}

std::optional<double> H5mdElement::storedTimeOf(std::size_t frame) const {
    return within(path_ + "/time", [&] { return times_.at(frame); });
}

QString H5mdElement::timeUnit() const {
    return times_.values ? times_.values->unit() : QString();
}

template <class T>
std::vector<T> H5mdElement::read(std::size_t frame, std::size_t count) const {
    std::vector<std::size_t> start(values_.extent().size()), size = values_.extent();
    size[changes_ ? 1 : 0] = count;
    if (changes_) {
        start[0] = frame;
        size[0] = 1;
    }
    std::vector<T> values = within(path_, [&] { return values_.read<T>(start, size); });
    if (!isVector_ || size.back() == 3)
        return values;
    std::vector<T> widened(3 * count);
    for (std::size_t at = 0; at < values.size(); ++at)
        widened[at / 2 * 3 + at % 2] = values[at];
    return widened;
}

template std::vector<double> H5mdElement::read(std::size_t, std::size_t) const;
template std::vector<std::int64_t> H5mdElement::read(std::size_t, std::size_t) const;
template std::vector<std::int32_t> H5mdElement::read(std::size_t, std::size_t) const;
template std::vector<std::uint32_t> H5mdElement::read(std::size_t, std::size_t) const;
template std::vector<std::uint8_t> H5mdElement::read(std::size_t, std::size_t) const;

std::vector<double> H5mdElement::readSi(std::size_t frame, std::size_t count, Dimension dimension) const {
    const QString named = unit();
    return readSi(frame, count, named.isEmpty() ? Unit{dimension} : within(path_, [&] {
                      return parseForeignUnit(named, dimension);
                  }));
}

std::vector<double> H5mdElement::readSi(std::size_t frame, std::size_t count, const Unit& unit) const {
    std::vector<double> values = read<double>(frame, count);
    std::ranges::transform(values, values.begin(), std::bind_front(&Unit::toSi, unit));
    return values;
}

VectorColumn vectorsOf(const std::vector<double>& rows) {
    VectorColumn column;
    for (Column<double>& axis : column)
        axis.resize(rows.size() / 3);
    const Vectors vectors = edit(column);
    for (std::size_t at = 0; at < rows.size(); ++at)
        vectors.at(at % 3)[at / 3] = rows[at];
    return column;
}

} // namespace corpuscle
