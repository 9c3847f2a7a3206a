#pragma once

#include <string>
#include <tuple>

namespace foray::web {

struct Reply {
    int status;  ///< As in HTTP.
    std::string body;
    std::string media_type = "application/json";

    auto fields() { return std::tie(status, body, media_type); }
};

}  // namespace foray::web
