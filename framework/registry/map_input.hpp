#pragma once

#include "registry/input.hpp"

#include <foray/detail/changing_map.hpp>

namespace foray::host {

struct MapInput {
    std::unique_ptr<detail::ChangingMap> map;
    std::vector<std::string> notes;
};

/// The spec's file as a map, by the world that it is for. Throws InputError.
MapInput open_map(const Registry& registry, const InputSpec& spec);

/// These cells as a map, by the first world that makes one.
MapInput make_map(const Registry& registry, const InputSpec& spec, int width, int height,
                  std::span<const double> costs);

}  // namespace foray::host
