#pragma once

#include "server/page_files.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace foray::web {

inline constexpr const char* own_address = "127.0.0.1";
/// The request line and all headers together.
inline constexpr std::size_t max_head_bytes = std::size_t{32} << 10U;

/// What follows from a request's line and headers, before any of its body is read.
struct RequestHead {
    std::optional<Reply> reply =
        {};  ///< A file or a refusal. Without one, the body is a question for a worker.
    bool wants_headers_only = false;
    std::string topic = {};
    std::size_t body_bytes = 0;
    bool awaits_continue = false;
};

/// `text` ends with the empty line. `port` is the server's own.
RequestHead read_request_head(std::string_view text, int port, const PageFiles& page);

/// The status line and headers of a reply.
std::string reply_head(const Reply& reply);

Reply refusal(int status, std::string_view reason);

}  // namespace foray::web
