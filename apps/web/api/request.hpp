#pragma once

#include <foray/options.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What the page can ask. Nothing here can name a file on the disk, or a library.
namespace foray::web {

inline constexpr std::size_t max_request_bytes = std::size_t{16} << 20U;
/// What messages call a file that came in a request. The page puts the real name in its place.
inline constexpr const char* upload_name = "input";

struct ListPlugins {};

/// A grid or map file as it was saved.
struct OpenFile {
    std::string bytes;
};

/// Files as they were saved, of which one may refer to the others. The body is a line of JSON, which lists
/// their names and sizes, and then their bytes.
struct OpenTerrain {
    struct File {
        std::string name;  ///< For messages, and for the other files to call it by.
        std::string bytes;
    };

    std::vector<File> files;  ///< At least one.
    std::string world;        ///< Empty to go by the content.
    Options::Entries flags;   ///< Among `legend`, `skip` and `from`.
    std::size_t row;          ///< Of a scenario, from 1.
};

/// How a shell must call the `foray` that this server belongs to.
struct NameProgram {};

struct RunSearch {
    std::string world;  ///< `grid`, `map`, `maze`, `board` or `graph`.
    std::optional<std::string> text;
    Options::Entries flags;  ///< Options of the world.
    std::string algorithm;
    Options::Entries files = {};  ///< The names and texts of those that a graph's flags refer to.
};

/// The nodes and edges of a graph.
struct DrawGraph {
    RunSearch graph;  ///< Without an algorithm.
    int row;          ///< Among its queries, from 1.
};

/// Any file as it was saved, for the page to hold as text.
struct DecodeFile {
    std::string bytes;
};

/// A PGN file as it was saved.
struct OpenPgn {
    std::string bytes;
};

/// One action in a game of chess. The server keeps no games, so the whole of it comes along.
struct PlayChess {
    enum class Action { show, start, move, think, undo, offer, accept, decline, claim, resign };

    Action action = Action::show;
    std::string pgn = {};                      ///< Empty for a new standard game.
    std::optional<bool> is_offer_whites = {};  ///< Whose offer of a draw stands, if any does.
    std::string white = {};                    ///< `human` or an agent.
    std::string black = {};
    std::optional<int> ply = {};  ///< The game is first cut to so many plies, and loses any result.

    std::optional<std::string> fen = {};  ///< For `start`, as is `chess960`.
    std::optional<int> chess960 = {};
    std::string move = {};
    int plies = 1;            ///< For `undo`.
    bool is_by_white = true;  ///< Who offers, accepts, declines or resigns.
    std::optional<int> depth = {};
    double seconds = 1;
    std::uint64_t seed = 1;
};

/// The zone of one main trajectory on a chessboard, or the main trajectories within a horizon.
struct FindZones {
    Options::Entries options;  ///< Among `fen`, `main`, `horizon` and `ends-act`.
};

using Request = std::variant<ListPlugins, OpenFile, OpenTerrain, NameProgram, RunSearch, DrawGraph,
                             DecodeFile, OpenPgn, PlayChess, FindZones>;

/// Reads the body of `POST /api/TOPIC`, whose topics docs/server.md lists.
/// Throws InputError for anything that is not a request.
Request parse_request(std::string_view topic, std::string_view body);

}  // namespace foray::web
