#include "tables/edge_list.hpp"

#include "tables/edge_columns.hpp"
#include "tables/spaced_names.hpp"

#include <ranges>
#include <set>

namespace foray::graph {
namespace {

/// It has a letter, of any script.
bool is_name(std::string_view field) {
    return !is_numeric(field) && std::ranges::any_of(field, [](unsigned char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte >= 0x80;
    });
}

/// The first row of a list of pairs may be `NODES EDGES`.
bool are_counts(const Table& table, std::size_t row) {
    const Fields words = table.words(row);
    return words.size() >= 2 && is_whole_number(words[0]) &&
           parse_number<std::size_t>(words[1]) == table.size() - row - 1;
}

class Reader {
public:
    Reader(const Table& table, EdgeColumns columns, const ReadingOptions& options)
        : table_(table), columns_(std::move(columns)), options_(options) {}

    Draft read() && {
        if (table_.size() - columns_.first_row > max_edges)
            throw table_.error_at(table_.line(columns_.first_row + max_edges),
                                  "past the limit of 10,000,000 edges; DIMACS graphs may be larger");
        choose_weight();
        pass_over_lookalikes();
        const std::size_t first = columns_.first_row;
        const std::vector<std::size_t> numbers = counts();
        const bool is_counted = numbers.size() == 2;
        std::size_t row = first;
        for (; row < table_.size(); ++row) {
            const Fields fields = columns_.fields(table_, row);
            if (is_counted && row - first == numbers[0] && fields.size() < columns_.width) break;
            read_edge(row, fields);
        }
        const std::size_t edges = row - first;
        if (is_counted && numbers[0] != edges &&
            numbers != std::vector<std::size_t>{draft_.names.size(), edges})
            throw table_.error_at(table_.line(first - (columns_.header.empty() ? 1 : 2)),
                                  "the counts say " + std::to_string(numbers[0]) + " edges, but there are " +
                                      std::to_string(edges));
        refuse_edges_among_titles();
        write_notes(row);
        return std::move(draft_);
    }

private:
    bool is_directed() const { return options_.is_directed.value_or(false); }

    void choose_weight() {
        if (options_.is_unweighted) columns_.weight.reset();
        if (options_.weight_key.empty()) return;
        columns_.weight = column_named(columns_.header, joined(split(options_.weight_key), ""));
        if (!columns_.weight)
            throw table_.error_at(table_.line(columns_.first_row - (columns_.header.empty() ? 0 : 1)),
                                  "no header names a column " + in_quotes(options_.weight_key));
    }

    /// Counts above pairs, and titles that end in a number, have the shape of an edge.
    void pass_over_lookalikes() {
        std::size_t& first = columns_.first_row;
        if (!columns_.header.empty()) return;
        if (columns_.width == 2 && first + 1 < table_.size() && are_counts(table_, first)) ++first;
        const auto is_title = [&](const Fields& words) {
            return may_have_spaced_names(words) && !spaced_names().knows_nothing() &&
                   !spaced_names().knows_any_of(words) && !spaced_names().ends(words);
        };
        while (first < std::min(max_leading_rows, table_.size() - 1) && is_title(table_.words(first)))
            ++first;
    }

    /// The whole numbers right above the edges or their header, from the last to the first.
    std::vector<std::size_t> counts() const {
        std::vector<std::size_t> numbers;
        for (std::size_t row = columns_.first_row - (columns_.header.empty() ? 0 : 1); row-- > 0;) {
            const Fields words = table_.words(row);
            if (!std::ranges::all_of(words, is_whole_number)) break;
            for (const std::string_view word : std::views::reverse(words))
                numbers.push_back(*parse_number<std::size_t>(word));
        }
        return numbers;
    }

    bool may_have_spaced_names(const Fields& fields) const {
        return table_.is_spaced() && columns_.width == 3 && columns_.from + columns_.to == 1 &&
               fields.size() > 3;
    }

    const SpacedNames& spaced_names() {
        if (!spaced_names_) spaced_names_.emplace(table_, columns_.first_row);
        return *spaced_names_;
    }

    void read_edge(std::size_t row, Fields fields) {
        const auto ends = may_have_spaced_names(fields) ? spaced_names().ends(fields) : std::nullopt;
        if (ends) {
            fields = {ends->first, ends->second, fields.back()};
            for (const std::string_view name : {ends->first, ends->second}) {
                if (name.find(' ') != std::string_view::npos) names_with_blanks_.insert(name);
            }
        }
        if (fields.size() != columns_.width) throw table_.error_at(table_.line(row), why_no_edge(fields));
        const auto node = [&](std::string_view name) {
            if (name.empty()) throw table_.error_at(name, "the name of a node is missing");
            return draft_.names.add(name_in(name));
        };
        const Vertex from = node(fields[columns_.from]);
        const Vertex to = node(fields[columns_.to]);
        if (!columns_.weight) return draft_.add_edge({from, to, Decimal{1}}, is_directed());
        if (const std::string_view weight = fields[*columns_.weight]; !is_infinity(weight))
            draft_.add_edge({from, to, parse_at(table_, weight, parse_weight_field)}, is_directed());
    }

    std::string why_no_edge(const Fields& fields) const {
        const std::string expected = !columns_.header.empty()
                                         ? "the header's " + std::to_string(columns_.width)
                                     : columns_.width == 2 ? "FROM TO"
                                                           : "FROM TO WEIGHT";
        return "this row has " + std::to_string(fields.size()) + (fields.size() == 1 ? " field" : " fields") +
               ", not " + expected +
               (fields.size() > columns_.width
                    ? "; a name with blanks needs quotes, further columns need a header such as "
                      "'from to weight', and an adjacency matrix is square"
                    : "");
    }

