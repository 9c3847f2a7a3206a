#include "support/process.hpp"

#include <foray/text.hpp>

#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;

namespace {

std::string plugins_of(const std::string& release, const std::string& age) {
    return build_path("test-plugins/" + release + '-' + age);
}

/// Runs the blank-separated command with the release's plugins in both their builds, and looks for each part.
void check_prints(const std::string& release, std::string_view words, const std::vector<std::string>& parts,
                  std::string_view input = "") {
    for (const std::string age : {"then", "now"}) {
        const std::vector<std::string_view> pieces = split(words);
        std::vector<std::string> command(pieces.begin(), pieces.end());
        command.insert(command.end(), {"--plugin", plugins_of(release, age)});
        const Finished finished = run(command, input);
        BOOST_TEST_INFO_SCOPE(age << ": " << words << '\n' << finished.out << finished.err);
        BOOST_TEST(finished.exit_code == 0);
        for (const std::string& part : parts) BOOST_TEST(contains(finished.out + finished.err, part), part);
    }
}

std::string frozen(const std::string& name) {
    return source_path("tests/compatibility/1.0/" + name);
}

}  // namespace

BOOST_AUTO_TEST_CASE(pieces_of_1_0_move) {
    check_prints("1.0", "foray solve --format json --piece old-dragon --from a1 --to b8",
                 {R"("optimal":true,"cost":2,)"});
    check_prints("1.0", "foray solve --format json --piece old-leaper:3 --from a1 --to c7",
                 {R"("path":["a1","b4","c7"])"});
    check_prints(
        "1.0",
        "foray solve --format json --piece old-climber --from a1 --to b2 --blocked b1 -a bidirectional",
        {R"("cost":3,)", R"("plan":["climb","walk"])"});
}

BOOST_AUTO_TEST_CASE(searchers_and_heuristics_of_1_0_search) {
    const std::string grid = "4\n4\n___*\n_#_*\n__##\n_@_*\n";
    check_prints("1.0", "foray solve - --format json -a old-astar:h0",
                 {R"("optimal":true,"cost":15,)", R"("generated":120,"expanded":58,)"}, grid);
    check_prints("1.0", "foray solve - --format json -a a-star:old-farthest,visits=no",
                 {R"("optimal":true,"cost":15,)"}, grid);
    check_prints("1.0", "foray solve - --format json -a old-a-star:old-farthest,order=WESN,ties=low-h",
                 {R"("optimal":true,"cost":15,)"}, grid);
}

BOOST_AUTO_TEST_CASE(searchers_and_heuristics_of_1_0_are_right_on_later_terrain) {
    for (const std::string algorithm : {"old-a-star:old-farthest", "a-star:old-farthest", "old-a-star:mst"}) {
        const std::string solve = "foray solve - --format json -a " + algorithm;
        // The long way round is cheaper than the straight line would be on plain terrain.
        check_prints("1.0", solve + " --world maze --from 0,0 --to 2,0", {R"("optimal":true,"cost":0.06,)"},
                     "1,0.5,0.01\n0.01,0,0.01\n0.01,0.01,0.01\n");
        check_prints("1.0", solve + " --set goals=any", {R"("optimal":true,"cost":3,)"}, "9\n1\n*_@__*__*\n");
        check_prints("1.0", solve + " --set battery=auto", {R"("optimal":true,"cost":16,)"},
                     "5\n2\n*#***\n:**_@\n");
    }
    check_prints("1.0", "foray check old-farthest old-a-star old-climber --samples 40", {"passed"});
}

BOOST_AUTO_TEST_CASE(worlds_of_1_0_pose_problems) {
    // 1, 2, 3, 6, 12 costs 0.5 + 0.5 + 1 + 1.
    check_prints("1.0", "foray solve --format json --world old-doubling --set target=12",
                 {R"("cost":3,)", R"("plan":["add","add","double","double"])"});
    check_prints("1.0", "foray solve - --format json -a bidirectional", {R"("optimal":true,"cost":3,)"},
                 "double up to 12\n");
    check_prints("1.0", "foray check old-doubling --samples 10", {"passed"});
}

BOOST_AUTO_TEST_CASE(agents_of_1_0_play) {
    check_prints("1.0", "foray-chess uci --agent old-mater", {"bestmove d8h4"},
                 "position startpos moves f2f3 e7e5 g2g4\ngo depth 1\n");
}

BOOST_AUTO_TEST_CASE(programs_of_1_0_use_the_library) {
    for (const std::string age : {"then", "now"}) {
        const std::string out = run({build_path("tests/compatibility/program-1.0-" + age)}).out;
        BOOST_TEST((out.starts_with("a-star:h2 solved 1 6 7 a1 h8\n{") && contains(out, R"("moves":6,)")),
                   out);
    }
}

