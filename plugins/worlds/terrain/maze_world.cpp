#include "map_source.hpp"
#include "maze/likeness.hpp"
#include "maze/reader.hpp"
#include "reading.hpp"
#include "rules.hpp"
#include "samples.hpp"
#include "worlds.hpp"

namespace foray::terrain {
namespace {

class MazeWorld final : public TerrainFileWorld {
public:
    Sample sample(Dice& dice) const override { return maze_sample(dice); }

    /// A maze has no header to be sure by, so any world that is sure of the file comes first.
    Recognition recognise(const Text& text) const override {
        return looks_like_maze(text) ? Recognition::perhaps : Recognition::no;
    }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        const Text& text = required_text(request);
        Maze maze = read_maze(request, text);
        const Options& options = request.options();
        const auto missing = [&](const std::string& what, const std::string& marks, const std::string& flag) {
            const Layout& layout = maze.marked.layout;
            return InputError(text.name + ": the maze has no " + what + "; mark it with " + marks +
                              ", name its symbol in the legend, or give " + flag +
                              " X,Y from 0,0 at the top left to " +
                              layout.name({layout.width - 1, layout.height - 1}));
        };
        if (maze.marked.starts.empty() && !options.has("from")) throw missing("start", "S, A or P", "--from");
        if (maze.marked.goals.empty() && !options.has("to"))
            throw missing("goal", maze.is_pacman ? "'.' (among % walls G is a ghost)" : "G, B or E", "--to");
        return route_between_ends(request, std::move(maze.marked));
    }

private:
    Layout read_layout(WorldRequest& request) const override {
        return read_maze(request, required_text(request)).marked.layout;
    }
};

}  // namespace

void add_maze_world(Registrar& registrar) {
    std::vector<Option> options = terrain_options("robot", true);
    options.push_back(legend_option());
    options.push_back({.name = "skip",
                       .type = OptionType::integer,
                       .summary = "so many lines at the top are not part of the maze",
                       .minimum = 0});
    options.push_back(cost_rule_option());
    registrar.add<MazeWorld>({.name = "maze",
                              .summary = "A picture of a maze, a Pacman layout, or a matrix of costs",
                              .options = options});
}

}  // namespace foray::terrain
