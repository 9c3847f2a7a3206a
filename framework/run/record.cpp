#include "run/record.hpp"

#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace foray::host {
namespace {

constexpr std::array<std::string_view, 9> status_names{"solved",      "unsolvable",   "incomplete",
                                                       "time-limit",  "memory-limit", "node-limit",
                                                       "interrupted", "unsupported",  "failed"};

}  // namespace

std::string_view status_name(Status status) {
    return status_names.at(static_cast<std::size_t>(status));
}

std::optional<Status> status_named(std::string_view name) {
    const auto* found = std::find(status_names.begin(), status_names.end(), name);
    if (found == status_names.end()) return std::nullopt;
    return static_cast<Status>(found - status_names.begin());
}

std::optional<double> effective_branching_factor(const Record& record) {
    if (record.depth.value_or(0) == 0 || record.generated <= *record.depth) return std::nullopt;
    const auto depth = static_cast<double>(*record.depth);
    const auto nodes = static_cast<double>(record.generated);
    double low = 1;
    double high = nodes;
    while (high - low > 1e-9 * high) {
        const double middle = (low + high) / 2;
        ((std::pow(middle, depth + 1) - 1) / (middle - 1) < nodes ? low : high) = middle;
    }
    return low;
}

bool contradicts_stated_cost(const Record& record) {
    if (!record.stated_cost) return false;
    const double stated = *record.stated_cost;
    if (record.status == Status::unsolvable) return std::isfinite(stated);
    if (!record.cost) return false;
    if (!std::isfinite(stated)) return true;
    // Published lengths have two decimals, or six significant digits.
    const double tolerance = 0.0051 + stated * 5e-6;
    return *record.cost < stated - tolerance || (record.optimal && *record.cost > stated + tolerance);
}

std::string stated_cost_note(const Record& record) {
    const auto describe = [](Amount cost) {
        return std::isfinite(cost) ? "cost " + cost_text(cost) : "no path";
    };
    return fmt::format("MISMATCH: found {}, but the scenario states {}",
                       describe(record.cost.value_or(HUGE_VAL)), describe(*record.stated_cost));
}

}  // namespace foray::host
