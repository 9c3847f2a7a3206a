#include "api/answer.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"
#include "text/text_stream.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

using namespace foray;
using namespace foray::test;
using nlohmann::json;

namespace {

using Uploads = std::vector<std::pair<std::string, std::string>>;

/// The answer, or a refusal as `error`.
json opened(const Uploads& files, json heading = json::object()) {
    std::string bytes;
    for (const auto& [name, content] : files) {
        heading["files"].push_back(json::array({name, std::to_string(content.size())}));
        bytes += content;
    }
    try {
        return json::parse(web::answer(shipped(), "terrain", heading.dump() + '\n' + bytes));
    } catch (const InputError& error) {
        return {{"error", error.what()}};
    }
}

json with_flag(const std::string& name, const std::string& value) {
    return {{"flags", json::array({json::array({name, value})})}};
}

bool is_refused(const json& answer, std::string_view words) {
    return contains(answer.value("error", ""), words);
}

const std::string pond = "type octile\nheight 2\nwidth 4\nmap\nT..W\n@S.G\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(open_terrain)

BOOST_AUTO_TEST_CASE(each_kind_of_file_gives_its_cells_costs_and_ends) {
    const json grid = opened({{"a.vw", "3 2\n@:#\n__*\n"}});
    BOOST_TEST(grid.at("terrain").dump() ==
               R"({"cells":".:@...","goals":[5],"height":2,"start":0,"width":3})");

    const json maze = opened({{"a.csv", "S;2,5;0\n1;9;G\n"}});
    BOOST_TEST(maze.at("world") == "maze");
    BOOST_TEST(maze.at("terrain").at("costs").dump() == "[1,2.5,0,1,9,1]");

    const json map = opened({{"a.map", pond}});
    BOOST_TEST(map.at("terrain").at("cells") == "@..W@...");
    BOOST_TEST(map.at("letters") == "T..W@S.G");
    const json forest = opened({{"a.map", pond}}, with_flag("legend", "T=10 S=3"));
    BOOST_TEST(forest.at("terrain").at("costs").dump() == "[10,1,1,1,0,3,1,1]");
    BOOST_TEST(!forest.contains("letters"));
}

BOOST_AUTO_TEST_CASE(a_missing_start_or_goal_is_told_and_the_other_is_kept) {
    for (const bool has_start : {false, true}) {
        for (const bool has_goals : {false, true}) {
            const std::string picture =
                std::string("#...#\n#.") + (has_start ? 'S' : '.') + (has_goals ? 'G' : '.') + "#\n";
            const json maze = opened({{"a.txt", picture}});
            BOOST_TEST(maze.at("has_start") == has_start);
            BOOST_TEST(maze.at("has_goals") == has_goals);
            BOOST_TEST(maze.at("terrain").at("start") == (has_start ? 7 : 1));
            BOOST_TEST(maze.at("terrain").at("goals")[0] == (has_goals ? 8 : 1));
        }
    }
    const Uploads two_starts{{"a.txt", "#S.S#\n#...#\n"}};
    BOOST_TEST(is_refused(opened(two_starts), "a second start"));
    BOOST_TEST(opened(two_starts, with_flag("from", "3,0")).at("terrain").at("start") == 3);
    BOOST_TEST(
        is_refused(opened({{"a.map", "type octile\nheight 1\nwidth 1\nmap\n@\n"}}), "every cell is a wall"));
}

BOOST_AUTO_TEST_CASE(what_is_unclear_is_asked_and_what_is_assumed_is_said) {
    const Uploads square{{"a.txt", "0 2 3\n2 0 4\n3 4 0\n"}};
    BOOST_TEST(is_refused(opened(square), "fits several worlds"));
    BOOST_TEST(opened(square, {{"world", "maze"}}).at("terrain").at("cells") == "@...@...@");
    BOOST_TEST(opened(square, {{"world", "graph"}}).at("world") == "graph");
    BOOST_TEST(is_refused(opened({{"a.txt", "0110\n0001\n"}}), "either could be the wall"));

    const json titled = opened({{"a.txt", "Homework number three\n#S.#\n#.G#\n"}, {"b.map", pond}});
    BOOST_TEST(titled.at("notes").size() == 2);
    BOOST_TEST(titled.at("notes").back() == "b.map is not used");
    const json tiles = opened({{"eight", host::read_text(source_path("examples/eight.tiles")).content}});
    BOOST_TEST(tiles.dump() == R"({"name":"eight","world":"tiles"})");
}

BOOST_AUTO_TEST_CASE(a_scenario_reads_only_the_files_that_came_with_it) {
    const std::string rows =
        "version 1\n0\tmaps/a.map\t4\t2\t1\t0\t2\t0\t1\n0\tmaps/a.map\t4\t2\t1\t1\t3\t1\t2\n";
    const json second = opened({{"a.map", pond}, {"a.scen", rows}}, {{"row", 2}});
    BOOST_TEST(second.at("name") == "a.scen");
    BOOST_TEST(second.at("terrain").dump() ==
               R"({"cells":"@..W@...","goals":[7],"height":2,"start":5,"width":4})");
    BOOST_TEST(second.at("letters") == "T..W@S.G");
    BOOST_TEST(second.at("rows") == 2);
    BOOST_TEST(second.at("stated_cost") == 2);
    BOOST_TEST(is_refused(opened({{"a.map", pond}, {"a.scen", rows}}, {{"row", 3}}), "rows from 1 to 2"));

    const std::string on_disk =
        "version 1\n0\t" + source_path("examples/island.map") + "\t40\t20\t2\t3\t4\t3\t2\n";
    BOOST_TEST(is_refused(opened({{"a.scen", on_disk}}), "the map 'island.map' is needed too"));
    BOOST_TEST(is_refused(opened({{"a.scen", on_disk}}, with_flag("maps", "/")), "the flag is one of"));
    BOOST_TEST(is_refused(opened({{"../a.scen", on_disk}}), "bare name"));
}

BOOST_AUTO_TEST_CASE(sizes_must_match_the_bytes) {
    for (const char* body : {"", "{}\nx",
                             R"({"files": [["a", "2"]]})"
                             "\nx",
                             R"({"files": [["a", "1"]]})"
                             "\nxy"})
        BOOST_CHECK_THROW(web::answer(shipped(), "terrain", body), InputError);
}

BOOST_AUTO_TEST_SUITE_END()
