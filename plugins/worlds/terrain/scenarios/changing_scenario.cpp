// The scenarios of the Grid-Based Path Planning Competition whose map changes between queries.
#include "../reading.hpp"
#include "../rules.hpp"
#include "patch_file.hpp"
#include "scenario.hpp"

#include <foray/detail/buckets.hpp>

#include <limits>
#include <set>

namespace foray::terrain {
namespace {

struct Header {
    Layout open_map;
    std::vector<Layout> patches;
    std::size_t cost_columns = 0;
    std::optional<std::size_t> octile_column;
};

void read_cost_names(const Lines& lines, std::span<const std::string_view> words, Header& header) {
    header.cost_columns = words.size() - 2;
    if (parse_number<std::size_t>(words[1]) != header.cost_columns)
        throw lines.error("expected a number of costs and then that many names, as in 'cost 1 octile'");
    for (std::size_t column = 0; column < header.cost_columns; ++column) {
        if (lowered(words[column + 2]) == "octile") header.octile_column = column;
    }
}

/// Reads up to the word `commands`.
Header read_header(WorldRequest& request, Lines& lines) {
    Header header{{1, 1}, {}, 0, {}};
    std::set<std::string> due{"height", "width", "cost", "patch"};
    while (true) {
        if (!lines.next()) throw lines.error("the file ends before the line 'commands'");
        const std::vector<std::string_view> words = split(lines.line());
        const std::string key = words.empty() ? "" : lowered(words[0]);
        if (key == "commands" && words.size() == 1) break;
        if (words.size() < 2 || due.erase(key) == 0) {
            throw lines.error(
                "expected 'height H', 'width W', 'cost 1 octile' and 'patch FILE', once each, and then "
                "'commands', not " +
                in_quotes(lines.line()));
        }
        const std::string_view value(words[1].data(), words.back().end());
        if (key == "cost") {
            read_cost_names(lines, words, header);
        } else if (key == "patch") {
            header.patches = read_patches(read_named_file(request, lines, value, "patch file"));
        } else {
            Layout& map = header.open_map;
            (key == "width" ? map.width : map.height) = whole_field(lines, value, key);
            if (const std::string fault = size_fault(map.width, map.height); !fault.empty())
                throw lines.error_at(value, fault);
        }
    }
    if (!due.empty()) throw lines.error("the header has no line " + in_quotes(*due.begin()));
    header.open_map.cells.resize(header.open_map.board().square_count(), cell::land);
    return header;
}

/// Rows that are asked for in order share one map, patched in place, so preprocessing can be repaired.
class ChangingScenario final : public ProblemSet, public detail::Buckets {
public:
    ChangingScenario(WorldRequest& request, Lines lines)
        : header_(read_header(request, lines)), lengths_apply_(has_standard_rules(request)) {
        while (lines.next()) {
            if (placings_.size() + queries_.size() == max_scenario_rows)
                throw lines.error("more commands than the limit of 10,000,000");
            const std::vector<std::string_view> words = split(lines.line());
            const std::string command = words.empty() ? "" : lowered(words[0]);
            if (command != "p" && command != "q")
                throw lines.error("a command begins with P (a patch) or Q (a query), not " +
                                  in_quotes(lines.line()));
            command == "p" ? read_placing(lines, words) : read_query(lines, words);
        }
        if (queries_.empty()) throw lines.error("the scenario has no queries");
        environment_ = make_environment(request, header_.open_map);
    }

    const void* capability(std::string_view wanted) const override {
        return offer<detail::Buckets>(this, wanted);
    }
    std::size_t size() const override { return queries_.size(); }

    std::shared_ptr<const Problem> problem(std::size_t index) const override {
        const Query& query = queries_[index];
        if (query.placings != laid_) lay_until(query.placings);
        return pose_row(environment_, query.start, query.goal);
    }

    std::optional<double> stated_cost(std::size_t index) const override {
        return lengths_apply_ ? queries_[index].length : std::nullopt;
    }

    std::optional<std::uint64_t> bucket(std::size_t index) const override {
        if (queries_[index].bucket < 0) return std::nullopt;
        return queries_[index].bucket;
    }

private:
    struct Placing {
        const Layout* patch;
        Square corner;
    };

