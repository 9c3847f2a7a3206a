#include "play/agent_player.hpp"

#include "isolation/supervisor.hpp"
#include "play/game_board.hpp"
#include "run/budget.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace foray::chess {
namespace {

double thread_seconds() {
    return std::chrono::duration<double>(host::time_on(CLOCK_THREAD_CPUTIME_ID)).count();
}

class RequestedTurn final : public Turn {
public:
    RequestedTurn(const Position& position, const MoveRequest& request, Progress& progress)
        : position_(position), request_(request), progress_(progress) {}

    bool has_limits() const override {
        return request_.depth || request_.seconds || request_.nodes || request_.until_stopped;
    }

    int depth_limit() const override { return request_.depth.value_or(std::numeric_limits<int>::max()); }

    bool should_stop(std::uint64_t nodes) override {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
        return (request_.nodes && nodes >= *request_.nodes) ||
               (request_.seconds && elapsed.count() >= *request_.seconds) ||
               (request_.should_stop && request_.should_stop());
    }

    void report(int depth, int score, std::uint64_t nodes, std::span<const Move> line) override {
        progress_ = {depth, std::clamp(score, -mate_score, mate_score), nodes, {}};
        Position position = position_;
        for (const Move move : line) {
            if (!is_legal(position, move)) break;
            position.play(move);
            progress_.line.push_back(move);
        }
        if (request_.on_progress) request_.on_progress(progress_);
    }

private:
    const Position& position_;
    const MoveRequest& request_;
    Progress& progress_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

void blame_crashes_on(const std::string& agent) {
    host::announce({.culprit = "the agent " + in_quotes(agent)});
}

template <class Call>
auto guarded(const std::string& agent, Call call) {
    blame_crashes_on(agent);
    try {
        return call();
    } catch (const std::exception& error) {
        throw PluginError("the agent " + in_quotes(agent) + " failed: " + error.what());
    } catch (...) {
        throw PluginError("the agent " + in_quotes(agent) + " failed with an unknown exception");
    }
}

}  // namespace

AgentPlayer::AgentPlayer(const Agent& agent, std::string name, const Options& options, std::uint64_t seed)
    : name_(std::move(name)) {
    guarded(name_, [&] {
        player_ = agent.new_player(options, seed);
        if (!player_) throw PluginError("it made no player");
    });
}

AgentPlayer::~AgentPlayer() {
    blame_crashes_on(name_);
    player_.reset();
}

Decision AgentPlayer::think(const Game& game, const MoveRequest& request) {
    Decision decision;
    GameBoard board(game, request.candidates);
    RequestedTurn turn(game.position(), request, decision.progress);
    const double start = thread_seconds();
    guarded(name_, [&] {
        decision.move = player_->choose(board, turn);
        if (!is_legal(game.position(), decision.move)) {
            throw PluginError("it chose an illegal move in " + write_fen(game.position()));
        }
    });
    decision.seconds = thread_seconds() - start;
    return decision;
}

std::optional<Decision> AgentPlayer::take_turn(Session& session, const MoveRequest& request) {
    const Color own = session.side_to_move();
    if (session.draw_offered_by() == opponent(own)) answer_offer(session, own);
    if (session.is_over()) return std::nullopt;
    if (session.game().readiest_claim()) {
        GameBoard board(session.game());
        if (guarded(name_, [&] { return player_->claims_draw(board); })) {
            session.claim_draw();
            return std::nullopt;
        }
    }
    Decision decision = think(session.game(), request);
    session.play(decision.move, decision.seconds);
    return decision;
}

void AgentPlayer::answer_offer(Session& session, Color own) {
    GameBoard board(session.game());
    if (guarded(name_, [&] { return player_->accepts_draw(board, own); })) {
        session.accept_draw(own);
    } else {
        session.decline_draw(own);
    }
}

std::optional<int> moves_to_mate(int score) {
    if (std::abs(score) <= largest_evaluation) return std::nullopt;
    const int moves = (mate_score - std::abs(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

std::string describe_score(int score) {
    const std::optional<int> moves = moves_to_mate(score);
    if (!moves) return fmt::format("{:+.2f}", score / 100.0);
    return fmt::format("{} in {}", *moves > 0 ? "mate" : "mated", std::abs(*moves));
}

}  // namespace foray::chess
