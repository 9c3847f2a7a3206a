#include "isolation/whole_process.hpp"

#include "isolation/interrupts.hpp"
#include "isolation/resident_memory.hpp"

namespace foray::host {

std::optional<Status> WholeProcess::check(const Limits& limits, Clock::duration elapsed) {
    // Freed blocks that the allocator keeps, and the rounding of huge pages, are not the search's doing.
    constexpr std::size_t slack = std::size_t{16} << 20U;
    if (is_interrupted()) return Status::interrupted;
    if (elapsed < next_memory_check_) return std::nullopt;
    next_memory_check_ = elapsed + memory_check_interval;
    const std::size_t resident = resident_bytes();
    if (!first_resident_bytes_) first_resident_bytes_ = resident;
    if (has_outgrown(resident, *first_resident_bytes_ + slack, limits.memory_bytes))
        return Status::memory_limit;
    return std::nullopt;
}

}  // namespace foray::host
