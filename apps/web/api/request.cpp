#include "api/request.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <initializer_list>

namespace foray::web {
namespace {

using nlohmann::json;
using Names = std::initializer_list<std::string_view>;

std::size_t index_among(Names names, const std::string& name, std::string_view role) {
    const auto* const found = std::find(names.begin(), names.end(), name);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
    throw InputError(fmt::format("the {} is one of {}, not {}", role, joined(names, ", "), in_quotes(name)));
}

/// A JSON object whose members are checked as they are read. One that is null counts as missing.
class Fields {
public:
    explicit Fields(std::string_view body) : object_(json::parse(body, refuse_nesting, false)) {
        if (!object_.is_object()) throw InputError("the request is not a JSON object");
    }

    std::optional<std::string> text(const char* key) const {
        const json* value = find(key);
        if (value == nullptr) return std::nullopt;
        if (!value->is_string()) throw wrong(key, "text");
        return value->get<std::string>();
    }

    std::string required_text(const char* key) const {
        if (std::optional<std::string> value = text(key)) return std::move(*value);
        throw wrong(key, "text");
    }

    template <class Number>
    std::optional<Number> number(const char* key, Number least, Number greatest) const {
        const json* value = find(key);
        if (value == nullptr) return std::nullopt;
        const bool fits_type = std::is_integral_v<Number> ? value->is_number_integer() : value->is_number();
        if (!fits_type || value->get<double>() < least || value->get<double>() > greatest)
            throw wrong(key, fmt::format("a number from {} to {}", least, greatest));
        return value->get<Number>();
    }

    std::optional<bool> is_white(const char* key) const {
        const std::optional<std::string> color = text(key);
        return color ? std::optional(index_among({"white", "black"}, *color, key) == 0) : std::nullopt;
    }

    Options::Entries pairs(const char* key) const {
        const json* list = find(key);
        if (list == nullptr) return {};
        const auto is_pair = [](const json& pair) {
            return pair.is_array() && pair.size() == 2 && pair[0].is_string() && pair[1].is_string();
        };
        if (!list->is_array() || !std::all_of(list->begin(), list->end(), is_pair))
            throw wrong(key, "a list of names and values");
        return list->get<Options::Entries>();
    }

private:
    static bool refuse_nesting(int depth, json::parse_event_t /*event*/, json& /*parsed*/) {
        if (depth > 3) throw InputError("the request is nested too deeply");
        return true;
    }

    static InputError wrong(const char* key, std::string_view expected) {
        return InputError(fmt::format("'{}' must be {}", key, expected));
    }

    const json* find(const char* key) const {
        const auto member = object_.find(key);
        return member == object_.end() || member->is_null() ? nullptr : &*member;
    }

    json object_;
};

/// The world judges the flags. Those that name a file reach only the request's own.
RunSearch parse_graph(const Fields& fields, std::string algorithm) {
    return {"graph", fields.required_text("text"), fields.pairs("flags"), std::move(algorithm),
            fields.pairs("files")};
}

DrawGraph parse_drawing(const Fields& fields) {
    return {parse_graph(fields, ""), fields.number("row", 1, std::numeric_limits<int>::max()).value_or(1)};
}

OpenTerrain parse_terrain(std::string_view body) {
    constexpr std::size_t most_files = 100;
    const std::size_t heading = std::min(body.find('\n'), body.size());
    const Fields fields(body.substr(0, heading));
    OpenTerrain open{{},
                     fields.text("world").value_or(""),
                     fields.pairs("flags"),
                     static_cast<std::size_t>(fields.number("row", 0, 1'000'000'000).value_or(1))};
    if (!open.world.empty()) index_among({"grid", "map", "maze", "scenario", "graph"}, open.world, "world");
    for (const auto& [name, value] : open.flags) index_among({"legend", "skip", "from"}, name, "flag");

    body.remove_prefix(std::min(heading + 1, body.size()));
    const Options::Entries files = fields.pairs("files");
    if (files.empty() || files.size() > most_files)
        throw InputError(fmt::format("open from 1 to {} files at a time", most_files));
    for (const auto& [name, written_size] : files) {
        const auto size = parse_number<std::size_t>(written_size);
        if (name.empty() || name.find('/') != std::string::npos || !size || *size > body.size())
            throw InputError("'files' must give the bare name and the size of each file that follows");
        open.files.push_back({name, std::string(body.substr(0, *size))});
        body.remove_prefix(*size);
    }
    if (!body.empty()) throw InputError("the request has more bytes than its files");
    return open;
}

RunSearch parse_search(const Fields& fields) {
    if (fields.text("world") == "graph") return parse_graph(fields, fields.required_text("algorithm"));
    RunSearch search{fields.required_text("world"), fields.text("text"), fields.pairs("flags"),
                     fields.required_text("algorithm")};
    index_among({"grid", "map", "maze", "board"}, search.world, "world");
    for (const auto& [name, value] : search.flags)
        index_among({"piece", "from", "to", "size", "blocked", "legend", "cost-rule", "goals", "visit",
                     "battery", "pass-through"},
                    name, "flag");
    return search;
}

PlayChess parse_chess(const Fields& fields) {
    constexpr int most = std::numeric_limits<int>::max();
    const std::size_t action = index_among(
        {"show", "start", "move", "think", "undo", "offer", "accept", "decline", "claim", "resign"},
        fields.required_text("action"), "action");
    return {.action = static_cast<PlayChess::Action>(action),
            .pgn = fields.text("pgn").value_or(""),
            .is_offer_whites = fields.is_white("offer"),
            .white = fields.text("white").value_or("human"),
            .black = fields.text("black").value_or("human"),
            .ply = fields.number("ply", 0, most),
            .fen = fields.text("fen"),
            .chess960 = fields.number("chess960", 0, most),
            .move = fields.text("move").value_or(""),
            .plies = fields.number("plies", 1, 2).value_or(1),
            .is_by_white = fields.is_white("by").value_or(true),
            .depth = fields.number("depth", 1, 64),
            .seconds = fields.number("seconds", 0.001, 3.0).value_or(1),
            .seed = static_cast<std::uint64_t>(fields.number("seed", 0, most).value_or(1))};
}

FindZones parse_zones(const Fields& fields) {
    FindZones zones{fields.pairs("flags")};
    for (const auto& [name, value] : zones.options) {
        index_among({"fen", "main", "horizon", "ends-act"}, name, "flag");
        if (value.size() > 1000) throw InputError("a flag of zones may have at most 1,000 bytes");
    }
    return zones;
}

}  // namespace

Request parse_request(std::string_view topic, std::string_view body) {
    if (topic == "plugins") return ListPlugins{};
    if (topic == "open") return OpenFile{std::string(body)};
    if (topic == "terrain") return parse_terrain(body);
    if (topic == "program") return NameProgram{};
    if (topic == "search") return parse_search(Fields(body));
    if (topic == "graph") return parse_drawing(Fields(body));
    if (topic == "text") return DecodeFile{std::string(body)};
    if (topic == "pgn") return OpenPgn{std::string(body)};
    if (topic == "chess") return parse_chess(Fields(body));
    if (topic == "zones") return parse_zones(Fields(body));
    throw InputError("there is no request called " + in_quotes(topic));
}

}  // namespace foray::web
