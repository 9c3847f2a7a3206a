#include "../map_reader.hpp"
#include "../reading.hpp"
#include "../rules.hpp"
#include "../worlds.hpp"
#include "scenario.hpp"

#include <foray/detail/buckets.hpp>

#include <filesystem>
#include <limits>
#include <map>

namespace foray::terrain {
namespace {

constexpr std::size_t max_warnings = 100;

/// Whether something like a row comes next, a bucket's number and more; or the size of a changing map.
bool begins_header(Lines lines) {
    const bool may_change = parse_number<double>(split(lines.line())[1]) == 2.0;
    if (!lines.next()) return false;
    if (may_change && (keyword_of(lines.line()) == "height" || keyword_of(lines.line()) == "width"))
        return true;
    const std::vector<std::string_view> words = split(lines.line().substr(0, 1000));
    return words.size() > 3 && parse_number<int>(words[0]);
}

Recognition seek_version(Lines& lines) {
    return seek_keyword(lines, {"version"}, begins_header);
}

struct Query {
    std::shared_ptr<const Environment> environment;
    Square start;
    Square goal;
    double length;
    int bucket;

    std::string blocked_end() const { return terrain::blocked_end(environment->layout(), start, goal); }
};

/// Each new square is a copy of the old one under its top left corner, as in the benchmarks' own code.
Layout scaled(const Layout& map, int width, int height) {
    Layout layout{width, height};
    layout.cells.reserve(static_cast<std::size_t>(width) * height);
    for (std::int64_t y = 0; y < height; ++y) {
        for (std::int64_t x = 0; x < width; ++x) {
            const std::int64_t old = y * map.height / height * map.width + x * map.width / width;
            layout.cells.push_back(map.cells[old]);
            if (!map.costs.empty()) layout.costs.push_back(map.costs[old]);
        }
    }
    return layout;
}

std::string sides(int width, int height) {
    return "width " + std::to_string(width) + " and height " + std::to_string(height);
}

/// The map of the current row, at the size that the row gives, unless that is the map's own size swapped.
Layout map_named(WorldRequest& request, const Lines& lines, std::string_view name, int width, int height) {
    Layout map = read_map(request, read_named_file(request, lines, name, "map")).layout;
    if (std::minmax(width, height) == std::minmax(map.width, map.height)) return map;
    add_note(request, lines,
             "the map has " + sides(map.width, map.height) + ", and is scaled to the row's " +
                 sides(width, height));
    return scaled(map, width, height);
}

class Scenario final : public ProblemSet, public detail::Buckets {
public:
    Scenario(WorldRequest& request, Lines lines) : lengths_apply_(has_standard_rules(request)) {
        std::size_t blocked = 0;
        while (lines.next()) {
            if (queries_.size() == max_scenario_rows)
                throw lines.error("more rows than the limit of 10,000,000");
            const std::string cause = queries_.emplace_back(read_query(request, lines)).blocked_end();
            if (!cause.empty() && ++blocked <= max_warnings)
                add_note(request, lines,
                         cause + ", so row " + std::to_string(queries_.size()) + " is unsolvable");
        }
        if (blocked > max_warnings) {
            add_note(request, request.text()->name + ": " + std::to_string(blocked) +
                                  " rows in all start or end on a blocked square; is it the right map?");
        }
        if (queries_.empty()) throw lines.error("the scenario has no rows");
        if (std::ranges::all_of(queries_, [](const Query& query) { return query.length == 0; }))
            lengths_apply_ = false;
    }

    const void* capability(std::string_view wanted) const override {
        return offer<detail::Buckets>(this, wanted);
    }
    std::size_t size() const override { return queries_.size(); }

    std::shared_ptr<const Problem> problem(std::size_t index) const override {
        const Query& query = queries_[index];
        return pose_row(query.environment, query.start, query.goal);
    }

    std::optional<double> stated_cost(std::size_t index) const override {
        const Query& query = queries_[index];
        if (!lengths_apply_ || !query.blocked_end().empty()) return std::nullopt;
        // Published files write unreachable pairs with length 0.
        return query.length == 0 && query.start != query.goal ? std::numeric_limits<double>::infinity()
                                                              : query.length;
    }

