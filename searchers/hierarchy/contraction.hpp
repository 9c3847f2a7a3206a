#pragma once

#include "witness_search.hpp"

#include <array>
#include <memory>

namespace foray::hierarchy {

struct Contracted {
    /// By Side: for a contracted node, its links with those that outlasted it; for one of the core, with the
    /// rest of the core. Only `forward` is filled if the graph is symmetric.
    std::array<Links, 2> links;
    bool is_symmetric = false;
    std::vector<NodeId> order;  ///< The contracted nodes, first to last. The others are the core.
    /// Each contracted node's is below those of the nodes that it has links with.
    std::vector<std::uint32_t> levels;
    std::uint64_t work = 0;
};

class Contraction;

/// Takes nodes out one by one, the least important first, and adds shortcuts that keep the distances between
/// the others: R. Geisberger, P. Sanders, D. Schultes and D. Delling, "Contraction hierarchies" (2008).
/// It stops once it has looked at about `max_work` links.
///
/// `kept` is null at first, and holds the result. If a limit stops the run it holds the work so far, and a
/// call with the same arguments goes on from there.
const Contracted& contract(Context& context, std::vector<std::vector<Arc>>&& arcs, std::uint64_t max_work,
                           std::shared_ptr<Contraction>& kept);

}  // namespace foray::hierarchy
