#include "dimacs.hpp"
#include "formats.hpp"
#include "graph_problem.hpp"
#include "heuristics.hpp"
#include "samples.hpp"
#include "tables/node_files.hpp"

#include <foray/notes.hpp>
#include <foray/world.hpp>

#include <filesystem>
#include <set>

namespace foray::graph {
namespace {

constexpr std::size_t max_goals = 10'000;

Ends chosen_ends(const WorldRequest& request, const Draft& draft) {
    const Options& options = request.options();
    if (options.has("from") && options.has("start")) throw InputError("give from or start, not both");
    if (options.has("to") && options.has("goal")) throw InputError("give to or goal, not both");
    std::optional<Vertex> start = draft.start;
    for (const char* name : {"from", "start"}) {
        if (options.has(name)) start = draft.names.find(options.text(name));
    }
    std::set<Vertex> goals;
    for (const std::string& name : options.list("to")) goals.insert(draft.names.find(name));
    const bool visits_all = goals.size() > 1;
    for (const std::string& list : options.list("goal")) {
        for (const Vertex goal : draft.names.find_all(list)) goals.insert(goal);
    }
    if (goals.empty()) goals.insert(draft.goals.begin(), draft.goals.end());

    if (options.flag("any-ends") && draft.names.size() > 0) {
        const auto assumed = [&](const std::string& role, Vertex vertex) {
            add_note(request, "no " + role + " was given, so it is " + in_quotes(draft.names[vertex]));
            return vertex;
        };
        if (!start) start = assumed("start", 0);
        if (goals.empty()) goals.insert(assumed("goal", draft.names.size() - 1));
    }
    if (!start || goals.empty()) throw InputError("a graph needs a start and a goal: --from NODE --to NODE");
    if (goals.size() > (visits_all ? max_visits : max_goals))
        throw InputError("past the limit of 32 nodes to visit, or of 10,000 goals to choose from");
    return {*start, {goals.begin(), goals.end()}, visits_all};
}

void add_notes(const WorldRequest& request, const Text& text, const std::vector<std::string>& notes) {
    for (const std::string& note : notes) add_note(request, text.name + ": " + note);
}

Draft read_draft(const WorldRequest& request, const Text& text) {
    const Options& options = request.options();
    ReadingOptions reading{.is_unweighted = options.flag("unweighted")};
    if (options.has("weight")) reading.weight_key = lowered(options.text("weight"));
    if (options.has("directed")) reading.is_directed = options.flag("directed");
    if (options.has("no-edge")) reading.no_edge = options.real("no-edge");
    if (reading.is_unweighted && options.has("weight"))
        throw InputError("give weight or unweighted, not both");
    Draft draft = read_graph(text, reading);
    add_notes(request, text, draft.notes);
    return draft;
}

/// Adds the files of values and coordinates. `ends` is null if there are many problems.
std::shared_ptr<const Graph> finish_graph(WorldRequest& request, const Text& text, Draft draft,
                                          const Ends* ends) {
    const Options& options = request.options();
    if (options.has("values")) {
        const Text values = request.read(options.text("values"));
        add_notes(request, values,
                  read_values(values, ends != nullptr ? ends->goals : std::vector<Vertex>(), draft));
    }
    if (options.has("coordinates")) {
        const Text coordinates = request.read(options.text("coordinates"));
        add_notes(request, coordinates, read_coordinates(coordinates, draft));
    }
    const std::size_t passes = ends != nullptr && ends->visits_all ? ends->goals.size() + 1 : 1;
    try {
        return std::make_shared<const Graph>(std::move(draft), passes);
    } catch (const InputError& fault) {
        throw InputError(text.name + ": " + fault.what());
    }
}

/// The queries of a `.p2p` file, which share one graph.
class QuerySet final : public ProblemSet {
public:
    explicit QuerySet(WorldRequest& request) {
        const Text& text = *request.text();
        for (const char* name : {"from", "start", "to", "goal"}) {
            if (request.options().has(name))
                throw InputError(text.name + ": each query has its own start and goal, so leave out " +
                                 in_quotes(name));
        }
        const Text graph_text = request.read(graph_path(request));
        Draft draft = read_draft(request, graph_text);
        queries_ = read_queries(text, draft.names);
        graph_ = finish_graph(request, graph_text, std::move(draft), nullptr);
    }

