// An algorithm as users write it.
#include "registry/algorithm.hpp"
#include "registry/option_check.hpp"

#include <foray/searcher.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace foray::host {
namespace {

const Component& find_searcher(const Registry& registry, std::string_view name) {
    if (registry.matches(Searcher::kind, name).empty() &&
        !registry.matches(HeuristicFactory::kind, name).empty()) {
        throw InputError(fmt::format("{} is a heuristic, not an algorithm; write {}", in_quotes(name),
                                     example_with(registry, name)));
    }
    return registry.find(Searcher::kind, name);
}

/// A comma is easily taken to separate algorithms, or a searcher from its heuristic.
void refuse_component_as_option(const Registry& registry, const AlgorithmSpec& spec, std::string_view part) {
    if (part.find('=') != std::string_view::npos) return;
    const std::string_view name = part.substr(0, part.find(':'));
    if (!registry.matches(Searcher::kind, name).empty()) {
        throw InputError(fmt::format("a comma begins an option; for several algorithms write -a {} -a {}",
                                     canonical_name(registry, spec), part));
    }
    if (spec.searcher->as<Searcher>().takes_heuristic() &&
        !registry.matches(HeuristicFactory::kind, part).empty()) {
        throw InputError(
            fmt::format("a heuristic follows a colon; write {}:{}", registry.name_of(*spec.searcher), part));
    }
}

}  // namespace

std::string example_with(const Registry& registry, std::string_view heuristic) {
    for (const Component* searcher : registry.of_kind(Searcher::kind)) {
        if (searcher->as<Searcher>().takes_heuristic())
            return fmt::format("{}:{}", registry.name_of(*searcher), heuristic);
    }
    return fmt::format("SEARCHER:{}", heuristic);
}

std::string heuristic_option_name(const AlgorithmSpec& spec, const std::string& option) {
    const auto is_same = [&](const Option& each) { return lowered(each.name) == lowered(option); };
    return std::ranges::any_of(spec.searcher->description.options, is_same) ? "heuristic." + option : option;
}

std::vector<Option> declared_options(const AlgorithmSpec& spec) {
    std::vector<Option> declared = spec.searcher->description.options;
    if (spec.heuristic == nullptr) return declared;
    for (Option option : spec.heuristic->description.options) {
        option.name = heuristic_option_name(spec, option.name);
        declared.push_back(std::move(option));
    }
    return declared;
}

AlgorithmSpec parse_algorithm(const Registry& registry, std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ",");
    if (parts.empty()) throw InputError("the algorithm is empty; write NAME[:HEURISTIC][,KEY=VALUE...]");
    const std::size_t colon = parts[0].find(':');
    AlgorithmSpec spec{&find_searcher(registry, trimmed(parts[0].substr(0, colon)))};

    if (colon != std::string_view::npos) {
        const std::string_view name = trimmed(parts[0].substr(colon + 1));
        if (name.find('=') != std::string_view::npos) {
            throw InputError(
                fmt::format("options follow a comma; write {},{}", registry.name_of(*spec.searcher), name));
        }
        if (!spec.searcher->as<Searcher>().takes_heuristic()) {
            throw InputError(fmt::format("{} takes no heuristic; try {}", registry.name_of(*spec.searcher),
                                         example_with(registry, name)));
        }
        spec.heuristic = &registry.find(HeuristicFactory::kind, name);
    }
    Options::Entries given;
    for (const std::string_view assignment : std::span(parts).subspan(1)) {
        refuse_component_as_option(registry, spec, trimmed(assignment));
        given.push_back(parse_assignment(assignment));
        if (const auto& [key, value] = given.back();
            value.starts_with('{') && value.find('}') == std::string::npos)
            throw InputError(
                fmt::format("give one value for {}; only a comparison runs a list of them", in_quotes(key)));
    }
    spec.options = checked_entries(declared_options(spec), given, canonical_name(registry, spec));
    std::stable_sort(spec.options.begin(), spec.options.end(),
                     [](const auto& left, const auto& right) { return left.first < right.first; });
    return spec;
}

std::string canonical_name(const Registry& registry, const AlgorithmSpec& spec) {
    if (spec.searcher == nullptr) return "";
    std::string name = registry.name_of(*spec.searcher);
    if (spec.heuristic != nullptr) name += ':' + registry.name_of(*spec.heuristic);
    for (const auto& [key, value] : spec.options) name += fmt::format(",{}={}", key, value);
    return name;
}

}  // namespace foray::host