BOOST_AUTO_TEST_CASE(results_of_1_0_open_whole) {
    const Finished runs = run({"foray", "report", frozen("results.jsonl"), "--runs"});
    BOOST_TEST(runs.err == "");
    BOOST_TEST(split(runs.out, "\n").size() == 1 + split(read_file(frozen("results.jsonl")), "\n").size());
    for (const char* part : {"examples/tiny.vw,uniform-cost,1,solved,15,true,12,", ",120,58,",
                             "examples/island.scen#3,jps,0,solved,42.627", ",node-limit,", ",unsupported,"}) {
        BOOST_TEST(contains(runs.out, part), part);
    }
}

BOOST_AUTO_TEST_CASE(games_of_1_0_open_whole) {
    const Finished replay = run({"foray-chess", "replay", frozen("game.pgn"), "--format", "jsonl"});
    BOOST_TEST(replay.err == "");
    BOOST_TEST(replay.out ==
               R"({"game":1,"plies":11,"fen":"Qnbqk2r/p4ppp/4pn2/8/1b6/5N2/PPPP1PPP/RNBQKB1R b KQk - 2 6"})"
               "\n");
}

BOOST_AUTO_TEST_CASE(pieces_of_1_1_move) {
    check_prints("1.1", "foray solve --format json --piece old-tram --from a1 --to d1",
                 {R"("optimal":true,"cost":300,)"});
    check_prints("1.1", "foray solve --format json --piece old-lance --from a1 --to a8",
                 {R"("path":["a1","a8"])"});
}

BOOST_AUTO_TEST_CASE(searchers_and_heuristics_of_1_1_see_costs_and_chargers) {
    check_prints("1.1",
                 "foray solve - --format json --world maze --from 0,0 --to 2,0 -a old-tree-star:old-corner",
                 {R"("optimal":true,"cost":5,)", "from 0,0 to a cell of 2.000000 among 1.000000 to 9.000000"},
                 "1,9,2\n1,1,1\n");
    check_prints("1.1", "foray solve - --format json --set battery=auto -a old-tree-star:h1",
                 {R"("optimal":true,"cost":3,)", "a charger on 1,0"}, "3\n1\n@:*\n");
}

BOOST_AUTO_TEST_CASE(worlds_of_1_1_are_contracted_and_relaxed) {
    check_prints("1.1", "foray solve --format json --world old-ladder -a hierarchy",
                 {R"("optimal":true,"cost":10,)", "the ladder has ten rungs"});
    // With three times the rungs as its estimate, only the start has an f below the cost.
    check_prints("1.1", "foray solve --format json --world old-ladder --set loaded=true -a a-star:old-rungs",
                 {R"("optimal":true,"cost":31,)", R"("expanded_below_cost":1,)"});
}

BOOST_AUTO_TEST_CASE(plugins_of_1_1_keep_their_preprocessing_on_disk) {
    for (const std::string age : {"then", "now"}) {
        const TemporaryFolder cache;
        const auto solve = [&](const std::string& flag, const std::string& algorithm) {
            return run({"env", "FORAY_CACHE_LIMIT=1", "XDG_CACHE_HOME=" + cache.path(""),
                        build_path("bin/foray"), "solve", flag, "--format=json", "-a", algorithm, "--plugin",
                        plugins_of("1.1", age)},
                       "S9G\n111\n")
                .out;
        };
        for (const std::string source : {"built", "loaded"}) {
            const std::string field = R"("setup_source":")" + source;
            BOOST_TEST(contains(solve("-", "a-star:old-corner"), field), age << ' ' << source);
            BOOST_TEST(contains(solve("--world=old-ladder", "hierarchy"), field), age << ' ' << source);
        }
    }
}

BOOST_AUTO_TEST_CASE(programs_of_1_1_use_maps_and_linguistic_geometry) {
    for (const std::string age : {"then", "now"}) {
        BOOST_TEST(run({build_path("tests/compatibility/program-1.1-" + age),
                        source_path("tests/compatibility/1.0-added/examples/island.map")})
                       .out ==
                   "built\nroute 6 1\nrepaired 2,1\ndetour 6 7 4\nnearest 3 3 1 1\ntoward 3 0\nstopped\nfile "
                   "40x20 0 1\n"
                   "bundle 2 2 1 7 1\nlink 0 b:pawn@h2 h1 1 2 1 1\nlink 1 w:king@f1 h1 2 2 2 2\n");
    }
}