    std::size_t size() const override { return queries_.size(); }
    std::shared_ptr<const Problem> problem(std::size_t index) const override {
        return std::make_shared<GraphProblem>(graph_,
                                              Ends{queries_[index].start, {queries_[index].goal}, false});
    }

private:
    static std::string graph_path(const WorldRequest& request) {
        if (request.options().has("graph")) return request.options().text("graph");
        const std::string& name = request.text()->name;
        const std::filesystem::path beside = std::filesystem::path(name).replace_extension(".gr");
        if (std::error_code absent; std::filesystem::exists(beside, absent)) return beside;
        throw InputError(name + ": these queries need a graph, and there is no " +
                         in_quotes(beside.filename().string()) + " beside them; give --set graph=FILE");
    }

    std::vector<Query> queries_;
    std::shared_ptr<const Graph> graph_;
};

class GraphWorld final : public SampledWorld {
public:
    Sample sample(Dice& dice) const override { return sample_graph(dice); }

    Recognition recognise(const Text& text) const override { return recognise_graph(text); }

    std::unique_ptr<ProblemSet> open(WorldRequest& request) const override {
        if (request.text() == nullptr) throw InputError("a graph is read from a file; name one");
        const Text& text = *request.text();
        if (looks_like_queries(text)) return std::make_unique<QuerySet>(request);
        if (request.options().has("graph"))
            throw InputError(text.name + ": the option 'graph' goes with a DIMACS .p2p file of queries");
        Draft draft = read_draft(request, text);
        Ends ends = chosen_ends(request, draft);
        auto graph = finish_graph(request, text, std::move(draft), &ends);
        return one_problem(std::make_shared<GraphProblem>(std::move(graph), std::move(ends)));
    }
};

}  // namespace
}  // namespace foray::graph

FORAY_PLUGIN(registrar) {
    using foray::OptionType;
    registrar.add<foray::graph::GraphWorld>(
        {.name = "graph",
         .summary = "A weighted graph from an edge list, an adjacency matrix, or a Graphviz or DIMACS file",
         .options = {
             {.name = "from", .summary = "the start node"},
             {.name = "start", .summary = "the same as from"},
             {.name = "to",
              .type = OptionType::list,
              .summary = "the goal node; several are all visited, in any order"},
             {.name = "goal",
              .type = OptionType::list,
              .summary = "the goal node; of several, any one will do"},
             {.name = "any-ends",
              .type = OptionType::flag,
              .fallback = "false",
              .summary = "where no start or goal is given, take the first node or the last"},
             {.name = "weight", .summary = "the column or Graphviz attribute that holds an edge's cost"},
             {.name = "directed",
              .type = OptionType::flag,
              .summary = "whether edges go one way; by default false in an edge list and true in a matrix"},
             {.name = "no-edge",
              .type = OptionType::real,
              .summary = "the number that stands for no edge in a matrix, such as 0 or 9999"},
             {.name = "graph",
              .summary = "the graph of a DIMACS .p2p file; by default the .gr file of the same name"},
             {.name = "unweighted",
              .type = OptionType::flag,
              .fallback = "false",
              .summary = "every edge costs 1"},
             {.name = "values", .summary = "a file with lines of NODE VALUE, or a matrix, for node-values"},
             {.name = "coordinates",
              .summary = "a file with lines of NODE X Y, or a DIMACS .co file, for euclidean"},
         }});
    foray::graph::add_heuristics(registrar);
}
