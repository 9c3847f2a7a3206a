#include "support/problems.hpp"
#include "support/process.hpp"
#include "tour/generated_world.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <csignal>
#include <thread>

using namespace foray;
using namespace foray::test;

namespace {

/// A tree has one link fewer than squares; in a connected maze, each further link makes a loop.
int loops_in(const std::string& world) {
    const std::vector<std::string_view> lines = split(world);
    int loops = 1;
    for (std::size_t y = 2; y < lines.size(); ++y) {
        for (std::size_t x = 0; x < lines[y].size(); ++x) {
            if (lines[y][x] == '#') continue;
            loops +=
                (x > 0 && lines[y][x - 1] != '#' ? 1 : 0) + (y > 2 && lines[y - 1][x] != '#' ? 1 : 0) - 1;
        }
    }
    return loops;
}

void check_holds_a_plan_and_a_bound(const host::Record& record, double greatest_ratio) {
    BOOST_TEST_REQUIRE(host::status_name(record.status) == "solved");
    BOOST_TEST(!record.optimal);
    BOOST_TEST(record.lower_bound.value_or(0) < *record.cost);
    BOOST_TEST(*record.cost < greatest_ratio * record.lower_bound.value_or(0));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(generate)

BOOST_AUTO_TEST_CASE(worlds_have_the_size_walls_and_goals_asked_for_and_can_be_solved) {
    for (const std::string kind : {"grid", "maze"}) {
        for (const int walls : {0, 10, 30, 45, 60, 90}) {
            for (const std::string size : {"20x10", "25x8", "200x1", "2x100"}) {
                const std::string arguments =
                    fmt::format("{} --goals 15 --size {} --walls {}", kind, size, walls / 100.0);
                const std::string world = generated_world(arguments);
                BOOST_TEST_CONTEXT(arguments) {
                    BOOST_TEST(world.starts_with(joined(split(size, "x"), "\n") + '\n'));
                    BOOST_TEST(std::ranges::count(world, '#') == 2 * walls);
                    BOOST_TEST(std::ranges::count(world, '*') == 15);
                    BOOST_TEST(solve(*from_text(world), "tour").record.optimal);
                }
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_world_that_begins_with_many_rows_of_wall_is_still_a_grid) {
    std::string world = "2\n100\n";
    for (int row = 1; row < 100; ++row) world += "##\n";
    BOOST_TEST(solve(*from_text(world + "@*\n"), "tour").record.moves.value_or(0) == 1);
}

BOOST_AUTO_TEST_CASE(dots_fill_the_maze) {
    for (const int goals : {0, 1, 8, 9, 100, 250}) {
        const std::string world = generated_world("dots --goals " + std::to_string(goals));
        BOOST_TEST(std::ranges::count(world, '*') == goals);
        BOOST_TEST(std::ranges::count(world, '_') == 0);
        BOOST_TEST(solve(*from_text(world), "tour").record.optimal);
    }
}

BOOST_AUTO_TEST_CASE(a_maze_has_loops_unless_its_walls_leave_no_room) {
    BOOST_TEST(loops_in(generated_world("dots")) == 16);
    BOOST_TEST(loops_in(generated_world("maze --size 21 --walls 0.5")) == 0);
}

BOOST_AUTO_TEST_CASE(the_seed_alone_decides_the_world) {
    BOOST_TEST(generated_world("grid --size 6x3 --goals 2 --seed 5") == "6\n3\n_*_##_\n*____#\n@__##_\n");
    BOOST_TEST(generated_world("maze --size 7x3 --goals 2 --seed 5") == "7\n3\n_#*__@_\n_#_###_\n*__#___\n");
    BOOST_TEST(generated_world("maze --seed 5") != generated_world("maze --seed 6"));
}

BOOST_AUTO_TEST_CASE(impossible_requests_are_refused) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"grid", "--size", "3", "--goals", "9"}, "need 10 open squares"},
        {{"maze", "--walls", "1"}, "world has 0"},
        {{"grid", "--walls", "25"}, "--walls"},
        {{"grid", "--goals", "10001"}, "--goals"},
        {{"grid", "--size", "9000"}, "past the limit"},
        {{"dots", "--size", "500"}, "the limit is 10000"},
        {{"dots", "--goals", "50", "--walls", "0.4"}, "not both"},
        {{"cave"}, "maze"},
    };
    for (auto [command, cause] : cases) {
        command.insert(command.begin(), {"foray", "generate"});
        const Finished finished = run(command);
        BOOST_TEST(finished.exit_code == 2);
        BOOST_TEST(finished.out.empty());
        BOOST_TEST(contains(finished.err, cause), finished.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(many_goals)

BOOST_AUTO_TEST_CASE(the_default_is_tour_for_many_goals_and_a_star_with_mst_for_few) {
    BOOST_TEST(solve(*from_text(generated_world("--goals 11")), "").record.algorithm == "tour");
    BOOST_TEST(solve(*from_text(generated_world("--goals 10")), "").record.algorithm ==
               "a-star:mst,ties=straight");
}

BOOST_AUTO_TEST_CASE(on_large_terrain_it_is_the_default_for_few_goals_too) {
    BOOST_TEST(solve(*from_text(generated_world("--size 600 --goals 2")), "").record.algorithm == "tour");
    BOOST_TEST(solve(*from_text(generated_world("--size 600 --goals 1")), "").record.algorithm != "tour");
    const auto queen =
        board({{"piece", "queen"}, {"size", "100"}, {"from", "a1"}, {"to", "b3"}, {"to", "z90"}});
    BOOST_TEST(solve(*queen, "").record.algorithm == "tour");
}

BOOST_AUTO_TEST_CASE(dot_filled_mazes_are_proved_without_branching) {
    for (int seed = 1; seed <= 10; ++seed) {
        const host::Record record =
            solve(*from_text(generated_world("dots --seed " + std::to_string(seed))), "tour").record;
        BOOST_TEST(record.optimal);
        BOOST_TEST(record.expanded == 0);
    }
}

BOOST_AUTO_TEST_CASE(an_unreachable_goal_is_named) {
    const Finished finished = run({"foray", "solve", "-", "-a", "tour"}, "5 2\n@*_#*\n_*__#\n");
    BOOST_TEST(finished.exit_code == 1);
    BOOST_TEST(contains(finished.out, "the goal at 4,0 cannot be reached"), finished.out);
}

BOOST_AUTO_TEST_CASE(limits_return_the_best_plan_and_its_bound) {
    const auto world = from_text(generated_world("--size 64 --goals 200 --seed 2"));
    check_holds_a_plan_and_a_bound(solve(*world, "tour", {.limits = {.generated = 1}}).record, 1.05);
    check_holds_a_plan_and_a_bound(solve(*world, "tour", {.limits = {.memory_bytes = 1'000'000}}).record,
                                   1.5);
}

BOOST_AUTO_TEST_CASE(a_move_limit_accepts_the_optimum_and_nothing_less) {
    for (const char* piece : {"robot", "octile-mover"}) {
        const auto world = from_text(generated_world("--goals 60"), {{"piece", piece}});
        const host::Record best = solve(*world, "tour").record;
        BOOST_TEST(solve(*world, "tour", {.limits = {.moves = best.moves}}).record.optimal);
        if (piece == std::string("robot"))
            BOOST_TEST(host::status_name(
                           solve(*world, "tour", {.limits = {.moves = *best.moves - 1}}).record.status) ==
                       "incomplete");
    }
}

BOOST_AUTO_TEST_CASE(a_move_limit_below_the_lower_bound_needs_no_proof_of_the_optimum) {
    const auto world = from_text(generated_world("--size 64 --goals 200 --seed 2"));
    BOOST_TEST(status_of(solve(*world, "tour", {.limits = {.generated = 1, .moves = 300}})) == "incomplete");
}

BOOST_AUTO_TEST_CASE(a_move_limit_that_it_cannot_settle_does_not_exhaust_the_memory) {
    const auto world = from_text(generated_world("--goals 40"), {{"piece", "octile-mover"}});
    const std::uint64_t moves = solve(*world, "tour").record.moves.value() - 1;
    BOOST_TEST(status_of(solve(*world, "tour", {.limits = {.memory_bytes = 200'000'000, .moves = moves}})) ==
               "incomplete");
}

BOOST_AUTO_TEST_CASE(as_the_default_it_stops_and_says_how_to_go_on) {
    Process solving({"foray", "solve", "-"}, generated_world("--size 200 --goals 2000"));
    // Time passes while the process is suspended, which spares the test ten seconds of work.
    std::this_thread::sleep_for(std::chrono::seconds(2));
    ::kill(solving.id(), SIGSTOP);
    std::this_thread::sleep_for(std::chrono::seconds(9));
    ::kill(solving.id(), SIGCONT);
    const Finished finished = solving.wait();
    BOOST_TEST(finished.exit_code == 0);
    BOOST_TEST(contains(finished.out, "not proved optimal; lower bound"));
    BOOST_TEST(contains(finished.err, "Stopped after 10 s. To go on for longer, add --time-limit"),
               finished.err);
}

BOOST_AUTO_TEST_SUITE_END()
