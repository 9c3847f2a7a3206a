#include "registry/hidden_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace foray::host {

std::vector<std::string> hidden_name_warnings(const Registry& registry,
                                              const std::vector<std::string>& typed) {
    std::set<std::string> words;
    for (const std::string& text : typed) {
        for (const std::string_view word : split(text, ":,=@{} ")) words.insert(lowered(word));
    }
    std::vector<std::string> warnings;
    for (const Component& component : registry.components()) {
        if (component.is_shipped) continue;
        const std::string name = lowered(component.description.name);
        if (!words.contains(name)) continue;
        if (std::ranges::any_of(words, [&](const std::string& word) { return word.ends_with('/' + name); }))
            continue;
        if (!registry.matches(component.kind, name).front()->is_shipped) continue;
        warnings.push_back(fmt::format("{} means Foray's own {}; yours is {}", in_quotes(name),
                                       component.kind, registry.name_of(component)));
        words.erase(name);  // once, even if a whole class has handed in this name
    }
    return warnings;
}

}  // namespace foray::host
