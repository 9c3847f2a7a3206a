#include "lg/zone_text.hpp"

#include "common/output.hpp"
#include "common/table.hpp"
#include "lg/text_board.hpp"

#include <fmt/format.h>

#include <array>

namespace foray::app {
namespace {

std::string_view loss_text(lg::Loss loss) {
    constexpr std::array<std::string_view, 5> texts{"", "arrived", "went elsewhere", "taken", "out of time"};
    return texts.at(static_cast<std::size_t>(loss));
}

class ZonePrinter {
public:
    ZonePrinter(const lg::ZoneSeries& series, Allowance& allowance)
        : series_(series), field_(series.field()), allowance_(allowance) {}

    void history(const std::vector<lg::Zone>& stages, bool lists_trajectories) {
        const lg::Zone& first = stages.front();
        print("Zone of {}, {}\n", printable(field_.name(element_of(field_, first[0]))),
              field_.name(main_trajectory(first)));
        const std::vector<lg::ElementMove>& moves = series_.play().moves;
        for (std::size_t index = 0; index + 1 < stages.size(); ++index)
            translation(stages[index], moves[index], stages[index + 1]);
        if (stages.size() <= moves.size()) return ending(stages.back(), moves[stages.size() - 1]);
        if (!moves.empty()) print("\nThe zone {}\n", after_the_moves(series_));
        board(stages.back());
        links(stages.back());
        if (series_.is_single()) as_in_the_course(stages.back());
        if (lists_trajectories) trajectories(stages.back());
    }

private:
    std::vector<std::string> row_of(const lg::Link& link) const {
        return {std::to_string(link.branch->negation), field_.name(element_of(field_, *link.branch)),
                field_.name(link.to())};
    }

    void translation(const lg::Zone& before, const lg::ElementMove& move, const lg::Zone& after) const {
        Table table{{{"negation", true},
                     {"element"},
                     {"to"},
                     {"time", true},
                     {"shortened", true},
                     {"dropped", true},
                     {"why"}}};
        const auto unless_zero = [](const std::string& count) { return count == "0" ? "" : count; };
        for (const lg::Change& change : lg::changes(before, move, after)) {
            std::string time = std::to_string(change.link.time());
            if (change.time && change.time != change.link.time()) time += fmt::format(" -> {}", *change.time);
            std::vector<std::string>& row = table.rows.emplace_back(row_of(change.link));
            row.insert(row.end(), {time, unless_zero(change.shortened), unless_zero(change.dropped),
                                   std::string(loss_text(change.loss))});
        }
        print("\n{} {}", field_.name({move.from, move.to}),
              table.rows.empty() ? "changes nothing.\n" : "changes:\n" + table.aligned());
    }

    void ending(const lg::Zone& zone, const lg::ElementMove& move) const {
        const lg::Loss loss = loss_of_main(zone, move);
        print("{} ends the zone: the attacker {}{}, and every trajectory drops out.\n",
              field_.name({move.from, move.to}), loss == lg::Loss::taken ? "is " : "", loss_text(loss));
    }

    void board(const lg::Zone& zone) const {
        const std::optional<Window> window = readable_window(field_.geometry(), squares_of(zone));
        if (!window) return;
        std::map<Square, Cell> cells;
        for (const Square square : field_.blocked()) cells[square] = {"#"};
        for (const lg::Element& element : series_.play().remaining)
            cells[element.square] = {{letter_of(element.side, element.piece)}};
        for (const lg::Branch& branch : zone) {
            const Cell stop{branch.negation == 0 ? "*" : std::to_string(branch.negation),
                            1.0 / (1 + branch.negation)};
            for (NodeId vertex = 1; vertex < branch.fan.size(); ++vertex)
                cells.emplace(branch.fan.square(vertex), stop);
        }
        print_cells(field_.geometry(), *window, [&](Square square) {
            const auto found = cells.find(square);
            return found == cells.end() ? Cell{} : found->second;
        });
    }

