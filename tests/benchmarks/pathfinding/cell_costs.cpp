#include "benchmarks/pathfinding/scaling.hpp"
#include "common/table.hpp"
#include "support/problems.hpp"

#include <foray/general_terrain.hpp>

#include <fmt/format.h>

#include <cmath>
#include <random>

namespace foray::benchmark {
namespace {

constexpr int side = 512;

struct Costs {
    const char* name;
    std::string (*of)(std::uint32_t roll);
};

const std::vector<Costs> kinds{
    {"plain", [](std::uint32_t /*roll*/) { return std::string("."); }},
    {"1 to 9", [](std::uint32_t roll) { return std::to_string(1 + roll % 9); }},
    {"0.01 to 10,000",
     [](std::uint32_t roll) { return fmt::format("{:.2f}", (1 + roll % 1'000'000) / 100.0); }},
    {"1 to 9, 2% at 10,000",
     [](std::uint32_t roll) { return std::to_string(roll % 50 == 0 ? 10'000 : 1 + roll % 9); }},
};

/// The walls are the same whatever the costs.
std::shared_ptr<const Problem> random_maze(const Costs& costs, const char* piece) {
    std::mt19937 random(1);
    std::string text;
    for (int index = 0; index < side * side; ++index) {
        const bool is_wall = random() % 100 < 20 && index > 0;
        const std::string cost = costs.of(random());
        text += (is_wall ? "#" : cost) + (index % side == side - 1 ? '\n' : ',');
    }
    return test::maze(text, {{"piece", piece}, {"from", "0,0"}, {"to", "0,0"}});
}

double seconds_an_expansion(const Problem& maze, std::size_t queries) {
    const Terrain& terrain = *general_terrain(maze);
    std::mt19937 random(2);
    const auto open_square = [&] {
        while (true) {
            const Square square = terrain.board().square(random() % (side * side));
            if (terrain.board().is_open(square)) return square;
        }
    };
    double seconds = 0;
    double expanded = 0;
    while (queries > 0) {
        const Square start = open_square();
        const host::Record record = test::solve(*terrain.posed(start, {open_square()}), "a-star").record;
        if (!record.optimal) continue;
        seconds += record.seconds;
        expanded += static_cast<double>(record.expanded);
        --queries;
    }
    return seconds / expanded;
}

}  // namespace

void print_cell_costs(std::size_t queries, std::int64_t rounds) {
    app::Table table{{{"piece"}, {"costs"}, {"an expansion", true}, {"against plain", true}}};
    for (const char* piece : {"robot", "octile-mover"}) {
        std::vector<std::shared_ptr<const Problem>> mazes;
        mazes.reserve(kinds.size());
        for (const Costs& costs : kinds) mazes.push_back(random_maze(costs, piece));
        std::vector<double> best(kinds.size(), HUGE_VAL);
        for (std::int64_t round = 0; round < rounds; ++round) {
            for (std::size_t each = 0; each < kinds.size(); ++each)
                best[each] = std::min(best[each], seconds_an_expansion(*mazes[each], queries));
        }
        for (std::size_t each = 0; each < kinds.size(); ++each) {
            table.rows.push_back({piece, kinds[each].name, fmt::format("{:.0f} ns", 1e9 * best[each]),
                                  fmt::format("{:.2f}×", best[each] / best[0])});
        }
    }
    fmt::print("\na-star on cells with costs:\n\n{}", table.markdown());
}

}  // namespace foray::benchmark
