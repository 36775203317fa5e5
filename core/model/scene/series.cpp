#include "core/model/scene/series.h"

#include <algorithm>
#include <set>

namespace corpuscle {
namespace {

constexpr qsizetype stretchLength = 256;

/// The samples at which any channel is highest or lowest. Time is a channel, so both ends are among them.
QList<Sample> extremesOf(const QList<Sample>& samples) {
    std::set<qsizetype> indices;
    for (const Channel& channel : channels) {
        const auto [low, high] = std::ranges::minmax_element(samples, {}, channel.value);
        indices.insert({low - samples.begin(), high - samples.begin()});
    }
    for (std::size_t slot = 0; slot < mostObservables; ++slot) {
        const auto [low, high] = std::ranges::minmax_element(
            samples, {}, [slot](const Sample& sample) { return sample.observed.at(slot); });
        if (low->observed.at(slot) != high->observed.at(slot))
            indices.insert({low - samples.begin(), high - samples.begin()});
    }
    QList<Sample> extremes;
    for (const qsizetype index : indices)
        extremes << samples[index];
    return extremes;
}

QList<Sample> samplesOf(const Series& series) {
    QList<Sample> samples;
    series.forEach([&](const Sample& sample) { samples << sample; });
    return samples;
}

} // namespace

void Series::append(const Sample& sample) {
    if (!open_.empty() && open_.constLast() == sample)
        return;
    if (open_.size() == stretchLength) {
        closed_.append({open_, extremesOf(open_)});
        open_ = {};
        if (size_ >= capacity)
            shrink();
    }
    open_ << sample;
    ++size_;
}

void Series::truncate(std::int64_t step) {
    const auto isLater = [step](const Sample& sample) { return sample.step > static_cast<double>(step); };
    while (!empty() && isLater(open_.constFirst())) {
        size_ -= open_.size();
        open_ = closed_.isEmpty() ? QList<Sample>() : closed_.takeLast().samples;
    }
    size_ -= open_.removeIf(isLater);
}

void Series::shrink() {
    const qsizetype older = closed_.size() / 2;
    Series thinned;
    for (const Stretch& stretch : closed_.first(older))
        for (const Sample& sample : stretch.extremes)
            thinned.append(sample);
    thinned.closed_.append({thinned.open_, extremesOf(thinned.open_)});
    closed_ = thinned.closed_ + closed_.sliced(older);
    size_ = 0;
    for (const Stretch& stretch : std::as_const(closed_))
        size_ += stretch.samples.size();
}

const Sample& Series::first() const {
    return closed_.empty() ? open_.first() : closed_.first().samples.first();
}

const Sample& Series::last() const {
    return open_.last();
}

void Series::forEach(const std::function<void(const Sample&)>& visit, double resolution) const {
    for (const Stretch& stretch : closed_) {
        const bool brief = stretch.samples.last().time - stretch.samples.first().time < resolution;
        std::ranges::for_each(brief ? stretch.extremes : stretch.samples, std::cref(visit));
    }
    std::ranges::for_each(open_, std::cref(visit));
}

bool Series::operator==(const Series& other) const {
    const bool shared = closed_.constData() == other.closed_.constData();
    return size_ == other.size_ && (shared ? open_ == other.open_ : samplesOf(*this) == samplesOf(other));
}

} // namespace corpuscle
