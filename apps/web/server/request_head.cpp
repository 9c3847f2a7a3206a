#include "server/request_head.hpp"

#include "api/answer.hpp"

#include <fmt/format.h>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>

#include <algorithm>
#include <limits>

namespace foray::web {
namespace {

namespace http = boost::beast::http;
using http::field;
using http::verb;
using HeadParser = http::request_parser<http::empty_body>;

bool names_this_server(const std::string& host, int port) {
    for (const std::string name : {own_address, "localhost"}) {
        if (host == fmt::format("{}:{}", name, port) || (port == 80 && host == name)) return true;
    }
    return false;
}

/// `Host` stops DNS rebinding, and `Origin` the scripts and forms of other sites.
std::optional<Reply> refusal_of(const HeadParser& parser, int port) {
    const auto& request = parser.get();
    const std::string host = lowered(std::string(request[field::host]));
    if (request.count(field::host) != 1 || !names_this_server(host, port))
        return refusal(403, fmt::format("This server answers only as {}:{}.", own_address, port));
    if (request.count(field::origin) > 0 && std::string(request[field::origin]) != "http://" + host)
        return refusal(403, "This server answers only its own page.");
    if (request.method() == verb::get || request.method() == verb::head) return std::nullopt;
    if (request.method() != verb::post) return refusal(405, "This server takes only GET and POST.");

    // A chunked or compressed body could grow past the limit unseen.
    const auto length = parser.content_length();
    if (!length || request.count(field::transfer_encoding) > 0 || request.count(field::content_encoding) > 0)
        return refusal(411, "A request needs a plain body of a stated length.");
    if (*length > max_request_bytes)
        return refusal(413, fmt::format("A request may have at most {} MiB.", max_request_bytes >> 20U));
    return std::nullopt;
}

/// Empty unless the path is `/api/TOPIC`.
std::string topic_in(std::string_view path) {
    constexpr std::string_view prefix = "/api/";
    if (!path.starts_with(prefix)) return "";
    path.remove_prefix(prefix.size());
    const auto is_small_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return path.size() <= 20 && std::ranges::all_of(path, is_small_letter) ? std::string(path) : "";
}

}  // namespace

RequestHead read_request_head(std::string_view text, int port, const PageFiles& page) {
    HeadParser parser;
    parser.header_limit(max_head_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    boost::system::error_code error;
    parser.put(boost::asio::buffer(text.data(), text.size()), error);
    if (error) return {.reply = refusal(400, "That is no HTTP request: " + error.message() + '.')};

    const auto& request = parser.get();
    RequestHead head{.reply = refusal_of(parser, port), .wants_headers_only = request.method() == verb::head};
    if (head.reply) return head;
    const std::string path(request.target().substr(0, request.target().find('?')));
    if (request.method() == verb::post) head.topic = topic_in(path);
    if (head.topic.empty()) {
        const auto file = page.find(path);
        head.reply = file != page.end() ? file->second : refusal(404, "There is no such page.");
    } else {
        head.body_bytes = parser.content_length().value_or(0);
        head.awaits_continue = boost::beast::iequals(request[field::expect], "100-continue");
    }
    return head;
}

std::string reply_head(const Reply& reply) {
    return fmt::format(
        "HTTP/1.1 {} {}\r\n"
        "Content-Type: {}\r\n"
        "Content-Length: {}\r\n"
        "Connection: close\r\n"
        "Content-Security-Policy: default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'\r\n"
        "Cross-Origin-Resource-Policy: same-origin\r\n"
        "X-Content-Type-Options: nosniff\r\n"
        "Cache-Control: no-cache\r\n\r\n",
        reply.status, std::string(http::obsolete_reason(static_cast<http::status>(reply.status))),
        reply.media_type, reply.body.size());
}

Reply refusal(int status, std::string_view reason) {
    return {status, error_json(reason)};
}

}  // namespace foray::web
