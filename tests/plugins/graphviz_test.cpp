#include "plugins/graph_edges.hpp"
#include "plugins/refusals.hpp"
#include "support/process.hpp"

#include <boost/test/unit_test.hpp>

#include <future>

using namespace foray;
using namespace foray::test;

namespace {

std::string repeated(const std::string& pattern, int count) {
    std::string text;
    for (int number = 0; number < count; ++number) text += fmt::format(fmt::runtime(pattern), number);
    return text;
}

double least_cost(const std::string& text) {
    return solve(*from_text(text, {{"from", "a"}, {"to", "z"}}), "").record.cost.value_or(-1);
}

}  // namespace

BOOST_AUTO_TEST_CASE(graphviz_reads_as_people_write_it) {
    for (const char* text : {
             "Graph\ndigraph { a -> c [weight=2.5]; a -> b }",
             "graph g {\r\n c -- a [label=\"2.50\" color=red]\r\n b -- a\r\n};",
             "Graph of week 2\n/* {\n*/ DiGraph \"my graph\" { // a -> z\n# a -> y\n a->c[len=2.5] a->b }",
             "digraph { a->c[COST=25e-1;weight=7;];; a->b[label=road] }",
             "digraph { edge [len=2.5]; a -> c; edge [len=1]; a -> b -> c; {rank=same; b c} }",
             "digraph { node [shape=box]; a:n -> c:s:e [label=<2.5>] a -> {b} a [label=<<b>A</b>>] }",
             "digraph { subgraph cluster { edge [weight=“2.5”] a -> c } \"a\" -> \"\" + \"b\" }",
             "digraph { a -> c [weight=9]; a -> b; a -> c [weight=2.5]; a -> b [weight=4] }",
             "digraph { node [h=0] c b [h=0] [x=1] {a} -> {c} [weight=2.5] a -> {b} }",
             "strict graph { a -- c [weight=1]; a -- b; c -- a [weight=2.5] }",
         }) {
        BOOST_TEST(first_edges(text) == "c:2.5 b:1");
    }
    BOOST_TEST(first_edges("graph { A -- Iași -- B; A -- \"Rimnicu \\\"V\\\"\" [weight=0] }") ==
               "Iași:1 Rimnicu \"V\":0");
    BOOST_TEST(first_edges("digraph { a -> b [weight=9, time=2] }",
                           {{"from", "a"}, {"to", "b"}, {"weight", "time"}}) == "b:2");
    BOOST_TEST(first_edges("digraph { start=b; goal=\"a, c\"; b -> {a c} }", {}) == "a:1 c:1");
}

