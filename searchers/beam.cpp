// Beam search: breadth-first search that keeps only the best few nodes of each depth.
// B. Lowerre, "The Harpy speech recognition system", 1976.
#include <foray/searcher.hpp>
#include <foray/toolkit/conventions.hpp>
#include <foray/toolkit/nodes.hpp>

#include <algorithm>
#include <tuple>

using namespace foray;

namespace {

/// A node is closed from when it joins the beam. One that is dropped may be generated again later.
template <class Nodes>
class BeamSearch {
public:
    BeamSearch(Search& search, Nodes& nodes)
        : search_(search),
          nodes_(nodes),
          width_(static_cast<std::size_t>(search.options().integer("width"))),
          beam_(search.memory()),
          candidates_(search.memory()) {}

    void run() {
        // Step 1. The start is the only candidate.
        add_candidate(search_.problem().start(), no_node, 0);
        while (!candidates_.empty()) {
            // Step 2. Keep the candidates of least g + h, and drop the others.
            select_beam();

            // Step 3. Unless one is a goal, their successors are the next candidates.
            for (const auto [id, h, age] : beam_) {
                if (search_.problem().is_goal(nodes_.state(id))) return search_.found(plan_to(nodes_, id));
                const Cost g = nodes_[id].g;
                for (const auto [next, cost] : search_.expand(nodes_.state(id), g, h))
                    add_candidate(next, id, g + cost);
            }
        }
        if (has_dropped_) {
            search_.give_up("beam search is incomplete, and at width " + std::to_string(width_) +
                            " it dropped states that may lead to a goal");
        }
    }

private:
    struct Candidate {
        NodeId id;
        Cost h;
        std::size_t age;
    };

    void add_candidate(State state, NodeId parent, Cost g) {
        const NodeId id = nodes_.obtain(state);
        if (nodes_.is_closed(id) || g >= nodes_[id].g) return;
        if (nodes_[id].g == infinite_cost) {
            const Cost h = search_.estimate(state);
            if (h == infinite_cost) return;
            candidates_.push_back({id, h, candidates_.size()});
        }
        nodes_[id].g = g;
        nodes_[id].parent = parent;
    }

    void select_beam() {
        search_.count_frontier(candidates_.size());
        const auto rank = [&](const Candidate& each) {
            return std::tuple(nodes_[each.id].g + each.h, each.h, each.age);
        };
        const auto is_better = [&](const Candidate& left, const Candidate& right) {
            return rank(left) < rank(right);
        };
        const auto cut =
            candidates_.begin() + static_cast<std::ptrdiff_t>(std::min(width_, candidates_.size()));
        std::nth_element(candidates_.begin(), cut, candidates_.end(), is_better);
        std::sort(candidates_.begin(), cut, is_better);
        beam_.assign(candidates_.begin(), cut);
        has_dropped_ |= cut != candidates_.end();
        std::for_each(cut, candidates_.end(),
                      [&](const Candidate& each) { nodes_[each.id].g = infinite_cost; });
        candidates_.clear();
        for (const Candidate& kept : beam_) {
            nodes_.set_closed(kept.id, true);
            if (search_.is_traced()) trace_node(search_, nodes_, kept.id, kept.h, nodes_[kept.id].g + kept.h);
        }
    }

    Search& search_;
    Nodes& nodes_;
    std::size_t width_;
    std::pmr::vector<Candidate> beam_;
    std::pmr::vector<Candidate> candidates_;
    bool has_dropped_ = false;
};

class Beam final : public Searcher {
public:
    bool takes_heuristic() const override { return true; }
    Fit fit(const Task& /*task*/) const override { return {}; }

    void run(Search& search) const override {
        apply_order(search);
        with_nodes(search, [&](auto& nodes) { BeamSearch(search, nodes).run(); });
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    const Option width{.name = "width",
                       .type = OptionType::integer,
                       .fallback = "100",
                       .summary = "the nodes kept at each depth",
                       .minimum = 1,
                       .maximum = 1e9};
    registrar.add<Beam>(
        {.name = "beam",
         .summary = "Breadth-first, keeping only the nodes of least cost plus estimate at each depth",
         .options = {width, order_option()},
         .promises = "Neither complete nor optimal: without a plan it reports incomplete."});
}
