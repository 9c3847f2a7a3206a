#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <set>

using namespace foray;
using namespace foray::test;
using nlohmann::json;

namespace {

const std::string stilman = " --piece king --from h8 --to c6 --blocked d3,d4,d5,d6,e3,e4,e5,e6,f7,g7";

Finished lg_with(const std::string& line, std::string_view input = "") {
    std::vector<std::string> command{"foray", "lg"};
    for (const std::string_view word : split(line)) command.emplace_back(word);
    return run(command, input);
}

json lg_json(const std::string& line, std::string_view input = "") {
    return json::parse(lg_with(line + " --format json", input).out);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_reachability_table) {
    const std::string text = lg_with("table --piece weird").out;
    const auto rows = split(text, "\n");
    BOOST_REQUIRE_EQUAL(rows.size(), 15U);
    BOOST_TEST(rows[7] == "5 4 3 2 3 2 1 0 1 2 3 2 3 4 5");
    BOOST_TEST(lg_json("table --piece pawn --size 3")["distances"].dump() ==
               "[[null,1,null],[null,0,null],[null,null,null]]");
}

BOOST_AUTO_TEST_CASE(a_map_runs_from_a_square_or_to_it) {
    BOOST_TEST(lg_with("map --piece pawn --size 2x3 --from a2 --blocked b1").out ==
               "MAP: the fewest moves from a2\n3  1 .\n2  0 .\n1  . #\n   a b\n");
    BOOST_TEST(lg_json("map --piece pawn --size 1x3 --to a2").dump() ==
               R"({"distances":[[null],[0],[1]],"to":"a2"})");
    BOOST_TEST(lg_json("st --piece knight --from a1 -k 1")["squares"].dump() == R"(["b3","c2"])");
    BOOST_TEST(lg_json("st --piece pawn --to a3")["layers"].dump() == R"([["a3"],["a2"],["a1"]])");
    BOOST_TEST(contains(lg_with("st --piece knight --from a1 -k 7").out, "ST_7: none"));
}

BOOST_AUTO_TEST_CASE(files_serve_as_boards) {
    const std::string grid = "3\n2\n@#*\n__*\n";
    BOOST_TEST(lg_json("map -", grid)["distances"].dump() == "[[0,null,4],[1,2,3]]");
    BOOST_TEST(lg_json("map - --from 2,1", grid)["distances"].dump() == "[[3,null,1],[2,1,0]]");
    BOOST_TEST(lg_json("sum - --to 1,1", grid)["squares"].dump() == R"(["0,0","0,1","1,1"])");
    BOOST_TEST(lg_json("bundle - --kth 1", grid)["paths"].dump() == R"([["0,0","0,1","1,1","2,1","2,0"]])");
    BOOST_TEST(contains(lg_with("sum -", grid).err, "one target"));
    BOOST_TEST(contains(lg_with("map - --from 1,0", grid).err, "1,0 is blocked"));

    const std::string map = "type octile\nheight 2\nwidth 3\nmap\n...\n...\n";
    BOOST_TEST(lg_json("map - --from 0,0", map)["distances"].dump() == "[[0,1,2],[1,1,2]]");
    BOOST_TEST(lg_json("sum - --from 0,0 --to 2,0", map)["squares"].dump() == R"(["0,0","1,0","2,0"])");
}

BOOST_AUTO_TEST_CASE(stilmans_example) {
    BOOST_TEST(lg_json("sum" + stilman)["squares"].dump() == R"(["c6","d7","e7","e8","f8","g8","h8"])");
    const json bundle = lg_json("bundle" + stilman);
    BOOST_TEST(bundle["count"] == "2");
    BOOST_TEST(bundle["through"].dump() ==
               R"({"c6":"2","d7":"2","e7":"1","e8":"1","f8":"2","g8":"2","h8":"2"})");
    BOOST_TEST(bundle["edges"].size() == 7U);

    const json admissible = lg_json("admissible --length 6" + stilman);
    BOOST_TEST(admissible["docks"].dump() == R"(["c7","d8","f6","g6","h7"])");
    BOOST_TEST(admissible["count"] == "9");
    BOOST_TEST(admissible["count_with_repeats"] == "13");
    BOOST_TEST(admissible["paths"].size() == 9U);
    BOOST_TEST(std::set<json>(admissible["paths"].begin(), admissible["paths"].end()).size() == 9U);
}

BOOST_AUTO_TEST_CASE(one_trajectory_is_picked_from_billions) {
    const std::string across = "bundle --piece king --size 26 --from a13 --to z13";
    BOOST_TEST(lg_with(across + " --count").out == "82176836301 shortest trajectories of 25 moves\n");
    BOOST_TEST(lg_json(across + " --kth 1")["paths"][0][1] == "b13");
    BOOST_TEST(lg_json(across + " --kth 82176836301")["paths"][0][12] == "m1");
    BOOST_TEST(lg_with(across + " --kth 010").out == lg_with(across + " --kth 10").out);
    BOOST_TEST(lg_json(across + " --sample 3")["paths"].size() == 3U);
    BOOST_TEST(lg_with(across + " --seed 5").out == lg_with(across + " --seed 5").out);
    BOOST_TEST(lg_with(across + " --seed 5").out != lg_with(across + " --seed 6").out);
}

BOOST_AUTO_TEST_CASE(pictures) {
    const std::string rook = "bundle --piece rook --size 2 --from a1 --to b2";
    BOOST_TEST(
        lg_with(rook).out ==
        "2 shortest trajectories of 2 moves\nTrajectories through each square:\n2  1 2\n1  2 1\n   a b\n");
    BOOST_TEST(lg_with(rook + " --format dot").out == R"(digraph trajectories {
  rankdir=LR;
  0 [label="a1", style=bold];
  0 -> 1;
  0 -> 2;
  1 [label="a2"];
  1 -> 3;
  2 [label="b1"];
  2 -> 3;
  3 [label="b2", peripheries=2];
}
)");
    const std::string svg = lg_with(rook + " --format svg").out;
    BOOST_TEST(contains(svg, "<title>a2: 1</title><circle cx=\"28\" cy=\"28\""));
    BOOST_TEST(svg.ends_with("</svg>\n"));
}

