#include "report/chart.hpp"

#include "common/escaping.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace foray::app {
namespace {

constexpr int left_margin = 84;
constexpr int top_margin = 40;
constexpr int right_margin = 32;
constexpr int bottom_margin = 56;
constexpr int bottom_margin_for_names = 150;
constexpr int legend_step = 20;
constexpr int letter_width = 8;

// Told apart on white and on near-black. Beyond eight series, lines take dashes and dots turn square.
constexpr std::array colours{"#2a7fd4", "#e8710a", "#12a172", "#d6409f",
                             "#8f63e0", "#b89b00", "#e03e3e", "#38b6d6"};
constexpr std::array dashes{"none", "8 5", "1 5", "12 5 1 5"};

}  // namespace

Chart::Chart(std::string title, Axis across, Axis up, int width)
    : title_(std::move(title)), across_(std::move(across)), up_(std::move(up)), width_(width) {}

/// From the top left corner of the plotting area.
std::pair<int, int> Chart::pixel(const std::pair<double, double>& point) const {
    return {std::lround(across_.share(point.first) * width_),
            std::lround((1 - up_.share(point.second)) * height)};
}

void Chart::add_line(const std::string& name, const Points& points) {
    std::string path;
    std::pair previous{-1, -1};
    for (const auto& point : points) {
        const auto [x, y] = pixel(point);
        if (std::exchange(previous, {x, y}) != std::pair(x, y))
            path += fmt::format(fmt::runtime(path.empty() ? "M{} {}h0" : "L{} {}"), x, y);
    }
    add_series(name, path, points.size() == 1);
}

void Chart::add_labelled_line(const std::string& name, const Points& points,
                              const std::vector<std::string>& labels) {
    const char* const colour = colours.at(series_count_ % colours.size());
    add_line(name, points);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const std::pair place = pixel(points[index]);
        marks_ += fmt::format(R"(<circle cx="{}" cy="{}" r="4" fill="{}"><title>{}</title></circle>)",
                              place.first, place.second, colour, markup_text(labels[index]));
        const auto is_close = [&](std::pair<int, int> other) {
            return std::abs(other.first - place.first) < 4 * letter_width &&
                   std::abs(other.second - place.second) < 13;
        };
        if (std::ranges::any_of(labelled_, is_close)) continue;
        labelled_.push_back(place);
        marks_ += fmt::format(R"(<text x="{}" y="{}">{}</text>)", place.first + 7, place.second - 6,
                              markup_text(labels[index]));
    }
}

void Chart::add_dots(const std::string& name, const Points& points, int spacing) {
    std::string path;
    std::vector<bool> is_taken(static_cast<std::size_t>(width_ + 1) * (height + 1));
    for (const auto& point : points) {
        const auto [x, y] = pixel(point);
        const std::size_t cell = static_cast<std::size_t>(x / spacing) * (height + 1) + y / spacing;
        if (!is_taken[cell]) path += fmt::format("M{} {}h0", x, y);
        is_taken[cell] = true;
    }
    add_series(name, path, true);
}

void Chart::add_diagonal() {
    marks_ += fmt::format(R"(<path d="M0 {}L{} 0" stroke="currentColor" opacity=".5"/>)", height, width_);
}

void Chart::add_series(const std::string& name, const std::string& path, bool is_dots) {
    const std::size_t round = series_count_ / colours.size();
    const std::string pen = fmt::format(
        R"(fill="none" stroke="{}" stroke-width="{}" stroke-linecap="{}" stroke-linejoin="round" stroke-dasharray="{}")",
        colours.at(series_count_ % colours.size()), is_dots ? 5 : 2,
        is_dots && round % 2 == 1 ? "square" : "round", dashes.at(is_dots ? 0 : round % dashes.size()));
    marks_ += fmt::format(R"(<path class="series" {} opacity="{}" d="{}"><title>{}</title></path>)", pen,
                          is_dots ? 0.7 : 1, path, markup_text(name));
    if (!name.empty()) {
        const int x = width_ + right_margin;
        const std::size_t y = 8 + series_count_ * legend_step;
        marks_ += fmt::format(R"(<path {} d="M{} {}h{}"/><text x="{}" y="{}">{}</text>)", pen,
                              x + (is_dots ? 12 : 0), y, is_dots ? 0 : 24, x + 32, y + 4, markup_text(name));
        longest_name_ = std::max(longest_name_, character_count(name));
    }
    marks_ += '\n';
    ++series_count_;
}

std::string Chart::axes() const {
    std::string grid;
    std::string labels;
    for (const Axis::Tick& tick : across_.ticks()) {
        const int x = pixel({tick.value, 1}).first;
        grid += fmt::format("M{} 0v{}", x, height);
        labels +=
            across_.is_named()
                ? fmt::format(
                      R"svg(<text transform="translate({} {}) rotate(-45)" text-anchor="end" font-size="11">{}</text>)svg",
                      x + 4, height + 14, markup_text(tick.label))
                : fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", x, height + 20,
                              tick.label);
    }
    for (const Axis::Tick& tick : up_.ticks()) {
        const int y = pixel({1, tick.value}).second;
        grid += fmt::format("M0 {}h{}", y, width_);
        labels += fmt::format(R"(<text x="-8" y="{}" text-anchor="end">{}</text>)", y + 4, tick.label);
    }
    return fmt::format(R"svg(<path d="{}" stroke="currentColor" opacity=".18"/>{}
<text class="across" x="{}" y="{}" text-anchor="middle">{}</text>
<text class="up" transform="translate({} {}) rotate(-90)" text-anchor="middle">{}</text>)svg",
                       grid, labels, width_ / 2, height + 44, markup_text(across_.title()), 14 - left_margin,
                       height / 2, markup_text(up_.title()));
}

std::string Chart::svg() const {
    const std::size_t legend_width = longest_name_ == 0 ? 0 : 40 + longest_name_ * letter_width;
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{0}" width="{1}" height="{2}" viewBox="0 0 {1} {2}" font-family="sans-serif" font-size="13" fill="currentColor">
<rect class="paper" width="{1}" height="{2}" fill="#fff"/>
<g transform="translate({3} {4})">
<text y="-18" font-weight="bold">{0}</text>
{5}
{6}</g></svg>
)svg",
        markup_text(title_), left_margin + width_ + right_margin + legend_width,
        top_margin +
            std::max<std::size_t>(height + (across_.is_named() ? bottom_margin_for_names : bottom_margin),
                                  series_count_ * legend_step),
        left_margin, top_margin, axes(), marks_);
}

}  // namespace foray::app
