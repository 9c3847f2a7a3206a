#include "server/server.hpp"

#include "api/answer.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <cstring>
#include <memory>

namespace foray::web {
namespace {

using Handling = httplib::Server::HandlerResponse;

constexpr const char* address = "127.0.0.1";

/// cpp-httplib compresses a plain body, which for a long trace takes many seconds; a provided one it does
/// not.
void send(httplib::Response& response, int status, const std::string& media_type, std::string bytes) {
    const auto body = std::make_shared<const std::string>(std::move(bytes));
    if (status != 200) response.status = status;  // left alone, it is 206 where a range was asked for
    response.set_content_provider(
        body->size(), media_type, [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            return offset < body->size() &&
                   sink.write(body->data() + offset, std::min(length, body->size() - offset));
        });
}

void send(httplib::Response& response, Reply reply) {
    send(response, reply.status, "application/json", std::move(reply.json));
}

bool names_this_server(const std::string& host, int port) {
    for (const std::string name : {address, "localhost"}) {
        if (host == fmt::format("{}:{}", name, port) || (port == 80 && host == name)) return true;
    }
    return false;
}

/// Decided from the headers, before any of the body is read. `Host` stops DNS rebinding, and `Origin` the
/// scripts and forms of other sites.
std::optional<Reply> refusal(const httplib::Request& request, int port) {
    const auto refuse = [](int status, std::string_view reason) { return Reply{status, error_json(reason)}; };
    const std::string host = lowered(request.get_header_value("Host"));
    if (request.get_header_value_count("Host") != 1 || !names_this_server(host, port))
        return refuse(403, fmt::format("This server answers only as {}:{}.", address, port));
    if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
        return refuse(403, "This server answers only its own page.");
    if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
    if (request.method != "POST") return refuse(405, "This server takes only GET and POST.");

    // A chunked or compressed body could grow past the limit unseen.
    const auto length = parse_number<std::size_t>(request.get_header_value("Content-Length"));
    if (!length || request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
        return refuse(411, "A request needs a plain body of a stated length.");
    if (*length > max_request_bytes)
        return refuse(413, fmt::format("A request may have at most {} MiB.", max_request_bytes >> 20U));
    return std::nullopt;
}

void configure(httplib::Server& server) {
    // Otherwise the unread body of a refused request would pass for the next request.
    server.set_keep_alive_max_count(1);
    // The library's default lets two servers share a port.
    server.set_socket_options([](auto socket) {
        const int yes = 1;
        ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    server.set_tcp_nodelay(true);
    server.new_task_queue = [] { return new httplib::ThreadPool(24); };
    server.set_default_headers({{"Content-Security-Policy",
                                 "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
                                 "form-action 'none'; frame-ancestors 'none'"},
                                {"Cross-Origin-Resource-Policy", "same-origin"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Cache-Control", "no-cache"}});
}

}  // namespace

void serve(int port, const PageFiles& page, Workers& workers, const std::function<void(int)>& on_listening) {
    httplib::Server server;
    configure(server);
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        if (std::optional<Reply> reply = refusal(request, port)) {
            send(response, std::move(*reply));
        } else if (request.method == "POST" && request.path.starts_with("/api/")) {
            return Handling::Unhandled;
        } else if (const auto file = page.find(request.path); file != page.end()) {
            send(response, 200, file->second.media_type, file->second.bytes);
        } else {
            send(response, {404, error_json("There is no such page.")});
        }
        return Handling::Handled;
    });
    server.Post("/api/([a-z]{1,20})", [&](const httplib::Request& request, httplib::Response& response) {
        send(response, workers.reply(request.matches[1].str(), request.body));
    });

    const int wanted = port;
    if (wanted == 0) port = server.bind_to_any_port(address);
    if (wanted == 0 ? port < 0 : !server.bind_to_port(address, wanted)) {
        throw InputError(fmt::format("cannot listen on {}:{}: {}; --port 0 picks a free port", address,
                                     wanted, std::strerror(errno)));
    }
    on_listening(port);
    if (!server.listen_after_bind()) throw InputError("the server can accept no more connections");
}

}  // namespace foray::web
