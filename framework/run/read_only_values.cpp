#include "run/read_only_values.hpp"

#include "run/own_capability.hpp"

#include <foray/detail/changing_map.hpp>

namespace foray::host {

const void* ReadOnlyValues::find_or_prepare(std::string_view library,
                                            const detail::Preprocessor::Request& request, Budget& budget) {
    const detail::MapHistory* const history = own_capability<detail::MapHistory>(request.problem);
    const std::uint64_t revision = history != nullptr ? history->revision() : 0;
    const std::shared_ptr<const void> space =
        history != nullptr ? history->lineage() : request.problem.space();

    std::unique_lock lock(mutex_);
    Entry& entry = entry_for(space, library, request);
    while (entry.is_busy) {
        handed_in_.wait_for(lock, std::chrono::milliseconds(1));
        budget.check();
    }
    if (entry.value && entry.revision == revision) return entry.value.get();
    entry.is_busy = true;
    std::shared_ptr<void> value = std::move(entry.value);
    lock.unlock();

    try {
        const Budget::Booking booking(budget, Budget::Account::setup);
        const bool may_repair = value && history != nullptr && request.repair != nullptr;
        if (const auto changed = may_repair ? history->changed_since(entry.revision) : std::nullopt) {
            request.repair(value.get(), request.problem, *changed);
        } else {
            value.reset();  // first, so that memory never holds both
            value = request.build();
        }
    } catch (...) {
        hand_in(entry, nullptr, 0);
        throw;
    }
    hand_in(entry, value, revision);
    return value.get();
}

void ReadOnlyValues::forget_old() {
    const std::scoped_lock lock(mutex_);
    spaces_.forget_old();
}

ReadOnlyValues::Entry& ReadOnlyValues::entry_for(const std::shared_ptr<const void>& space,
                                                 std::string_view library,
                                                 const detail::Preprocessor::Request& request) {
    std::list<Entry>& entries = spaces_.of(space);
    for (Entry& entry : entries) {
        if (entry.type == request.type && entry.key == request.key && entry.library == library) return entry;
    }
    return entries.emplace_back(Entry{std::string(library), std::string(request.key), request.type});
}

void ReadOnlyValues::hand_in(Entry& entry, std::shared_ptr<void> value, std::uint64_t revision) {
    const std::scoped_lock lock(mutex_);
    entry.value = std::move(value);
    entry.revision = revision;
    entry.is_busy = false;
    handed_in_.notify_all();
}

}  // namespace foray::host
