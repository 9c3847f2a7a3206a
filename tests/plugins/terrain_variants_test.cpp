// Costs on cells, goals=any, the rules of visiting, and the battery.
#include "run/moves.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"

#include <foray/cell_costs.hpp>
#include <foray/geometry.hpp>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <cmath>
#include <map>
#include <random>

using namespace foray;
using namespace foray::test;

namespace {

template <class CostAt>
std::string matrix(int width, int height, CostAt cost_at) {
    std::string text;
    for (int index = 0; index < width * height; ++index)
        text += fmt::format("{}{}", cost_at(index), (index + 1) % width == 0 ? '\n' : ',');
    return text;
}

std::string random_digits(int side) {
    return matrix(side, side, [random = std::mt19937(1)](int /*index*/) mutable { return 3 + random() % 7; });
}

std::string grid_of(std::string_view slashed_rows) {
    const std::vector<std::string_view> rows = split(slashed_rows, "/");
    std::string text = fmt::format("{}\n{}\n", rows[0].size(), rows.size());
    for (const std::string_view row : rows) text += std::string(row) + '\n';
    return text;
}

std::string outcome(const Problem& problem, std::string_view algorithm) {
    const host::Result result = solve(problem, algorithm);
    return result.record.optimal ? fmt::format("{}", static_cast<double>(*result.record.cost))
                                 : status_of(result);
}

}  // namespace

BOOST_AUTO_TEST_CASE(decimal_costs_add_up_exactly) {
    const auto problem = maze("9,0.1,0.2\n0.15,0.15,0.7\n", {{"from", "0,0"}, {"to", "2,1"}});
    BOOST_TEST(outcome(*problem, "a-star") == "0.95");
    const auto tied = maze("9,0.1,0.2\n0.15,0,0.7\n0.15,0.7,0.01\n", {{"from", "0,0"}, {"to", "2,2"}});
    BOOST_TEST(solve(*tied, "lg", {.wants_bundle = true}).record.count.value() == "2");

    const CellCosts& costs = *tied->as<CellCosts>();
    BOOST_TEST((costs.cost_of({1, 0}) == 0.1 && costs.least() == 0.01 && costs.greatest() == 9));
}

BOOST_AUTO_TEST_CASE(dear_and_finely_written_costs_do_not_overflow) {
    constexpr int side = 300;
    const std::string text = matrix(side, side, [](int index) {
        return index == 0 ? "0.0123456789012345678" : index % (side + 1) == 0 ? "4000.000001" : "10000";
    });
    const auto problem = maze(text, {{"from", "299,299"}, {"to", "0,0"}, {"piece", "octile-mover"}});
    const double expected = std::sqrt(2) * ((side - 2) * 4000.000001 + 0.0123456789);
    for (const char* algorithm :
         {"a-star", "a-star:h1", "a-star:mst", "a-star:landmarks", "bidirectional", "tour"})
        BOOST_TEST(std::abs(solve(*problem, algorithm).record.cost.value() / expected - 1) < 1e-9, algorithm);
    BOOST_TEST(solve(*problem, "depth-first").record.cost.value() >= expected);
}

BOOST_AUTO_TEST_CASE(diagonals_tie_exactly_where_the_piece_must_be_rounded) {
    // Entering 0.01 and 0.06 on the way costs as much as entering 0.03 and 0.04.
    const std::map<int, std::string> cheap{{200, "1"},    {101, "0.01"}, {2, "0.06"},   {103, "0.02"},
                                           {301, "0.03"}, {402, "0.04"}, {303, "0.02"}, {204, "0.02"}};
    const std::string text =
        matrix(100, 100, [&](int index) { return cheap.contains(index) ? cheap.at(index) : "10000"; });
    const auto problem = maze(text, {{"from", "0,2"}, {"to", "4,2"}, {"piece", "octile-mover"}});
    const host::Record record = solve(*problem, "lg", {.wants_bundle = true}).record;
    BOOST_TEST(record.count.value() == "2");
    BOOST_TEST(std::abs(*record.cost - 0.11 * std::sqrt(2)) < 1e-10);
}

BOOST_AUTO_TEST_CASE(costs_too_far_apart_are_refused) {
    BOOST_CHECK_EXCEPTION(maze("1e-12,1e12\n", {{"from", "0,0"}, {"to", "1,0"}}), InputError,
                          [](const InputError& error) { return contains(error.what(), "too far apart"); });
}