    void links(const lg::Zone& zone) const {
        Table table{{{"negation", true},
                     {"element"},
                     {"to"},
                     {"moves", true},
                     {"time", true},
                     {"trajectories", true},
                     {"first"}}};
        const std::vector<lg::Link> all = links_of(zone);
        for (const lg::Link& link : all) {
            std::vector<std::string>& row = table.rows.emplace_back(row_of(link));
            row.insert(row.end(), {std::to_string(link.moves()), std::to_string(link.time()), link.count,
                                   abridged(link)});
        }
        print("{}", table.aligned());
        totals(all);
    }

    /// A table too long to take in is summed up by negation.
    static void totals(const std::vector<lg::Link>& all) {
        constexpr std::size_t few_links = 30;
        Table table{{{"negation", true}, {"links", true}, {"trajectories", true}}};
        std::string total = "0";
        for (auto link = all.begin(); link != all.end();) {
            const auto first = link;
            std::string count = "0";
            for (; link != all.end() && link->branch->negation == first->branch->negation; ++link)
                count = lg::decimal_sum(count, link->count);
            table.rows.push_back(
                {std::to_string(first->branch->negation), std::to_string(link - first), count});
            total = lg::decimal_sum(total, count);
        }
        if (all.size() > few_links) print("\n{}", table.aligned());
        print("{} in {}\n", counted(total, "trajectory", "trajectories"), counted(all.size(), "link"));
    }

    std::string abridged(const lg::Link& link) const {
        constexpr std::ptrdiff_t kept = 4;  // at each end
        const std::vector<Square> all = link.branch->fan.first_trajectory(link.end);
        if (std::ssize(all) <= 2 * kept + 2) return field_.name(all);
        return field_.name({all.begin(), all.begin() + kept}) + "-...-" +
               field_.name({all.end() - kept, all.end()});
    }

    void as_in_the_course(const lg::Zone& zone) const {
        std::vector<std::string> symbols;
        for (const lg::Link& link : links_of(zone)) {
            const lg::Element& element = field_.elements()[link.branch->element];
            std::string trajectory;
            for (const Square square : link.branch->fan.first_trajectory(link.end))
                trajectory += "a(" + field_.name(square) + ')';
            symbols.push_back(fmt::format("t({}:{}, {}, {})", side_letter(element.side),
                                          printable(element.piece), trajectory, link.time()));
        }
        print("{}", wrapped("Z = ", symbols));
    }

    void trajectories(const lg::Zone& zone) {
        print("negation  time  trajectory\n{:8}  {:4}  {}\n", 0, zone[0].times.back(),
              field_.name(main_trajectory(zone)));
        PathSpeller spelled(field_, {.separator = "-"});
        allowance_.for_each_negation(zone, [&](const lg::Branch& branch, std::span<const NodeId> vertices) {
            print("{:8}  {:4}  {}", branch.negation, branch.times[vertices.back()],
                  spelled(branch, vertices));
        });
    }

    const lg::ZoneSeries& series_;
    const lg::Battlefield& field_;
    Allowance& allowance_;
};

}  // namespace

void print_zones(lg::ZoneSeries& series, bool lists_trajectories, Allowance& allowance) {
    std::string_view gap;
    if (const std::optional<int> horizon = series.horizon()) {
        print("{} within {}\n", counted(series.count(), "zone", "zones"), counted(*horizon, "move"));
        gap = "\n";
    }
    ZonePrinter printer(series, allowance);
    while (std::optional<lg::Zone> bare = series.next_main()) {
        const auto history = allowance.history_of(series, std::move(*bare));
        if (!history) return;
        print("{}", std::exchange(gap, "\n"));
        printer.history(*history, lists_trajectories);
    }
}

std::string after_the_moves(const lg::ZoneSeries& series) {
    std::vector<std::string> moves;
    for (const lg::ElementMove& move : series.play().moves)
        moves.push_back(series.field().name({move.from, move.to}));
    return moves.empty()
               ? ""
               : "after " + (moves.size() > 4 ? counted(moves.size(), "move") : joined(moves, ", "));
}

std::vector<Square> squares_of(const lg::Zone& zone) {
    std::vector<Square> squares;
    for (const lg::Branch& branch : zone) {
        for (NodeId vertex = 0; vertex < branch.fan.size(); ++vertex)
            squares.push_back(branch.fan.square(vertex));
    }
    return squares;
}

}  // namespace foray::app
