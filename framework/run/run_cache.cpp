#include "run/run_cache.hpp"

#include "run/build_lock.hpp"
#include "run/cache_file.hpp"
#include "run/cache_folder.hpp"
#include "run/own_capability.hpp"

#include <foray/detail/changing_map.hpp>

#include <link.h>

#include <algorithm>
#include <span>

namespace foray::host {
namespace {

using Bytes = std::span<const char>;

/// The machine code and the build id of the library that holds a function. They are taken from memory, as the
/// file may have been replaced since it was loaded.
std::vector<Bytes> code_around(void (*function)()) {
    struct Query {
        const char* address;
        std::vector<Bytes> parts = {};
    } query{reinterpret_cast<const char*>(function)};
    const auto examine = [](dl_phdr_info* library, std::size_t /*size*/, void* data) {
        auto& [address, parts] = *static_cast<Query*>(data);
        parts.clear();
        for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
            if (segment.p_type != PT_NOTE && (segment.p_type != PT_LOAD || (segment.p_flags & PF_X) == 0))
                continue;
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
            parts.emplace_back(reinterpret_cast<const char*>(library->dlpi_addr + segment.p_vaddr),
                               segment.p_filesz);
        }
        return static_cast<int>(std::ranges::any_of(parts, [wanted = address](Bytes part) {
            return part.data() <= wanted && wanted < part.data() + part.size();
        }));
    };
    ::dl_iterate_phdr(examine, &query);
    return query.parts;
}

/// Null if the problem's preprocessing must stay off the disk.
const Fingerprint* lasting_space(const Problem& problem) {
    // A map that a program keeps changing would push everything else out of the cache.
    const auto* history = own_capability<detail::MapHistory>(problem);
    return history != nullptr && history->revision() != 0 ? nullptr : own_capability<Fingerprint>(problem);
}

Hash fingerprint_of(const Fingerprint& space, std::string_view key, void (*code)(), Budget& budget) {
    Hasher hasher(budget);
    for (const Bytes part : code_around(code)) hasher.add(part);
    hasher.add(key);
    space.describe_space(hasher);
    return hasher.hash();
}

}  // namespace

void RunCache::load_or_build(const Problem& problem, std::string_view key, const Recipe& recipe) const {
    const Fingerprint* const space = settings_.uses_disk_cache ? lasting_space(problem) : nullptr;
    const std::optional<CacheFolder> folder = space != nullptr ? CacheFolder::chosen() : std::nullopt;
    if (!folder) return build(recipe);

    begin_stage("looking in the cache");
    const Hash fingerprint = fingerprint_of(*space, key, recipe.code, budget_);
    const std::filesystem::path file = folder->file_for(fingerprint);
    const auto loads = [&] { return load_cache_file(file, fingerprint, recipe.serialize, budget_); };
    if (!loads()) {
        const BuildLock lock(file, budget_);
        begin_stage("waiting for another run that builds the same");
        lock.wait_for_holder();
        if (!loads()) {
            build(recipe);
            begin_stage("writing to the cache");
            if (folder->make_room(cache_file_size(recipe.serialize)) &&
                store_cache_file(file, fingerprint, recipe.serialize, budget_))
                folder->make_room(0);  // others may have counted on the same room
        }
    }
    if (!budget_.setup.source) budget_.setup.source = "loaded";
    begin_stage({});
}

void RunCache::build(const Recipe& recipe) const {
    budget_.setup.source = "built";
    begin_stage({});
    recipe.build();
    begin_stage({});
}

void RunCache::begin_stage(std::string_view stage) const {
    budget_.setup.stage = stage;
    budget_.setup.share_done.reset();
}

void RunCache::report(std::string_view stage, double share_done) const {
    budget_.setup.stage = stage;
    budget_.setup.share_done = share_done;
}

}  // namespace foray::host
