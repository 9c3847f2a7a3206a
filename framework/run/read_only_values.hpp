#pragma once

#include "run/budget.hpp"
#include "run/per_space.hpp"

#include <foray/preprocessing.hpp>

#include <condition_variable>
#include <mutex>
#include <string>

namespace foray::host {

/// The `preprocessed` values of recent spaces. Runs on several threads may share it, as long as they see each
/// changing map at one revision.
class ReadOnlyValues {
public:
    /// Builds or repairs the value if need be, as set-up, or waits for the thread that does. The problem must
    /// have a space.
    const void* find_or_prepare(std::string_view library, const detail::Preprocessor::Request& request,
                                Budget& budget);
    /// Call it between runs.
    void forget_old();

private:
    struct Entry {
        std::string library;
        std::string key;
        const void* type = nullptr;
        std::shared_ptr<void> value = {};
        std::uint64_t revision = 0;
        bool is_busy = false;
    };

    Entry& entry_for(const std::shared_ptr<const void>& space, std::string_view library,
                     const detail::Preprocessor::Request& request);
    void hand_in(Entry& entry, std::shared_ptr<void> value, std::uint64_t revision);

    std::mutex mutex_;
    std::condition_variable handed_in_;
    PerSpace<std::list<Entry>> spaces_;
};

}  // namespace foray::host
