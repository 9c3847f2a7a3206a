#include "run/budget.hpp"

#include <foray/toolkit/huge_pages.hpp>

#include <algorithm>
#include <utility>

namespace foray::host {

std::chrono::nanoseconds time_on(clockid_t clock) {
    timespec time{};
    ::clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Clock::duration Budget::check() {
    const Clock::duration elapsed = Clock::now() - began_;
    if (stopped_) throw Stop{};
    if (const auto reason = overseer_ != nullptr ? overseer_->check(limits_, elapsed) : std::nullopt)
        stop(*reason);
    if (limits_.seconds && std::chrono::duration<double>(elapsed).count() >= *limits_.seconds)
        stop(Status::time_limit);
    if (is_setting_up()) setup.tick(settings_, elapsed);
    return elapsed;
}

void Budget::stop(Status status) {
    stopped_ = stopped_.value_or(status);
    throw Stop{};
}

void Budget::expect_memory(std::size_t bytes) {
    if (bytes > memory_left()) stop(Status::memory_limit);
}

void Budget::charge_memory(std::size_t bytes) {
    expect_memory(bytes);
    bytes_ += bytes;
    peak_bytes_ = std::max(peak_bytes_, bytes_);
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
    charge_memory(bytes);
    void* const block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    prefer_huge_pages(block, bytes);
    return block;
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    bytes_ -= bytes;
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
}

/// Reading the CPU time is a system call of about a microsecond, which would be a third of a quick query's
/// time. So a spell that is too short to have lost the processor for long is timed by the wall clock.
Budget::Account Budget::switch_to(Account account) {
    if (!settings_.wants_whole_record) return std::exchange(account_, account);
    constexpr std::chrono::microseconds short_spell{50};
    const Clock::time_point wall = Clock::now();
    const Clock::duration spell = wall - std::exchange(switched_at_wall_, wall);
    std::chrono::nanoseconds now = switched_at_ + spell;
    if (spell > short_spell) {
        const clockid_t clock = overseer_ != nullptr ? overseer_->cpu_clock() : CLOCK_THREAD_CPUTIME_ID;
        now = std::max(time_on(clock), switched_at_);
        switched_at_wall_ = Clock::now();
    }
    spent_.at(static_cast<std::size_t>(account_)) += now - std::exchange(switched_at_, now);
    return std::exchange(account_, account);
}

double Budget::cpu_seconds(Account account) const {
    return std::chrono::duration<double>(spent_.at(static_cast<std::size_t>(account))).count();
}

}  // namespace foray::host
