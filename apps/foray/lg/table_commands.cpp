#include "common/lg_json.hpp"
#include "common/output.hpp"
#include "lg/commands.hpp"
#include "lg/posing.hpp"
#include "lg/text_board.hpp"
#include "problem_flags.hpp"
#include "text/words.hpp"

#include <foray/toolkit/board_size.hpp>

#include <fmt/format.h>

namespace foray::app {
namespace {

using lg::Direction;
using lg::DistanceTable;

bool wants_json(const Arguments& arguments) {
    return arguments.text("format") == "json";
}

Cell distance_cell(const DistanceTable& table, Cost distance) {
    if (distance == infinite_cost) return {};
    return {distance % table.unit() == 0 ? std::to_string(distance / table.unit())
                                         : fmt::format("{:.2f}", *shown(table, distance))};
}

/// From here to the command's end, the supervisor holds it to its limits.
std::shared_ptr<const Problem> pose_for_tables(const host::Registry& registry, const host::InputSpec& spec) {
    std::shared_ptr<const Problem> problem = pose(registry, spec);
    host::announce(host::working_on("making the table"));
    return problem;
}

/// MAP: from `--from`, or to `--to` if that alone is given.
class SquareMap {
public:
    SquareMap(const host::Registry& registry, const host::InputSpec& spec,
              std::optional<std::uint32_t> horizon = {})
        : is_inward_(Options(spec.options).has("to") && !Options(spec.options).has("from")),
          problem_(pose_for_tables(registry, with_both_ends(spec))),
          origin_(is_inward_ ? only_target(terrain()) : terrain().start_square()),
          table_(terrain(), origin_, is_inward_ ? Direction::inward : Direction::outward, lg::Measure::moves,
                 horizon) {}

    const Terrain& terrain() const { return terrain_of(*problem_); }
    const DistanceTable& table() const { return table_; }

    /// `from a1` or `to h8`, in words and as the first member of an object.
    std::string heading() const {
        return fmt::format("{} {}", preposition(), terrain().square_name(origin_));
    }
    host::JsonObject json() const {
        return host::JsonObject().add(preposition(), terrain().square_name(origin_));
    }

    void print_json() const { print("{}\n", to_json(json().add("distances", table_rows(table_)))); }
    void print_text(Labels labels) const {
        print_cells(
            *geometry_of(*problem_), whole_board(terrain().board()),
            [&](Square square) { return distance_cell(table_, table_[square]); }, labels);
    }

private:
    const char* preposition() const { return is_inward_ ? "to" : "from"; }

    /// Boards and maps insist on a start and a target, and a table needs only one of them.
    static host::InputSpec with_both_ends(host::InputSpec spec) {
        const Options given(spec.options);
        const bool has_start = given.has("from");
        if (has_start != given.has("to")) {
            spec.options.emplace_back(has_start ? "to" : "from", given.text(has_start ? "from" : "to"));
        } else if (!has_start && spec.world == "board") {
            throw InputError(
                "give a square: --from a1 for the distances from it, or --to a1 for those to it");
        }
        return spec;
    }

