#include "check/agent_check.hpp"

#include "notation/fen.hpp"
#include "play/agent_choice.hpp"
#include "rules/moves.hpp"
#include "text/shell.hpp"

#include <fmt/format.h>

#include <random>

namespace foray::app {
namespace {

using namespace checking;

constexpr std::string_view legal_moves = "legal moves";
constexpr std::string_view same_move_twice = "same move twice";

/// Up to that many random plies from the start, ending where there is still a move to make.
chess::Position random_position(int plies, std::mt19937_64& random) {
    chess::Position position = chess::standard_start();
    for (; plies > 0; --plies) {
        const std::vector<chess::Move> moves = chess::legal_moves(position);
        const chess::Position next = position.after(moves[random() % moves.size()]);
        if (chess::Game(next).outcome() != chess::Outcome::none) break;
        position = next;
    }
    return position;
}

void check_agent(const host::Registry& registry, const host::Component& agent, int positions,
                 std::uint64_t seed, Journal& journal) {
    constexpr int longest_game = 200;
    const chess::AgentChoice choice(registry, registry.name_of(agent));
    const chess::MoveRequest request{.depth = 2, .nodes = 5000};
    std::mt19937_64 random(seed);
    for (int index = 0; index < positions; ++index) {
        const chess::Game game(random_position(index * longest_game / positions, random));
        const std::string command =
            fmt::format("foray-chess play --fen {0} --white {1} --black {1} --depth {2} --seed {3}{4}",
                        shell_word(chess::write_fen(game.position())), shell_word(choice.name()),
                        *request.depth, seed, plugin_flags({&agent}));
        journal.begin(command);
        const auto observe = [&](std::string_view property, const std::string& fault) {
            journal.observe({property, true, fault, command, {static_cast<std::uint64_t>(index)}});
        };
        try {
            const chess::Move move = choice.seat(seed).think(game, request).move;
            observe(legal_moves, "");
            const bool repeats = choice.seat(seed).think(game, request).move == move;
            observe(same_move_twice, repeats ? "" : "two players with one seed choose different moves");
            observe(runs_cleanly, "");
        } catch (const PluginError& error) {
            const bool is_illegal = std::string_view(error.what()).find("illegal move") != std::string::npos;
            observe(is_illegal ? legal_moves : runs_cleanly, error.what());
        }
    }
}

}  // namespace

bool check_if_agent(const host::Registry& registry, const CheckSettings& settings, Report& report) {
    if (report.component->kind != chess::Agent::kind) return false;
    report.properties = {legal_moves, same_move_twice};
    watch(report, "chess", settings.seconds, [&](Journal& journal) {
        check_agent(registry, *report.component, (settings.samples + 3) / 4, settings.seed, journal);
    });
    return true;
}

}  // namespace foray::app
