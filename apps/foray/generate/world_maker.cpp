#include "generate/world_maker.hpp"

#include "generate/costs.hpp"
#include "generate/sketch.hpp"

#include <foray/toolkit/board_size.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace foray::app {
namespace {

constexpr int default_goals = 10;
constexpr double default_grid_walls = 0.25;
constexpr double default_terrain_walls = 0.1;
constexpr int default_greatest_cost = 9;
constexpr int default_grid_side = 32;
constexpr int default_maze_side = 19;
constexpr int largest_default_side = 512;
constexpr int spare_doors_per_loop = 5;

/// The squares of a maze that joins all its rooms and has a few loops.
int maze_squares(int width, int height) {
    const int across = (width + 1) / 2;
    const int down = (height + 1) / 2;
    return 2 * across * down - 1 + (across - 1) * (down - 1) / spare_doors_per_loop;
}

int open_squares(const WorldRecipe& recipe) {
    const int squares = recipe.width * recipe.height;
    if (recipe.kind != WorldKind::grid && !recipe.walls) return maze_squares(recipe.width, recipe.height);
    return squares - static_cast<int>(std::lround(recipe.walls.value_or(default_grid_walls) * squares));
}

/// Makes a maze as large as so many squares can join up with a loop or more to spare.
void size_to_fill(WorldRecipe& recipe, int squares) {
    recipe.width = recipe.height = 1;
    while (true) {
        const int width = recipe.height + 2;
        const int height = recipe.width;
        const int rooms = (width + 1) / 2 * ((height + 1) / 2);
        if (2 * rooms + rooms / 20 > squares && recipe.width * recipe.height >= squares) return;
        recipe.width = width;
        recipe.height = height;
    }
}

void choose_size(WorldRecipe& recipe) {
    if (recipe.kind == WorldKind::dots && recipe.goals) return size_to_fill(recipe, *recipe.goals + 1);
    recipe.width = recipe.height = recipe.kind == WorldKind::grid ? default_grid_side : default_maze_side;
    while (open_squares(recipe) <= recipe.goals.value_or(0) && recipe.width < largest_default_side) {
        recipe.width = recipe.height += 2;
    }
}

}  // namespace

std::string make_world(WorldRecipe recipe) {
    if (recipe.kind == WorldKind::terrain) {
        recipe.kind = WorldKind::grid;
        recipe.walls = recipe.walls.value_or(default_terrain_walls);
        recipe.goals = recipe.goals.value_or(1);
        recipe.greatest_cost = recipe.greatest_cost.value_or(default_greatest_cost);
    }
    const bool is_full = recipe.kind == WorldKind::dots;
    if (is_full && recipe.goals && recipe.walls) {
        throw InputError("dots has a goal on every open square, so give --goals or --walls, not both");
    }
    if (recipe.width == 0) choose_size(recipe);

    const int open = is_full && recipe.goals ? std::min(*recipe.goals + 1, recipe.width * recipe.height)
                                             : open_squares(recipe);
    const int goals =
        recipe.goals.value_or(is_full ? std::max(open - 1, 0) : std::clamp(open - 1, 0, default_goals));
    if (goals >= open) {
        throw InputError(
            fmt::format("the start and the goals need {} open squares, but this {}x{} world has {}; raise "
                        "--size, or lower --walls or --goals",
                        goals + 1, recipe.width, recipe.height, open));
    }
    if (goals > max_goals) {
        throw InputError(fmt::format("this maze would have {} goals, and the limit is {}; lower --size",
                                     goals, max_goals));
    }
    if (recipe.greatest_cost && (goals == 0 || recipe.width == 1))
        throw InputError("terrain with costs needs at least one goal and two columns");

    Sketch sketch(recipe.width, recipe.height, recipe.seed);
    if (recipe.kind == WorldKind::grid) {
        sketch.scatter(open, goals + 1);
    } else {
        sketch.dig_maze(open);
    }
    const std::string world = sketch.populate(goals);
    return recipe.greatest_cost ? with_costs(world, *recipe.greatest_cost, recipe.seed) : world;
}

}  // namespace foray::app
