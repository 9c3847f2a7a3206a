#pragma once

#include "pgn/game_record.hpp"
#include "pgn/move_times.hpp"
#include "pgn/tokenizer.hpp"
#include "text/text_stream.hpp"

#include <functional>
#include <optional>
#include <string>

namespace foray::chess {

inline constexpr std::size_t most_plies = 100'000;
inline constexpr std::size_t most_tags = 1'000;

/// Is given each remark on input that was still read, as `file:line: remark`.
using WarningHandler = std::function<void(const std::string&)>;

/// Reads the games of a PGN file one at a time, in memory that does not grow with their number. A bad game
/// does not affect those after it. Variations are passed over unchecked.
class PgnReader {
public:
    explicit PgnReader(host::TextStream& stream, WarningHandler warn = {})
        : name_(stream.name()), tokens_(stream), warn_(std::move(warn)) {}

    /// Moves to the next game; false at the end. Throws InputError if the input holds no game at all.
    bool next();

    /// Of the current game, from 1.
    std::size_t number() const { return number_; }
    /// Empty, or `file:line: cause` for a bad game, of which `record()` then holds the part before.
    const std::string& error() const { return error_; }
    const GameRecord& record() const { return record_; }

private:
    enum class Stage { before_game, tags, moves, finished };
    using Token = PgnTokenizer::Token;

    void take(Token token);
    void take_tag();
    void take_word(std::string_view word);
    bool begins_another_game(std::string_view word) const;
    void play(std::string_view move);
    void set_up();
    void finish(std::optional<Result> stated);
    std::string at_line(std::size_t line, const std::string& remark) const;
    void fail(std::size_t line, const std::string& cause);
    void warn(std::size_t line, const std::string& remark) const;

    std::string name_;
    PgnTokenizer tokens_;
    WarningHandler warn_;
    std::size_t number_ = 0;
    std::optional<Token> waiting_token_;  ///< It ended the game before.

    Stage stage_ = Stage::before_game;
    GameRecord record_;
    std::string error_;
    MoveTimer timer_;
    bool counts_from_zero_ = false;  ///< The first move has the number 0.
    std::size_t variation_depth_ = 0;
    std::size_t variation_line_ = 0;
    std::size_t fen_line_ = 0;
    std::size_t variant_line_ = 0;
    std::size_t last_line_ = 0;
};

/// Whether the FEN can only be meant as the start of a Chess960 game, which some programs do not say.
bool starts_chess960(std::string_view fen);

/// Game `number` of the stream, from 1; its last game for 0. Throws InputError if it is bad or missing.
GameRecord read_game(host::TextStream& stream, std::size_t number = 0, const WarningHandler& warn = {});

}  // namespace foray::chess
