// Opens files as the command line does, except that the lab can supply a start and a goal.
#include "api/answer.hpp"
#include "api/map_rows.hpp"
#include "recording/picture.hpp"
#include "registry/recognition.hpp"
#include "registry/world_request.hpp"
#include "text/text_stream.hpp"

#include <foray/detail/changing_map.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace foray::web {
namespace {

struct Opened {
    host::Input input;  ///< Without problems if its world is no terrain and wants ends.
    bool has_start = true;
    bool has_goals = true;
};

/// Makes the file that refers to the others the spec's text: a scenario or a graph, or else the first.
host::InputSpec spec_of(const host::Registry& registry, const OpenTerrain& request) {
    host::InputSpec spec{.world = request.world, .options = request.flags, .may_read_other_files = false};
    std::vector<Text>& texts = spec.other_texts;
    for (const auto& [name, bytes] : request.files) texts.push_back(host::decode_text(name, bytes));
    auto first = texts.begin();
    for (const char* name : {"graph", "scenario"}) {
        const auto& world = registry.find(World::kind, name).as<World>();
        const auto sure = std::ranges::find_if(
            texts, [&](const Text& text) { return world.recognise(text) == Recognition::yes; });
        if (sure != texts.end()) first = sure;
    }
    spec.text = std::move(*first);
    texts.erase(first);
    return spec;
}

/// Nothing if the world asks for a start or a goal, as it does by the flags that give them.
std::optional<host::Input> open_unless_endless(const host::Registry& registry, const host::InputSpec& spec) {
    try {
        return host::open_input(registry, spec);
    } catch (const InputError& error) {
        const std::string_view message = error.what();
        for (const char* plea : {"--from X,Y", "--to X,Y", "--from NODE"}) {
            if (message.find(plea) != std::string_view::npos) return std::nullopt;
        }
        throw;
    }
}

std::string first_open_square(const host::Registry& registry, const host::Component& world,
                              const host::InputSpec& spec) {
    std::unique_ptr<detail::ChangingMap> map;
    host::ask_world(world, registry, spec, [&](WorldRequest& request) {
        map = world.object->as<detail::MapSource>()->read_map(request);
    });
    const Board& board = map->seen_from({0, 0});
    for (std::uint32_t cell = 0; cell < board.square_count(); ++cell) {
        const Square square = board.square(cell);
        if (map->cost_of(square) > 0) return fmt::format("{},{}", square.x, square.y);
    }
    throw InputError(spec.text->name + ": every cell is a wall");
}

/// Lets an open square stand in for the goal, the start or both, if the file lacks them.
Opened open_with_stand_ins(const host::Registry& registry, const host::Component& world,
                           host::InputSpec spec) {
    spec.world = registry.name_of(world);
    if (auto input = open_unless_endless(registry, spec)) return {std::move(*input)};
    if (world.object->as<detail::MapSource>() == nullptr) return {{nullptr, {}, {&world}, {}}};

    const Options given(spec.options);
    const std::string square =
        given.has("from") ? given.text("from") : first_open_square(registry, world, spec);
    spec.options.emplace_back("to", square);
    if (auto input = open_unless_endless(registry, spec)) return {std::move(*input), true, false};
    spec.options.back().first = "from";
    if (auto input = open_unless_endless(registry, spec)) return {std::move(*input), false, true};
    spec.options.emplace_back("to", square);
    return {host::open_input(registry, spec), false, false};
}

Opened open_leniently(const host::Registry& registry, const host::InputSpec& spec) {
    if (!spec.world.empty()) return open_with_stand_ins(registry, host::world_of(registry, spec), spec);
    try {
        // Stand-ins could let a second world claim what the command line gives to one.
        return {host::open_input(registry, spec)};
    } catch (const InputError&) {
        std::map<const host::Component*, Opened> attempts;
        host::Input input = host::open_recognised(registry, spec, [&](const host::Component& world) {
            return (attempts[&world] = open_with_stand_ins(registry, world, spec)).input;
        });
        const Opened& chosen = attempts.at(input.components.front());
        return {std::move(input), chosen.has_start, chosen.has_goals};
    }
}

/// The letters of a Moving AI map, if they are just these cells: a legend or scaling may have changed them.
std::optional<std::string> letters_of(const Text& text, const Geometry& terrain) {
    const Board& board = terrain.board();
    const std::string letters = joined(map_rows(text), "");
    if (letters.size() != board.square_count()) return std::nullopt;
    for (std::uint32_t cell = 0; cell < letters.size(); ++cell) {
        const std::string_view fitting = board.is_open(board.square(cell)) ? ".GSEW" : "@OT";
        if (fitting.find(letters[cell]) == std::string_view::npos) return std::nullopt;
    }
    return letters;
}

/// A grid shows its chargers only to a robot with a battery.
std::shared_ptr<const Problem> grid_with_chargers(const host::Registry& registry, host::InputSpec spec) {
    spec.world = "grid";
    spec.options.emplace_back("battery", "auto");
    return host::open_input(registry, spec).problems->problem(0);
}

}  // namespace

std::string answer(const host::Registry& registry, const OpenTerrain& request) {
    const host::InputSpec spec = spec_of(registry, request);
    host::JsonObject json;
    json.add("name", spec.text->name);
    const host::Component& graph = registry.find(World::kind, "graph");
    if (&host::world_of(registry, spec) == &graph &&
        (spec.world == "graph" || graph.as<World>().recognise(*spec.text) == Recognition::yes))
        return host::to_json(json.add("world", "graph"));

    auto [input, has_start, has_goals] = open_leniently(registry, spec);
    const std::string world = registry.name_of(*input.components.front());
    json.add("world", world);
    if (world != "grid" && world != "map" && world != "maze" && world != "scenario")
        return host::to_json(json);

    const ProblemSet& problems = *input.problems;
    if (request.row < 1 || request.row > problems.size())
        throw InputError(fmt::format("{} has rows from 1 to {}", spec.text->name, problems.size()));
    const std::shared_ptr<const Problem> problem =
        world == "grid" ? grid_with_chargers(registry, spec) : problems.problem(request.row - 1);
    const Picture picture(*problem);
    json.add("terrain", picture.json()).add("has_start", has_start).add("has_goals", has_goals);
    if (problems.is_list()) json.add("rows", problems.size());
    if (const auto cost = problems.stated_cost(request.row - 1)) json.add("stated_cost", *cost);

    const Text* map = world == "map" ? &*spec.text : nullptr;
    for (const Text& other : spec.other_texts) {
        if (std::ranges::count(input.other_files, other.name) == 0)
            input.notes.push_back(other.name + " is not used");
        else if (input.other_files.size() == 1)
            map = &other;
    }
    if (map != nullptr && !Options(spec.options).has("legend"))
        json.add("letters", letters_of(*map, *picture.terrain()));
    return host::to_json(json.add("notes", input.notes));
}

}  // namespace foray::web
