#include "pgn/reader.hpp"

#include "notation/fen.hpp"
#include "notation/movetext.hpp"
#include "notation/names.hpp"
#include "notation/san.hpp"
#include "notation/written_move.hpp"

#include <utility>

namespace foray::chess {
namespace {

enum class Variant { standard, chess960, other };

Variant variant_named(std::string_view name) {
    const std::string letters = joined(split(lowered(name), " \t-_/"), "");
    for (const std::string_view part : {"960", "fischer", "fisher", "freestyle", "9lx"}) {
        if (letters.find(part) != std::string::npos) return Variant::chess960;
    }
    if (letters == "frc" || letters == "dfrc" || letters == "wildfr") return Variant::chess960;
    for (const std::string_view usual :
         {"", "?", "standard", "chess", "normal", "classical", "fromposition"}) {
        if (letters == usual) return Variant::standard;
    }
    return Variant::other;
}

}  // namespace

bool starts_chess960(std::string_view fen) {
    if (fen.find("/pppppppp/8/8/8/8/PPPPPPPP/") == std::string_view::npos) return false;
    return std::popcount(
               read_fen(fen, {.chess960 = true, .allow_unreachable = true}).position.castling_rooks) == 4 &&
           std::popcount(read_fen(fen, {.allow_unreachable = true}).position.castling_rooks) < 4;
}

bool PgnReader::next() {
    stage_ = Stage::before_game;
    record_.tags.clear();
    record_.seconds.clear();
    error_.clear();
    timer_ = {};
    variation_depth_ = 0;
    counts_from_zero_ = false;
    if (const auto waiting = std::exchange(waiting_token_, std::nullopt)) take(*waiting);
    while (stage_ != Stage::finished) {
        const Token token = tokens_.next();
        if (token == Token::end && stage_ == Stage::before_game) {
            if (number_ == 0) throw InputError(name_ + ": there is no PGN game in it");
            return false;
        }
        take(token);
    }
    ++number_;
    return true;
}

void PgnReader::take(Token token) {
    const bool in_game = stage_ != Stage::before_game;
    switch (token) {
        case Token::tag:
            take_tag();
            break;
        case Token::word:
            if (variation_depth_ == 0) take_word(tokens_.text());
            break;
        case Token::comment:
            if (stage_ == Stage::moves && variation_depth_ == 0) timer_.read_comment(tokens_.text(), record_);
            break;
        case Token::unclosed_comment:
            fail(tokens_.line(), "the comment that '{' opens here is never closed");
            finish(std::nullopt);
            break;
        case Token::variation_start:
            if (in_game && variation_depth_++ == 0) variation_line_ = tokens_.line();
            break;
        case Token::variation_end:
            if (variation_depth_ > 0) {
                --variation_depth_;
            } else if (in_game) {
                fail(tokens_.line(), "')' closes no variation");
            }
            break;
        case Token::end:
            finish(std::nullopt);
            break;
    }
    last_line_ = tokens_.line();
}

void PgnReader::take_tag() {
    Tag& tag = tokens_.tag();
    if (stage_ == Stage::moves && !tokens_.tag_is_quoted() && tag.name != "Event") return;  // [Diagram 1]
    // A game may lack both moves and result; the next then shows by repeating a tag.
    const bool is_repeated = (tokens_.after_blank_line() || tag.name == "Event") && record_.has_tag(tag.name);
    if (stage_ == Stage::moves || is_repeated) {
        waiting_token_ = Token::tag;
        return finish(std::nullopt);
    }
    stage_ = Stage::tags;
    if (record_.tags.size() == most_tags) return fail(tokens_.line(), "more than the limit of 1000 tags");
    if (record_.tags.empty()) fen_line_ = variant_line_ = tokens_.line();
    if (tag.name == "FEN") fen_line_ = tokens_.line();
    if (tag.name == "Variant") variant_line_ = tokens_.line();
    record_.tags.push_back(std::move(tag));
}

void PgnReader::take_word(std::string_view word) {
    if (const auto result = result_named(word)) {
        if (stage_ != Stage::before_game) finish(result);
        return;
    }
    if (begins_another_game(word)) {
        waiting_token_ = Token::word;
        return finish(std::nullopt);
    }
    if (is_digit(word[0]) && (stage_ != Stage::moves || record_.game.moves().empty()))
        counts_from_zero_ = word.starts_with("0.");
    const std::string_view move = move_in_word(word);
    if (move.empty() && (stage_ != Stage::tags || !word.ends_with('.'))) return;
    // Without tags, only a move begins a game; anything else is a title or a remark between games.
    if (stage_ == Stage::before_game && !parse_written_move(move)) {
        warn(tokens_.line(), "passed over text that belongs to no game, from " + in_quotes(word));
        return tokens_.skip_rest_of_line();
    }
    if (stage_ != Stage::moves) set_up();
    if (error_.empty() && !move.empty()) play(move);
}

/// Lists of openings have a game on each line, and nothing else to tell them apart.
bool PgnReader::begins_another_game(std::string_view word) const {
    const bool is_zero = word.starts_with("0.");
    if (stage_ != Stage::moves || !(is_zero || word.starts_with("1.")) || word.substr(2).starts_with('.'))
        return false;
    const int its_move = counts_from_zero_ && !is_zero ? 2 : 1;
    const bool is_past_its_move = record_.game.position().move_number > its_move || !error_.empty();
    return is_past_its_move && tokens_.line() != last_line_ && !record_.has_tag("FEN");
}

void PgnReader::play(std::string_view move) {
    Game& game = record_.game;
    try {
        if (game.moves().size() == most_plies) throw InputError("is beyond the limit of 100000 plies");
        const bool passes = spells_null_move(move);
        if (passes && game.position().checkers())
            throw InputError("is a null move, but the king is in check");
        game.play(passes ? null_move : read_move(game.position(), move));
    } catch (const InputError& error) {
        fail(tokens_.line(), "move " + move_number_of(game.position()) + ' ' + error.what());
    }
}

void PgnReader::set_up() {
    stage_ = Stage::moves;
    const Variant variant = variant_named(record_.tag("Variant"));
    if (variant == Variant::other) {
        fail(variant_line_, "the variant " + in_quotes(record_.tag("Variant")) + " is not supported");
    }
    Position start = standard_start();
    start.chess960 = variant == Variant::chess960;
    if (const std::string_view fen = trimmed(record_.tag("FEN")); !fen.empty() && error_.empty()) {
        try {
            const FenReading reading = read_fen(
                fen, {.chess960 = start.chess960 || starts_chess960(fen), .allow_unreachable = true});
            for (const std::string& remark : reading.warnings) warn(fen_line_, remark);
            start = reading.position;
        } catch (const InputError& error) {
            fail(fen_line_, error.what());
        }
    }
    record_.game.restart(start);
}

void PgnReader::finish(std::optional<Result> stated) {
    if (stage_ != Stage::moves) set_up();
    stage_ = Stage::finished;
    if (variation_depth_ > 0) fail(variation_line_, "the variation that '(' opens here is never closed");
    const Result tagged = loosely_named_result(record_.tag("Result")).value_or(Result::unknown);
    record_.result = tagged == Result::unknown ? stated.value_or(tagged) : tagged;
    if (!error_.empty()) return;
    if (!stated && !record_.tags.empty()) {
        warn(last_line_, "the moves end without a result; the game may be cut short");
    } else if (stated && *stated != Result::unknown && *stated != record_.result) {
        warn(tokens_.line(),
             "the moves end in " + name_of(*stated) + "; took the Result tag, " + name_of(tagged));
    }
    const Game& game = record_.game;
    if (record_.result == Result::unknown) {
        record_.result = result_by_rule(game);
    } else if (game.position().checkers() && game.outcome() == Outcome::checkmate &&
               record_.result != result_by_rule(game)) {
        warn(last_line_, name_of(game.position().side_to_move) + " is mated, but the result is given as " +
                             name_of(record_.result));
    }
}

std::string PgnReader::at_line(std::size_t line, const std::string& remark) const {
    return InputError(name_, line, 0, remark).what();
}

void PgnReader::fail(std::size_t line, const std::string& cause) {
    if (error_.empty()) error_ = at_line(line, cause);
}

void PgnReader::warn(std::size_t line, const std::string& remark) const {
    if (warn_) warn_(at_line(line, remark));
}

GameRecord read_game(host::TextStream& stream, std::size_t number, const WarningHandler& warn) {
    PgnReader reader(stream, warn);
    GameRecord record;
    std::string error;
    while ((number == 0 || reader.number() < number) && reader.next()) {
        record = reader.record();
        error = reader.error();
    }
    if (reader.number() < number) {
        throw InputError(stream.name() + ": there is no game " + std::to_string(number) +
                         "; the last is game " + std::to_string(reader.number()));
    }
    if (!error.empty()) throw InputError(error);
    return record;
}

}  // namespace foray::chess
