#include "scenario.hpp"

#include "../reading.hpp"
#include "../rules.hpp"
#include "blocked_query.hpp"
#include "map_search.hpp"

#include <foray/detail/attached_files.hpp>

namespace foray::terrain {
namespace {

Text read_attached_file(WorldRequest& request, const Lines& lines, std::string_view path,
                        const std::string& kind) {
    const std::string name(path.substr(path.find_last_of("/\\") + 1));
    try {
        return request.read(name);
    } catch (const InputError&) {
        throw lines.error_at(path, "the " + kind + ' ' + in_quotes(name) + " is needed too; add that file");
    }
}

}  // namespace

bool has_standard_rules(const WorldRequest& request) {
    const Options& options = request.options();
    return &*request.piece(options.text("piece")) == &*request.piece(scenario_piece) &&
           !options.flag("pass-through") && !options.has("legend");
}

int whole_field(const Lines& lines, std::string_view word, const std::string& field) {
    if (const auto number = parse_number<int>(word)) return *number;
    throw lines.error_at(word, "the " + field + " must be a whole number, not " + in_quotes(word));
}

Text read_named_file(WorldRequest& request, const Lines& lines, std::string_view name,
                     const std::string& kind) {
    if (request.capability(detail::attached_files_id) != nullptr)
        return read_attached_file(request, lines, name, kind);
    const std::optional<FoundMap> found =
        find_map(request.text()->name, std::string(name), request.options().list("maps"));
    if (!found) {
        throw lines.error_at(name, "cannot find the " + kind + ' ' + in_quotes(name) +
                                       "; put it beside the scenario file, or give --maps FOLDER");
    }
    if (found->is_guess) add_note(request, lines, "the " + kind + " is taken from " + found->path.string());
    return request.read(found->path);
}

std::string blocked_end(const Layout& layout, Square start, Square goal) {
    if (!layout.board().is_open(start)) return "the start " + layout.name(start) + " is blocked";
    return layout.board().is_open(goal) ? "" : "the goal " + layout.name(goal) + " is blocked";
}

std::shared_ptr<const Problem> pose_row(const std::shared_ptr<const Environment>& environment, Square start,
                                        Square goal) {
    auto problem = make_problem(environment, start, {goal}, Visiting::by_landing);
    if (std::string cause = blocked_end(environment->layout(), start, goal); !cause.empty())
        return std::make_shared<BlockedQuery>(std::move(problem), std::move(cause));
    return problem;
}

}  // namespace foray::terrain