    struct Query {
        int bucket;
        Square start;
        Square goal;
        std::size_t placings;  ///< That come before it.
        std::optional<double> length = {};
    };

    Square read_square(const Lines& lines, std::span<const std::string_view> words,
                       const std::string& role) const {
        const Square square{whole_field(lines, words[0], role + "'s x"),
                            whole_field(lines, words[1], role + "'s y")};
        if (!header_.open_map.board().contains(square))
            throw lines.error_at(words[0],
                                 "the " + role + ' ' + header_.open_map.name(square) + " is off the map");
        return square;
    }

    void read_placing(const Lines& lines, std::span<const std::string_view> words) {
        if (words.size() != 5)
            throw lines.error("P has 4 fields (bucket, patch, x, y), not " +
                              std::to_string(words.size() - 1));
        whole_field(lines, words[1], "bucket");
        const int number = whole_field(lines, words[2], "patch");
        if (number < 0 || number >= std::ssize(header_.patches))
            throw lines.error_at(words[2], "the patch file has no patch " + std::to_string(number));
        const Layout& patch = header_.patches[number];
        const Square corner = read_square(lines, words.subspan(3), "corner");
        if (!header_.open_map.board().contains(corner + Offset{patch.width - 1, patch.height - 1}))
            throw lines.error_at(words[3], "from here the patch reaches over the edge of the map");
        placings_.push_back({&patch, corner});
    }

    void read_query(const Lines& lines, std::span<const std::string_view> words) {
        if (words.size() != 6 + header_.cost_columns) {
            throw lines.error("Q has " + std::to_string(5 + header_.cost_columns) +
                              " fields here (bucket, start x, start y, goal x, goal y, and the costs), not " +
                              std::to_string(words.size() - 1));
        }
        Query query{whole_field(lines, words[1], "bucket"), read_square(lines, words.subspan(2), "start"),
                    read_square(lines, words.subspan(4), "goal"), placings_.size()};
        if (header_.octile_column) {
            const std::string_view word = words[6 + *header_.octile_column];
            query.length = parse_number<double>(word);
            if (query.length == -1.0) query.length = std::numeric_limits<double>::infinity();
            if (!query.length || *query.length < 0)
                throw lines.error_at(
                    word,
                    "the cost must be a number such as 7.41, or -1 for no route, not " + in_quotes(word));
        }
        queries_.push_back(query);
    }

    /// Calls `set(square, kind)` for each cell of these placings.
    template <class Set>
    void lay(std::size_t first, std::size_t end, Set set) const {
        for (const auto [patch, corner] : std::span(placings_).subspan(first, end - first)) {
            auto kind = patch->cells.begin();
            for (int y = 0; y < patch->height; ++y) {
                for (int x = 0; x < patch->width; ++x) set(corner + Offset{x, y}, *kind++);
            }
        }
    }

    void lay_until(std::size_t end) const {
        const Board board = header_.open_map.board();
        // A problem that is still held must keep its map.
        if (end > laid_ && environment_.use_count() == 1) {
            lay(laid_, end, [&](Square square, std::uint8_t kind) {
                if (environment_->layout().cells[board.index(square)] != kind)
                    environment_->set_cell(square, kind);
            });
        } else {
            Layout layout = end > laid_ ? environment_->layout() : header_.open_map;
            lay(end > laid_ ? laid_ : 0, end,
                [&](Square square, std::uint8_t kind) { layout.cells[board.index(square)] = kind; });
            environment_ = environment_->with_layout(std::move(layout));
        }
        laid_ = end;
    }

    Header header_;
    bool lengths_apply_;
    std::vector<Placing> placings_;
    std::vector<Query> queries_;
    mutable std::shared_ptr<Environment> environment_;
    mutable std::size_t laid_ = 0;  ///< The placings that `environment_` has.
};

}  // namespace

std::unique_ptr<ProblemSet> read_changing_scenario(WorldRequest& request, Lines lines) {
    if (request.options().has("legend")) throw InputError("a scenario of version 2 takes no legend");
    return std::make_unique<ChangingScenario>(request, lines);
}

}  // namespace foray::terrain