    std::optional<std::uint64_t> bucket(std::size_t index) const override {
        if (queries_[index].bucket < 0) return std::nullopt;
        return queries_[index].bucket;
    }

private:
    Query read_query(WorldRequest& request, const Lines& lines) {
        const std::vector<std::string_view> words = split(lines.line());
        if (words.size() < 9) {
            throw lines.error(
                "a row has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length), "
                "not " +
                std::to_string(words.size()));
        }
        const int bucket = whole_field(lines, words[0], "bucket");
        // The map's name may hold blanks, so the numbers are counted from the end.
        const std::span<const std::string_view> numbers = std::span(words).last(7);
        const int width = whole_field(lines, numbers[0], "width");
        const int height = whole_field(lines, numbers[1], "height");
        const Square start{whole_field(lines, numbers[2], "start x"),
                           whole_field(lines, numbers[3], "start y")};
        const Square goal{whole_field(lines, numbers[4], "goal x"), whole_field(lines, numbers[5], "goal y")};
        const std::optional<double> length = parse_number<double>(numbers[6]);
        if (!length || *length < 0) {
            throw lines.error_at(numbers[6],
                                 "the length must be a number such as 7.41, not " + in_quotes(numbers[6]));
        }

        const std::string_view name = trimmed({words[1].data(), numbers[0].data()});
        auto known = environments_.find(name);
        if (known == environments_.end()) {
            if (const std::string fault = size_fault(width, height); !fault.empty())
                throw lines.error_at(numbers[0], fault);
            known =
                environments_
                    .emplace(name, make_environment(request, map_named(request, lines, name, width, height)))
                    .first;
        }
        const Layout& layout = known->second->layout();
        if (width != layout.width || height != layout.height) {
            throw lines.error_at(
                numbers[0], "the row says " + sides(width, height) + ", but the map has " +
                                sides(layout.width, layout.height) +
                                "; a map is scaled to one size only, and never to its own sides swapped");
        }
        if (!layout.board().contains(start))
            throw lines.error_at(numbers[2], "the start " + layout.name(start) + " is off the map");
        if (!layout.board().contains(goal))
            throw lines.error_at(numbers[4], "the goal " + layout.name(goal) + " is off the map");
        return {known->second, start, goal, *length, bucket};
    }

    bool lengths_apply_;
    std::map<std::string, std::shared_ptr<const Environment>, std::less<>> environments_;
    std::vector<Query> queries_;
};

class ScenarioWorld final : public World {
public:
    Recognition recognise(const Text& text) const override {
        Lines lines(text);
        return seek_version(lines);
    }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        Lines lines(required_text(request));
        if (seek_version(lines) == Recognition::no)
            throw InputError(request.text()->name, 1, 0, "expected 'version 1'");
        for (const std::string& folder : request.options().list("maps")) {
            if (std::error_code absent; !std::filesystem::is_directory(folder, absent))
                throw InputError("there is no folder " + in_quotes(folder) + " to look for maps in");
        }
        const std::string_view version = split(lines.line())[1];
        if (parse_number<double>(version) == 1.0) return std::make_unique<Scenario>(request, lines);
        if (parse_number<double>(version) == 2.0) return read_changing_scenario(request, lines);
        throw lines.error_at(
            version, "scenario version " + in_quotes(version) + " is not supported; only 1 and 2 are");
    }
};

}  // namespace

void add_scenario_world(Registrar& registrar) {
    std::vector<Option> options = terrain_options(std::string(scenario_piece), false);
    options.push_back(
        {.name = "maps", .type = OptionType::list, .summary = "a folder where else to look for the maps"});
    options.insert(options.end(), {legend_option(), cost_rule_option()});
    registrar.add<ScenarioWorld>({.name = "scenario",
                                  .summary = "A .scen file: one query a row, on a fixed or a changing map",
                                  .options = options});
}

}  // namespace foray::terrain
