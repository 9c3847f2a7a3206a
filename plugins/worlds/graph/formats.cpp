#include "formats.hpp"

#include "dimacs.hpp"
#include "graphviz/reader.hpp"
#include "graphviz/tokens.hpp"
#include "tables/arrows.hpp"
#include "tables/edge_columns.hpp"
#include "tables/edge_list.hpp"
#include "tables/matrix.hpp"

namespace foray::graph {
namespace {

/// Below `from to cost time`, four edges are no matrix.
std::optional<Matrix> adjacency_matrix(const Table& table) {
    std::optional<Matrix> matrix = Matrix::find(table);
    if (!matrix || matrix->has_empty_diagonal()) return matrix;
    const std::optional<EdgeColumns> columns = find_edge_columns(table);
    return columns && columns->names_ends ? std::nullopt : matrix;
}

/// `a 0 1 4` may be the first row of a matrix too.
bool is_dimacs(const Text& text) {
    if (!looks_like_dimacs(text)) return false;
    const Table top(text, 2 * max_leading_rows);
    const std::optional<Matrix> matrix = Matrix::find(top);
    return !matrix || !matrix->has_empty_diagonal();
}

Draft read_draft(const Text& text, const ReadingOptions& options, std::vector<std::string>& options_read) {
    if (looks_like_graphviz(text)) {
        options_read = {"weight"};
        return read_graphviz(text, options);
    }
    if (is_dimacs(text)) return read_dimacs(text, options);
    const Table table(text, max_edges + max_leading_rows + 1);
    if (table.size() == 0) throw InputError(text.name + ": the file holds no graph");
    if (const std::optional<Matrix> matrix = adjacency_matrix(table)) {
        options_read = {"directed", "no-edge"};
        return read_adjacency_matrix(table, *matrix, options);
    }
    if (const std::optional<InputError> fault = fault_of_arrows(table)) throw InputError(*fault);
    options_read = {"weight", "directed"};
    return read_edge_list(table, options);
}

}  // namespace

Recognition recognise_graph(const Text& text) {
    if (looks_like_dimacs(text) || looks_like_graphviz(text)) return Recognition::yes;
    const Table table(text, max_matrix_nodes + max_leading_rows + 1);
    constexpr std::size_t longest_row = 30 * max_matrix_nodes;
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (table.line(row).size() > longest_row) return Recognition::no;
    }
    const std::optional<Matrix> matrix = adjacency_matrix(table);
    const bool is_matrix = matrix && (matrix->has_names_on_both_sides() || matrix->has_empty_diagonal());
    return is_matrix || looks_like_edge_list(table) || fault_of_arrows(table) || looks_like_queries(text)
               ? Recognition::perhaps
               : Recognition::no;
}

Draft read_graph(const Text& text, const ReadingOptions& options) {
    std::vector<std::string> options_read;
    Draft draft = read_draft(text, options, options_read);
    const auto check = [&](const std::string& name, bool is_given) {
        if (is_given && std::ranges::find(options_read, name) == options_read.end())
            draft.notes.push_back("the option " + in_quotes(name) +
                                  " has no effect on a file of this format");
    };
    check("weight", !options.weight_key.empty());
    check("directed", options.is_directed.has_value());
    check("no-edge", options.no_edge.has_value());
    return draft;
}

}  // namespace foray::graph