BOOST_AUTO_TEST_CASE(a_graphs_bundle_keeps_its_names_as_text) {
    const std::string graph = R"(digraph { s -> "a\"&lt;\N" -> t; s -> b -> t })";
    BOOST_TEST(lg_json("bundle - --from s --to t", graph)["through"][R"(a"&lt;\N)"] == "1");
    BOOST_TEST(
        contains(lg_with("bundle - --from s --to t --format dot", graph).out, R"(label="a\"&amp;lt;\\N")"));
    BOOST_TEST(contains(lg_with("bundle - --from s --to t --format svg", graph).err, "--format dot"));
    BOOST_TEST(contains(lg_with("map - --from s", graph).err, "needs a board, grid"));
}

BOOST_AUTO_TEST_CASE(no_trajectory_exits_with_1_in_every_format) {
    for (const std::string command :
         {"sum", "bundle", "bundle --kth 1", "bundle --all", "admissible --length 4"}) {
        BOOST_TEST_INFO_SCOPE(command);
        const std::string line = command + " --piece pawn --from c7 --to c3";
        BOOST_TEST(lg_with(line).exit_code == 1);
        BOOST_TEST(lg_json(line).value("count", "0") == "0");
    }
    for (const std::string format : {"dot", "svg"})
        BOOST_TEST(lg_with("bundle --piece pawn --from c7 --to c3 --format " + format).exit_code == 1);
}

BOOST_AUTO_TEST_CASE(bad_usage_says_what_is_accepted) {
    for (const auto& [line, advice] :
         std::vector<std::pair<std::string, std::string>>{{"map --piece king", "--from a1"},
                                                          {"map --piece king --from a9", "a1 to h8"},
                                                          {"table --piece king --size 8", "odd"},
                                                          {"table --piece kong", "did you mean 'king'"},
                                                          {"bundle --kth 3" + stilman, "from 1 to 2"},
                                                          {"bundle --kth 0x1" + stilman, "from 1 to 2"},
                                                          {"bundle --kth 1 --all" + stilman, "choose one"},
                                                          {"admissible" + stilman, "--length"}}) {
        BOOST_TEST_INFO_SCOPE(line);
        const Finished refused = lg_with(line);
        BOOST_TEST(refused.exit_code == 2);
        BOOST_TEST(refused.out == "");
        BOOST_TEST(contains(refused.err, advice));
    }
    BOOST_TEST(lg_with("bundle --node-limit 3" + stilman).exit_code == 3);
}
