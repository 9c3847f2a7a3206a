#pragma once

#include <foray/solver.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Linguistic Geometry inside your own program: link Foray::foray. Squares are named as on the command line,
// counts are exact decimal strings, and faulty input throws InputError. Use each object, with its copies, on
// one thread at a time.
namespace foray {

namespace detail {
struct LgMaker;
}

/// Stilman's MAP: the fewest moves of the problem's piece from a square to each other, or from each other to
/// it, in rows from the top of the page; -1 where there is no route.
std::vector<std::vector<int>> moves_from(const Problem& problem, std::string_view square);
std::vector<std::vector<int>> moves_to(const Problem& problem, std::string_view square);

/// The names of the squares stood on, the start first.
using Trajectory = std::vector<std::string>;

/// A bundle of trajectories, which are counted and numbered without being listed.
class Trajectories {
public:
    /// All the cheapest plans of any problem. Throws std::runtime_error if a limit is reached first.
    Trajectories(const Solver& solver, const std::shared_ptr<const Problem>& problem,
                 const SolveLimits& limits = {});

    const std::string& count() const;
    /// The one with this decimal number, from 1 in the order of `for_each`.
    Trajectory kth(std::string_view number) const;
    /// How many pass through each square.
    std::map<std::string, std::string> through() const;
    /// Visits one after another, until `visit` returns false.
    void for_each(const std::function<bool(const Trajectory&)>& visit) const;

private:
    friend class ZoneLink;
    friend struct detail::LgMaker;

    struct Parts;
    explicit Trajectories(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}
    std::shared_ptr<Parts> parts_;
};

/// The trajectories of one element to one square of a zone.
class ZoneLink {
public:
    /// 0 for the main trajectory.
    int negation() const;
    /// Such as `w:king@f6`, where it stands after any moves.
    std::string element() const;
    /// The square on which its trajectories end.
    std::string end() const;
    /// The length of each of them.
    int moves() const;
    /// The moves that the zone allows the element for getting there.
    int time() const;
    /// How many trajectories there are.
    const std::string& count() const;
    Trajectories trajectories() const;

private:
    friend class Zones;

    struct Parts;
    explicit ZoneLink(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}
    std::shared_ptr<const Parts> parts_;
};

/// The zones of a position, generated one at a time.
class Zones {
public:
    /// The options are the flags of `foray lg zones`: `element`, `fen`, `size`, `blocked`, `pass-through`,
    /// `main`, `horizon`, `ends-act`, `single` and `moves`. A switch has the value `true`.
    Zones(const Solver& solver, const Options::Entries& options);

    /// The links of the next zone that the moves leave standing, its main trajectory first; nothing after the
    /// last. `poll` is called now and then, and may throw.
    std::optional<std::vector<ZoneLink>> next(const std::function<void()>& poll = {});

private:
    friend struct detail::LgMaker;

    struct Parts;
    explicit Zones(std::shared_ptr<Parts> parts) : parts_(std::move(parts)) {}
    std::shared_ptr<Parts> parts_;
};

}  // namespace foray
