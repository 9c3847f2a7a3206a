// Foray and Graphviz's own gvpr must see the same nodes and edges in a file.
#include "support/problems.hpp"
#include "support/process.hpp"
#include "text/text_stream.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <map>
#include <random>

using namespace foray;
using namespace foray::test;

namespace {

/// For each node, the least cost of an edge to each neighbour.
using Edges = std::map<std::string, std::map<std::string, Cost>>;

/// An entry for each graph of the text. Without `cost`, or where it is not set, an edge costs 1.
std::vector<Edges> edges_by_gvpr(const std::string& text) {
    const Finished gvpr = run({"gvpr", "-q", R"(BEG_G { printf("graph~~") } N { printf("node~%s~~", $.name) }
        E { printf("%d~%s~%s~%s~~", isDirect($G), $.tail.name, $.head.name, aget($, "cost")) })"},
                              text);
    BOOST_REQUIRE_MESSAGE(gvpr.exit_code == 0, "gvpr, of the package graphviz, failed: " + gvpr.err);
    std::vector<Edges> graphs;
    for (std::size_t begin = 0, end = 0; (end = gvpr.out.find("~~", begin)) != std::string::npos;) {
        const std::vector<std::string_view> words =
            split(std::string_view(gvpr.out).substr(begin, end - begin), "~");
        begin = gvpr.out.find_first_not_of('~', end);
        const auto add = [&](std::string_view from, std::string_view to) {
            const Cost cost = words.size() > 3 ? *parse_number<Cost>(words[3]) : 1;
            Cost& least = graphs.back()[std::string(from)].emplace(to, cost).first->second;
            least = std::min(least, cost);
        };
        if (words[0] == "graph") graphs.emplace_back();
        if (words[0] == "node") graphs.back()[std::string(words[1])];
        if (words[0] == "0" || words[0] == "1") add(words[1], words[2]);
        if (words[0] == "0") add(words[2], words[1]);
    }
    return graphs;
}

Edges edges_by_foray(const std::string& text, const std::string& any_node, Options::Entries options = {}) {
    options.insert(options.end(), {{"from", any_node}, {"to", any_node}});
    const auto problem = from_text(text, options);
    Edges edges;
    for (Word node = 0; node < problem->dense_state_count(); ++node) {
        Successors successors(1);
        problem->successors({&node, 1}, successors);
        auto& neighbours = edges[problem->state_name({&node, 1})];
        for (const auto [state, cost] : successors)
            neighbours[problem->state_name(state)] = cost / problem->cost_unit();
    }
    return edges;
}

/// Writes graphs that use all of the grammar.
class GraphWriter {
public:
    std::string graph() {
        const bool is_directed = chance(2);
        arrow_ = is_directed ? " -> " : " -- ";
        std::string text = pick({"", "", "strict "}) + (is_directed ? "digraph" : "graph");
        return text + " { a; " + statements(0) + "}\n";
    }

private:
    bool chance(unsigned one_in) { return random_() % one_in == 0; }
    std::string pick(const std::vector<std::string>& choices) { return choices[random_() % choices.size()]; }

    std::string attributes() {
        std::string text = "[";
        for (unsigned count = random_() % 3; count > 0; --count) {
            text += chance(2) ? "cost=" + std::to_string(random_() % 20)
                              : pick({"key=k", "key=\"k\"", "key=j", "color=red", "cost=\"\"", "dir=back"});
            text += pick({" ", ",", ";"});
        }
        return text + ']' + (chance(6) ? attributes() : "");
    }

    std::string end(int depth) {
        if (depth < 3 && chance(4)) {
            const std::string head = pick({"", "", "subgraph ", "subgraph s ", "subgraph s ", "subgraph t "});
            return head + '{' + statements(depth + 1) + '}';
        }
        // No plain `h`: Graphviz 14 takes it for another node than `<h>`, and Graphviz 2.43 for the same.
        std::string text = pick({"a", "b", "c", "d", "e", "\"a\"", "<h>", "\"x\" + \"y\"", "xy", "7", "-.5"});
        text += pick({"", "", "", "", ":p", ":p:ne"});
        return chance(6) ? text + ", " + end(3) : text;
    }

    std::string statements(int depth) {
        std::string text;
        for (unsigned count = random_() % (depth == 0 ? 9 : 3); count > 0; --count) {
            if (chance(4)) {
                text += pick({"edge ", "edge ", "node ", "graph "});
                text += attributes();
            } else {
                text += end(depth);
                for (unsigned links = random_() % 3; links > 0; --links) text += arrow_ + end(depth);
                text += chance(2) ? attributes() : "";
            }
            text += pick({"; ", "\n", " /* a -> b */ ", " // c\n", " rank=same "});
        }
        return text;
    }

    std::mt19937 random_{1};
    std::string arrow_;
};

/// From Debian's package graphviz-doc.
constexpr std::string_view examples = "/usr/share/doc/graphviz/examples/graphs";

bool has_examples(boost::unit_test::test_unit_id /*test*/) {
    return std::filesystem::exists(examples);
}

}  // namespace

BOOST_AUTO_TEST_CASE(random_graphs_agree_with_gvpr) {
    GraphWriter writer;
    std::vector<std::string> texts(1000);
    for (std::string& text : texts) text = writer.graph();
    const std::vector<Edges> expected = edges_by_gvpr(joined(texts, ""));
    BOOST_REQUIRE(expected.size() == texts.size());
    for (std::size_t index = 0; index < texts.size(); ++index)
        BOOST_TEST((edges_by_foray(texts[index], "a") == expected[index]), texts[index]);
}

BOOST_AUTO_TEST_CASE(a_name_in_angle_brackets_is_the_plain_one_with_any_graphviz) {
    const Edges expected{{"a", {{"b", 1}}}, {"b", {{"c", 1}}}, {"c", {}}};
    BOOST_TEST((edges_by_foray("digraph { a -> <b>; b -> c }", "a") == expected));
}

BOOST_AUTO_TEST_CASE(the_examples_of_graphviz_agree_with_gvpr,
                     *boost::unit_test::precondition(has_examples)) {
    int compared = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(examples)) {
        if (!contains(entry.path().filename().string(), ".gv")) continue;
        const std::string text =
            host::decode_text("example", run({"gzip", "-dcf", entry.path()}).out).content;
        const Edges expected = edges_by_gvpr(text).at(0);
        BOOST_TEST((edges_by_foray(text, expected.begin()->first, {{"unweighted", "true"}}) == expected),
                   entry.path());
        ++compared;
    }
    BOOST_TEST(compared > 50);
}