BOOST_AUTO_TEST_CASE(only_problems_that_keep_its_promises_offer_terrain) {
    const Options::Entries ends{{"from", "0,0"}, {"to", "1,0"}};
    BOOST_TEST(maze("S.G\n", {})->as<Terrain>() != nullptr);
    BOOST_TEST(from_text(grid_of("@:*"), {{"visit", "landing"}})->as<Terrain>() != nullptr);
    for (const auto& problem : {maze("1,2\n", ends), from_text(grid_of("@**"), {{"goals", "any"}}),
                                from_text(grid_of("@**"), {{"visit", "optional"}}),
                                from_text(grid_of("@:*"), {{"battery", "auto"}})}) {
        BOOST_TEST(problem->as<Terrain>() == nullptr);
        BOOST_TEST((geometry_of(*problem)->position(problem->start()) == Square{0, 0}));
    }
}

BOOST_AUTO_TEST_CASE(heuristics_stay_informed_on_costs) {
    const auto expanded = [](const Problem& problem, const char* algorithm) {
        return solve(problem, algorithm).record.expanded;
    };
    const auto route = maze(random_digits(60), {{"from", "30,30"}, {"to", "50,35"}});
    const auto blind = expanded(*route, "uniform-cost");
    for (const char* algorithm : {"a-star:h1", "a-star:h2", "a-star:manhattan", "a-star:open-board"})
        BOOST_TEST(2 * expanded(*route, algorithm) < blind, algorithm);
    BOOST_TEST(5 * expanded(*route, "a-star:landmarks") < blind);

    const auto tour =
        maze(random_digits(30),
             {{"from", "15,15"}, {"to", "2,3"}, {"to", "28,4"}, {"to", "5,27"}, {"to", "22,25"}});
    BOOST_TEST(20 * expanded(*tour, "a-star:mst") < expanded(*tour, "uniform-cost"));
}

BOOST_AUTO_TEST_CASE(tours_on_costs_are_proved) {
    for (const char* piece : {"robot", "octile-mover", "knight"}) {
        for (const int places : {0, 6}) {
            std::mt19937 random(places);
            const std::string text = matrix(16, 16, [&](int /*index*/) {
                return fmt::format("{:.{}f}", 1 + static_cast<double>(random() % 99'999'989) / 1e7, places);
            });
            Options::Entries options{{"piece", piece}, {"from", "0,0"}};
            for (int goal = 0; goal < 12; ++goal)
                options.emplace_back("to", fmt::format("{},{}", random() % 16, random() % 16));
            const auto problem = maze(text, options);
            BOOST_TEST(outcome(*problem, "tour") == outcome(*problem, "a-star:mst"), piece << places);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_battery_follows_the_rules_of_the_course) {
    for (auto row : read_table(source_path("tests/plugins/data/battery-rules.tsv"))) {
        const auto problem = from_text(grid_of(row["rows"]), {{"battery", "auto"}});
        for (const char* algorithm :
             {"", "uniform-cost", "breadth-first", "a-star:h1", "a-star:h2", "ida-star"})
            BOOST_TEST(outcome(*problem, algorithm) == row["cost"], row["case"] << ", " << algorithm);
    }
}

BOOST_AUTO_TEST_CASE(recharging_is_no_move) {
    const auto problem = from_text(grid_of("@_:_*"), {{"battery", "3"}});
    const host::Result result = solve(*problem, "", {.limits = {.moves = 4}});
    BOOST_TEST((result.record.cost == 6 && result.record.moves == 4 && result.record.optimal));
    BOOST_TEST(joined(host::action_names(*problem, *result.plan), " ") == "E E R E E V");
    BOOST_TEST(joined(host::path_names(*problem, *result.plan), " ") == "0,0 1,0 2,0 3,0 4,0");
    BOOST_TEST(contains(refusal_of(grid_of("@*"), {{"battery", "-1"}}), "auto or a whole number"));
}

BOOST_AUTO_TEST_CASE(visits_and_goals_are_chosen_by_options) {
    const std::string grid = grid_of("*__@_**");
    BOOST_TEST(outcome(*from_text(grid), "") == "12");
    BOOST_TEST(outcome(*from_text(grid, {{"visit", "optional"}}), "tour") == "12");
    BOOST_TEST(outcome(*from_text(grid, {{"visit", "landing"}}), "") == "9");
    BOOST_TEST(outcome(*from_text(grid, {{"goals", "any"}}), "") == "3");
    BOOST_TEST(outcome(*from_text(grid, {{"goals", "any"}, {"visit", "landing"}}), "a-star:h2") == "2");
    BOOST_TEST(outcome(*from_text(grid, {{"goals", "any"}}), "tour") == "unsupported");
}
