#pragma once

#include "run/run_settings.hpp"
#include "text/atomic_file.hpp"
#include "text/json_writer.hpp"

#include <foray/geometry.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

namespace foray::app {

/// Writes a run, as it goes, in the search-trace format 1.4.0 of the visualiser Posthoc. An older file
/// stays until this one is whole.
class PosthocTrace final : public host::Tracer {
public:
    /// Throws InputError if the file cannot be written.
    PosthocTrace(const Problem& problem, std::string path);

    void opened(State state, State parent, Cost g, Cost h, Cost priority) override;
    void expanded(State state, Cost g, Cost h, std::size_t generated, bool is_backward) override;
    void iteration(Cost bound) override;
    void deepened(Cost depth, Cost unit) override;

    /// Adds the plan and completes the file. Throws InputError if any of it could not be written.
    void finish(const std::optional<Plan>& plan);

private:
    struct Node {
        std::uint64_t id = 0;
        std::optional<std::uint64_t> parent_id = {};
        bool has_children = false;
    };
    /// The latest node of each state, by its hash, since states can be very wide.
    using Tree = std::unordered_map<std::uint64_t, Node>;

    Node& node_of(Tree& tree, State state);
    const Node& place(Tree& tree, State state, State parent);
    host::JsonObject event(std::string_view type, const Node& node, State state) const;
    void add_costs(host::JsonObject& json, Cost g, Cost h) const;
    double in_units(Cost cost) const;
    /// Whether the next of the search's events is still to be written.
    bool admits_event();
    void write(const host::JsonObject& json);

    const Problem& problem_;
    std::shared_ptr<const Geometry> geometry_;
    host::AtomicFile file_;
    std::uint64_t bytes_ = 0;
    std::uint64_t search_events_ = 0;
    std::uint64_t admitted_events_ = 0;
    std::uint64_t last_id_ = 0;
    Tree forward_;
    Tree backward_;             ///< Its roots are the goals of a search from both ends.
    bool is_backward_ = false;  ///< The last expansion.
};

}  // namespace foray::app
