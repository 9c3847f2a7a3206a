#include "lg/zone_pen.hpp"

#include "common/escaping.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace foray::app {
namespace {

/// From this negation on the lines look alike, and carry their number.
constexpr int first_numbered = 4;

const char* colour_of(int negation) {
    constexpr std::array colours{"#a11d33", "#1d4f9c", "#17693f", "#8a4b00", "#63348f"};
    return colours.at(std::min(negation, first_numbered));
}

std::string dashes_of(int negation) {
    constexpr std::array patterns{"", "", "7 7", "0.1 6", "9 6 0.1 6"};
    const std::string pattern = patterns.at(std::min(negation, first_numbered));
    return pattern.empty() ? "" : " stroke-dasharray=\"" + pattern + '"';
}

Point unit(Point way) {
    return way * (1 / std::max(std::hypot(way.x, way.y), 1e-9));
}

Point leftwards(Point way) {
    return {way.y, -way.x};
}

std::string at(Point point) {
    return fmt::format("{:.1f} {:.1f}", point.x, point.y);
}

}  // namespace

double Pen::bend(Offset way, bool hugs_main) const {
    if (negation == 0) return 0;
    const double own = 0.08 * ((negation - 1) % 3) + (side == lg::Side::white ? 0.05 : 0);
    // A long move arches over the squares on which it does not stop.
    const double arch = std::clamp(0.09 * (std::hypot(way.dx, way.dy) - 1.5), 0.0, 0.45);
    return own + arch + (hugs_main ? 0.17 : 0);
}

std::string Pen::move(Point from, Point to, double bend, std::pair<double, double> clearances,
                      bool is_last) const {
    const bool is_hollow = side == lg::Side::white;
    const double width = (negation == 0 ? 6 : 2) + (is_hollow ? 2 : 0);
    const double head = !is_last ? 0 : negation == 0 ? 14 : 9;
    const Point control = (from + to) * 0.5 + leftwards(unit(to - from)) * (2 * bend);
    const Point arrival = unit(to - control);
    const Point tip = to - arrival * clearances.second;
    const Point base = tip - arrival * head;
    const std::string path =
        fmt::format("M{}Q{} {}", at(from + unit(control - from) * clearances.first), at(control), at(base));
    const auto stroke = [&](const char* colour, double thickness) {
        return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}"{}/>)", path, colour,
                           thickness, dashes_of(negation));
    };
    std::string marks = stroke(colour_of(negation), width);
    if (is_hollow) marks += stroke("#fff", negation == 0 ? 4 : 1.8);
    if (is_last) {
        const Point wing = leftwards(arrival) * (head * (negation == 0 ? 0.62 : 0.5));
        marks += fmt::format(R"(<path d="M{}L{}L{}z" fill="{}" stroke="{}" stroke-width="1.3"/>)", at(tip),
                             at(base + wing), at(base - wing), is_hollow ? "#fff" : colour_of(negation),
                             colour_of(negation));
    }
    if (negation >= first_numbered)
        marks +=
            rimmed_text((from + to) * 0.25 + control * 0.5 + Point{0, 4}, std::to_string(negation), "middle");
    return marks + '\n';
}

std::string Pen::stop(Point centre) const {
    return fmt::format(
        "<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"{}\" stroke=\"{}\" stroke-width=\"1.3\"/>\n",
        centre.x, centre.y, negation == 0 ? 2 * stop_radius : stop_radius,
        side == lg::Side::white ? "#fff" : colour_of(negation), colour_of(negation));
}

std::string ghost_mark(Point from, Point to) {
    return fmt::format("<path d=\"M{}L{}\" stroke=\"#a3a39e\" stroke-width=\"1.3\"/>\n", at(from), at(to));
}

std::string element_mark(lg::Side side, char letter, Point centre, double radius, const std::string& title) {
    const bool is_white = side == lg::Side::white;
    return fmt::format(
        R"(<g><title>{}</title><circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}" stroke="{}" stroke-width="1.5"/><text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" font-weight="bold" text-anchor="middle" fill="{}">{}</text></g>
)",
        markup_text(title), centre.x, centre.y, radius, is_white ? "#fff" : zone_ink, zone_ink, centre.x,
        centre.y + radius * 0.42, radius * 1.15, is_white ? zone_ink : "#fff", letter);
}

std::string rimmed_text(Point place, const std::string& text, const char* anchor) {
    const std::string common =
        fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="11" font-weight="bold" text-anchor="{}")",
                    place.x, place.y, anchor);
    return fmt::format(R"({0} stroke="#fff" stroke-width="3">{1}</text>{0}>{1}</text>)", common, text);
}

std::pair<std::string, double> key_of(int deepest, bool has_ghosts, double margin, double width) {
    constexpr double key_row = 26;
    std::string marks;
    Point place{margin, 50};
    const auto entry = [&](const std::string& label, double mark_width, const auto& mark) {
        const double needed = mark_width + 24 + 6.6 * static_cast<double>(label.size());
        if (place.x + needed > width) place = {margin, place.y + key_row};
        marks += mark(place, place + Point{mark_width, 0});
        marks += fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\">{}</text>\n", place.x + mark_width + 7,
                             place.y + 4, label);
        place.x += needed;
    };
    const auto line = [&](const std::string& label, Pen pen) {
        entry(label, 46, [&](Point from, Point to) { return pen.move(from, to, 0, {2, 0}, true); });
    };
    line("main trajectory", {0, lg::Side::black});
    for (int negation = 1; negation <= std::min(deepest, first_numbered); ++negation)
        line(fmt::format("negation {}{}", negation,
                         negation == first_numbered && deepest > negation ? " and on" : ""),
             {negation, lg::Side::black});
    if (has_ghosts) entry("played or dropped out", 30, ghost_mark);
    place = {margin, place.y + key_row};
    for (const lg::Side side : {lg::Side::white, lg::Side::black}) {
        entry(side == lg::Side::white ? "White: hollow" : "Black: solid", 46, [&](Point from, Point to) {
            return Pen{1, side}.move(from, to, 0, {16, 0}, true) +
                   element_mark(side, ' ', from + Point{8, 0}, 8, "");
        });
    }
    entry("time of what ends there", 8, [](Point from, Point /*to*/) {
        return rimmed_text(from + Point{0, 4}, "3", "start");
    });
    return {marks, place.y - 26};
}

}  // namespace foray::app
