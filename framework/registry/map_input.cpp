#include "registry/map_input.hpp"

#include "registry/recognition.hpp"
#include "registry/world_request.hpp"

#include <map>

namespace foray::host {

MapInput open_map(const Registry& registry, const InputSpec& spec) {
    // A world is known by its component, which an Input lists first.
    std::map<const Component*, std::unique_ptr<detail::ChangingMap>> maps;
    Input input = open_recognised(registry, spec, [&](const Component& world) {
        const auto* source = world.object->as<detail::MapSource>();
        if (source == nullptr) {
            throw InputError(spec.text->name + ": this is a file for the world " +
                             in_quotes(registry.name_of(world)) + ", which is not one map of cells");
        }
        return ask_world(world, registry, spec,
                         [&](WorldRequest& request) { maps[&world] = source->read_map(request); });
    });
    std::unique_ptr<detail::ChangingMap>& map = maps[input.components.front()];
    if (!map) throw PluginError("the world returned no map for " + spec.text->name);
    return {std::move(map), std::move(input.notes)};
}

MapInput make_map(const Registry& registry, const InputSpec& spec, int width, int height,
                  std::span<const double> costs) {
    for (const Component* world : registry.of_kind(World::kind)) {
        const auto* maker = world->object->as<detail::MapMaker>();
        if (maker == nullptr) continue;
        MapInput made;
        made.notes = ask_world(*world, registry, spec, [&](WorldRequest& request) {
                         made.map = maker->make_map(request, width, height, costs);
                     }).notes;
        if (made.map) return made;
    }
    throw PluginError(
        "no world that makes maps is loaded; the folder foray/plugins must lie beside libforay");
}

}  // namespace foray::host
