#include "benchmarks/usage.hpp"
#include "chess/fixtures.hpp"
#include "common/program.hpp"
#include "pgn/writer.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::chess {
namespace {

using namespace fixtures;

constexpr int repeats = 5;
constexpr std::size_t pgn_bytes = 16'000'000;

/// A command with the least CPU time that it has taken. Rivals take turns, so that both meet the same noise.
struct Contender {
    std::vector<std::string> command;
    std::string input = {};
    double seconds = 1e9;
    test::Finished finished = {};

    void run() {
        const double before = test::children_seconds();
        finished = test::run(command, input);
        seconds = std::min(seconds, test::children_seconds() - before);
    }

    std::string last_word() const {
        return finished.out.empty() ? "" : std::string(split(finished.out).back());
    }
};

void take_turns(std::initializer_list<Contender*> contenders) {
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (Contender* contender : contenders) contender->run();
    }
}

std::vector<std::string> files_in(const std::string& folder, std::string_view extension) {
    std::vector<std::string> paths;
    if (folder.empty()) return paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == extension) paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    return paths;
}

bool time_perft(std::string_view name, const std::string& fen, const std::string& depth) {
    Contender ours{{"foray-chess", "perft", "--fen", fen, "--depth", depth}};
    Contender theirs{{peer("stockfish")}, "position fen " + fen + "\ngo perft " + depth + "\nquit\n"};
    Contender their_start{{peer("stockfish")}, "quit\n"};
    take_turns({&ours, &theirs, &their_start});
    const double their_seconds = theirs.seconds - their_start.seconds;
    const bool agree = ours.last_word() == theirs.last_word();
    fmt::print(
        "perft, {} to depth {}: {} in {:.3f} s; Stockfish {} in {:.3f} s without its start-up: {:.1f}x\n",
        name, depth, ours.last_word(), ours.seconds, agree ? "the same" : "DIFFERS", their_seconds,
        their_seconds / ours.seconds);
    return agree;
}

bool check_suite(const std::string& path) {
    std::size_t checked = 0;
    std::size_t wrong = 0;
    for (const PerftCase& each : read_perft_suite(path)) {
        if (each.depth != 5) continue;
        ++checked;
        const Position position = read_fen(each.fen, {.allow_unreachable = true}).position;
        wrong += perft(position, each.depth) != each.count;
    }
    fmt::print("perft, {} to depth 5: {} positions, {} wrong\n",
               std::filesystem::path(path).filename().string(), checked, wrong);
    return wrong == 0;
}

bool time_replay(const std::vector<std::string>& files, const test::TemporaryFolder& scratch) {
    std::string games;
    for (const std::string& path : files) games += host::read_text(path).content + "\n\n";
    std::mt19937_64 random(1);
    for (int round = 0; files.empty() && round < 2000; ++round) {
        const Game game = random_game(standard_start(), 100, random);
        games += write_pgn({.game = game, .result = result_by_rule(game)});
    }
    std::string repeated;
    while (repeated.size() < pgn_bytes) repeated += games;
    const std::string path = scratch.write("games.pgn", repeated);
    Contender ours{{"foray-chess", "replay", path, "--format", "jsonl"}};
    Contender theirs{{peer("pgn-extract"), "-r", "-s", path}};
    take_turns({&ours, &theirs});
    fmt::print("replay, {} games in {:.1f} MB: {:.3f} s; pgn-extract -r {:.3f} s: {:.1f}x\n",
               std::ranges::count(ours.finished.out, '\n'), static_cast<double>(repeated.size()) / 1e6,
               ours.seconds, theirs.seconds, theirs.seconds / ours.seconds);
    fmt::print(stderr, "{}", ours.finished.exit_code == 0 ? "" : ours.finished.err.substr(0, 500));
    return ours.finished.exit_code == 0;
}

app::Exit measure(const app::Arguments& arguments) {
    const std::string folder = arguments.operands().empty() ? "" : arguments.operands()[0];
    const test::TemporaryFolder scratch;
    bool correct = time_perft("the start", start_fen, "6");
    correct &= time_perft("Kiwipete", kiwipete, "5");
    correct &= time_replay(files_in(folder, ".pgn"), scratch);
    for (const std::string& path : files_in(folder, ".epd")) correct &= check_suite(path);
    const test::Finished match =
        test::run({"foray-chess", "match", "--white", "alpha-beta,depth=4", "--black", "random", "--games",
                   "100", "--seed", "1", "--save", scratch.path("match.pgn")});
    fmt::print("\n{}{}", match.out.substr(0, match.out.find("The seed")), match.err);
    return correct && match.exit_code == 0 ? app::Exit::done : app::Exit::no_solution;
}

}  // namespace
}  // namespace foray::chess

int main(int argc, char** argv) {
    return foray::app::run_program(
        {.name = "chess",
         .summary = "Time foray-chess against Stockfish and pgn-extract, and play alpha-beta against random",
         .operands = "[FOLDER]",
         .max_operands = 1,
         .details =
             "FOLDER is searched for perft suites (.epd) and games (.pgn); without one, games are made up.",
         .run = foray::chess::measure,
         .is_supervised = false},
        {argv + 1, argv + argc});
}
