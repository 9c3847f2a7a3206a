#include "common/output.hpp"
#include "common/path_listing.hpp"
#include "common/program.hpp"
#include "common/route_finder.hpp"
#include "run/moves.hpp"

#include <foray/general_terrain.hpp>

#include <fmt/format.h>

// Scripts read this program's sentences, so they never change, not even for "1 moves".
namespace foray::app {
namespace {

constexpr std::uint64_t default_max_moves = 3;
constexpr const char* arrow = " -> ";

/// The two squares, put together again where the shell has split `[0, 0]` at its blanks.
std::vector<std::string> square_operands(const std::vector<std::string>& operands) {
    const std::string line = joined(operands, " ");
    std::vector<std::string> squares;
    for (const std::string_view word : split(line)) {
        const bool continues =
            !squares.empty() && (squares.back().find_last_of("[(,") == squares.back().size() - 1 ||
                                 word.find_first_of("]),") == 0);
        if (!continues) squares.emplace_back();
        squares.back() += word;
    }
    if (squares.size() != 2) {
        throw InputError("expected two squares, as in a1 a2 or '[0,0]' '[7,7]', but got " + in_quotes(line));
    }
    return squares;
}

void print_travail(const Terrain& terrain, const host::Result& result) {
    print("{} moves\n", *result.record.moves);
    for (std::size_t step = 0; step < result.plan->size(); ++step) {
        const Square square = terrain.position((*result.plan)[step]);
        print("[{},{}]\n", square.x, terrain.board().height() - 1 - square.y);
    }
}

Exit knight_paths(const Arguments& arguments) {
    const std::vector<std::string> squares = square_operands(arguments.operands());
    const bool has_pairs = (squares[0] + squares[1]).find(',') != std::string::npos;
    const auto board = open_board(arguments, {{"piece", arguments.text("piece")},
                                              {"size", arguments.text("size")},
                                              {"from", squares[0]},
                                              {"to", squares[1]}});
    host::RunSettings settings{.wants_bundle = !has_pairs};
    if (!has_pairs) settings.limits.moves = default_max_moves;
    if (arguments.has("max-moves")) settings.limits.moves = arguments.integer("max-moves", 0);

    const Routes routes = find_routes(arguments, *board, settings);
    const host::Result& shown = routes.shown();
    if (!shown.plan) {
        print("No solution has been found\n");
    } else if (has_pairs) {
        print_travail(*general_terrain(*board), shown);
    } else if (shown.bundle) {
        print_paths(*board, *shown.bundle, {.separator = arrow});
    } else {
        print("{}\n", joined(host::path_names(*board, *shown.plan), arrow));
    }

    const host::Record& shortest = routes.shortest.record;
    if (!routes.shows_shortest()) {
        warn(fmt::format("the path that {} found is not a shortest one, which has {}", shown.record.algorithm,
                         counted(*shortest.moves, "move")));
    } else if (routes.chosen && shown.plan && shortest.count.value_or("1") != "1") {
        warn(fmt::format("{} finds one path; without --algorithm, all {} are listed", shown.record.algorithm,
                         *shortest.count));
    }
    return Exit::done;
}

}  // namespace
}  // namespace foray::app

int main(int argc, char** argv) {
    using namespace foray::app;
    const Command program{
        .name = "knight-paths",
        .summary = "List a knight's shortest paths between two squares.",
        .operands = "FROM TO",
        .min_operands = 1,
        .max_operands = any_number,
        .flags = {{"max-moves", "N", "the longest path (default: 3, and no limit for coordinate pairs)"},
                  {.name = "size", .value = "N|WxH", .help = "the board's size", .fallback = "8"},
                  {.name = "piece", .value = "PIECE", .help = "the piece that moves", .fallback = "knight"},
                  route_algorithm_flag()},
        .details = "Given coordinate pairs, from [0,0] for a1, it prints the number of moves and one route.",
        .examples = {"knight-paths a1 a2", "knight-paths a1 h8 --max-moves 6",
                     "knight-paths '[0,0]' '[7,7]'"},
        .run = knight_paths};
    return run_program(program, {argv + 1, argv + argc});
}
