#include "report/axis.hpp"

#include "text/words.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

constexpr int most_intervals = 8;
constexpr double largest = 1e100;

std::string number_label(double value) {
    if (value < 1e7) return grouped(std::llround(value));
    if (value < 1e12)
        return value < 1e9 ? fmt::format("{:g} M", value / 1e6) : fmt::format("{:g} G", value / 1e9);
    return fmt::format("{:g}", value);
}

/// The least of 1, 2 and 5 times a power of ten, from `finest`, that spans so much in few intervals.
double round_step(double span, double finest) {
    const double power = std::pow(10, std::floor(std::log10(std::max(finest, span / most_intervals))));
    double step = power;
    for (const double multiple : {2, 5, 10}) {
        if (span / step > most_intervals) step = power * multiple;
    }
    return step;
}

/// Paths differ at their ends.
std::string ending_of(std::string_view name) {
    constexpr std::size_t longest = 22;
    if (character_count(name) <= longest) return std::string(name);
    name.remove_prefix(name.size() - longest + 1);
    while (!name.empty() && (static_cast<unsigned char>(name[0]) & 0xC0U) == 0x80) name.remove_prefix(1);
    return "…" + std::string(name);
}

}  // namespace

Axis Axis::linear(std::string title, double greatest) {
    Axis axis;
    axis.title_ = std::move(title);
    greatest = std::clamp(greatest, 1.0, largest);
    const double step = round_step(greatest, 1);
    for (int tick = 0; (tick - 1) * step < greatest; ++tick)
        axis.ticks_.push_back({tick * step, number_label(tick * step)});
    return axis;
}

Axis Axis::ratio(std::string title, double greatest) {
    Axis axis;
    axis.title_ = std::move(title);
    const double excess = std::clamp(greatest - 1, 0.001, largest);
    const double step = round_step(excess, 0.0001);
    axis.ticks_.push_back({1 - step / 2, ""});
    for (int tick = 0; (tick - 1) * step < excess; ++tick)
        axis.ticks_.push_back({1 + tick * step, fmt::format("{:g}", 1 + tick * step)});
    return axis;
}

Axis Axis::named(std::string title, const std::vector<std::string>& names) {
    constexpr std::size_t most_labels = 28;
    Axis axis;
    axis.title_ = std::move(title);
    axis.is_named_ = true;
    axis.ticks_.push_back({-0.5, ""});
    for (std::size_t place = 0; place < names.size(); place += (names.size() + most_labels - 1) / most_labels)
        axis.ticks_.push_back({static_cast<double>(place), ending_of(names[place])});
    axis.ticks_.push_back({static_cast<double>(names.size()) - 0.5, ""});
    return axis;
}

Axis Axis::logarithmic(std::string title, Range range, double least, bool is_seconds) {
    Axis axis;
    axis.title_ = std::move(title);
    axis.is_logarithmic_ = true;
    if (range.least > range.greatest) range = {1, 1};
    range = {std::max(range.least, least), std::max(range.greatest, least)};
    const int low = static_cast<int>(std::floor(std::log10(std::min(range.least, largest))));
    const int high =
        std::max(low + 1, static_cast<int>(std::ceil(std::log10(std::min(range.greatest, largest)))));
    const int step = (high - low + most_intervals - 1) / most_intervals;
    for (int exponent = low; exponent - step < high; exponent += step) {
        const double value = std::pow(10, exponent);
        axis.ticks_.push_back({value, is_seconds ? duration_text(value) : number_label(value)});
    }
    return axis;
}

Axis Axis::titled(std::string title) const {
    Axis axis = *this;
    axis.title_ = std::move(title);
    return axis;
}

double Axis::share(double value) const {
    const double low = ticks_.front().value;
    const double high = ticks_.back().value;
    value = std::clamp(value, low, high);
    return is_logarithmic_ ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

}  // namespace foray::app