    bool is_inward_;
    std::shared_ptr<const Problem> problem_;
    Square origin_;
    DistanceTable table_;
};

Exit show_map(const Arguments& arguments) {
    const SquareMap map(arguments.registry(), requested_input(arguments));
    if (wants_json(arguments)) {
        map.print_json();
    } else {
        print("MAP: the fewest moves {}\n", map.heading());
        map.print_text(Labels::shown);
    }
    return Exit::done;
}

Exit show_reachability(const Arguments& arguments) {
    host::InputSpec spec = requested_input(arguments);
    const auto [width, height] = parse_board_size(arguments.text("size"));
    if (width % 2 == 0 || height % 2 == 0)
        throw InputError("a table needs a centre, so its sides must be odd, as in --size 15");
    spec.options.emplace_back("from", fmt::format("{},{}", width / 2, height / 2));
    const SquareMap map(arguments.registry(), spec);
    wants_json(arguments) ? map.print_json() : map.print_text(Labels::hidden);
    return Exit::done;
}

void print_set(const std::string& name, const std::vector<std::string>& squares) {
    print("{}", squares.empty() ? name + ": none\n" : wrapped(name + ": ", squares));
}

Exit show_st(const Arguments& arguments) {
    const auto only_k = arguments.has("k") ? std::optional(arguments.integer("k", 0, 1e9)) : std::nullopt;
    const SquareMap map(arguments.registry(), requested_input(arguments), only_k);
    const auto is_at_k = [&](Square square) { return map.table()[square] == *only_k * step_cost; };
    std::vector<std::vector<std::string>> layers;
    for (const auto& layer :
         only_k ? std::vector(1, map.table().squares_where(is_at_k)) : map.table().layers())
        layers.push_back(square_names(map.terrain(), layer));
    if (wants_json(arguments)) {
        print("{}\n", to_json(only_k ? map.json().add("k", *only_k).add("squares", layers[0])
                                     : map.json().add("layers", layers)));
        return Exit::done;
    }
    print("ST_k: the squares at k moves {}\n", map.heading());
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        print_set(fmt::format("ST_{}", only_k.value_or(0) + layer), layers[layer]);
    return Exit::done;
}

Exit show_sum(const Arguments& arguments) {
    const auto problem = pose_for_tables(arguments.registry(), requested_input(arguments));
    const Terrain& terrain = terrain_of(*problem);
    const Square start = terrain.start_square();
    const Square target = only_target(terrain);
    const DistanceTable outward(terrain, start, Direction::outward, lg::Measure::cost);
    const DistanceTable inward(terrain, target, Direction::inward, lg::Measure::cost);
    const Cost length = inward[start];
    const std::vector<Square> members = lg::docks(outward, inward, length);
    const auto geometry = geometry_of(*problem);
    const std::string from = terrain.square_name(start);
    const std::string to = terrain.square_name(target);
    if (wants_json(arguments)) {
        host::JsonObject json;
        json.add("from", from).add("to", to).add("length", shown(outward, length));
        print("{}\n", to_json(json.add("squares", square_names(terrain, members))
                                  .add("sums", table_rows(outward, &inward))));
    } else if (members.empty()) {
        print("SUM is empty: {} cannot be reached from {}\n", to, from);
    } else {
        print("The distance from {} plus the distance to {}; * marks the least, {}\n", from, to,
              cost_text(*shown(outward, length)));
        if (const auto window = readable_window(*geometry, members)) {
            print_cells(*geometry, *window, [&](Square square) {
                const Cost sum = lg::length_through(outward, inward, square);
                const Cell cell = distance_cell(outward, sum);
                return sum == length ? Cell{'*' + cell.text, 0.5} : cell;
            });
        }
        print_set("SUM", square_names(terrain, members));
    }
    return members.empty() ? Exit::no_solution : Exit::done;
}

Flags format_and_limits() {
    return Flags{format_flag({"text", "json"})} + only_flags(limit_flags(""), {"time-limit", "memory-limit"});
}

constexpr const char* one_square_details =
    "With --to and no --from, the distances are those to that square. FILE is a grid or a map.";

}  // namespace

Command map_command() {
    return {.name = "map",
            .summary = "The fewest moves from a square to each other one",
            .operands = "[FILE]",
            .max_operands = 1,
            .flags = one_target_flags() + format_and_limits(),
            .details = one_square_details,
            .examples = {"foray lg map --piece knight --from a1", "foray lg map --piece pawn --to c7",
                         "foray lg map examples/rooms.vw"},
            .run = show_map};
}

Command st_command() {
    return {.name = "st",
            .summary = "The squares at exactly k moves from a square",
            .operands = "[FILE]",
            .max_operands = 1,
            .flags = one_target_flags() + Flags{{"k", "MOVES", "show this set alone (default: all)", 'k'}} +
                     format_and_limits(),
            .details = one_square_details,
            .examples = {"foray lg st --piece knight --from a1 -k 2"},
            .run = show_st};
}

Command sum_command() {
    return {.name = "sum",
            .summary = "The squares that lie on a shortest trajectory between two squares",
            .operands = "[FILE]",
            .max_operands = 1,
            .flags = one_target_flags() + format_and_limits(),
            .examples = {"foray lg sum --piece king --from a5 --to h5"},
            .run = show_sum};
}

Command table_command() {
    const Flags flags =
        only_flags(problem_flags(), {"piece", "blocked", "pass-through"}) +
        Flags{{.name = "size", .value = "N|WxH", .help = "the table's size", .fallback = "15"}};
    return {.name = "table",
            .summary = "A piece's reachability table: the fewest moves from the centre of 15x15 squares",
            .flags = flags + format_and_limits(),
            .examples = {"foray lg table --piece weird"},
            .run = show_reachability};
}

}  // namespace foray::app
