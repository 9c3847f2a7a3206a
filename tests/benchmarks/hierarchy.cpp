#include "common/program.hpp"
#include "common/table.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"
#include "text/words.hpp"

#include <foray/general_terrain.hpp>

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <random>

namespace foray::benchmark {
namespace {

using Queries = std::vector<std::shared_ptr<const Problem>>;

/// Two places of a square that are at least half its side apart.
std::pair<Square, Square> far_apart(std::mt19937& random, int side) {
    const auto any = [&] {
        return Square{static_cast<int>(random() % side), static_cast<int>(random() % side)};
    };
    while (true) {
        const Square start = any();
        const Square goal = any();
        if (std::hypot(start.x - goal.x, start.y - goal.y) >= side / 2.0) return {start, goal};
    }
}

/// A made-up road network as DIMACS files, with travel times and coordinates. Junctions lie near the points
/// of a lattice. Every 8th line is a main road and every 64th a motorway; of the streets between them, 40%
/// are missing and 5% go one way.
Queries road_queries(int side, std::size_t count, const test::TemporaryFolder& scratch) {
    std::mt19937 random(1);
    std::vector<Square> points;
    std::string coordinates = fmt::format("p aux sp co {}\n", side * side);
    for (int node = 0; node < side * side; ++node) {
        const auto near = [&](int line) { return 1000 * line + static_cast<int>(random() % 700); };
        points.push_back({near(node % side), near(node / side)});
        coordinates += fmt::format("v {} {} {}\n", node + 1, points.back().x, points.back().y);
    }
    std::string arcs;
    const auto add_road = [&](int from, int to, int line) {
        const int speed = line % 64 == 0 ? 110 : line % 8 == 0 ? 70 : 35;
        const std::uint32_t roll = line % 8 == 0 ? 99 : random() % 100;
        const auto [dx, dy] = points[to] - points[from];
        const auto time = std::lround(100 * std::hypot(dx, dy) / speed);
        if (roll >= 40 && roll != 41 && roll != 42)
            arcs += fmt::format("a {} {} {}\n", from + 1, to + 1, time);
        if (roll > 40 && roll != 43 && roll != 44)
            arcs += fmt::format("a {} {} {}\n", to + 1, from + 1, time);
    };
    for (int node = 0; node < side * side; ++node) {
        if (node % side + 1 < side) add_road(node, node + 1, node / side);
        if (node / side + 1 < side) add_road(node, node + side, node % side);
    }
    scratch.write("roads.gr",
                  fmt::format("p sp {} {}\n{}", side * side, std::ranges::count(arcs, '\n'), arcs));

    std::string rows = fmt::format("p aux sp p2p {}\n", count);
    for (std::size_t row = 0; row < count; ++row) {
        const auto [start, goal] = far_apart(random, side);
        rows += fmt::format("q {} {}\n", start.y * side + start.x + 1, goal.y * side + goal.x + 1);
    }
    const host::Input input = test::open_file(scratch.write("roads.p2p", rows),
                                              {{"coordinates", scratch.write("roads.co", coordinates)}});
    Queries queries;
    while (queries.size() < count) queries.push_back(input.problems->problem(queries.size()));
    return queries;
}

/// On a maze with 20% walls, whose other cells cost from 1 to `dearest`.
Queries maze_queries(const char* piece, int side, unsigned dearest, std::size_t count) {
    std::mt19937 random(1);
    std::string text;
    for (int index = 0; index < side * side; ++index) {
        text += random() % 100 < 20 && index > 0 ? "#" : std::to_string(1 + random() % dearest);
        text += index % side == side - 1 ? '\n' : ',';
    }
    const auto maze = test::maze(text, {{"piece", piece}, {"from", "0,0"}, {"to", "0,0"}});
    const Terrain& terrain = *general_terrain(*maze);
    Queries queries;
    while (queries.size() < count) {
        const auto [start, goal] = far_apart(random, side);
        if (terrain.board().is_open(start) && terrain.board().is_open(goal))
            queries.push_back(terrain.posed(start, {goal}));
    }
    return queries;
}

/// Queries with no plan are checked, but not timed: they would flatter the hierarchy.
std::vector<std::string> measure(const std::string& name, const Queries& queries) {
    double setup = 0;
    double solved = 0;
    double peer_seconds = 0;
    double seconds = 0;
    for (const auto& query : queries) {
        const host::Record peer = test::solve(*query, "a-star").record;
        const host::Record record = test::solve(*query, "hierarchy").record;
        if (record.status != peer.status || record.cost != peer.cost)
            throw PluginError("hierarchy and a-star disagree on " + name);
        setup += record.setup_seconds;
        if (!record.cost) continue;
        ++solved;
        peer_seconds += peer.seconds;
        seconds += record.seconds;
    }
    return {name, duration_text(peer_seconds / solved), duration_text(seconds / solved),
            fmt::format("{:.1f}×", peer_seconds / seconds), duration_text(setup)};
}

app::Exit run(const app::Arguments& arguments) {
    ::setenv("FORAY_CACHE_LIMIT", "0", 1);  // set-up is timed
    const test::TemporaryFolder scratch;
    const auto count = static_cast<std::size_t>(arguments.integer("queries", 1));
    const auto side = static_cast<int>(arguments.integer("side", 8));
    app::Table table{
        {{"input"}, {"a-star", true}, {"hierarchy", true}, {"speed-up", true}, {"set-up", true}}};
    table.rows.push_back(measure(fmt::format("made-up roads, {} junctions", 4 * side * side),
                                 road_queries(2 * side, count, scratch)));
    for (const auto& [piece, dearest] :
         {std::pair{"robot", 1}, {"knight", 1}, {"robot", 9}, {"octile-mover", 9}}) {
        table.rows.push_back(
            measure(fmt::format("{0}, {1}×{1}{2}", piece, side, dearest > 1 ? ", costs 1 to 9" : ""),
                    maze_queries(piece, side, dearest, count)));
    }
    fmt::print("CPU time a long query:\n\n{}", table.markdown());
    return app::Exit::done;
}

}  // namespace
}  // namespace foray::benchmark

int main(int argc, char** argv) {
    return foray::app::run_program(
        {.name = "hierarchy",
         .summary = "The searcher hierarchy beside a-star, on made-up roads and on mazes with other pieces "
                    "and costs",
         .flags = {{.name = "queries", .value = "N", .help = "for each input", .fallback = "60"},
                   {.name = "side",
                    .value = "N",
                    .help = "of the mazes, and half that of the roads",
                    .fallback = "256"}},
         .run = foray::benchmark::run,
         .is_supervised = false},
        {argv + 1, argv + argc});
}
