#include "support/terrain_case.hpp"

#include "support/problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

namespace foray::test {
namespace {

std::string matrix_of(const TerrainCase& terrain) {
    std::string text;
    for (std::size_t y = 0; y < terrain.rows.size(); ++y) {
        for (std::size_t x = 0; x < terrain.rows[y].size(); ++x)
            text +=
                fmt::format("{}{}", x > 0 ? "," : "", terrain.rows[y][x] == '#' ? 0 : terrain.costs[y][x]);
        text += '\n';
    }
    return text;
}

}  // namespace

TerrainCase TerrainCase::random(std::uint32_t seed, int max_side) {
    static constexpr std::array pieces{"king", "queen", "rook",  "bishop",      "knight",
                                       "pawn", "weird", "robot", "octile-mover"};
    std::mt19937 engine(seed);
    const auto below = [&](std::size_t bound) { return static_cast<int>(engine() % bound); };

    TerrainCase terrain;
    terrain.kind = static_cast<Kind>(below(3));
    const bool takes_default = terrain.kind != Kind::board && below(3) > 0;
    terrain.piece = !takes_default               ? pieces.at(below(pieces.size()))
                    : terrain.kind == Kind::grid ? "robot"
                                                 : "octile-mover";
    terrain.pass_through = below(5) == 0;
    const int width = 1 + std::max(below(max_side), below(max_side));
    const int height = 1 + std::max(below(max_side), below(max_side));
    const int wall_percent = below(35);
    const int water_percent = terrain.kind == Kind::map && below(4) == 0 ? 25 : 0;
    terrain.rows.assign(height, std::string(width, '.'));
    for (std::string& row : terrain.rows) {
        for (char& cell : row)
            cell = below(100) < wall_percent ? '#' : below(100) < water_percent ? 'W' : '.';
    }

    const auto open_square = [&] {
        const Square square{below(width), below(height)};
        std::replace(&terrain.rows[square.y][square.x], &terrain.rows[square.y][square.x] + 1, '#', '.');
        return square;
    };
    terrain.start = open_square();
    for (int wanted = below(2) == 0 ? 1 : 1 + below(3); wanted > 0; --wanted) {
        const Square goal = open_square();
        const bool is_taken = std::count(terrain.goals.begin(), terrain.goals.end(), goal) > 0 ||
                              (terrain.kind == Kind::grid && goal == terrain.start);
        if (!is_taken) terrain.goals.push_back(goal);
    }
    return terrain;
}

TerrainCase TerrainCase::varied(std::uint32_t seed, int max_side) {
    static const std::vector<std::vector<double>> palettes{
        {1, 2, 3, 9}, {0.1, 0.2, 0.3},   {0.01, 1, 2.5, 10'000}, {0.0833555, 0.124167, 7.25},
        {4},          {0.1 / 3, 1e4 / 7}};
    TerrainCase terrain = random(seed, max_side);
    std::mt19937 engine(~seed);
    terrain.wants_any = engine() % 3 == 0;
    if (terrain.kind == Kind::grid) {
        terrain.visit = std::array{"optional", "optional", "landing", "forced"}.at(engine() % 4);
        if (engine() % 3 == 0) return terrain;
        terrain.battery = engine() % (2 * max_side + 2);
        for (std::string& row : terrain.rows) {
            for (char& cell : row) cell = cell == '.' && engine() % 5 == 0 ? ':' : cell;
        }
        terrain.rows[terrain.start.y][terrain.start.x] = '.';
        for (const Square goal : terrain.goals) terrain.rows[goal.y][goal.x] = '.';
        return terrain;
    }
    if (terrain.wants_any && engine() % 2 == 0) return terrain;
    terrain.kind = Kind::maze;
    terrain.is_mean = engine() % 3 == 0;
    const std::vector<double>& palette = palettes[engine() % palettes.size()];
    for (std::string& row : terrain.rows) {
        row.push_back('#');  // a matrix has two columns or more
        std::replace(row.begin(), row.end(), 'W', '.');
        for (double& cost : terrain.costs.emplace_back(row.size())) cost = palette[engine() % palette.size()];
    }
    terrain.costs[terrain.start.y][terrain.start.x] = palette.back();  // and more than 0 and 1
    return terrain;
}

std::shared_ptr<const Problem> TerrainCase::pose() const {
    const int width = static_cast<int>(rows[0].size());
    const int height = static_cast<int>(rows.size());
    Options::Entries options{{"piece", piece}, {"pass-through", pass_through ? "true" : "false"}};
    if (wants_any) options.emplace_back("goals", "any");
    if (kind == Kind::grid) {
        options.emplace_back("visit", visit);
        if (battery) options.emplace_back("battery", std::to_string(*battery));
        std::vector<std::string> marked = rows;
        for (std::string& row : marked) std::replace(row.begin(), row.end(), '.', '_');
        for (const Square goal : goals) marked[goal.y][goal.x] = '*';
        marked[start.y][start.x] = '@';
        return from_text(fmt::format("{}\n{}\n{}\n", width, height, joined(marked, "\n")), options);
    }
    const auto name = [&](Square square) {
        return fmt::format("{},{}", square.x, kind == Kind::board ? height - 1 - square.y : square.y);
    };
    options.emplace_back("from", name(start));
    for (const Square goal : goals) options.emplace_back("to", name(goal));
    if (kind == Kind::maze) {
        options.emplace_back("cost-rule", is_mean ? "mean" : "enter");
        return maze(matrix_of(*this), options);
    }
    if (kind == Kind::map) {
        std::string cells = joined(rows, "\n");
        std::replace(cells.begin(), cells.end(), '#', '@');
        return from_text(fmt::format("type octile\nheight {}\nwidth {}\nmap\n{}\n", height, width, cells),
                         options);
    }
    options.emplace_back("size", fmt::format("{}x{}", width, height));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (rows[y][x] == '#') options.emplace_back("blocked", name({x, y}));
        }
    }
    return board(options);
}

std::ostream& operator<<(std::ostream& out, const TerrainCase& terrain) {
    static constexpr std::array kinds{"board", "grid", "map", "maze"};
    out << kinds.at(static_cast<std::size_t>(terrain.kind)) << ", " << terrain.piece
        << (terrain.pass_through ? " passing through" : "") << ", from " << terrain.start.x << ','
        << terrain.start.y << " (0,0 at the top left) to";
    for (const Square goal : terrain.goals) out << ' ' << goal.x << ',' << goal.y;
    out << ", goals=" << (terrain.wants_any ? "any" : "all") << ", visit=" << terrain.visit
        << (terrain.is_mean ? ", cost-rule=mean" : "");
    if (terrain.battery) out << ", battery=" << *terrain.battery;
    return out << '\n' << (terrain.costs.empty() ? joined(terrain.rows, "\n") : matrix_of(terrain));
}

}  // namespace foray::test
