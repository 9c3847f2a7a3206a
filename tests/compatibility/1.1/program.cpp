#include <foray/heuristic.hpp>
#include <foray/lg.hpp>
#include <foray/map.hpp>
#include <foray/preprocessing.hpp>
#include <foray/toolkit/step_piece.hpp>

#include <iostream>

using namespace foray;

namespace {

/// Estimates nothing, and says when its preprocessing is built and repaired.
class Watcher final : public HeuristicFactory {
public:
    Fit fit(const Task& /*task*/) const override { return {Promise::admissible}; }
    std::unique_ptr<Heuristic> make(Context& context) const override {
        preprocessed(context, "watch", [] {
            std::cout << "built\n";
            return Watch{};
        });
        return std::make_unique<Zero>();
    }

private:
    struct Watch {
        void repair(const Problem& /*problem*/, std::span<const Square> changed) {
            std::cout << "repaired " << changed[0].x << ',' << changed[0].y << '\n';
        }
    };
    struct Zero final : Heuristic {
        Cost estimate(State /*state*/) override { return 0; }
    };
};

void use_maps(const Solver& solver, const std::string& map_file) {
    const std::vector<double> costs{1, 1, 2,  //
                                    1, 0, 5,  //
                                    1, 1, 1};
    Map map(3, 3, costs, {.piece = "old-wazir", .settings = {{"cost-rule", "enter"}}, .solver = &solver});
    const Route route = map.route({2, 0}, {2, 2}, {.algorithm = "a-star:old-watcher"}).value();
    std::cout << "route " << route.cost << ' ' << route.optimal << '\n';
    map.set_cost({2, 1}, 0);
    const Route detour = map.route({2, 0}, {2, 2}, {.algorithm = "a-star:old-watcher"}).value();
    std::cout << "detour " << detour.cost << ' ' << detour.path.size() << ' '
              << map.waypoints(detour.path).size() << '\n';

    const std::vector<Square> ends{{2, 2}, {0, 1}};
    const Field field = map.field_to(ends);
    std::cout << "nearest " << map.route_to_nearest({2, 0}, ends)->cost << ' ' << field.cost({2, 0}) << ' '
              << field.next({2, 0})->x << ' ' << map.distances_from(ends)[0] << '\n'
              << "toward " << map.route_toward({0, 0}, {2, 1}).cost << ' ' << map.cost({2, 1}) << '\n';
    try {
        map.field_to(ends, [] { return true; });
        map.route({0, 0}, {2, 2}, {.algorithm = "depth-first,depth-limit=1"});
    } catch (const SearchStopped&) {
        std::cout << "stopped\n";
    }

    const Map file(map_file);
    std::cout << "file " << file.width() << 'x' << file.height() << ' ' << file.notes().size() << ' '
              << !file.default_algorithm().empty() << '\n';
}

void use_linguistic_geometry(const Solver& solver) {
    const auto board = solver.open("board", {{"piece", "king"}, {"from", "a1"}, {"to", "a3"}})->problem(0);
    const Trajectories bundle(solver, board);
    std::size_t listed = 0;
    bundle.for_each([&](const Trajectory& each) { return each == bundle.kth(std::to_string(++listed)); });
    std::cout << "bundle " << bundle.count() << ' ' << listed << ' ' << bundle.through().at("b2") << ' '
              << moves_from(*board, "a1")[0][7] << ' ' << moves_to(*board, "h8")[0][6] << '\n';

    Zones zones(solver, {{"element", "w:king@f1"}, {"element", "b:pawn@h2"}, {"main", "h2-h1"}});
    const std::vector<ZoneLink> links = zones.next().value();
    for (const ZoneLink& link : links) {
        std::cout << "link " << link.negation() << ' ' << link.element() << ' ' << link.end() << ' '
                  << link.moves() << ' ' << link.time() << ' ' << link.count() << ' '
                  << link.trajectories().count() << '\n';
    }
}

}  // namespace

int main(int /*count*/, char** arguments) {
    Solver solver;
    solver.add([](Registrar& registrar) {
        add_piece(registrar, {.name = "old-wazir", .summary = "One square straight"}, leaps(0, 1));
        registrar.add<Watcher>({.name = "old-watcher", .summary = "Zero"});
    });
    use_maps(solver, arguments[1]);
    use_linguistic_geometry(solver);
}