BOOST_AUTO_TEST_CASE(faulty_graphviz_is_refused_with_its_place) {
    check_refusals(
        {
            {"digraph {\n a -> b\n b -> c [weight=-2]\n}", "input:3:17: the weight '-2' is negative"},
            {"digraph {\n a -> b [weight=\"1,5\"]\n}", "input:2:17: the weight '1,5' is not a number"},
            {"digraph {\n a -> b [label=e1]\n}", "input:2:16: the weight 'e1' is not a number"},
            {"digraph {\n a -> b [label=\"½\"]\n}", "input:2:16: the weight '½' is not a number"},
            {"digraph {\n a -> b [label=\"1½ km\"]\n}", "input:2:16: the weight '1½ km' is not a number"},
            {"digraph {\n a -> b [label=５]\n}", "input:2:16: the weight '５' is not a number"},
            {"digraph {\n a -> b [label=\"-∞\"]\n}", "input:2:16: the weight '-∞' is not a number"},
            {"digraph {\n a -> b [label=\"1,200 km\"]\n}",
             "input:2:16: the weight '1,200 km' is not a number"},
            {"digraph {\n a -> b [weight=\"5 km\"]\n}", "input:2:17: the weight '5 km' is not a number"},
            {"digraph {\n a -> b [weight=−3]\n}", "input:2:17: the weight '−3' is negative"},
            {"graph { a -- b [label=\"5 m\"]\n b -- c [label=\"5 ms\"] }",
             "input:2:16: the labels '5 m' and '5 ms' differ"},
            {"graph { a -- b [label=\"5 km\"]\n b -- c [label=5] }",
             "input:2:16: the labels '5 km' and '5' differ"},
            {"digraph {\n a ← b\n}", "input:2:4: '←' is no edge"},
            {"digraph {\n a↔b\n}", "input:2:3: '↔' is no edge"},
            {"graph {\n a–b [weight=3]\n}", "input:2:2: is 'a–b' an edge or a name?"},
            {"digraph {\n a – b\n}", "input:2:4: the edges of a digraph"},
            {"digraph {\n a -> b [weight=nan]\n}", "input:2:17: the weight 'nan' is not a number"},
            {"digraph {\n a -> b\n a [h=-1]\n}", "input:3:7: the heuristic value '-1' is negative"},
            {"digraph {\n a -> b\n a [pos=3]\n}", "input:3:9: the position"},
            {"digraph {\n a -> b\n b -> ;\n c -> d\n}", "input:3:7: Graphviz does not allow ';' after '->'"},
            {"digraph {\n a -> b\n b -> node\n}", "input:3:7: Graphviz does not allow 'node'"},
            {"digraph {\n a -> b [weight=]\n}", "input:2:17: Graphviz does not allow ']'"},
            {"digraph {\n a -> b [3]\n}", "input:2:10: expected an attribute with a value"},
            {"digraph {\n a -> b\n}\ndigraph {}", "input:4:1: 'digraph' follows the graph's closing"},
            {"digraph {\n a -> b\n", "input:2:7: the file ends here"},
            {"digraph {\n a -- b\n}", "input:2:4: the edges of a digraph"},
            {"graph {\n a -> b\n}", "input:2:4: the edges of a graph"},
            {"graph {\n a -- \"b\n}", "input:2:7: this quote is never closed"},
            {"graph {\n a -- b-c\n}", "input:2:8: unexpected '-'"},
            {"graph {\n a -- b\n goal=z\n}", "input:3:7: there is no node 'z'"},
            {"graph { a -- c }", "there is no node 'b'; the nodes are 'a', 'c'"},
            {"graph " + std::string(100'000, '{'), "input:1:107: braces are nested past the limit"},
        },
        a_to_b);
    BOOST_TEST(refusal_of("graph { a -- b }") == "a graph needs a start and a goal: --from NODE --to NODE");
}

BOOST_AUTO_TEST_CASE(graphviz_means_what_it_means_to_graphviz) {
    BOOST_TEST(least_cost("digraph { a -> { b -> z } }") == 1);
    BOOST_TEST(least_cost("digraph { a -> z [weight=9]; a -> { b -> z } }") == 1);
    BOOST_TEST(least_cost("strict digraph { a -> z [weight=2]; edge [weight=9]; a -> z }") == 2);
    BOOST_TEST(least_cost("digraph { subgraph s { a } edge [weight=5]; subgraph s { a -> z } }") == 5);
    BOOST_TEST(least_cost("digraph { a -> z [key=k, weight=2]; a -> z [key=k, weight=9] }") == 9);
    BOOST_TEST(least_cost("digraph { a -> b, c; b, c -> z }") == 2);
    BOOST_TEST(least_cost("digraph { a [pos=\"1,2,3\"]; a -> z }") == 1);
}

BOOST_AUTO_TEST_CASE(pasted_arrows_and_dashes_are_edges) {
    for (const std::string arrow : {" → ", "→", "⟶", " –> ", "—>", " ⇒ ", "\u2009->\u200B"})
        BOOST_TEST(least_cost("digraph{a" + arrow + "b [weight=3]; b -> z [weight=2]; a -> z [weight=9]}") ==
                   5);
    for (const std::string dash : {" – ", " — ", "– ", " –", "––", " − "})
        BOOST_TEST(least_cost("graph{a" + dash + "z [weight=3]}") == 3);
    BOOST_TEST(first_edges("graph { a -- Baden–Baden [label=→]; a -- \"x → y\"; \"p–q\"; b }") ==
               "Baden–Baden:1 x → y:1");
}

BOOST_AUTO_TEST_CASE(labels_are_costs_in_one_unit) {
    const std::string roads =
        R"(graph { a -- b [label="5 km"]; b -- z [label="7km"]; a -- z [label="20 KM"] })";
    BOOST_TEST(least_cost(roads) == 12);
    BOOST_TEST(notes_on(roads) == "input: the labels are taken as costs in 'km'");
    BOOST_TEST(least_cost(R"(graph { a -- b [label="$1.5"]; b -- z [label="$2"] })") == 3.5);
    BOOST_TEST(least_cost(R"(graph { a -- b [label="1 hour"]; b -- z [label="2 hours"] })") == 3);
    for (const std::string never : {"label=\"∞\"", "label=inf", "weight=Infinity"})
        BOOST_TEST(least_cost("digraph { a -> z [" + never + "]; a -> c -> z [label=2] }") == 4);
    BOOST_TEST(notes_on("graph { a -- b [label=2]; b -- c [label=π] }").ends_with("costs 1; here 1 of 2"));
    BOOST_TEST(notes_on("graph { a -- b -- c }").empty());
}

BOOST_AUTO_TEST_CASE(an_option_makes_every_edge_cost_one) {
    BOOST_TEST(first_edges("digraph { a -> c [label=e1]; a -> b [weight=-7] }",
                           {{"from", "a"}, {"to", "b"}, {"unweighted", "true"}}) == "c:1 b:1");
    BOOST_TEST(first_edges("p sp 2 1\na 1 2 5", {{"from", "1"}, {"to", "2"}, {"unweighted", "true"}}) ==
               "2:1");
}

BOOST_AUTO_TEST_CASE(long_chains_and_many_attributes_are_read) {
    BOOST_TEST(least_cost("digraph { a" + repeated(" -> n{}", 9999) + " -> z [color=red][len=2] b -> a }") ==
               20'000);
    BOOST_TEST(least_cost("digraph { node [" + repeated("k{}=1 ", 4000) + "] a -> {z " +
                          repeated("n{} ", 4000) + "} }") == 1);
}

BOOST_AUTO_TEST_CASE(a_short_file_cannot_ask_for_endless_edges) {
    const std::string group = '{' + repeated("n{} ", 2000) + '}';
    const std::string list = repeated("n{}, ", 2000) + 'a';
    const std::vector<std::string> bodies{group + " -- " + group, list + " -- " + list,
                                          list + " -- subgraph s {" + group + '}',
                                          "subgraph s " + group + repeated(" n{} -- subgraph s {{}}", 2000)};
    for (const std::string& body : bodies)
        BOOST_TEST(contains(refusal_of("graph { " + body + " }"), "past the limit of 1,000,000"));
    BOOST_TEST(
        contains(refusal_of("graph { a" + repeated(" -- {{n{}}}", 3000) + " }"), "Graphviz cannot read on"));
    BOOST_TEST(least_cost("graph { a -- z }") == 1);
}

BOOST_AUTO_TEST_CASE(threads_read_graphs_at_the_same_time) {
    shipped();
    const auto read_many = [](int weight) {
        const std::string text =
            fmt::format("graph {{ a -- b [weight={}]{} }}", weight, repeated(" b -- n{}", 200));
        int right = 0;
        for (int round = 0; round < 50; ++round) {
            right += first_edges(text) == fmt::format("b:{}", weight) &&
                     refusal_of("graph { a -- ; }").starts_with("input:1:14:");
        }
        return right;
    };
    std::vector<std::future<int>> threads;
    for (int weight = 1; weight <= 4; ++weight)
        threads.push_back(std::async(std::launch::async, read_many, weight));
    for (std::future<int>& thread : threads) BOOST_TEST(thread.get() == 50);
}
