#pragma once

#include "lg/play.hpp"
#include "lg/trajectory_index.hpp"

namespace foray::lg {

/// The zones that a user asks for, one at a time, since a horizon may hold billions.
class ZoneSeries {
public:
    /// The options are named as the flags of `foray lg zones`. `registry` tells what the pieces of `element`
    /// are called; a FEN needs none. Throws InputError.
    ZoneSeries(const Options::Entries& given, const OpenBoard& open, std::size_t memory_bytes,
               const host::Registry* registry = nullptr);

    const Battlefield& field() const { return field_; }
    const Play& play() const { return play_; }
    bool is_single() const { return options_.flag("single"); }
    /// Nothing if one main trajectory was given.
    std::optional<int> horizon() const;
    /// How many main trajectories there are before any move, in decimal.
    std::string count();

    /// The next main trajectory, as a bare zone.
    std::optional<Zone> next_main();
    void rewind();

    /// The move that ends a zone, by its index, and how.
    struct Ending {
        std::size_t move;
        Loss loss;
    };
    std::optional<Ending> ending_of(Zone bare) const;

    /// The zone as generated, and then after each move that leaves it standing.
    std::vector<Zone> history_of(Zone bare, const std::function<void()>& poll);

private:
    struct Attack {
        std::size_t attacker;
        Square target;
    };
    /// The main trajectories of one attack, and how far they have been given out.
    struct Bundled {
        explicit Bundled(Fan all) : fan(std::move(all)) {}

        Fan fan;
        TrajectoryIndex index{fan.bundle()};
        std::string count = index.meetings(fan.ends());
        std::uint64_t given = 0;
    };

    void find_attacks();
    Fan fan_of(Attack attack) { return field_.reach(attack.attacker, *horizon()).fan_to({attack.target}); }

    Options options_;
    Battlefield field_;
    Zone given_main_;
    Play play_;
    std::vector<Attack> attacks_;
    std::size_t position_ = 0;
    std::optional<Bundled> current_;
};

}  // namespace foray::lg
