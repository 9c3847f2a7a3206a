#include "pgn/move_times.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace foray::chess {
namespace {

constexpr double longest_time = 1e9;

std::optional<double> parse_time(std::string_view text) {
    const auto number = parse_number<double>(text);
    return number && *number >= 0 && *number < longest_time ? number : std::nullopt;
}

/// The value of a command such as `[%clk 1:02:03.4]`, in seconds.
std::optional<double> command_time(std::string_view comment, std::string_view opening) {
    const std::size_t at = comment.find(opening);
    if (at == std::string_view::npos) return std::nullopt;
    comment.remove_prefix(at + opening.size());
    std::string_view value = trimmed(comment.substr(0, comment.find(']')));
    double seconds = 0;
    for (int field = 0; field < 3; ++field) {
        const std::size_t colon = value.find(':');
        const auto part = parse_time(value.substr(0, colon));
        if (!part) break;
        seconds = seconds * 60 + *part;
        if (colon == std::string_view::npos) return seconds;
        value.remove_prefix(colon + 1);
    }
    return std::nullopt;
}

/// From `+0.13/12 0.29s`, which a remark may follow after a comma, or from `0.29s` alone.
std::optional<double> engine_time(std::string_view comment) {
    comment = trimmed(comment.substr(0, comment.find(',')));
    if (!comment.ends_with('s')) return std::nullopt;
    const std::size_t gap = comment.rfind(' ');
    if (gap != std::string_view::npos && (comment.find('/') > gap || comment.find(' ') != gap))
        return std::nullopt;
    comment.remove_suffix(1);
    return parse_time(comment.substr(gap + 1));
}

}  // namespace

std::optional<double> MoveTimer::time_off_clock(double clock, const GameRecord& record) {
    const std::size_t ply = record.game.moves().size();
    const std::optional<Reading> before = std::exchange(clocks_[ply % 2], Reading{ply, clock});
    if (!before || before->ply + 2 != ply) return std::nullopt;
    const std::string_view control = record.tag("TimeControl");
    const std::size_t plus = control.rfind('+');
    const double increment =
        plus == std::string_view::npos ? 0 : parse_time(control.substr(plus + 1)).value_or(0);
    // Clocks are rounded to a second. A greater gain is a new period, and hides the time taken.
    const double taken = before->seconds + increment - clock;
    return taken >= -1 ? std::optional(std::max(taken, 0.0)) : std::nullopt;
}

void MoveTimer::read_comment(std::string_view comment, GameRecord& record) {
    if (record.game.moves().empty()) return;
    const auto clock = command_time(comment, "[%clk");
    auto taken = clock ? time_off_clock(*clock, record) : engine_time(comment);
    if (const auto elapsed = command_time(comment, "[%emt")) taken = elapsed;
    if (taken) record.set_last_seconds(*taken);
}

std::string write_move_time(double seconds) {
    const long long milliseconds = std::llround(seconds * 1000);
    return fmt::format("[%emt {}:{:02}:{:02}.{:03}]", milliseconds / 3'600'000, milliseconds / 60'000 % 60,
                       milliseconds / 1000 % 60, milliseconds % 1000);
}

}  // namespace foray::chess
