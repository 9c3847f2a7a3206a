#include "contraction.hpp"

#include <foray/disk_cache.hpp>

#include <algorithm>
#include <queue>

namespace foray::hierarchy {
namespace {

/// A node with more links, or more paths through it, waits until it has lost neighbours.
constexpr std::size_t max_links = 3000;
constexpr std::size_t max_paths_through = std::size_t{300} * 300;
/// A lower limit misses witnesses, and the needless shortcuts cost more time than it saves.
constexpr std::size_t max_settled_nodes = 1000;
constexpr std::size_t max_work_for_a_node = 10'000'000;
/// A node that is this near to being the least important is not worth judging again later.
constexpr float priority_slack = 0.3F;

}  // namespace

class Contraction {
public:
    Contraction(Context& context, std::vector<std::vector<Arc>> arcs, std::uint64_t max_work)
        : max_work_(max_work), witnesses_(arcs.size()), is_queued_(arcs.size()) {
        result_.levels.resize(arcs.size());
        link(context, arcs);
    }

    /// A limit throws only between two steps, so another call goes on as if it had not.
    const Contracted& run(Context& context) {
        for (; judged_ < size(); ++judged_) {
            poll(context);
            enqueue(judged_);
        }
        while (!queue_.empty() && work() < max_work_) {
            poll(context);
            judge_front();
        }
        result_.work = work();
        return result_;
    }

    /// Roughly: vectors have room to spare, and a node has two of them, a label and a place in the queue.
    std::size_t bytes() const { return link_count_ * sizeof(Link) * 3 / 2 + std::size_t{size()} * 100; }

private:
    struct Shortcut {
        NodeId from;
        Link link;
    };

    NodeId size() const { return static_cast<NodeId>(is_queued_.size()); }
    std::uint64_t work() const { return witnesses_.work() + other_work_; }
    Links& links(Side side) { return result_.links[result_.is_symmetric ? forward : side]; }

    void poll(Context& context) {
        constexpr std::uint64_t interval = 100'000;
        if (work() < next_poll_) return;
        context.expect_memory(bytes());
        // Most of the time goes on the last nodes.
        const double share = static_cast<double>(result_.order.size()) / size();
        report_setup(
            context, "contracting",
            std::max(share * share, static_cast<double>(work()) / static_cast<double>(max_work_ + 1)));
        next_poll_ = work() + interval;
    }

    void link(Context& context, std::vector<std::vector<Arc>>& arcs) {
        auto& [out, in] = result_.links;
        out.resize(size());
        in.resize(size());
        for (NodeId node = 0; node < size(); ++node) {
            out[node].reserve(arcs[node].size());
            for (const Arc& arc : std::exchange(arcs[node], {})) {
                out[node].push_back({arc.cost, arc.to, no_node, 1});
                in[arc.to].push_back({arc.cost, node, no_node, 1});
            }
            link_count_ += 2 * out[node].size();
            other_work_ += 16 * (out[node].size() + 1);
            poll(context);
        }
        const auto key = [](const Link& link) { return std::pair(link.cost, link.to); };
        result_.is_symmetric = true;
        for (NodeId node = 0; node < size(); ++node) {
            std::ranges::sort(out[node], {}, key);
            std::ranges::sort(in[node], {}, key);
            result_.is_symmetric &= std::ranges::equal(out[node], in[node], {}, key, key);
            other_work_ += 16 * (out[node].size() + 1);
            poll(context);
        }
        if (!result_.is_symmetric) return;
        in = Links();
        link_count_ /= 2;
    }

    std::size_t paths_through(NodeId node) {
        return links(forward)[node].size() * links(backward)[node].size();
    }
    bool is_crowded(NodeId node) {
        return paths_through(node) > max_paths_through ||
               links(forward)[node].size() + links(backward)[node].size() > max_links;
    }

    void enqueue(NodeId node) {
        if (is_queued_[node] || is_crowded(node) || work() >= max_work_) return;
        queue_.emplace(find_shortcuts(node, 1), node);
        is_queued_[node] = true;
    }

