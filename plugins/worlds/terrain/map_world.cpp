#include "map_reader.hpp"
#include "map_source.hpp"
#include "reading.hpp"
#include "rules.hpp"
#include "samples.hpp"
#include "worlds.hpp"

namespace foray::terrain {
namespace {

class MapWorld final : public TerrainFileWorld, public detail::MapMaker {
public:
    const void* capability(std::string_view wanted) const override {
        return offer<Samples, detail::MapSource, detail::MapMaker>(this, wanted);
    }

    Sample sample(Dice& dice) const override { return map_sample(dice); }

    Recognition recognise(const Text& text) const override {
        Lines lines(text);
        return seek_map_header(lines);
    }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        return route_between_ends(request, terrain::read_map(request, required_text(request)));
    }

    std::unique_ptr<detail::ChangingMap> make_map(WorldRequest& request, int width, int height,
                                                  std::span<const double> costs) const override {
        if (request.options().has("legend"))
            throw InputError("a map from memory has no symbols for a legend");
        MarkedLayout marked{{width, height}};
        marked.layout.cells.reserve(costs.size());
        for (const double cost : costs)
            detail::is_wall(cost) ? marked.add(cell::wall) : marked.add(cell::land, cost);
        return make_changing_map(request, std::move(marked.layout));
    }

private:
    Layout read_layout(WorldRequest& request) const override {
        return terrain::read_map(request, required_text(request)).layout;
    }
};

}  // namespace

void add_map_world(Registrar& registrar) {
    std::vector<Option> options = terrain_options("octile-mover", true);
    options.insert(options.end(), {legend_option(), cost_rule_option()});
    registrar.add<MapWorld>(
        {.name = "map", .summary = "A Moving AI .map file, with a start and targets", .options = options});
}

}  // namespace foray::terrain
