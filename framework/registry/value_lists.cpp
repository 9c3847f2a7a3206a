#include "registry/value_lists.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::host {
namespace {

/// Where the brace stands that begins an option's value.
std::size_t find_list(std::string_view text) {
    for (std::size_t equals = text.find('='); equals != std::string_view::npos;
         equals = text.find('=', equals + 1)) {
        const std::size_t value = text.find_first_not_of(' ', equals + 1);
        if (value != std::string_view::npos && text[value] == '{') return value;
    }
    return std::string_view::npos;
}

std::vector<std::string_view> listed_values(std::string_view list) {
    std::vector<std::string_view> values = split(list.substr(1, list.size() - 2), ",");
    for (std::string_view& value : values) value = trimmed(value);
    std::erase(values, "");
    if (std::ssize(values) != std::ranges::count(list, ',') + 1 ||
        list.find_first_of("{=", 1) != std::string_view::npos)
        throw InputError(fmt::format("write a list of values as in {{1,1.5,2}}, not {}", in_quotes(list)));
    return values;
}

std::vector<std::string> spelled_out(std::string_view text) {
    std::vector<std::string> spellings{""};
    for (std::size_t open = find_list(text); open != std::string_view::npos; open = find_list(text)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos)
            throw InputError("the list of values " + in_quotes(text.substr(open)) + " lacks its }");
        const std::vector<std::string_view> values = listed_values(text.substr(open, close + 1 - open));
        if (spellings.size() * values.size() > max_listed_algorithms)
            throw InputError(
                fmt::format("lists of values are limited to {} combinations", max_listed_algorithms));
        std::vector<std::string> longer;
        for (const std::string& spelling : spellings) {
            for (const std::string_view value : values)
                longer.push_back(fmt::format("{}{}{}", spelling, text.substr(0, open), value));
        }
        spellings = std::move(longer);
        text.remove_prefix(close + 1);
    }
    for (std::string& spelling : spellings) spelling += text;
    return spellings;
}

}  // namespace

std::vector<AlgorithmSpec> parse_algorithms(const Registry& registry, std::string_view text) {
    try {
        // An option that takes any text keeps its braces, if they hold no comma.
        return {parse_algorithm(registry, text)};
    } catch (const InputError&) {
        if (find_list(text) == std::string_view::npos) throw;
    }
    std::vector<AlgorithmSpec> specs;
    for (const std::string& spelling : spelled_out(text))
        specs.push_back(parse_algorithm(registry, spelling));
    return specs;
}

}  // namespace foray::host
