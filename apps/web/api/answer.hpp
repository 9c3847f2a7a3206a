#pragma once

#include "api/request.hpp"
#include "registry/registry.hpp"

#include <string>
#include <string_view>

namespace foray::web {

inline constexpr double search_seconds = 5;
inline constexpr std::size_t search_bytes = std::size_t{512} << 20U;

/// The JSON that answers `POST /api/TOPIC`. It runs plugin code, and throws as the commands do.
std::string answer(const host::Registry& registry, std::string_view topic, std::string_view body);

/// How every failure is told to the page.
std::string error_json(std::string_view message);

// The answers to each kind of request; apps/web/page has their shapes as TypeScript types.
std::string answer(const host::Registry& registry, const ListPlugins& request);
std::string answer(const host::Registry& registry, const OpenFile& request);
std::string answer(const host::Registry& registry, const OpenTerrain& request);
std::string answer(const host::Registry& registry, const NameProgram& request);
std::string answer(const host::Registry& registry, const RunSearch& request);
std::string answer(const host::Registry& registry, const DrawGraph& request);
std::string answer(const host::Registry& registry, const DecodeFile& request);
std::string answer(const host::Registry& registry, const OpenPgn& request);
std::string answer(const host::Registry& registry, const PlayChess& request);
std::string answer(const host::Registry& registry, const FindZones& request);

/// A searcher's or heuristic's option that the page may set. Free text could name a file.
inline bool is_settable(const Option& option) {
    return (option.type != OptionType::text && option.type != OptionType::list) || option.name == "order";
}

}  // namespace foray::web
