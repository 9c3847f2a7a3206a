#pragma once

#include "server/request_head.hpp"
#include "server/workers.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <array>
#include <list>
#include <memory>

namespace foray::web {

class Connection;

/// What all connections share. Only the thread that runs `context` may use it.
struct Site {
    boost::asio::io_context& context;
    int port;
    const PageFiles& page;
    Workers& workers;
    std::list<std::shared_ptr<Connection>> connections = {};  ///< The open ones, oldest first.

    /// While there are too many connections, or they hold too much, closes the oldest that waits for its
    /// client. So slow clients lose their place, and never keep out a new one.
    void make_room();
};

/// One request and its reply. It takes no thread while it waits, and its client has a deadline for each step.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Socket = boost::asio::ip::tcp::socket;

    Connection(Site& site, Socket socket)
        : site_(site), socket_(std::move(socket)), deadline_(site.context) {}

    void start();
    /// Withdraws its question, and leaves the site.
    void close();

    bool waits_for_client() const { return step_ != Step::work; }
    std::size_t held_bytes() const { return (question_ ? question_->body.size() : 0) + reply_body_.size(); }

private:
    enum class Step { head, body, work, reply, closed };

    void allow(std::chrono::seconds time);
    void read();
    void take_head(std::string_view bytes);
    void take_body(std::string_view bytes);
    void send(Reply reply, bool headers_only = false);

    Site& site_;
    Socket socket_;
    boost::asio::steady_timer deadline_;
    Step step_ = Step::head;
    std::array<char, 16384> received_{};
    std::string head_;
    std::size_t body_bytes_ = 0;
    std::shared_ptr<Question> question_;
    std::string reply_head_;
    std::string reply_body_;
};

}  // namespace foray::web
