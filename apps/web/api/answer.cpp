#include "api/answer.hpp"

#include "text/json_writer.hpp"

#include <foray/searcher.hpp>

#include <algorithm>

namespace foray::web {

std::string answer(const host::Registry& registry, std::string_view topic, std::string_view body) {
    return std::visit([&](const auto& request) { return answer(registry, request); },
                      parse_request(topic, body));
}

std::string error_json(std::string_view message) {
    return host::to_json(host::JsonObject().add("error", message));
}

std::string answer(const host::Registry& registry, const ListPlugins& /*request*/) {
    std::vector<std::pair<std::string, const host::Component*>> named;
    for (const host::Component& each : registry.components())
        named.emplace_back(registry.name_of(each), &each);
    std::sort(named.begin(), named.end());

    std::vector<host::JsonObject> plugins;
    for (const auto& [name, component] : named) {
        std::vector<host::JsonObject> options;
        for (const Option& option : component->description.options) {
            if (!is_settable(option)) continue;
            const bool is_flag = option.type == OptionType::flag;
            options.emplace_back()
                .add("name", option.name)
                .add("summary", option.summary)
                .add("fallback", option.fallback)
                .add("choices", is_flag ? std::vector<std::string>{"true", "false"} : option.choices);
        }
        plugins.emplace_back()
            .add("kind", component->kind)
            .add("name", name)
            .add("summary", component->description.summary)
            .add("is_shipped", component->is_shipped)
            .add("takes_heuristic",
                 component->kind == Searcher::kind && component->as<Searcher>().takes_heuristic())
            .add("options", options);
        if (!component->is_shipped) plugins.back().add("library", component->library);
    }
    return host::to_json(plugins);
}

}  // namespace foray::web