    /// Priorities are brought up to date lazily, when a node comes to the front.
    void judge_front() {
        const NodeId node = queue_.top().second;
        queue_.pop();
        is_queued_[node] = false;
        if (is_crowded(node)) return;
        const std::size_t affordable = max_work_for_a_node / (paths_through(node) + 1);
        const float priority =
            find_shortcuts(node, static_cast<unsigned>(std::min(max_settled_nodes, affordable)));
        if (queue_.empty() || priority <= queue_.top().first + priority_slack) return take_out(node);
        queue_.emplace(priority, node);
        is_queued_[node] = true;
    }

    /// Returns the node's priority, which is low if it adds little for what it removes.
    float find_shortcuts(NodeId node, unsigned max_settled) {
        const std::span<const Link> entries = links(backward)[node];
        const std::span<const Link> exits = links(forward)[node];
        shortcuts_.clear();
        other_work_ += 16;
        float added_hops = 0;
        for (std::size_t each = 0; each < entries.size(); ++each) {
            const Link& entry = entries[each];
            const auto ahead = result_.is_symmetric ? exits.first(each) : exits;
            for (const Link& exit : witnesses_.unwitnessed(links(forward), entry, node, ahead, max_settled)) {
                // A path that costs more than any plan has a cycle.
                if (entry.cost + exit.cost >= infinite_cost) continue;
                shortcuts_.push_back(
                    {entry.to, {entry.cost + exit.cost, exit.to, node, entry.hops + exit.hops}});
                added_hops += static_cast<float>(entry.hops + exit.hops);
            }
        }
        float removed_hops = 1;
        for (const Link& link : entries) removed_hops += static_cast<float>(link.hops);
        for (const Link& link : exits) removed_hops += static_cast<float>(link.hops);
        const float directions = result_.is_symmetric ? 2 : 1;
        const auto removed = static_cast<float>(1 + entries.size() + exits.size());
        const float growth =
            directions * (static_cast<float>(shortcuts_.size()) / removed + added_hops / removed_hops);
        return 2 * growth + static_cast<float>(result_.levels[node]) / 2;
    }

    /// With the shortcuts last found.
    void take_out(NodeId node) {
        result_.order.push_back(node);
        const auto sides = std::span(both_sides).first(result_.is_symmetric ? 1 : 2);
        for (const Side side : sides) {
            for (const Link& link : links(side)[node]) {
                std::vector<Link>& back = links(opposite(side))[link.to];
                other_work_ += back.size() + 16;
                back.erase(std::ranges::find(back, node, &Link::to));
                result_.levels[link.to] = std::max(result_.levels[link.to], result_.levels[node] + 1);
            }
        }
        for (const auto& [from, link] : shortcuts_) {
            add(links(forward)[from], link);
            add(links(backward)[link.to], {link.cost, from, link.via, link.hops});
        }
        for (const Side side : sides) {
            links(side)[node].shrink_to_fit();
            for (const Link& link : links(side)[node]) enqueue(link.to);
        }
    }

    /// It is cheaper than a link to the same node, or that would have been its witness.
    void add(std::vector<Link>& list, const Link& link) {
        other_work_ += list.size() + 16;
        link_count_ += 1 - std::erase_if(list, [&](const Link& old) { return old.to == link.to; });
        list.insert(std::ranges::upper_bound(list, link.cost, {}, &Link::cost), link);
    }

    std::uint64_t max_work_;
    Contracted result_;
    WitnessSearch witnesses_;
    std::priority_queue<std::pair<float, NodeId>, std::vector<std::pair<float, NodeId>>, std::greater<>>
        queue_;
    std::vector<bool> is_queued_;
    std::vector<Shortcut> shortcuts_;
    NodeId judged_ = 0;  ///< The nodes before it have had their first priority.
    std::size_t link_count_ = 0;
    std::uint64_t other_work_ = 0;
    std::uint64_t next_poll_ = 0;
};

const Contracted& contract(Context& context, std::vector<std::vector<Arc>>&& arcs, std::uint64_t max_work,
                           std::shared_ptr<Contraction>& kept) {
    std::shared_ptr<Contraction> contraction = std::move(kept);
    if (!contraction) contraction = std::make_shared<Contraction>(context, std::move(arcs), max_work);
    arcs = {};
    try {
        const Contracted& result = contraction->run(context);
        kept = contraction;
        return result;
    } catch (...) {
        // What has come near the memory limit would only be a burden to later runs.
        if (2 * contraction->bytes() < context.memory_left()) kept = contraction;
        throw;
    }
}

}  // namespace foray::hierarchy
