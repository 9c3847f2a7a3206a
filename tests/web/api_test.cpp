#include "api/answer.hpp"
#include "loader/plugin_folders.hpp"
#include "recording/event_log.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"

#include <foray/searcher.hpp>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

using namespace foray;
using namespace foray::test;
using nlohmann::json;

namespace {

constexpr std::size_t event_fields = 6;
const std::string two_goals = "5\n3\n*_#__\n__#_*\n@____\n";

json ask(std::string_view topic, const json& body) {
    return json::parse(web::answer(shipped(), topic, body.dump()));
}

std::string refusal(std::string_view topic, std::string_view body,
                    const host::Registry& registry = shipped()) {
    try {
        web::answer(registry, topic, body);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

json grid_search(const std::string& grid, const std::string& algorithm) {
    return {{"world", "grid"}, {"text", grid}, {"algorithm", algorithm}};
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_events_of_every_searcher_add_up_to_its_record) {
    for (const std::string& grid : {two_goals, std::string("4\n3\n_#_*\n____\n@___\n")}) {
        for (const host::Component* searcher : shipped().of_kind(Searcher::kind)) {
            const std::string& name = searcher->description.name;
            BOOST_TEST_INFO_SCOPE(name);
            const host::Record untraced = solve(*from_text(grid), name).record;
            if (untraced.status == host::Status::unsupported) continue;
            const auto events =
                ask("search", grid_search(grid, name)).at("events").get<std::vector<double>>();
            double expanded = 0;
            double generated = 1;
            for (std::size_t event = 0; event < events.size() / event_fields; ++event) {
                const double* const fields = &events[event * event_fields];
                expanded += static_cast<int>(fields[0] == 1 || fields[0] == 2);
                generated += fields[5];
                BOOST_TEST(fields[2] < event);
            }
            BOOST_TEST(expanded == untraced.expanded);
            BOOST_TEST(generated == untraced.generated);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_cell_stays_open_while_any_of_its_nodes_is) {
    const auto problem = from_text(two_goals);
    const web::Picture picture(*problem);
    web::EventLog log(picture, {});
    const std::array<Word, 2> first{7, 1};
    const std::array<Word, 2> second{7, 2};
    log.opened(first, {}, 0, 0, 0);
    log.opened(second, first, step_cost, diagonal_cost, 0);
    log.expanded(first, 0, 0, 3, false);
    log.iteration(2 * step_cost);
    log.expanded(first, 0, 0, 1, false);
    BOOST_TEST(log.json() ==
               "[0,7,-1,0,0,0,0,7,0,10000,14142,0,2,7,-1,0,0,3,3,-1,-1,20000,0,0,1,7,-1,0,0,1]");

    for (std::size_t event = 0; event < web::EventLog::max_events; ++event) log.expanded({}, 0, 0, 0, false);
    BOOST_TEST(std::ranges::count(log.json(), ',') + 1 == event_fields * web::EventLog::max_events);
}

BOOST_AUTO_TEST_CASE(the_tables_of_a_one_way_piece_differ_by_direction) {
    const json flags = json::parse(R"([["piece", "pawn"], ["size", "1x4"], ["from", "a2"], ["to", "a3"]])");
    const json answer = ask("search", {{"world", "board"}, {"flags", flags}, {"algorithm", "lg"}});
    BOOST_TEST(answer.at("tables").dump() ==
               R"({"from_start":[[2],[1],[0],[null]],"to_goal":[[null],[0],[1],[2]]})");
    BOOST_TEST(answer.at("bundle").dump() == "[2,1]");
}

BOOST_AUTO_TEST_CASE(no_request_names_a_file_or_a_library) {
    const std::string map = source_path("examples/island.map");
    BOOST_TEST(contains(refusal("open", "version 1\n0\t" + map + "\t40\t20\t2\t3\t4\t3\t2\n"), "neither"));
    BOOST_TEST(
        contains(refusal("search", R"({"world": "scenario", "algorithm": "lg"})"), "the world is one of"));
    BOOST_TEST(
        contains(refusal("search", R"({"world": "map", "algorithm": "lg", "flags": [["plugin", "x.so"]]})"),
                 "the flag is one of"));

    const std::string library = build_path("test-plugins/student.so");
    BOOST_TEST(!refusal("search", grid_search(two_goals, library).dump()).empty());
    const host::Registry with_student = host::load_standard_plugins({library}, [](const std::string&) {});
    BOOST_TEST(contains(refusal("search", grid_search(two_goals, "homework,log-file=x").dump(), with_student),
                        "only on the command line"));
    BOOST_TEST(!contains(web::answer(with_student, "plugins", ""), "log-file"));
}

BOOST_AUTO_TEST_CASE(malformed_requests_are_refused_in_words) {
    const std::vector<std::array<std::string, 3>> cases{
        {"nothing", "{}", "no request called"},
        {"search", "[1", "not a JSON object"},
        {"search", std::string(100'000, '['), "nested too deeply"},
        {"search", R"({"world": 1})", "'world' must be text"},
        {"search", R"({"world": "map", "algorithm": "lg", "flags": [["to"]]})", "'flags' must be"},
        {"search", grid_search("2049\n1\n@" + std::string(2048, '_'), "lg").dump(), "at most 2048x2048"},
        {"open", "", "neither"},
        {"open", "type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "input:6:"},
        {"chess", R"({"action": "think", "seconds": 60})", "'seconds' must be"},
        {"chess", R"({"action": "think", "white": "alpha-beta,hash=4096"})", "alpha-beta"},
        {"chess", R"({"action": "start", "chess960": 960})", "959"},
        {"chess", R"({"action": "think", "white": "random", "pgn": "1. f3 e5 2. g4 Qh4# *"})",
         "the game is over"},
    };
    for (const auto& [topic, body, words] : cases) {
        const std::string message = refusal(topic, body);
        BOOST_TEST(contains(message, words), message << " lacks " << words);
    }
}

BOOST_AUTO_TEST_CASE(chess960_castling_is_a_drop_on_the_rook) {
    const json game = ask("chess", {{"action", "start"}, {"fen", "4k3/8/8/8/8/8/8/R4K1R w HA - 0 1"}});
    std::map<std::string, std::string> targets;
    for (const json& move : game.at("legal")) targets[move.at("san")] = move.at("targets").dump();
    BOOST_TEST(targets["O-O"] == R"(["h1"])");
    BOOST_TEST(targets["Kg1"] == R"(["g1"])");
    BOOST_TEST(targets["O-O-O"] == R"(["c1","a1"])");

    const json castled = ask("chess", {{"action", "move"}, {"move", "O-O"}, {"pgn", game.at("pgn")}});
    BOOST_TEST(castled.at("plies").back().at("fen") == "4k3/8/8/8/8/8/8/R4RK1 b - - 1 1");
}

BOOST_AUTO_TEST_CASE(a_game_is_cut_before_the_action_and_loses_its_result) {
    const std::string pgn = "[Termination \"time forfeit\"] 1. e4 e5 2. Nf3 1-0";
    BOOST_TEST(ask("chess", {{"action", "show"}, {"pgn", pgn}}).at("can_resume") == true);
    BOOST_TEST(ask("chess", {{"action", "show"}, {"pgn", "1. f3 e5 2. g4 Qh4#"}}).at("can_resume") == false);
    const std::string branch =
        ask("chess", {{"action", "move"}, {"move", "c5"}, {"ply", 1}, {"pgn", pgn}}).at("pgn");
    BOOST_TEST(contains(branch, "\n1. e4 c5 *"));
    BOOST_TEST(!contains(branch, "forfeit"));
    BOOST_TEST(contains(refusal("chess", json{{"action", "show"}, {"ply", 4}, {"pgn", pgn}}.dump()),
                        "past the end"));
}

BOOST_AUTO_TEST_CASE(every_chess960_fen_of_the_page_reads_back_with_its_castling) {
    for (int number = 0; number < 960; ++number) {
        const json start = ask("chess", {{"action", "start"}, {"chess960", number}});
        const json ply =
            ask("chess", {{"action", "move"}, {"move", "e4"}, {"pgn", start.at("pgn")}}).at("plies")[1];
        const json loaded =
            ask("chess", {{"action", "start"}, {"fen", ply.value("shredder_fen", ply.at("fen"))}});
        BOOST_TEST(loaded.at("plies")[0].at("fen") == ply.at("fen"));
    }
}

BOOST_AUTO_TEST_CASE(zones_are_bounded_and_tell_which_attacks_pass_other_pieces) {
    const auto mains = [](const char* fen, const char* horizon) {
        return ask("zones",
                   {{"flags", json::array({json::array({"fen", fen}), json::array({"horizon", horizon})})}});
    };
    BOOST_TEST(mains("k7/8/p7/8/8/8/8/R7", "1").at("mains").dump() ==
               R"([{"element":"w:rook@a1","is_obstructed":false,"path":["a1","a6"]},)"
               R"({"element":"w:rook@a1","is_obstructed":true,"path":["a1","a8"]}])");
    const json crowded = mains("kkkkkkkk/8/8/8/8/8/8/KKKKKKKK", "7");
    BOOST_TEST(crowded.at("mains").size() == 5000);
    BOOST_TEST(crowded.at("complete") == false);
    BOOST_TEST(contains(refusal("zones", R"({"flags": [["size", "9999"]]})"), "the flag is one of"));
}
