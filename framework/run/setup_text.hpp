#pragma once

#include "run/run_settings.hpp"

#include <fmt/format.h>

namespace foray::host {

/// As in `set-up: contracting, 40%`; empty during the search.
inline std::string setup_text(const Progress& progress) {
    if (progress.setup_stage.empty()) return {};
    return "set-up: " + progress.setup_stage +
           (progress.share_done ? fmt::format(", {:.0f}%", 100 * *progress.share_done) : "");
}

}  // namespace foray::host
