#include "solve/svg_parts.hpp"

#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace foray::app {
namespace {

constexpr double margin = 36;
constexpr double head = 64;
constexpr double foot = 16;

std::string outcome(const host::Record& record) {
    std::string text(host::status_name(record.status));
    if (record.cost) text = "cost " + cost_text(*record.cost) + (record.optimal ? " (optimal)" : "");
    return fmt::format("{}, {} expanded, {} generated", text, grouped(record.expanded),
                       grouped(record.generated));
}

}  // namespace

Scale::Scale(std::uint64_t most) : most_(most) {
    const auto top = static_cast<double>(most);
    for (std::uint64_t least = 1; least <= most && size() < heat_colours.size();) {
        floors_.push_back(least);
        const double part = static_cast<double>(size()) / heat_colours.size();
        const double next = most <= 100 ? 1 + part * top : std::pow(top, part);
        least = std::max<std::uint64_t>(least + 1, std::llround(next));
    }
}

std::size_t Scale::shade(std::uint64_t count) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(floors_, count) - floors_.begin()) - 1;
}

void Scale::add_to(Key& key) const {
    if (size() > 0) key.add_words("times expanded:");
    for (std::size_t shade = 0; shade < size(); ++shade) {
        const std::uint64_t last = shade + 1 < size() ? floors_[shade + 1] - 1 : most_;
        key.add_colour(heat_colours.at(shade),
                       grouped(floors_[shade]) + (last > floors_[shade] ? "–" + grouped(last) : ""));
    }
}

std::string start_mark(double x, double y, double radius) {
    return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{:.4g}\" fill=\"#0c8a5a\"/>\n", x, y, radius);
}

std::string goal_mark(double x, double y, double radius) {
    return fmt::format(
        "<path d=\"M{0} {1}m0 -{2:.4g}l{2:.4g} {2:.4g} -{2:.4g} {2:.4g} -{2:.4g} -{2:.4g}z\" "
        "fill=\"#6d34d1\"/>\n",
        x, y, 1.2 * radius);
}

std::string framed(const std::string& drawing, double drawing_width, const Key& key,
                   const host::Record& record) {
    const std::string body = text_at(0, -36, record.algorithm, R"( font-size="17" font-weight="bold")") +
                             text_at(0, -15, outcome(record), R"( font-size="13")") + drawing + key.text();
    const double caption_width = std::max(11.0 * static_cast<double>(record.algorithm.size()), 440.0);
    const double width = std::ceil(std::max({drawing_width, key.width(), caption_width})) + 1.5 * margin;
    const double height = key.last_baseline() + head + foot;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="-{2} -{3} {0} {1}" font-family="sans-serif" font-size="12" fill="#1b2230">
<title>{4}</title>
<rect x="-{2}" y="-{3}" width="{0}" height="{1}" fill="#fff"/>
{5}</svg>
)",
        width, height, margin, head, markup_text(record.instance), body);
}

}  // namespace foray::app
