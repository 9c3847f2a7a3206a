#include "lg/posing.hpp"

#include "lg/distance_table.hpp"
#include "problem_flags.hpp"
#include "registry/recognition.hpp"

#include <foray/general_terrain.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace foray::app {
namespace {

bool is_end(std::string_view option) {
    return option == "from" || option == "to";
}

}  // namespace

Flags only_flags(Flags flags, const std::vector<std::string_view>& names) {
    std::erase_if(flags,
                  [&](const Flag& flag) { return std::ranges::find(names, flag.name) == names.end(); });
    return flags;
}

Flags one_target_flags() {
    Flags flags = problem_flags();
    std::ranges::find(flags, "to", &Flag::name)->help = "the target";
    return flags;
}

std::shared_ptr<const Problem> pose(const host::Registry& registry, host::InputSpec spec) {
    const Options given(spec.options);
    const auto& declared = host::world_of(registry, spec).description.options;
    const bool takes_ends = std::ranges::any_of(declared, is_end, &Option::name);
    const bool replaces_ends =
        !takes_ends && std::erase_if(spec.options, [](const auto& entry) { return is_end(entry.first); }) > 0;
    auto problem = open_one_problem(registry, spec).problems->problem(0);
    if (!replaces_ends) return problem;

    const auto* terrain = general_terrain(*problem);
    if (terrain == nullptr) throw InputError("this world takes no --from or --to");
    std::vector<Square> goals;
    for (const std::string& name : given.list("to")) goals.push_back(lg::open_square(*terrain, name));
    if (goals.empty()) goals.assign(terrain->goals().begin(), terrain->goals().end());
    return terrain->posed(
        given.has("from") ? lg::open_square(*terrain, given.text("from")) : terrain->start_square(),
        std::move(goals));
}

const Terrain& terrain_of(const Problem& problem) {
    if (const auto* terrain = general_terrain(problem)) return *terrain;
    throw InputError(
        "this needs a board, grid, maze or map without a battery or a choice of goals; 'foray lg bundle' "
        "takes any problem");
}

Square only_target(const Terrain& terrain) {
    if (terrain.goals().size() == 1) return terrain.goals()[0];
    throw InputError(fmt::format("this needs one target, and the problem has {}; name it with one --to",
                                 terrain.goals().size()));
}

}  // namespace foray::app
