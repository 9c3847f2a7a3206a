#pragma once

#include "run/run_settings.hpp"
#include "run/setup_log.hpp"

#include <array>
#include <chrono>
#include <cstddef>
#include <ctime>
#include <memory_resource>
#include <optional>
#include <string>

namespace foray::host {

/// Thrown through the plugins when a limit is reached. It is no std::exception, so their handlers pass it.
struct Stop {};

std::chrono::nanoseconds time_on(clockid_t clock);

/// The time and memory of one run: it measures them, and stops the run when they are spent.
class Budget final : public std::pmr::memory_resource {
public:
    /// The settings must outlive it.
    explicit Budget(const RunSettings& settings)
        : settings_(settings), limits_(settings.limits), overseer_(settings.overseer) {}

    /// Throws Stop past the time limit, or at the overseer's word. Returns the wall time so far.
    Clock::duration check();

    [[noreturn]] void stop(Status status);
    /// Set even if a plugin swallowed the exception.
    std::optional<Status> stopped() const { return stopped_; }

    std::size_t memory_left() const { return limits_.memory_bytes - bytes_; }
    void expect_memory(std::size_t bytes);
    /// Counts memory that is held elsewhere until the run ends.
    void charge_memory(std::size_t bytes);
    std::size_t peak_bytes() const { return peak_bytes_; }

    enum class Account { search, setup, checking };

    /// Books CPU time to another account while it lives.
    class Booking {
    public:
        Booking(Budget& budget, Account account) : budget_(budget), previous_(budget.switch_to(account)) {}
        Booking(const Booking&) = delete;
        Booking& operator=(const Booking&) = delete;
        ~Booking() { budget_.switch_to(previous_); }

    private:
        Budget& budget_;
        Account previous_;
    };

    /// The time of finished bookings.
    double cpu_seconds(Account account) const;
    bool is_setting_up() const { return account_ == Account::setup; }

    SetupLog setup;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    Account switch_to(Account account);

    const RunSettings& settings_;
    Limits limits_;
    Overseer* overseer_;
    Clock::time_point began_ = Clock::now();

    std::optional<Status> stopped_;
    std::size_t bytes_ = 0;
    std::size_t peak_bytes_ = 0;
    Account account_ = Account::checking;
    std::chrono::nanoseconds switched_at_{};  ///< In CPU time.
    Clock::time_point switched_at_wall_;
    std::array<std::chrono::nanoseconds, 3> spent_{};
};

}  // namespace foray::host
