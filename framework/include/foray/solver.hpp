#pragma once

#include <foray/options.hpp>
#include <foray/world.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Foray inside your own program: link Foray::foray. Plugins have no use for this header.
namespace foray {

namespace detail {
struct SolverAccess;
}

/// As the flags of `foray solve`.
struct SolveLimits {
    std::optional<double> seconds = {};
    std::optional<std::size_t> memory_bytes = {};
    std::optional<std::uint64_t> generated = {};
    std::optional<std::uint64_t> moves = {};
};

/// The fields mean what those of a record do.
struct Solution {
    std::string algorithm;
    std::string status;
    std::string message;
    bool optimal = false;
    std::optional<double> cost;
    std::uint64_t generated = 0;
    std::uint64_t expanded = 0;
    double seconds = 0;
    Plan states;  ///< Empty, like the next two, unless it is solved.
    std::vector<std::string> path;
    std::vector<std::string> plan;
    std::string record;  ///< The whole record as JSON, which is where later releases add to it.
};

/// Runs any loaded algorithm on any Problem, your own included. Use one Solver, and its problems, on one
/// thread at a time. It keeps memory and preprocessing between runs.
class Solver {
public:
    /// Loads what the programs load, and then these files or folders. Throws PluginError for a file that
    /// cannot be loaded.
    explicit Solver(const std::vector<std::string>& plugin_paths = {});
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    /// Why plugins that were merely found in a folder did not load.
    const std::vector<std::string>& warnings() const;

    /// Adds heuristics, pieces, searchers or worlds that this program defines. `enrol` registers them as
    /// the body of FORAY_PLUGIN would. Throws PluginError, and adds none, if a name is faulty or taken.
    void add(const std::function<void(Registrar&)>& enrol);

    /// The problems of a world with these options, on a file if one is named. With a file, an empty `world`
    /// lets its content decide. Throws InputError.
    std::shared_ptr<const ProblemSet> open(std::string_view world, const Options::Entries& options,
                                           const std::string& file = {}) const;

    /// `algorithm` is written as for `-a`, or empty for the best optimal one; a faulty one throws InputError.
    Solution solve(const Problem& problem, std::string_view algorithm = {}, const SolveLimits& limits = {});

private:
    friend struct detail::SolverAccess;

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace foray
