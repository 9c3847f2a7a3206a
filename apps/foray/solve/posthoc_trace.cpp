#include "solve/posthoc_trace.hpp"

#include "common/command.hpp"
#include "run/replay.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace foray::app {
namespace {

constexpr std::uint64_t max_search_events = 5'000'000;
// Posthoc reads the file as one string, and Chrome's hold less than 512 MiB. The search leaves room for the
// plan.
constexpr std::uint64_t max_search_bytes = 400'000'000;
constexpr std::uint64_t max_bytes = 480'000'000;

// Posthoc runs what stands in ${{ }} as JavaScript, so these are constants. Problems that are not on terrain
// have no picture, and are seen in Posthoc's tree and step views.
constexpr std::string_view terrain_views = R"("views":{"main":[
{"$":"rect","$if":"${{ $.type == 'generate' }}","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"#ffc857"},
{"$":"rect","$if":"${{ $.type == 'expand' && $.x >= 0 }}","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"#7ea6ff"},
{"$":"rect","$if":"${{ $.type == 'solution' }}","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"#c81e5b"},
{"$":"rect","$if":"${{ $.type == 'source' }}","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"#0c8a5a"},
{"$":"rect","$if":"${{ $.type == 'destination' }}","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"#6d34d1"}]},
"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},)";
constexpr std::string_view no_views = R"("views":{"main":[]},)";

/// A name from the user's input, with nothing left in it that opens a template.
std::string defused(std::string name) {
    for (std::size_t at = name.find("${"); at != std::string::npos; at = name.find("${", at))
        name.insert(++at, " ");
    return name;
}

}  // namespace

PosthocTrace::PosthocTrace(const Problem& problem, std::string path)
    : problem_(problem), geometry_(geometry_of(problem)), file_(std::move(path)) {
    file_.write(
        fmt::format("{{\"version\":\"1.4.0\",\n{}\n\"events\":[\n", geometry_ ? terrain_views : no_views));
    write(event("source", node_of(forward_, problem.start()), problem.start()));
    if (!geometry_) return;
    for (const Square goal : geometry_->goals()) {
        const std::string id = fmt::format("goal {},{}", goal.x, goal.y);
        write(host::JsonObject().add("type", "destination").add("id", id).add("x", goal.x).add("y", goal.y));
    }
}

void PosthocTrace::opened(State state, State parent, Cost g, Cost h, Cost /*priority*/) {
    if (state.empty() || !admits_event()) return;
    const bool is_backward = parent.empty() ? !same_state(state, problem_.start()) : is_backward_;
    host::JsonObject json =
        event("generate", place(is_backward ? backward_ : forward_, state, parent), state);
    add_costs(json, g, h);
    write(json);
}

void PosthocTrace::expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) {
    if (!admits_event()) return;
    is_backward_ = is_backward && !backward_.empty();
    const Node node = state.empty() ? Node{} : node_of(is_backward_ ? backward_ : forward_, state);
    // Posthoc's tree and steps have a colour only for the second name.
    for (const char* type : {"expand", "expanding"}) {
        host::JsonObject json = event(type, node, state);
        add_costs(json, g, h);
        json.add("successors", generated);
        if (is_backward) json.add("backward", true);
        write(json);
    }
}

void PosthocTrace::iteration(Cost bound) {
    if (!admits_event()) return;
    const auto limit = bound < infinite_cost ? std::optional(in_units(bound)) : std::nullopt;
    write(event("iteration", {}, {}).add("bound", limit));
}

void PosthocTrace::deepened(Cost depth, Cost /*unit*/) {
    if (admits_event()) write(event("iteration", {}, {}).add("bound", depth));
}

void PosthocTrace::finish(const std::optional<Plan>& plan) {
    const std::size_t plan_size = plan ? plan->size() : 0;
    std::size_t step = 0;
    for (; step < plan_size && bytes_ < max_bytes; ++step) {
        const State state = (*plan)[step];
        write(event("solution", place(forward_, state, step == 0 ? State{} : (*plan)[step - 1]), state));
    }
    file_.write("\n]}\n");
    file_.commit();
    const auto warn_if_cut = [&](std::uint64_t kept, std::uint64_t all, const char* part) {
        if (kept == all) return;
        warn(fmt::format("{} holds only the first {} of the {}'s {} events, so that Posthoc can open it",
                         file_.path(), grouped(kept), part, grouped(all)));
    };
    warn_if_cut(admitted_events_, search_events_, "search");
    warn_if_cut(step, plan_size, "plan");
}

PosthocTrace::Node& PosthocTrace::node_of(Tree& tree, State state) {
    Node& node = tree[hash_state(state)];
    if (node.id == 0) node.id = ++last_id_;
    return node;
}

/// Only a leaf moves to another parent, so parents never form a cycle. Any other node stays where it is, and
/// its state gets a new one.
const PosthocTrace::Node& PosthocTrace::place(Tree& tree, State state, State parent) {
    std::optional<std::uint64_t> parent_id;
    if (!parent.empty()) {
        Node& parent_node = node_of(tree, parent);
        parent_node.has_children = true;
        parent_id = parent_node.id;
    }
    Node& node = node_of(tree, state);
    if (node.has_children && node.parent_id != parent_id) node = {++last_id_};
    node.parent_id = parent_id;
    return node;
}

host::JsonObject PosthocTrace::event(std::string_view type, const Node& node, State state) const {
    host::JsonObject json;
    json.add("type", type);
    if (state.empty()) return json.add("id", fmt::format("event {}", search_events_));
    json.add("id", node.id).add("pId", node.parent_id);
    if (!geometry_) return json.add("state", defused(problem_.state_name(state)));
    const Square square = geometry_->position(state);
    return json.add("x", square.x).add("y", square.y);
}

void PosthocTrace::add_costs(host::JsonObject& json, Cost g, Cost h) const {
    json.add("g", in_units(g)).add("h", in_units(h)).add("f", in_units(g) + in_units(h));
}

double PosthocTrace::in_units(Cost cost) const {
    return static_cast<double>(host::in_units(problem_, cost));
}

bool PosthocTrace::admits_event() {
    ++search_events_;
    if (admitted_events_ == max_search_events || bytes_ >= max_search_bytes) return false;
    ++admitted_events_;
    return true;
}

void PosthocTrace::write(const host::JsonObject& json) {
    const std::string text = (bytes_ == 0 ? "" : ",\n") + host::to_json(json);
    bytes_ += text.size();
    file_.write(text);
}

}  // namespace foray::app