    /// A first edge with a slip in its weight must not pass for a title.
    void refuse_edges_among_titles() const {
        for (std::size_t row = 0; row + (columns_.names_ends ? 1 : 0) < columns_.first_row; ++row) {
            const Fields words = table_.words(row);
            if (words.size() < 2 || std::ranges::all_of(words, is_whole_number)) continue;
            const int nodes =
                draft_.names.contains(name_in(words[0])) + draft_.names.contains(name_in(words[1]));
            const bool ends_like_weight = words.size() >= 3 && words[2][0] >= '0' && words[2][0] <= '9';
            if (words.size() > 3) {
                const bool has_remark = words[3].starts_with('#') || words[3].starts_with("//");
                if (!ends_like_weight || nodes + has_remark < 2) continue;
                throw table_.error_at(words[3], why_no_edge(words));
            }
            if (nodes + ends_like_weight < 2 || column_named({words.back()}, usual_weight_names)) continue;
            throw table_.error_at(words.back(), "an edge needs a weight here, a number such as 7 or 2.5");
        }
    }

    /// Three numbers, and below them a square with zeros on its diagonal.
    bool may_be_matrix_below_names() const {
        if (table_.size() != 4 || columns_.first_row != 0 || columns_.width != 3) return false;
        return table_.fields(1)[0] == "0" && table_.fields(2)[1] == "0" && table_.fields(3)[2] == "0";
    }

    void write_notes(std::size_t end_row) {
        std::vector<std::string>& notes = draft_.notes;
        notes.emplace_back(is_directed() ? "the edges are taken as directed"
                                         : "the edges are taken as undirected");
        if (!options_.is_directed) notes.back() += "; for one-way edges give --set directed=true";
        if (!columns_.weight && !options_.is_unweighted)
            notes.emplace_back("there are no weights, so every edge costs 1");
        const bool is_guessed = columns_.width > 3 ||
                                (columns_.weight != 2 && !column_named(columns_.header, usual_weight_names));
        if (columns_.weight && is_guessed && options_.weight_key.empty())
            notes.push_back("the costs are the column " + in_quotes(columns_.header[*columns_.weight]) +
                            "; --set weight=NAME chooses another");
        if (columns_.first_row == 0 && are_counts(table_, 0) && columns_.width == 3)
            notes.push_back("the first row, " + in_quotes(table_.line(0)) +
                            ", is taken as an edge; if it holds counts, put # before it");
        if (may_be_matrix_below_names())
            notes.emplace_back("the rows are taken as edges; for an adjacency matrix, remove the first row");
        if (!names_with_blanks_.empty())
            notes.push_back("taken as names with blanks: " + in_quotes(joined(names_with_blanks_, ", ")));
        if (const auto twins = draft_.names.twins_in_case())
            notes.push_back(in_quotes(twins->first) + " and " + in_quotes(twins->second) +
                            " are different nodes");
        if (end_row < table_.size())
            notes.push_back("passed over what follows the counted edges, from " +
                            in_quotes(table_.line(end_row)));
        table_.note_passed_over(columns_.first_row - (columns_.names_ends && columns_.first_row == 1 ? 1 : 0),
                                notes);
    }

    const Table& table_;
    EdgeColumns columns_;
    const ReadingOptions& options_;
    Draft draft_{NodeNames()};
    std::optional<SpacedNames> spaced_names_;
    std::set<std::string_view> names_with_blanks_;
};

}  // namespace

bool looks_like_edge_list(const Table& table) {
    constexpr std::size_t rows_seen = 64;
    const std::optional<EdgeColumns> columns = find_edge_columns(table);
    if (!columns || columns->names_ends) return columns.has_value();
    const std::size_t rows = std::min(table.size() - columns->first_row, rows_seen);
    std::size_t edges = 0;
    std::size_t named_edges = 0;
    std::set<std::string_view> tails;
    std::set<std::string_view> heads;
    for (std::size_t row = columns->first_row; row < columns->first_row + rows; ++row) {
        const Fields fields = columns->fields(table, row);
        const bool has_spaced_name = table.is_spaced() && columns->width == 3 && fields.size() > 3 &&
                                     std::all_of(fields.begin(), fields.end() - 1, is_name);
        if (fields.size() != columns->width && !has_spaced_name) continue;
        if (columns->weight && !is_numeric(has_spaced_name ? fields.back() : fields[*columns->weight]))
            continue;
        const std::string_view from = fields[columns->from];
        const std::string_view to = fields[columns->to];
        const auto is_node = [](std::string_view field) { return is_name(field) || is_whole_number(field); };
        if (!is_node(from) || !is_node(to) || from == to) continue;
        ++edges;
        named_edges += is_name(from) && is_name(to) ? 1 : 0;
        tails.insert(from);
        heads.insert(to);
    }
    // Unlike names and their values, the two columns have nodes in common.
    const bool is_linked =
        std::ranges::any_of(heads, [&](std::string_view head) { return tails.contains(head); });
    const bool is_plausible = is_linked || (columns->weight && (named_edges > 0 || edges == rows));
    return is_plausible && 3 * edges >= 2 * rows;
}

Draft read_edge_list(const Table& table, const ReadingOptions& options) {
    std::optional<EdgeColumns> columns = find_edge_columns(table);
    if (!columns)
        throw table.error_at(
            table.line(0),
            "expected rows of FROM TO WEIGHT, an adjacency matrix, Graphviz's 'digraph {' or "
            "'graph {', or the DIMACS line 'p sp NODES ARCS'");
    return Reader(table, std::move(*columns), options).read();
}

}  // namespace foray::graph
