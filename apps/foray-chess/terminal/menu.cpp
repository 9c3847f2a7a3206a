#include "terminal/menu.hpp"
#include "common/output.hpp"

#include "saved_games.hpp"
#include "terminal/prompt.hpp"

#include <foray/chess/agent.hpp>

#include <fmt/format.h>

namespace foray::chess {
namespace {

using Values = app::Arguments::Values;

struct Item {
    std::string title;
    Values flags;
    std::vector<std::string> open_seats = {};  ///< The flags for which an agent is still to be chosen.
};

std::optional<Item> pick(host::TextStream& input, std::string_view question, const std::vector<Item>& items) {
    app::print("\n{}\n", question);
    for (std::size_t index = 0; index < items.size(); ++index)
        app::print("  {}  {}\n", index + 1, items[index].title);
    app::print("  q  Quit\n");
    while (const std::optional<std::string> answer = ask(input, "Choice [1]> ")) {
        if (const std::string word = lowered(*answer); word == "q" || word == "quit" || word == "exit") break;
        const std::size_t number = answer->empty() ? 1 : parse_number<std::size_t>(*answer).value_or(0);
        if (number >= 1 && number <= items.size()) return items[number - 1];
        app::print("Type a number from 1 to {}, or q.\n", items.size());
    }
    return std::nullopt;
}

std::vector<Item> agents_for(const std::string& seat, const host::Registry& registry) {
    std::vector<Item> items{
        {"alpha-beta", {{seat, {"alpha-beta"}}}},
        {"alpha-beta, gentle: two plies deep", {{seat, {"alpha-beta,depth=2"}}}},
        {"alpha-beta, strong: two seconds a move", {{seat, {"alpha-beta,hash=64,time=2"}}}}};
    for (const host::Component* agent : registry.of_kind(Agent::kind)) {
        const std::string name = registry.name_of(*agent);
        if (name != "alpha-beta") items.push_back({name, {{seat, {name}}}});
    }
    return items;
}

}  // namespace

std::optional<Values> ask_for_game(const host::Registry& registry, host::TextStream& input) {
    std::optional<Item> game =
        pick(input, "Foray chess",
             {{"Play White against the computer", {{"white", {"human"}}}, {"black"}},
              {"Play Black against the computer", {{"black", {"human"}}}, {"white"}},
              {"Two people at this keyboard", {{"white", {"human"}}, {"black", {"human"}}}},
              {"Watch two agents play", {}, {"white", "black"}},
              {"Play Chess960 against the computer", {{"white", {"human"}}, {"chess960", {}}}, {"black"}},
              {"Resume a saved game", {{"resume", {}}}}});
    if (!game) return std::nullopt;
    for (const std::string& seat : game->open_seats) {
        std::optional<Item> agent =
            pick(input, fmt::format("Who plays {}?", seat == "white" ? "White" : "Black"),
                 agents_for(seat, registry));
        if (!agent) return std::nullopt;
        game->flags.merge(agent->flags);
    }
    if (game->flags.contains("resume")) {
        const std::string latest = latest_save_file("game");
        const auto path = ask(input, latest.empty() ? "PGN file> " : fmt::format("PGN file [{}]> ", latest));
        if (!path || (path->empty() && latest.empty())) return std::nullopt;
        game->flags["resume"] = {path->empty() ? latest : typed_path(*path)};
    }
    return game->flags;
}

}  // namespace foray::chess
