#include "statistics.hpp"

#include "notation/names.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace foray::chess {

void Tally::add(Result result, Color own) {
    if (result == Result::unknown) {
        ++unfinished;
    } else if (result == Result::draw) {
        ++draws;
    } else {
        ++(result == win_for(own) ? wins : losses);
    }
}

std::optional<double> Tally::score() const {
    return finished() == 0 ? std::nullopt : std::optional(points() / static_cast<double>(finished()));
}

std::array<double, 2> Tally::score_interval() const {
    constexpr double z_squared = 1.959964 * 1.959964;
    const auto games = static_cast<double>(finished());
    const double centre = points() + z_squared / 2;
    const double spread = std::sqrt(z_squared * (points() * (games - points()) / games + z_squared / 4));
    return {std::max(0.0, (centre - spread) / (games + z_squared)),
            std::min(1.0, (centre + spread) / (games + z_squared))};
}

std::string tally_text(const Tally& tally) {
    return fmt::format("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
}

host::JsonObject json_of(const Tally& tally, host::JsonObject object) {
    object.add("wins", tally.wins).add("draws", tally.draws).add("losses", tally.losses);
    return object.add("unfinished", tally.unfinished).add("score", tally.score());
}

std::string percent_text(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string move_time_text(double seconds) {
    return fmt::format("{:.3f} s", seconds);
}

void Statistics::add(const GameRecord& record) {
    ++games;
    white.add(record.result, Color::white);
    ++endings[ending_of(record)];
    ++games_by_plies[record.game.moves().size()];
    for (const Color color : {Color::white, Color::black}) {
        const std::string_view name = trimmed(record.tag(name_of(color)));
        PlayerStatistics& player = players[std::string(name.empty() ? "?" : name)];
        player.total.add(record.result, color);
        player.by_color[static_cast<std::size_t>(color)].add(record.result, color);
        for (std::size_t ply = color == record.game.start().side_to_move ? 0 : 1; ply < record.seconds.size();
             ply += 2) {
            if (!record.seconds[ply]) continue;
            for (MeanTime* mean : {&time, &player.time}) {
                mean->seconds += *record.seconds[ply];
                ++mean->moves;
            }
        }
    }
}

double Statistics::mean_plies() const {
    std::uint64_t sum = 0;
    for (const auto& [plies, count] : games_by_plies) sum += plies * count;
    return static_cast<double>(sum) / static_cast<double>(games);
}

double Statistics::median_plies() const {
    const auto length_at = [&](std::uint64_t index) {
        auto entry = games_by_plies.begin();
        for (; index >= entry->second; ++entry) index -= entry->second;
        return static_cast<double>(entry->first);
    };
    return (length_at((games - 1) / 2) + length_at(games / 2)) / 2;
}

}  // namespace foray::chess
