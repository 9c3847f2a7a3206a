// usage: trajectories
// Times the counting and listing of trajectories, and checks each count against a loop written for
// the king alone; then times large zones. Exits with 1 if a count is wrong or a target is missed.
#include "benchmarks/usage.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>
#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

using namespace foray;
using namespace foray::test;

namespace {

/// The least CPU time that the programs started by `work` take, in a few rounds.
template <class Work>
double best_seconds(Work work) {
    double best = HUGE_VAL;
    for (int round = 0; round < 3; ++round) {
        const double before = children_seconds();
        work();
        best = std::min(best, children_seconds() - before);
    }
    return best;
}

/// From one side of the board to the other, a file at a time.
std::string king_crossings(int side, int rank) {
    std::vector<boost::multiprecision::cpp_int> ways(side + 2);
    auto next = ways;
    ways[rank + 1] = 1;
    for (int file = 1; file < side; ++file) {
        for (int each = 1; each <= side; ++each) next[each] = ways[each - 1] + ways[each] + ways[each + 1];
        ways.swap(next);
    }
    return ways[rank + 1].str();
}

bool count_crossings(int side, double target_seconds) {
    const int rank = side / 2 - 1;
    const Options::Entries options{{"piece", "king"},
                                   {"size", std::to_string(side)},
                                   {"from", fmt::format("0,{}", rank)},
                                   {"to", fmt::format("{},{}", side - 1, rank)}};
    std::vector<std::string> command{"foray", "lg", "bundle", "--count"};
    for (const auto& [key, value] : options) command.push_back(fmt::format("--{}={}", key, value));
    std::string out;
    const double whole_process = best_seconds([&] { out = run(command).out; });
    const double counting = solve(*board(options), "lg", {.wants_bundle = true}).record.seconds;
    const std::string expected = king_crossings(side, rank);
    const bool is_right = out.starts_with(expected + ' ');
    fmt::print(
        "king across {0}x{0}: {1} digits, {2}, in {3:.1f} ms (target {4:.0f}); whole process {5:.1f} ms\n",
        side, expected.size(), is_right ? "right" : "WRONG", 1e3 * counting, 1e3 * target_seconds,
        1e3 * whole_process);
    return is_right && counting < target_seconds;
}

/// Thirty elements of these pieces in turn, strewn over 26x26, around a king's walk from corner to corner.
bool show_zone(const std::vector<std::string>& pieces) {
    std::string main = "0,0";
    for (int step = 1; step < 26; ++step) main += fmt::format("-{0},{0}", step);
    std::vector<std::string> command{"foray",     "lg",        "zones",  "--size", "26",
                                     "--element", "w:king@a1", "--main", main};
    for (std::size_t index = 1; index < 30; ++index) {
        command.push_back(fmt::format("--element={}:{}@{},{}", index % 3 == 0 ? 'w' : 'b',
                                      pieces[index % pieces.size()], index * 7 % 26,
                                      (index * 11 + index / 26 + 3) % 26));
    }
    Finished shown;
    const double seconds = best_seconds([&] { shown = run(command); });
    if (shown.exit_code != 0) throw std::runtime_error(shown.err);
    fmt::print("zone of 30 elements on 26x26 ({}): {} in {:.0f} ms (target 1000)\n", joined(pieces, ", "),
               split(shown.out, "\n").back(), 1e3 * seconds);
    return seconds < 1;
}

struct Listing {
    double paths_a_second;
    long peak_kibibytes;
};

/// A piece that jumps up to three squares each way needs 8 moves for 22 to 24 files, with ever less slack.
Listing list_paths(int files) {
    const auto piped = [&](const std::string& sink) {
        const auto script =
            fmt::format("\"$0\" -p betza:KDNAHCZG -z 25 -s 0,12 -d {},12 --all {}", files, sink);
        return run({"sh", "-c", script, build_path("bin/trajectories")}).out;
    };
    const double paths = std::stod(piped("| grep -c -e '->'"));
    const double seconds = best_seconds([&] { piped("> /dev/null"); });
    const Listing listing{paths / seconds, children_usage().ru_maxrss};
    fmt::print("{:.0f} paths of 8 moves: {:.1f} million a second (target 5), at most {:.1f} MiB\n", paths,
               listing.paths_a_second / 1e6, static_cast<double>(listing.peak_kibibytes) / 1024);
    return listing;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc > 1) {
        fmt::print("usage: trajectories\nTimes counting and listing; it takes no arguments.\n");
        return std::string_view(argv[1]) == "--help" ? 0 : 2;
    }
    // The children's peak memory never falls, so the smallest job comes first.
    const Listing few = list_paths(24);
    const Listing many = list_paths(22);
    bool met = many.paths_a_second >= 5e6 && many.peak_kibibytes < few.peak_kibibytes + 1024;
    met &= count_crossings(26, 0.01);
    met &= count_crossings(1000, 2);
    met &= show_zone({"king", "queen", "rook", "bishop", "knight"});
    met &= show_zone({"king"});
    met &= show_zone({"queen"});
    return met ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "trajectories: %s\n", error.what());
    return 2;
}
