#include "support/problems.hpp"
#include "support/process.hpp"
#include "text/text_stream.hpp"

#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;
using namespace std::string_literals;

namespace {

std::string world_for(const std::string& text, Options::Entries options = {}) {
    const host::Input input = host::open_input(
        shipped(), {.text = host::decode_text("input", text), .options = std::move(options)});
    return input.components.at(0)->description.name;
}

bool is_claimed(const char* world, const std::string& text) {
    return shipped().find(World::kind, world).as<World>().recognise({"input", text}) != Recognition::no;
}

const Options::Entries corners{{"from", "0,0"}, {"to", "1,1"}};

}  // namespace

BOOST_AUTO_TEST_CASE(pictures_and_matrices_are_mazes) {
    for (const char* text :
         {"#####\n#A B#\n#####", "Maze 1\n3 2\nS__\n_#G", "3\n2\n___\nS#G", "%%%%\n%P.%\n%%%%", "S.G",
          " #\nA\n #\n B", "S 2 3\n4 5 G", "S,1\n1,G", "S19\n11G", "█████\n█S E█\n█████"})
        BOOST_TEST(world_for(text) == "maze", text);
    for (const char* text :
         {"1,3,1,1\n1,1,1,1", "terrain\n3 2\n0.5 0.25 1\n1.5 2 1", "1163\n1381\n2136", "3\n2\n___\n#__"})
        BOOST_TEST(world_for(text, corners) == "maze", text);
    BOOST_TEST(world_for("s,2,2\n1,1,2\nf,2,2", {{"legend", "s=start f=goal"}}) == "maze");
    BOOST_TEST(world_for("MMhf\nMhff\nffMM", {{"legend", "M=9 h=5 f=2"}, {"from", "0,0"}, {"to", "1,1"}}) ==
               "maze");
}

BOOST_AUTO_TEST_CASE(the_terrain_worlds_leave_other_files_alone) {
    for (const char* text :
         {"Dear reader,\nthis is a letter.\n2026\n", "file\tmoves\na1.vw\t12\nb2.vw\t7\n", "N\nE\nV\n",
          "A B 3\nB C 4\nA C 9\n", "c places\nv 1 0 0\nv 2 3 4\n", "Paris 12\nRome 7\n", "{\"cost\": 3}\n"}) {
        for (const char* world : {"grid", "map", "maze", "scenario"})
            BOOST_TEST(!is_claimed(world, text), world << ": " << text);
    }
    BOOST_TEST(!is_claimed("grid", "3\n1 2 3\n4 5 6\n7 8 0\n"));
}

BOOST_AUTO_TEST_CASE(options_settle_a_file_that_fits_several_worlds) {
    const std::string square = "0 2 9\n2 0 3\n9 3 0\n";
    BOOST_TEST(world_for(square, {{"from", "1,0"}, {"to", "2,1"}}) == "maze");
    BOOST_TEST(world_for(square, {{"from", "1"}, {"to", "2"}}) == "graph");
    const std::string message = refusal_of(square);
    BOOST_TEST(message.starts_with("input: the file fits several worlds; choose one with --world\n"));
    BOOST_TEST(
        (contains(message, "\n  graph: ") && contains(message, "\n  maze: input: the maze has no start")));

    const std::string grid = "2\n2\n@_\n#*\n";
    BOOST_TEST(world_for(grid) == "grid");
    BOOST_TEST(world_for(grid, {{"legend", "@=start *=goal"}}) == "maze");
    BOOST_TEST(contains(refusal_of(grid, corners), "'grid' has no option 'from'"));
}

BOOST_AUTO_TEST_CASE(a_fault_does_not_make_a_file_another_kind) {
    const std::string board = "1 2 3\n4 5 6\n7 0 8\n";
    BOOST_TEST(world_for(board) == "tiles");
    BOOST_TEST(world_for(board, corners) == "maze");  // no file of tiles takes a start
    const std::string message = refusal_of("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", corners);
    BOOST_TEST((contains(message, "a row is missing") && !contains(message, "maze")));
}

BOOST_AUTO_TEST_CASE(edges_with_arrows_are_told_how_to_be_a_graph) {
    for (const char* text : {"A -> B 3\nB -> C 2\n", "A->B\nB->C\n", "S -> A : 3\nA -> G : 2\n",
                             "S->A,3\nA->G,1\n", "A -- B 3\nB -- C 2\n", "1 => 2\n2 => 3\n", "A <-> B\n",
                             "Arad → Sibiu 140\n", "My roads\nA --> B\nB --> C\n"}) {
        const std::string message = refusal_of(text);
        BOOST_TEST((contains(message, ": an edge list has no arrows") && !contains(message, "maze")),
                   message);
    }
    BOOST_TEST(!is_claimed("graph", "Arad -> Sibiu -> Fagaras\n"));
    BOOST_TEST(refusal_of("# roads\nA -> B 3\n").starts_with("input:2:3: "));
    BOOST_TEST(world_for("S->.\n.->G\n", {{"legend", ">=2"}}) == "maze");
    BOOST_TEST(world_for("\"a->b\",c,3\n\"a->b\",d,4\n", {{"from", "c"}, {"to", "d"}}) == "graph");
}

BOOST_AUTO_TEST_CASE(an_image_is_refused_as_one) {
    for (const std::string& bytes :
         {"\x89PNG\r\n\x1A\n"s, "\xFF\xD8\xFF\xE0"s, "GIF89a"s, "BM6\0\0\0\0\0\0\0006"s, "II*\0\10"s,
          "RIFF1234WEBP"s, "<?xml version=\"1.0\"?>\n<svg/>"s}) {
        const std::string message = refusal_of(bytes);
        BOOST_TEST((message.starts_with("input: this is an image") && contains(message, "Python package")),
                   message);
    }
    BOOST_CHECK_THROW(host::decode_text("maze.PBM", "P1\n2 1\n0 1\n"), InputError);
    BOOST_TEST(world_for("P1\n2\n1\n@*\n") == "grid");
    BOOST_TEST(world_for("BM's world\n2\n1\n@*\n") == "grid");
}
