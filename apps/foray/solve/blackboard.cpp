#include "solve/blackboard.hpp"

#include "run/replay.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace foray::app {
namespace {

constexpr std::size_t max_steps = 10'000;
constexpr std::size_t max_opened_words = 1'000'000;
constexpr std::size_t most_nodes_shown = 20;

}  // namespace

Blackboard::Blackboard(const Problem& problem, const host::Algorithm& algorithm)
    : problem_(problem),
      is_informed_(algorithm.spec.heuristic != nullptr),
      forward_(problem, algorithm),
      backward_(problem, algorithm),
      table_{{{"step", true}, {"expanded"}, {"g", true}, {"h", true}, {"f", true}, {"frontier"}}} {}

bool Blackboard::is_full() const {
    return steps_ > max_steps;
}

void Blackboard::opened(State state, State parent, Cost g, Cost h, Cost priority) {
    if (is_full()) return;
    opened_words_ += state.size();
    if (table_.rows.empty()) table_.rows.push_back({"", "", "", "", "", ""});
    const bool is_backward = parent.empty() ? !same_state(state, problem_.start()) : is_backward_;
    (is_backward ? backward_ : forward_).add(state, g, h, priority);
}

void Blackboard::expanded(State state, Cost g, Cost h, std::size_t /*generated*/, bool is_backward) {
    if (is_full()) return;
    end_row();
    if (steps_ == max_steps || opened_words_ > max_opened_words) {
        end_table();
        text_ += fmt::format("Only the first {} are shown.\n\n", counted(steps_, "expansion"));
        steps_ = max_steps + 1;
        return;
    }
    is_backward_ = is_backward;
    (is_backward ? backward_ : forward_).take(state, g);
    const std::string node = state.empty() ? "(a node of the searcher's own)" : name_of(state);
    begin_row(std::to_string(++steps_), node + (is_backward ? " (backward)" : ""), g, h);
}

void Blackboard::iteration(Cost bound) {
    begin_table(bound < infinite_cost ? "Bound " + units(bound) : "Again, without a bound");
}

void Blackboard::deepened(Cost depth, Cost /*unit*/) {
    begin_table("Bound " + std::to_string(depth));
}

void Blackboard::reweighted(double weight, Cost bound) {
    begin_table("Weight " + cost_text(weight) +
                (bound < infinite_cost ? ", for a plan that costs less than " + units(bound) : ""));
    is_weighted_ = true;
}

void Blackboard::begin_table(const std::string& heading) {
    if (is_full()) return;
    end_row();
    end_table();
    forward_.clear();
    backward_.clear();
    text_ += heading + '\n';
}

std::string Blackboard::finish(const host::Result& result) {
    end_row();
    if (result.plan && !is_full())
        begin_row("goal", name_of(result.plan->back()), host::replay(problem_, *result.plan).cost, 0);
    end_table();
    return std::move(text_);
}

std::string Blackboard::name_of(State state) const {
    constexpr std::size_t longest = 200;  // a state with hundreds of goals names them all
    const std::string name = problem_.state_name(state);
    const std::size_t cut = name.find(' ', longest);
    return cut == std::string::npos ? name : name.substr(0, cut) + " ...";
}

std::string Blackboard::units(Cost cost) const {
    return cost_text(host::in_units(problem_, cost));
}

std::string Blackboard::frontier_text(const FrontierMirror& frontier) const {
    std::vector<std::string> nodes;
    for (const auto& [place, node] : frontier.entries()) {
        if (nodes.size() == most_nodes_shown) {
            nodes.push_back("and " + grouped(frontier.entries().size() - most_nodes_shown) + " more");
            break;
        }
        const std::string sum = is_informed_ ? '+' + units(node.h) + '=' + units(node.g + node.h) : "";
        nodes.push_back(fmt::format("{}({}{})", name_of(node.state), units(node.g), sum));
    }
    return nodes.empty() ? "-" : joined(nodes, "  ");
}

void Blackboard::begin_row(std::string step, std::string node, Cost g, Cost h) {
    table_.rows.push_back({std::move(step), std::move(node), units(g), units(h), units(g + h), ""});
}

void Blackboard::end_row() {
    if (table_.rows.empty()) return;
    table_.rows.back().back() =
        frontier_text(forward_) +
        (backward_.entries().empty() ? "" : "  | backward: " + frontier_text(backward_));
}

void Blackboard::end_table() {
    if (is_weighted_ && table_.rows.size() == 1) {
        text_ += "This pass expands nothing.\n\n";
    } else if (!table_.rows.empty()) {
        text_ += table_.aligned() + '\n';
    }
    table_.rows.clear();
}

}  // namespace foray::app
