#include "run/successor_order.hpp"

#include <foray/toolkit/conventions.hpp>

#include <algorithm>
#include <array>

namespace foray::host {
namespace {

constexpr std::array<std::string_view, 9> directions{"nw", "n", "ne", "w", "v", "e", "sw", "s", "se"};

std::string_view direction_of(Offset offset) {
    const auto third = [](int delta) { return delta < 0 ? 0 : delta == 0 ? 1 : 2; };
    return directions.at(3 * third(offset.dy) + third(offset.dx));
}

}  // namespace

SuccessorOrder::SuccessorOrder(const Problem& problem, std::string_view order, std::size_t state_words)
    : problem_(problem), geometry_(geometry_of(problem)), sorted_(state_words) {
    const std::string text = lowered(order);
    is_alphabetical_ = text == "alphabetical";
    if (text == "reverse" || is_alphabetical_) return;
    if (text.find('-') == std::string::npos) {
        for (const char letter : text) names_.emplace_back(1, letter);
    } else {
        for (const std::string_view name : split(text, "-")) names_.emplace_back(name);
    }
    const auto is_valid = [&](const std::string& name) {
        const bool is_known =
            geometry_ == nullptr || std::find(directions.begin(), directions.end(), name) != directions.end();
        return is_known && std::count(names_.begin(), names_.end(), name) == 1;
    };
    if (names_.empty() || !std::all_of(names_.begin(), names_.end(), is_valid)) {
        throw InputError("bad order " + in_quotes(order) + "; give natural, reverse, alphabetical, or " +
                         (geometry_ != nullptr ? "directions, each once, as in WESN or N-NE-E"
                                               : "actions, each once, as in UDLR or left-right"));
    }
}

std::size_t SuccessorOrder::rank(State from, State to) const {
    const std::string name =
        geometry_ != nullptr ? std::string(direction_of(geometry_->position(to) - geometry_->position(from)))
                             : lowered(problem_.action_name(from, to));
    return static_cast<std::size_t>(std::find(names_.begin(), names_.end(), name) - names_.begin());
}

void SuccessorOrder::sort_by_name(std::size_t state_words, const Successors& successors) {
    std::vector<std::string> keys;
    for (const Successor next : successors)
        keys.push_back(detail::alphabetical_key(problem_.state_name(next.state.first(state_words))));
    std::ranges::stable_sort(ranked_, {},
                             [&](const auto& each) -> const std::string& { return keys[each.second]; });
}

void SuccessorOrder::apply(State from, Successors& successors) {
    ranked_.clear();
    for (std::size_t index = 0; index < successors.size(); ++index) {
        ranked_.emplace_back(names_.empty() ? successors.size() - index
                                            : rank(from, successors[index].state.first(from.size())),
                             index);
    }
    is_alphabetical_ ? sort_by_name(from.size(), successors) : std::sort(ranked_.begin(), ranked_.end());
    if (!ranked_.empty()) best_rank_ = std::min(best_rank_, ranked_[0].first);
    sorted_.clear();
    for (const auto& [rank, index] : ranked_) sorted_.add(successors[index].state, successors[index].cost);
    std::swap(successors, sorted_);
}

std::string SuccessorOrder::why_idle() const {
    if (names_.empty() || best_rank_ != names_.size()) return "";
    return "the option 'order' had no effect: no action was called " + joined(names_, " or ");
}

}  // namespace foray::host
