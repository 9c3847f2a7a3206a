#include "server/workers.hpp"

#include "api/answer.hpp"
#include "isolation/child.hpp"
#include "isolation/libraries.hpp"
#include "loader/plugin_folders.hpp"
#include "text/words.hpp"

#include <fmt/format.h>
#include <boost/asio/post.hpp>

namespace foray::web {
namespace {

constexpr std::size_t most_at_once = 4;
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

/// Nothing if the question is withdrawn first.
std::optional<Reply> answer_in_child(const std::vector<std::string>& plugin_paths,
                                     const std::weak_ptr<const Question>& asked) {
    std::shared_ptr<const Question> question = asked.lock();
    if (!question) return std::nullopt;
    host::Child<Reply> child([&](host::Parent<Reply> server) {
        server.send(answer_here(plugin_paths, question->topic, question->body));
    });
    question.reset();
    child.limit(host::Limits{worker_seconds, worker_bytes});
    while (!asked.expired()) {
        if (std::optional<Reply> reply = child.try_receive()) return reply;
        if (child.ending()) return Reply{500, error_json(last_words(*child.ending()))};
        host::ChildProcess::await_any({&child});
    }
    return std::nullopt;
}

}  // namespace

Workers::Workers(std::vector<std::string> plugin_paths)
    : plugin_paths_(std::move(plugin_paths)), threads_(most_at_once) {}

void Workers::ask(std::weak_ptr<const Question> question, std::function<void(Reply)> on_reply) {
    boost::asio::post(threads_, [this, question = std::move(question), on_reply = std::move(on_reply)] {
        std::optional<Reply> reply;
        try {
            reply = answer_in_child(plugin_paths_, question);
        } catch (const std::exception& error) {
            reply = Reply{503, error_json(error.what())};
        }
        if (reply) on_reply(std::move(*reply));
    });
}

}  // namespace foray::web
