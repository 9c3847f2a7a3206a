#include "compare/design_flags.hpp"

#include "common/supervision.hpp"
#include "problem_flags.hpp"
#include "registry/value_lists.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace foray::app {
namespace {

using namespace experiments;

constexpr double max_jobs = 1024;
constexpr std::size_t max_shards = 1'000'000;

/// `I/N` as an index from 0, and a count.
std::pair<std::size_t, std::size_t> chosen_shard(const Arguments& arguments) {
    if (!arguments.has("shard")) return {0, 1};
    const std::vector<std::string_view> parts = split(arguments.text("shard"), "/");
    const auto number = [&](std::size_t part) {
        return parts.size() == 2 ? parse_number<std::size_t>(trimmed(parts[part])).value_or(0) : 0;
    };
    if (number(0) < 1 || number(0) > number(1) || number(1) > max_shards) {
        throw InputError(
            fmt::format("--shard takes I/N with I from 1 to N and N up to {}, such as 2/8; not {}",
                        grouped(max_shards), in_quotes(arguments.text("shard"))));
    }
    return {number(0) - 1, number(1)};
}

std::vector<host::AlgorithmSpec> chosen_line_up(const Arguments& arguments) {
    const std::vector<std::string> classic{"breadth-first", "depth-first", "depth-first-id", "uniform-cost",
                                           "a-star:h0",     "a-star:h1",   "a-star:h2",      "lg"};
    std::vector<host::AlgorithmSpec> specs;
    for (const std::string& text : arguments.has("algorithm") ? arguments.list("algorithm") : classic) {
        const std::vector<host::AlgorithmSpec> listed = host::parse_algorithms(arguments.registry(), text);
        specs.insert(specs.end(), listed.begin(), listed.end());
    }
    return specs;
}

/// Without quotes, a shell makes a word of each value of a list, and all but the first look like files.
void refuse_unquoted_list(const Arguments& arguments) {
    for (const std::string& algorithm : arguments.list("algorithm")) {
        const std::string stem = algorithm.substr(0, algorithm.find('=') + 1);
        for (const std::string& path : arguments.operands()) {
            if (std::error_code absent;
                !stem.empty() && path.starts_with(stem) && !std::filesystem::exists(path, absent))
                throw InputError("there is no file " + in_quotes(path) +
                                 "; put a list of values in quotes, as in -a 'a-star,weight={1,1.5,2}'");
        }
    }
}

}  // namespace

Experiment chosen_experiment(const Arguments& arguments, bool needs_hashes) {
    refuse_unquoted_list(arguments);
    const auto [shard, shard_count] = chosen_shard(arguments);
    Design design{.line_up = chosen_line_up(arguments),
                  .has_default_line_up = !arguments.has("algorithm"),
                  .pool = {static_cast<std::size_t>(arguments.integer("jobs", 1, max_jobs)),
                           chosen_limits(arguments), !arguments.has("fresh-process")},
                  .seed = static_cast<std::uint64_t>(arguments.integer("seed", 0, 1e15)),
                  .repeats = static_cast<std::uint32_t>(arguments.integer("repeat", 1, max_runs)),
                  .sample = arguments.has("sample") ? arguments.integer("sample", 1, max_runs) : any_number};
    const std::vector<std::string>& paths = arguments.operands();
    std::vector<HashedInput> inputs = open_inputs(
        arguments.registry(), posed_by_flags(arguments, !paths.empty()), paths, needs_hashes, warn);
    host::catch_interrupts();
    Experiment experiment = plan_experiment(arguments.registry(), std::move(design), std::move(inputs));
    if (shard_count > 1) experiment.runs = std::move(deal_shards(experiment.runs, shard_count)[shard]);
    return experiment;
}

}  // namespace foray::app
