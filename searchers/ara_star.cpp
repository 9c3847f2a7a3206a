// ARA*: weighted A* with ever smaller weights, where each pass repairs what the last one left. Every plan
// comes with a bound on how far it is from the best. M. Likhachev, G. Gordon and S. Thrun, "ARA*: Anytime A*
// with provable bounds on sub-optimality", Advances in Neural Information Processing Systems 16, 2003.
#include "weighted_sum.hpp"

#include <foray/detail/frontier.hpp>
#include <foray/detail/pass_trace.hpp>
#include <foray/searcher.hpp>

using namespace foray;

namespace {

/// A node counts as closed in the store whenever it is not on the frontier.
template <class Nodes>
class AnytimeRepairingAStar {
public:
    AnytimeRepairingAStar(Search& search, Nodes& nodes)
        : search_(search), nodes_(nodes), inconsistent_(search.memory()), expanded_(search.memory()) {}

    void run(double weight, double step) {
        const bool is_admissible = includes(search_.heuristic_promises(), Promise::admissible);

        // Step 1. Only the start is inconsistent: its g has fallen since it was last expanded, if ever.
        inconsistent_.push_back(nodes_.obtain(search_.problem().start()));
        nodes_[inconsistent_[0]].g = 0;
        for (Cost lower_bound = least_inconsistent_f(); lower_bound < best_;
             weight = std::max(1.0, weight - step)) {
            if (is_admissible) search_.raise_lower_bound(lower_bound);
            detail::trace_weight(search_, weight, best_);

            // Step 2. Search with this weight, from the inconsistent nodes.
            improve_path(WeightedSum(weight, search_.problem().cost_unit()));

            // Step 3. Any cheaper plan leads through one of them, so their least f is a lower bound.
            lower_bound = least_inconsistent_f();
        }
        if (is_admissible && best_ < infinite_cost) search_.raise_lower_bound(best_);
    }

private:
    using Frontier = detail::Frontier<Nodes, BucketQueue<true>>;

    /// One pass. It expands no node twice: one that gets cheaper after its expansion waits for the next pass,
    /// as do those that are left on the frontier.
    void improve_path(const WeightedSum& priority_of) {
        BucketQueue<true> queue(widest_rise(search_.problem()), search_.memory());
        Frontier frontier(search_.problem(), nodes_, queue);
        const auto open = [&](NodeId id, bool is_new) {
            const Cost h = search_.estimate(nodes_.state(id));
            if (nodes_[id].g + h >= best_) return nodes_.set_closed(id, true);
            const Cost priority = priority_of(nodes_[id].g, h);
            nodes_.set_closed(id, false);
            if (search_.is_traced()) trace_node(search_, nodes_, id, h, priority);
            frontier.push(id, priority, h, is_new);
        };
        for (const NodeId id : inconsistent_) open(id, true);
        inconsistent_.clear();
        expanded_.assign(expanded_.size(), false);

        while (frontier.size() > 0) {
            search_.count_frontier(frontier.size() + inconsistent_.size());
            const auto [priority, id] = frontier.close_best();
            const Cost g = nodes_[id].g;
            if (search_.problem().is_goal(nodes_.state(id))) {
                best_ = g;
                search_.found(plan_to(nodes_, id));
                break;
            }
            if (best_ < infinite_cost && priority > priority_of(best_, 0)) {
                inconsistent_.push_back(id);
                break;
            }

            was_expanded(id) = true;
            const Cost h = search_.estimate(nodes_.state(id));
            for (const auto [state, cost] : search_.expand(nodes_.state(id), g, h)) {
                const NodeId next = nodes_.obtain(state);
                if (g + cost >= nodes_[next].g) continue;
                const bool is_new = nodes_[next].g == infinite_cost || nodes_.is_closed(next);
                nodes_[next].g = g + cost;
                nodes_[next].parent = id;
                if (was_expanded(next)) {
                    inconsistent_.push_back(next);
                } else {
                    open(next, is_new);
                }
            }
        }

        std::ranges::sort(inconsistent_);
        inconsistent_.erase(std::unique(inconsistent_.begin(), inconsistent_.end()), inconsistent_.end());
        for (const NodeId id : inconsistent_) {
            if (was_expanded(id)) search_.count_reopened();
        }
        while (frontier.size() > 0) inconsistent_.push_back(frontier.close_best().node);
    }

    Cost least_inconsistent_f() {
        Cost least = infinite_cost;
        for (std::size_t index = 0; index < inconsistent_.size(); ++index) {
            if (index % 1024 == 0) search_.poll();
            const NodeId id = inconsistent_[index];
            least = std::min(least, nodes_[id].g + search_.estimate(nodes_.state(id)));
        }
        return least;
    }

    std::pmr::vector<bool>::reference was_expanded(NodeId id) {
        if (id >= expanded_.size()) expanded_.resize(2 * std::size_t{id} + 1);
        return expanded_[id];
    }

    Search& search_;
    Nodes& nodes_;
    std::pmr::vector<NodeId> inconsistent_;  ///< The paper's INCONS, and between passes its OPEN too.
    std::pmr::vector<bool> expanded_;        ///< In this pass, by node.
    Cost best_ = infinite_cost;              ///< The cost of the cheapest plan so far.
};

class AraStar final : public Searcher {
public:
    bool takes_heuristic() const override { return true; }
    Fit fit(const Task& /*task*/) const override {
        return {Promise::complete | Promise::optimal | Promise::anytime};
    }

    void run(Search& search) const override {
        apply_order(search);
        with_nodes(search, [&](auto& nodes) {
            AnytimeRepairingAStar(search, nodes)
                .run(search.options().real("weight"), search.options().real("step"));
        });
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    const Option weight{.name = "weight",
                        .type = OptionType::real,
                        .fallback = "3",
                        .summary = "multiplies the estimate in the first pass",
                        .minimum = 1,
                        .maximum = 1000};
    const Option step{.name = "step",
                      .type = OptionType::real,
                      .fallback = "0.5",
                      .summary = "how much the weight falls after each pass",
                      .minimum = 0.001,
                      .maximum = 1000};
    registrar.add<AraStar>(
        {.name = "ara-star",
         .summary = "Anytime repairing A*: a quick plan first, then better ones, each with a lower bound",
         .options = {weight, step, order_option()},
         .promises =
             "Complete. Optimal with an admissible heuristic; stopped by a limit, it returns its best "
             "plan and a lower bound."});
}
