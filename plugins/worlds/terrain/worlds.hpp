#pragma once

#include <foray/plugin.hpp>

namespace foray::terrain {

void add_board_world(Registrar& registrar);
void add_grid_world(Registrar& registrar);
void add_map_world(Registrar& registrar);
void add_maze_world(Registrar& registrar);
void add_scenario_world(Registrar& registrar);

}  // namespace foray::terrain
