#pragma once

#include "server/reply.hpp"

#include <boost/asio/thread_pool.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace foray::web {

/// What `POST /api/TOPIC` asks.
struct Question {
    std::string topic;
    std::string body = {};
};

/// Answers each question in a process of its own, bounded in time and memory, a few at a time.
///
/// The server itself neither loads plugins nor parses a body. So a plugin that was rebuilt is used at once,
/// and no thread of the server holds a lock at the fork that the worker could need.
class Workers {
public:
    explicit Workers(std::vector<std::string> plugin_paths);

    /// Returns at once; `on_reply` is called on another thread. To let go of the question withdraws it: it
    /// leaves the queue, or its process is killed.
    void ask(std::weak_ptr<const Question> question, std::function<void(Reply)> on_reply);

private:
    std::vector<std::string> plugin_paths_;
    boost::asio::thread_pool threads_;
};

}  // namespace foray::web
