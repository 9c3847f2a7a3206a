#include "server/workers.hpp"

#include "api/answer.hpp"
#include "isolation/child.hpp"
#include "isolation/libraries.hpp"
#include "loader/plugin_folders.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::web {
namespace {

constexpr int most_at_once = 4;
// A search stops itself at its own, lower limits. These are for a plugin that never lets it.
constexpr double worker_seconds = 2 * search_seconds;
constexpr std::size_t worker_bytes = 2 * search_bytes;

Reply answer_here(const std::vector<std::string>& plugin_paths, std::string_view topic,
                  std::string_view body) {
    try {
        // `foray serve` gave the warnings once, when it started.
        return {200, answer(host::load_standard_plugins(
                                plugin_paths, [](const std::string&) {}, host::try_loading),
                            topic, body)};
    } catch (const InputError& error) {
        return {400, error_json(error.what())};
    } catch (const std::exception& error) {
        return {500, error_json(error.what())};
    }
}

std::string last_words(const host::Ending& ending) {
    using enum host::Ending::Cause;
    if (ending.cause == out_of_time)
        return fmt::format("The plugin had not answered after {} seconds, and was stopped.", worker_seconds);
    if (ending.cause == out_of_memory)
        return fmt::format("The plugin took more than {}, and was stopped.", bytes_text(worker_bytes));
    return "The plugin " + ending.how + '.';
}

Reply answer_in_child(const std::vector<std::string>& plugin_paths, std::string_view topic,
                      std::string_view body) {
    host::Child<Reply> child(
        [&](host::Parent<Reply> server) { server.send(answer_here(plugin_paths, topic, body)); });
    child.limit(host::Limits{worker_seconds, worker_bytes});
    std::optional<Reply> reply = child.receive();
    return reply ? std::move(*reply) : Reply{500, error_json(last_words(child.wait()))};
}

}  // namespace

Reply Workers::reply(std::string_view topic, std::string_view body) {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return at_work_ < most_at_once; });
    ++at_work_;
    lock.unlock();
    Reply reply{};
    try {
        reply = answer_in_child(plugin_paths_, topic, body);
    } catch (const std::exception& error) {
        reply = {503, error_json(error.what())};
    }
    lock.lock();
    --at_work_;
    has_room_.notify_one();
    return reply;
}

}  // namespace foray::web
