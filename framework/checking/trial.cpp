#include "checking/trial.hpp"

#include "text/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <random>
#include <set>

namespace foray::checking {
namespace {

/// The options that have flags of their own are spelled so.
std::string option_flag(const std::string& key, const std::string& value) {
    if (key == "pass-through" && value == "true") return " --pass-through";
    for (const char* flag : {"piece", "from", "to", "size", "blocked"}) {
        if (key == flag) return fmt::format(" --{} {}", key, shell_word(value));
    }
    return " --set " + shell_word(key + '=' + value);
}

std::string solve_command(const host::Registry& registry, const host::Component& subject, const Case& posed,
                          const std::string& algorithm) {
    const host::InputSpec& input = posed.input;
    std::vector<const host::Component*> involved = registry.matches(World::kind, input.world);
    involved.push_back(&subject);
    std::string command = posed.index == 0 ? "foray solve" : "foray compare";
    if (input.text) command += ' ' + (posed.is_sample ? "-" : shell_word(input.text->name));
    if (!input.world.empty()) command += " --world " + shell_word(input.world);
    for (const auto& [key, value] : input.options) command += option_flag(key, value);
    if (!algorithm.empty()) command += " -a " + shell_word(algorithm);
    command += plugin_flags(involved);
    if (!input.text || !posed.is_sample) return command;

    const std::string& content = input.text->content;
    std::string end = "END";
    while (content.find(end) != std::string::npos) end += '_';
    return fmt::format("{0} <<'{1}'\n{2}{3}{1}", command, end, content, content.ends_with('\n') ? "" : "\n");
}

}  // namespace

Trial::Trial(const host::Registry& registry, const host::Component& subject, const Case& posed,
             Journal& journal)
    : registry_(registry), subject_(subject), case_(posed), journal_(journal) {
    use_algorithm("");
}

const Problem& Trial::problem() {
    if (!problem_) problem_ = reopened();
    if (!problem_ || problem_->start().empty() || problem_->cost_unit() < 1)
        throw PluginError("the world gives no problem, an empty start state or no cost unit");
    return *problem_;
}

const StateGraph& Trial::graph() {
    return graph_ ? *graph_ : graph_.emplace(problem(), most_states());
}

Options::Entries Trial::varied_options() const {
    Options::Entries entries;
    if (variant() % 2 == 0) return entries;
    std::mt19937 random(static_cast<unsigned>(variant()));
    for (const Option& option : subject_.description.options) {
        const std::vector<std::string> choices =
            option.type == OptionType::flag ? std::vector<std::string>{"false", "true"} : option.choices;
        if (choices.empty()) continue;
        const std::string& choice = choices[random() % choices.size()];
        if (choice != option.fallback) entries.emplace_back(option.name, choice);
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

void Trial::use_algorithm(const std::string& algorithm) {
    command_ = solve_command(registry_, subject_, case_, algorithm);
    journal_.begin(command_);
}

Observation& Trial::observation(std::string_view property, bool is_promised) {
    for (Observation& each : observations) {
        if (each.property == property && each.is_promised == is_promised) return each;
    }
    return observations.emplace_back(
        Observation{.property = property, .is_promised = is_promised, .is_tested = false});
}

void Trial::tested(std::string_view property, bool is_promised) {
    observation(property, is_promised).is_tested = true;
}

void Trial::failed(std::string_view property, bool is_promised, std::string fault, std::uint64_t depth) {
    Observation& known = observation(property, is_promised);
    if (known.fault.empty() || depth < known.size[0])
        known = {property, is_promised, std::move(fault), command_, {depth}};
}

std::string plugin_flags(const std::vector<const host::Component*>& components) {
    std::set<std::string> libraries;
    for (const host::Component* component : components) {
        if (!component->is_shipped) libraries.insert(component->library);
    }
    std::string flags;
    for (const std::string& library : libraries) {
        std::error_code error;
        const std::string nearby =
            std::filesystem::path(library).lexically_relative(std::filesystem::current_path(error));
        flags += " --plugin " + shell_word(nearby.empty() || nearby.starts_with("..") ? library : nearby);
    }
    return flags;
}

}  // namespace foray::checking
