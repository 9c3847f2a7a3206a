#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <set>

using namespace foray;
using namespace foray::test;
using nlohmann::json;

namespace {

const std::string bomber = "--element w:king@f6 --element b:pawn@h5 --blocked g3,g4 --main h5-h4-h3-h2-h1";
const std::string reti = "--fen 7K/8/k1P5/7p/8/8/8/8 --horizon 4 --ends-act";
/// The white king's links hold billions of trajectories.
const std::string vast =
    "--size 26 --element w:king@a13 --element b:king@z26 "
    "--main z26-z25-z24-z23-z22-z21-z20-z19-z18-z17-z16-z15-z14-z13-z12-z11-z10-z9-z8-z7-z6-z5-z4-z3-z2-z1";

Finished zones_with(const std::string& flags) {
    std::vector<std::string> command{"foray", "lg", "zones"};
    for (const std::string_view word : split(flags)) command.emplace_back(word);
    return run(command);
}

json json_of(const std::string& flags) {
    return json::parse(zones_with(flags + " --format json").out);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(zone_command)

BOOST_AUTO_TEST_CASE(json_lists_what_it_counts) {
    const json zone = json_of(bomber)["zones"][0];
    BOOST_TEST(zone["trajectories"].size() == 7U);
    BOOST_TEST(zone["count"] == "7");
    BOOST_TEST(zone["trajectories"][6] ==
               json::parse(R"({"negation": 1, "path": ["f6", "g5", "h4"], "time": 2})"));
    BOOST_TEST(!json_of(bomber + " --count")["zones"][0].contains("trajectories"));
}

BOOST_AUTO_TEST_CASE(a_single_zone_is_written_as_in_the_course) {
    BOOST_TEST(contains(joined(split(zones_with(bomber + " --single").out), " "),
                        "t(b:pawn, a(h5)a(h4)a(h3)a(h2)a(h1), 5) t(w:king, a(f6)a(g5)a(h4), 2) "
                        "t(w:king, a(f6)a(e5)a(e4)a(f3)a(g2)a(h1), 5)"));
}

BOOST_AUTO_TEST_CASE(a_translation_accounts_for_every_trajectory) {
    const json moves = json_of(bomber + " --moves f6-e5,h5-h4")["zones"][0]["translations"];
    std::vector<std::string> changes;
    for (const json& move : moves) {
        for (const json& change : move["changes"])
            changes.push_back(json{change["to"], change["shortened"], change["dropped"], change["why"],
                                   change["time_after"]}
                                  .dump());
    }
    const std::vector<std::string> expected{R"(["h4","0","1","went-elsewhere",null])",
                                            R"(["h1","2","3","went-elsewhere",5])",
                                            R"(["h1","1","0",null,4])", R"(["h1","0","0",null,4])"};
    BOOST_TEST(changes == expected, boost::test_tools::per_element());
    BOOST_TEST(contains(zones_with(bomber + " --moves h5-h4").out, "out of time"));
}

BOOST_AUTO_TEST_CASE(a_zone_goes_with_its_main_trajectory) {
    const json after = json_of(reti + " --moves c6-c7,a6-b7,c7-c8");
    BOOST_TEST(after["zones"].size() == 6U);
    std::vector<std::string> reasons;
    for (const json& zone : after["dropped_zones"]) reasons.push_back(zone["why"]);
    BOOST_TEST(joined(reasons, " ") == "went-elsewhere went-elsewhere arrived");
}

BOOST_AUTO_TEST_CASE(limits_leave_the_output_well_formed) {
    for (const char* limit : {" --node-limit 100", " --time-limit 0.05"}) {
        const Finished cut = zones_with(vast + " --format json" + limit);
        BOOST_TEST(cut.exit_code == 3, limit);
        BOOST_TEST(json::parse(cut.out)["complete"] == false);
    }
    BOOST_TEST(json_of(vast + " --node-limit 100")["zones"][0]["trajectories"].size() == 100U);
    BOOST_TEST(json_of(reti + " --node-limit 2")["zones"].size() == 2U);
    BOOST_TEST(zones_with(bomber + " --all --node-limit 7").exit_code == 0);
    BOOST_TEST(zones_with(bomber + " --all --node-limit 6").exit_code == 3);
}

BOOST_AUTO_TEST_CASE(the_picture_needs_no_colour) {
    const std::string svg = zones_with(reti + " --format svg").out;
    // What is left of a group's first stroke without its place and its colour.
    std::set<std::string> looks;
    for (const char* group : {"negation-0 white", "negation-0 black", "negation-1 white", "negation-1 black",
                              "negation-2 white"}) {
        const std::size_t width = svg.find("stroke-width", svg.find(group));
        BOOST_TEST_REQUIRE(width != std::string::npos, group);
        looks.insert(svg.substr(width, svg.find('>', width) - width));
    }
    BOOST_TEST(looks.size() == 5U);
}

BOOST_AUTO_TEST_CASE(a_pawn_is_one_under_any_of_its_names) {
    for (const std::string name : {"PAWN", "orthodox/pawn", "orthodox.so/Pawn"}) {
        const std::string position = "--element w:" + name + "@c6 --element b:king@b7 --horizon 2";
        const json zones = json_of(position)["zones"];
        std::set<json> mains;
        for (const json& zone : zones) mains.insert(zone["trajectories"][0]["path"]);
        BOOST_TEST(mains.contains(json::array({"c6", "b7"})), name << " strikes diagonally");
        BOOST_TEST(mains.contains(json::array({"c6", "c7", "c8"})), name << " runs to its last rank");
        BOOST_TEST(zones_with(position).out ==
                   zones_with("--element w:pawn@c6 --element b:king@b7 --horizon 2").out);
    }
}

BOOST_AUTO_TEST_CASE(faulty_positions_say_what_is_wrong) {
    for (const auto& [flags, words] : std::vector<std::pair<std::string, std::string>>{
             {bomber + " --element b:rook@F6", "two elements stand on the same square, f6"},
             {bomber + " --element b:rook@g3", "b:rook@g3 stands on a blocked square"},
             {bomber + " --element b:rook@i3", "off the 8x8 board"},
             {bomber + " --element red:rook@a1", "must be w or b"},
             {bomber + " --element w:rok@a1", "unknown piece"},
             {bomber + " --horizon 2", "either"},
             {bomber + " --moves f6-d6", "the white king cannot move from f6 to d6"},
             {bomber + " --moves f6-g5,g5-g4",
              "move 2, 'g5-g4': the white king cannot move from g5 to g4, which is blocked"},
             {bomber + " --moves h5-h6", "the black pawn cannot move"},
             {bomber + " --moves h5-h4,h5-h4", "no element stands on h5"},
             {bomber + " --element w:rook@e6 --moves e6-f6", "two elements would stand"},
             {"--element w:rook@a1 --blocked a3 --main a1-a5", "the white rook cannot move from a1 to a5"},
             {"--element w:pawn@a1 --main a1-b2", "diagonally only onto an element"},
             {"--element w:pawn@a1 --element b:king@a2 --main a1-a2", "cannot move from a1 to a2"},
             {"--element w:pawn@a1 --main b1-b2", "no element stands on b1"},
             {"--fen 7K/8/k1P5/7p/8/8/8 --horizon 2", "the FEN has 7"},
             {"--fen 7K/8/k1P4/7p/8/8/8/8 --horizon 2", "rank 6 of the FEN has 7"}}) {
        const Finished refused = zones_with(flags);
        BOOST_TEST(refused.exit_code == 2, flags);
        BOOST_TEST(contains(refused.err, words), refused.err);
    }
}

BOOST_AUTO_TEST_SUITE_END()
