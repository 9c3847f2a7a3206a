#include "checking/standing.hpp"

#include "run/replay.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::checking {

Standing against_optimum(const Problem& problem, Cost cost, const host::Result& search) {
    const host::Record& record = search.record;
    const Cost best = search.plan ? host::replay(problem, *search.plan).cost : infinite_cost;

    Standing standing{host::in_units(problem, cost)};
    if (cost > best) standing.is_optimal = false;
    if (record.optimal && cost == best) {
        standing = {standing.cost, record.cost, true, "optimal"};
    } else if (record.optimal) {
        standing.optimum = record.cost;
        standing.words =
            fmt::format("{} above the optimum of {}", cost_text(host::in_units(problem, cost - best)),
                        cost_text(*record.cost));
    } else {
        standing.words = cost > best ? "not optimal: there is a plan of cost " + cost_text(*record.cost)
                                     : "the optimum is not known (" + record.message + ')';
        if (record.lower_bound) standing.words += "; none costs less than " + cost_text(*record.lower_bound);
    }
    return standing;
}

}  // namespace foray::checking
