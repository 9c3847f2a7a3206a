#pragma once

#include <foray/text.hpp>

#include <string_view>
#include <vector>

namespace foray::web {

/// The lines after a map's header. The world judges them; they are kept so that trees stay trees on saving.
inline std::vector<std::string_view> map_rows(const Text& text) {
    std::vector<std::string_view> rows;
    bool is_past_header = false;
    for (Lines lines(text); lines.next();) {
        const bool ends_header = lowered(lines.line().substr(0, 4)) == "map";
        if (ends_header) rows.clear();
        if (is_past_header && !ends_header) rows.push_back(lines.line());
        is_past_header |= ends_header;
    }
    return rows;
}

}  // namespace foray::web
