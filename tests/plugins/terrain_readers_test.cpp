#include "plugins/refusals.hpp"
#include "run/moves.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"

#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;
using namespace std::string_literals;

namespace {

std::string path_of(const Problem& problem) {
    return joined(host::path_names(problem, solve(problem, "bfs").plan.value()), " ");
}

std::string board_refusal(Options::Entries options) {
    options.emplace_back("piece", "king");
    try {
        board(options);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

const Options::Entries corners{{"from", "0,0"}, {"to", "2,0"}};

}  // namespace

BOOST_AUTO_TEST_CASE(grids_read_as_people_save_them) {
    for (const std::string& saved :
         {"3\n2\n@#*\n___\n"s, "3\r2\r@#*\r___"s, "3 2\n@#*\n___\n\n\n"s, "  3 \n\n\t2\n  @#*  \n\n  ___\n"s,
          "My world, week 2\n# by hand\n3\n2\n@#*\n___\n"s, "Version 2\n3\n2\n@#∗\n___\n"s, "3x2\n@#*\n_:_"s,
          "3 × 2\n@ # *\n_ _ _"s, "3,,\n2,,\n@,#,*\n_,_,_\n,,\n"s, "8x8\n3;2\n@;#;*\n_;_;_"s,
          "3\n2\n@\t#\t*\n_, _, _"s,
          "\xFF\xFE"
          "3\0\n\0"
          "2\0\n\0@\0#\0*\0\n\0_\0_\0_\0"s}) {
        BOOST_TEST(path_of(*from_text(saved)) == "0,0 0,1 1,1 2,1 2,0");
    }
}

BOOST_AUTO_TEST_CASE(a_title_may_look_like_a_header) {
    const TemporaryFolder folder;
    const std::string scenario = "version 1\n0 " + folder.write("a.map", map_3x2) + " 3 2 0 0 2 0 4\n";
    std::string longest;
    for (int line = 0; line < 20; ++line) longest += "Some words\n";
    for (const std::string& title : {"Homework\n2\n"s, "2026\n"s, "12 25\nMy world\n"s, "1\n2\nabc\n"s,
                                     "Type B\n"s, "Height map\n"s, "Width 9\nMap\n"s, "Version 2\n"s,
                                     "Version 2\nsaved by me for this week\n"s, "________\n"s, longest}) {
        BOOST_TEST_CONTEXT(title) {
            BOOST_TEST(path_of(*from_text(title + "3\n2\n@#*\n___\n")) == "0,0 0,1 1,1 2,1 2,0");
            BOOST_TEST(path_of(*from_text(title + map_3x2, corners)) == "0,0 0,1 1,1 2,1 2,0");
            BOOST_TEST(path_of(*from_text(title + scenario)) == "0,0 0,1 1,1 2,1 2,0");
        }
    }
}

BOOST_AUTO_TEST_CASE(faulty_grids_are_refused_with_their_place) {
    check_refusals({
        {"", "input:1: the file is empty"},
        {"3\n2\n@#*\n__\n", "input:4:3: the row is too short: it has 2 cells, but the header says 3 columns"},
        {"3\n2\n@ # *\n_   _\n", "input:4:6: the row is too short: it has 2 cells"},
        {"2x3\n@,#,*\n_,_,_\n", "input:1: the header's two numbers are swapped"},
        {"3\n2\n@#*_\n___\n", "input:3:4: the row is too long"},
        {"3\n2\n@#*\n", "input:3:4: a row is missing"},
        {"3\n1\n@#*\n___\n", "input:4:1: an extra row"},
        {"3\n2\n@#*\n _x_\n", "input:4:3: unknown character 'x'"},
        {"3\n2\n@#*\n__@\n", "input:4:3: a second start '@'; the first is on line 3"},
        {"1\n1\n*\n", "input:3:1: no start"},
        {"2\n3\n@#*\n___\n", "input:2: the header's two numbers are swapped"},
        {"2026\n2\n3\n@#*\n___\n", "input:3: the header's two numbers are swapped"},
        {"0\n2\n", "input:2: each side must be at least 1"},
        {"8193\n8192\n@\n", "input:2: the size is past the limit"},
        {"99999999999999999999999\n2\n@\n", "input:2: the size is past the limit"},
        {"10002\n1\n@" + std::string(10'001, '*'), "input:3:10002: more goals than the limit"},
    });
    // Without a sound header these could be mazes too, so the message has a line for each world.
    BOOST_TEST(contains(refusal_of("3\n2\n100\n@#*\n___\n"), "grid: input:3:1: unknown character '1'"));
    BOOST_TEST(contains(refusal_of("@#*\n___\n"), "grid: input:1: expected the number of columns"));
    BOOST_TEST(
        contains(refusal_of("3\ntwo\n@#*\n___\n"), "grid: input:2: expected the number of rows, not 'two'"));
}

BOOST_AUTO_TEST_CASE(maps_cut_no_corners_and_keep_water_and_land_apart) {
    BOOST_TEST(path_of(*from_text(map_3x2, corners)) == "0,0 0,1 1,1 2,1 2,0");
    BOOST_TEST(path_of(*from_text("A title\nTYPE Octile\nWidth 3\nHEIGHT 2\nMap\nGWS\n...", corners)) ==
               "0,0 0,1 1,1 2,1 2,0");
    BOOST_TEST(path_of(*from_text("type octile\nheight 3\nwidth 3\nmap\nW.W\nW.W\nWWW", corners)) ==
               "0,0 0,1 0,2 1,2 2,2 2,1 2,0");
}

BOOST_AUTO_TEST_CASE(a_warehouse_s_endpoints_are_open) {
    BOOST_TEST(path_of(*from_text("type octile\nheight 1\nwidth 3\nmap\nSEE", corners)) == "0,0 1,0 2,0");
}

BOOST_AUTO_TEST_CASE(a_legend_gives_a_map_costs_and_ends) {
    const auto cost_with = [](Options::Entries options) {
        return solve(*from_text("type octile\nheight 1\nwidth 4\nmap\nSTxG", std::move(options)), "")
            .record.cost.value();
    };
    BOOST_TEST(cost_with({{"legend", "T=5 x=2.5 S=start G=goal"}}) == 8.5);
    BOOST_TEST(cost_with({{"legend", "T=5 x=1"}, {"from", "1,0"}, {"to", "3,0"}, {"cost-rule", "mean"}}) ==
               4);
}

BOOST_AUTO_TEST_CASE(faulty_maps_are_refused_with_their_place) {
    check_refusals(
        {{"type octile-corner\nheight 1\nwidth 1\nmap\n.\n",
          "input:1:6: the map type 'octile-corner' is not supported"},
         {"type octile\nheight 3\nwidth 2\nmap\n...\n...\n", "input:4: the header's two numbers are swapped"},
         {"type octile\nheight 1\nmap\n...\n", "input:3: the header gives no width"},
         {"type octile\nheight 1\nwidth 3\nmap\n.?.\n", "input:5:2: unknown character '?'"},
         {"type octile\nheight 1\nwidth 3\nmap\n..@\n", "the target 2,0 is blocked"},
         {"type octile\nheight 1\nwidth 2\nmap\n..\n", "the target '2,0' is off the 2x1 map"}},
        corners);
}

BOOST_AUTO_TEST_CASE(board_squares_have_two_spellings) {
    BOOST_TEST(path_of(*board({{"piece", "King"}, {"size", "28X30"}, {"from", "Z26"}, {"to", "27,27"}})) ==
               "z26 aa27 ab28");
    BOOST_TEST(path_of(*board({{"piece", "rook"}, {"from", "a1"}, {"to", "a3"}, {"blocked", "0,1; 2,0"}})) ==
               "a1 b1 b3 a3");
    BOOST_TEST(path_of(*board({{"piece", "rook"},
                               {"from", "a1"},
                               {"to", "a3"},
                               {"blocked", "a2, b1"},
                               {"pass-through", "yes"}})) == "a1 a3");
}

BOOST_AUTO_TEST_CASE(faulty_boards_say_what_is_accepted) {
    BOOST_TEST(board_refusal({{"from", "i1"}, {"to", "a1"}}) ==
               "the start 'i1' is off the 8x8 board; squares are a1 to h8, or X,Y from 0,0 to 7,7");
    BOOST_TEST(contains(board_refusal({{"from", "a0"}, {"to", "a1"}}), "is off the 8x8 board"));
    BOOST_TEST(contains(board_refusal({{"from", "a1"}, {"to", "1a"}}), "is not a square"));
    BOOST_TEST(board_refusal({{"from", "a1"}, {"to", "b2"}, {"blocked", "b2"}}) ==
               "the target b2 is blocked");
    BOOST_TEST(contains(board_refusal({{"from", "a1"}, {"to", "b2"}, {"blocked", "1,2,3,4"}}),
                        "separate X,Y pairs with ';'"));
    BOOST_TEST(contains(board_refusal({{"from", "a1"}}), "needs a start and a target"));
    for (const char* size : {"0", "-1", "8x", "x", "2.5", "100000", "99999999999999999999x9"}) {
        BOOST_TEST(contains(board_refusal({{"size", size}}), "bad board size"), size);
    }
}
