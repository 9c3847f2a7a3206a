#include "experiments/status_counts.hpp"

#include "text/words.hpp"

#include <fmt/format.h>

namespace foray::experiments {

using host::Status;

void StatusCounts::add(const host::Record& record) {
    const bool is_first = ++counts_[record.status] == 1;
    if (record.status != Status::unsolvable) return;
    if (is_first) first_proof_ = record.message;
    do_proofs_differ_ |= record.message != first_proof_;
}

std::uint64_t StatusCounts::solved() const {
    return counts_.contains(Status::solved) ? counts_.at(Status::solved) : 0;
}

std::vector<std::string> StatusCounts::others() const {
    std::vector<std::string> parts;
    for (const auto& [status, count] : counts_) {
        if (status == Status::solved) continue;
        parts.push_back(fmt::format("{} {}", grouped(count), host::status_name(status)));
        if (status == Status::unsolvable && !first_proof_.empty())
            parts.back() += fmt::format(" ({}{})", do_proofs_differ_ ? "the first: " : "", first_proof_);
    }
    return parts;
}

}  // namespace foray::experiments
