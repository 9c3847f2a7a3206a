#include "lg/zone_series.hpp"

#include "registry/option_check.hpp"

namespace foray::lg {
namespace {

Options checked_options(const Options::Entries& given) {
    const auto list = [](const char* name) { return Option{.name = name, .type = OptionType::list}; };
    const auto flag = [](const char* name) {
        return Option{.name = name, .type = OptionType::flag, .fallback = "false"};
    };
    const std::vector<Option> declared{
        list("element"),
        {.name = "fen"},
        {.name = "size", .fallback = "8"},
        list("blocked"),
        flag("pass-through"),
        {.name = "main"},
        {.name = "horizon", .type = OptionType::integer, .minimum = 1, .maximum = 1e8},
        flag("ends-act"),
        flag("single"),
        list("moves")};
    Options options = host::with_defaults(declared, host::checked_entries(declared, given, "a zone"));
    if (options.has("main") == options.has("horizon"))
        throw InputError(
            "give either one main trajectory, as in --main a1-b2-c3, or --horizon MOVES for them all");
    return options;
}

}  // namespace

ZoneSeries::ZoneSeries(const Options::Entries& given, const OpenBoard& open, std::size_t memory_bytes,
                       const host::Registry* registry)
    : options_(checked_options(given)),
      field_(options_, open, memory_bytes, registry),
      given_main_(options_.has("main") ? read_main(field_, options_.text("main")) : Zone{}),
      play_(field_, options_.list("moves")) {
    if (horizon()) find_attacks();
}

std::optional<int> ZoneSeries::horizon() const {
    return options_.has("horizon") ? std::optional(static_cast<int>(options_.integer("horizon")))
                                   : std::nullopt;
}

void ZoneSeries::find_attacks() {
    const std::vector<Element>& elements = field_.elements();
    for (std::size_t attacker = 0; attacker < elements.size(); ++attacker) {
        const Element& element = elements[attacker];
        const Reach& reach = field_.reach(attacker, *horizon());
        for (const Element& enemy : elements) {
            if (enemy.side != element.side && reach.moves_to_strike(enemy.square))
                attacks_.push_back({attacker, enemy.square});
        }
        const Square promotion{element.square.x, element.mover->last_row()};
        if (element.mover->is_pawn() && reach.moves_to(promotion) > 0)
            attacks_.push_back({attacker, promotion});
    }
}

std::string ZoneSeries::count() {
    std::string sum = given_main_.empty() ? "0" : "1";
    for (const Attack attack : attacks_) sum = decimal_sum(sum, Bundled(fan_of(attack)).count);
    return sum;
}

std::optional<Zone> ZoneSeries::next_main() {
    if (!given_main_.empty()) return position_++ == 0 ? std::optional(given_main_) : std::nullopt;
    if (position_ == attacks_.size()) return std::nullopt;
    const Attack attack = attacks_[position_];
    if (!current_) current_.emplace(fan_of(attack));
    const std::string number = std::to_string(++current_->given);
    std::vector<Square> squares;
    for (const NodeId vertex : current_->index.kth(number)) squares.push_back(current_->fan.square(vertex));
    if (number == current_->count) {
        current_.reset();
        ++position_;
    }
    return bare_zone(attack.attacker, squares);
}

void ZoneSeries::rewind() {
    position_ = 0;
    current_.reset();
}

std::optional<ZoneSeries::Ending> ZoneSeries::ending_of(Zone bare) const {
    for (std::size_t move = 0; move < play_.moves.size(); ++move) {
        if (const Loss loss = loss_of_main(bare, play_.moves[move]); loss != Loss::none)
            return Ending{move, loss};
        bare = translated(bare, play_.moves[move]);
    }
    return std::nullopt;
}

std::vector<Zone> ZoneSeries::history_of(Zone bare, const std::function<void()>& poll) {
    std::vector<Zone> stages;
    stages.push_back(with_negations(std::move(bare), field_, {options_.flag("ends-act"), is_single()}, poll));
    for (const ElementMove& move : play_.moves) {
        poll();
        Zone after = translated(stages.back(), move);
        if (after.empty()) break;
        stages.push_back(std::move(after));
    }
    return stages;
}

}  // namespace foray::lg
