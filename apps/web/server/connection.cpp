#include "server/connection.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

#include <algorithm>

namespace foray::web {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

constexpr std::chrono::seconds head_time{10};
constexpr std::chrono::seconds transfer_time{60};  ///< For a body, and again for a reply.
/// To close while the client still sends would reset the connection, and with it the unread reply.
constexpr std::chrono::seconds parting_time{2};
constexpr std::size_t max_held_bytes = std::size_t{256} << 20U;

/// Workers need descriptors too.
std::size_t max_connections() {
    static const auto most = static_cast<std::size_t>(std::min(512L, ::sysconf(_SC_OPEN_MAX) / 2));
    return most;
}

}  // namespace

void Site::make_room() {
    while (true) {
        std::size_t held = 0;
        for (const auto& connection : connections) held += connection->held_bytes();
        const bool is_crowded = connections.size() > max_connections();
        if (!is_crowded && held <= max_held_bytes) return;
        const auto oldest = std::ranges::find_if(connections, [&](const auto& connection) {
            return connection->waits_for_client() && (is_crowded || connection->held_bytes() > 0);
        });
        if (oldest == connections.end()) return;
        (*oldest)->close();
    }
}

void Connection::start() {
    site_.connections.push_back(shared_from_this());
    allow(head_time);
    read();
    site_.make_room();
}

void Connection::close() {
    step_ = Step::closed;
    question_.reset();
    deadline_.cancel();
    error_code ignored;
    socket_.close(ignored);
    site_.connections.remove(shared_from_this());
}

void Connection::allow(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([this, self = shared_from_this()](const error_code& cancelled) {
        if (!cancelled && waits_for_client()) close();
    });
}

/// It goes on after the request is whole, to learn when the client has gone.
void Connection::read() {
    socket_.async_read_some(asio::buffer(received_),
                            [this, self = shared_from_this()](const error_code& error, std::size_t count) {
                                if (error) return close();
                                if (step_ == Step::head) {
                                    take_head({received_.data(), count});
                                } else if (step_ == Step::body) {
                                    take_body({received_.data(), count});
                                }
                                if (step_ != Step::closed) read();
                            });
}

void Connection::take_head(std::string_view bytes) {
    constexpr std::string_view empty_line = "\r\n\r\n";
    const std::size_t searched = head_.size() - std::min(head_.size(), empty_line.size());
    const std::string_view text = head_.append(bytes);
    const std::size_t end = text.substr(0, max_head_bytes).find(empty_line, searched);
    if (end == std::string_view::npos) {
        if (text.size() < max_head_bytes) return;
        return send(refusal(431, fmt::format("A request's line and headers may have at most {} KiB.",
                                             max_head_bytes >> 10U)));
    }

    const std::size_t head_bytes = end + empty_line.size();
    RequestHead head = read_request_head(text.substr(0, head_bytes), site_.port, site_.page);
    if (head.reply) return send(std::move(*head.reply), head.wants_headers_only);
    if (head.awaits_continue) {
        error_code ignored;  // as the first bytes to be sent, these never have to wait
        asio::write(socket_, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), ignored);
    }
    step_ = Step::body;
    question_ = std::make_shared<Question>(Question{std::move(head.topic)});
    body_bytes_ = head.body_bytes;
    allow(transfer_time);
    take_body(text.substr(head_bytes));
}

void Connection::take_body(std::string_view bytes) {
    question_->body += bytes.substr(0, body_bytes_ - question_->body.size());
    site_.make_room();
    if (step_ == Step::closed || question_->body.size() < body_bytes_) return;
    step_ = Step::work;
    site_.workers.ask(question_, [&context = site_.context, asker = weak_from_this()](Reply reply) {
        asio::post(context, [asker, reply = std::move(reply)]() mutable {
            const std::shared_ptr<Connection> self = asker.lock();
            if (self && self->step_ == Step::work) self->send(std::move(reply));
        });
    });
}

void Connection::send(Reply reply, bool headers_only) {
    step_ = Step::reply;
    question_.reset();
    reply_head_ = reply_head(reply);
    if (!headers_only) reply_body_ = std::move(reply.body);
    allow(transfer_time);
    asio::async_write(socket_, std::array{asio::buffer(reply_head_), asio::buffer(reply_body_)},
                      [this, self = shared_from_this()](error_code error, std::size_t /*count*/) {
                          if (!error) socket_.shutdown(Socket::shutdown_send, error);
                          if (error) return close();
                          std::string().swap(reply_body_);
                          allow(parting_time);
                      });
    site_.make_room();
}

}  // namespace foray::web
