#include "plugins/refusals.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"

#include <boost/test/unit_test.hpp>

#include <cmath>

using namespace foray;
using namespace foray::test;

namespace {

double cost_of(const host::Input& input, std::size_t row = 0) {
    return solve(*input.problems->problem(row), "").record.cost.value();
}

}  // namespace

BOOST_AUTO_TEST_CASE(scenarios_find_their_maps_and_state_their_costs) {
    const TemporaryFolder folder;
    folder.write("my map.map", map_3x2);
    folder.write("wall.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
    const std::string file =
        folder.write("é.scen",
                     "version 1.0\r\n0\tmaps\\old\\my map.map\t3\t2\t0\t0\t2\t0\t4.00\r\n"
                     "0 wall.map 3 1 0 0 2 0 0\r\n0 wall.map 3 1 0 0 0 0 0\r\n\r\n");
    const host::Input input = open_file(file);
    BOOST_REQUIRE(input.problems->size() == 3U);
    BOOST_TEST(input.instance(2) == file + "#3");
    BOOST_TEST(solve(*input.problems->problem(0), "").record.cost.value() == 4);
    BOOST_TEST(input.problems->stated_cost(0).value() == 4);
    BOOST_TEST(std::isinf(input.problems->stated_cost(1).value()));
    BOOST_TEST(input.problems->stated_cost(2).value() == 0);
    BOOST_TEST(!open_file(file, {{"piece", "knight"}}).problems->stated_cost(0));
}

BOOST_AUTO_TEST_CASE(a_bad_scenario_row_is_never_skipped) {
    const TemporaryFolder folder;
    const std::string row = "version 1\n0 " + folder.write("a.map", map_3x2);
    for (const auto& [rest, cause] : std::vector<std::pair<std::string, std::string>>{
             {" 3 2 0 0 2 0", "a row has 9 fields"},
             {" 3 2 0 x 2 0 4", "the start y must be a whole number"},
             {" 2 3 0 0 1 1 4", "the map has width 3 and height 2"},
             {" 3 2 3 0 2 0 4", "the start 3,0 is off the map"},
             {" 9000 9000 0 0 2 0 4", "past the limit"},
             {" 0 2 0 0 2 0 4", "each side must be at least 1"},
             {" 3 2 0 0 -1 0 4", "the goal -1,0 is off the map"},
             {" 3 2 0 0 2 0 nan", "the length must be a number"},
             {".gone 3 2 0 0 2 0 4", "cannot find the map"}}) {
        const std::string message = refusal_of(row + rest);
        BOOST_TEST((message.starts_with("input:2:") && contains(message, cause)), message);
    }
}

BOOST_AUTO_TEST_CASE(a_row_on_a_tree_is_unsolvable_and_the_rest_run) {
    const TemporaryFolder folder;
    folder.write("a.map", map_3x2);
    const std::string file = folder.write("a.scen",
                                          "version 1\n0 a.map 3 2 0 0 2 0 4\n0 a.map 3 2 0 0 1 0 1\n"
                                          "0 a.map 3 2 1 0 2 0 1\n0 a.map 3 2 1 0 1 0 0\n");
    const host::Input input = open_file(file);
    BOOST_TEST(cost_of(input) == 4);
    BOOST_REQUIRE(input.notes.size() == 3U);
    BOOST_TEST(input.notes[0] == file + ":3: the goal 1,0 is blocked, so row 2 is unsolvable");
    for (const std::size_t row : {1, 2, 3}) {
        BOOST_TEST(!input.problems->stated_cost(row));
        for (const char* algorithm :
             {"", "bfs", "a-star:landmarks", "jps", "jps-plus", "bidirectional", "lg"}) {
            const host::Result result = solve(*input.problems->problem(row), algorithm);
            BOOST_TEST(status_of(result) == "unsolvable");
            BOOST_TEST(result.record.message ==
                       (row == 1 ? "the goal 1,0 is blocked" : "the start 1,0 is blocked"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_file_whose_every_length_is_0_states_none) {
    const TemporaryFolder folder;
    folder.write("a.map", map_3x2);
    const host::Input input =
        open_file(folder.write("a.scen", "version 1\n0 a.map 3 2 0 0 2 0 0\n0 a.map 3 2 0 0 0 1 0.00\n"));
    BOOST_TEST(!input.problems->stated_cost(0));
    BOOST_TEST(!input.problems->stated_cost(1));
}

BOOST_AUTO_TEST_CASE(a_map_is_scaled_to_the_size_in_its_rows) {
    const TemporaryFolder folder;
    const std::string row = "0 " + folder.write("a.map", map_3x2);
    const std::string doubled = "version 1\n" + row + " 6 4 1 0 4 0 7\n";
    const host::Input input = open_file(folder.write("a.scen", doubled));
    BOOST_TEST(cost_of(input) == 7);  // two down, three across below the 2x2 tree, two up
    BOOST_TEST(contains(input.notes.at(0), "is scaled to the row's width 6 and height 4"));
    const host::Input with_costs = open_file(folder.path("a.scen"), {{"legend", "T=1.5"}});
    BOOST_TEST(cost_of(with_costs) == 4);
    BOOST_TEST(!with_costs.problems->stated_cost(0));
    BOOST_TEST(contains(refusal_of(doubled + row + " 3 2 0 0 2 0 4\n"), "scaled to one size only"));
}

BOOST_AUTO_TEST_CASE(maps_are_found_where_the_archives_put_them) {
    for (const auto& [scenario, name, map] : std::vector<std::array<std::string, 3>>{
             {"scenarios/dao/a.map.scen", "maps/dao/a.map", "maps/dao/a.map"},
             {"scenarios/cities/a.map.scen", "a.map", "maps/cities/a.map"},
             {"scenarios/mapf/scen-even/a-even-1.scen", "a.map", "maps/mapf/a.map"},
             {"dao-scen/a.map.scen", "maps/dao/a.map", "dao-map/a.map"},
             {"mapf-scen-even/scen-even/a-even-1.scen", "a.map", "mapf-map/a.map"},
             {"scen-random/a-random-1.scen", "a.map", "mapf-map/a.map"},
             {"scen-random/a-random-1.scen", "a.map", "a.map"},
             {"a.scen", "a.map", "maps/a.map"}}) {
        BOOST_TEST_INFO_SCOPE(scenario);
        const TemporaryFolder folder;
        folder.write(map, map_3x2);
        folder.write("maps/other/a.map", "not this one");
        const host::Input input =
            open_file(folder.write(scenario, "version 1\n0 " + name + " 3 2 0 0 2 0 4\n"));
        BOOST_TEST(cost_of(input) == 4);
        BOOST_TEST(input.notes.at(0).ends_with("the map is taken from " + folder.path(map)));
    }
}

BOOST_AUTO_TEST_CASE(maps_are_found_in_the_folder_that_the_user_names) {
    const TemporaryFolder here;
    const std::string file = here.write("a.scen", "version 1\n0 maps/dao/a.map 3 2 0 0 2 0 4\n");
    for (const char* map : {"a.map", "dao/a.map", "maps/dao/a.map"}) {
        const TemporaryFolder elsewhere;
        elsewhere.write(map, map_3x2);
        BOOST_TEST(cost_of(open_file(file, {{"maps", elsewhere.path()}})) == 4);
    }
    BOOST_TEST(contains(refusal_of(read_file(file), {{"maps", here.path("gone")}}), "there is no folder"));
}
