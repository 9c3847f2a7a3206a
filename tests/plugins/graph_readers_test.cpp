#include "plugins/graph_edges.hpp"
#include "plugins/refusals.hpp"
#include "support/problems.hpp"
#include "support/process.hpp"

#include <boost/test/unit_test.hpp>

using namespace foray;
using namespace foray::test;

namespace {

const Options::Entries one_to_two{{"from", "1"}, {"to", "2"}};

}  // namespace

BOOST_AUTO_TEST_CASE(dimacs_reads_and_refuses) {
    for (const char* text : {"c roads\np sp 3 2\na 1 3 2.5\nc more\na 1 2 1\n",
                             "My roads\r\n P SP 3 2\r\n\r\nA\t1\t3\t2.5\r\nA 1 2 1"})
        BOOST_TEST(first_edges(text, one_to_two) == "3:2.5 2:1");
    check_refusals(
        {
            {"p sp 2 1\na 1 2 -1\n", "input:2:7: the weight '-1' is negative"},
            {"p sp 2 1\na 1 3 1\n", "input:2:5: there is no node '3'; the nodes are 1 to 2"},
            {"p sp 2 1\na 0 1 1\n", "input:2:3: there is no node '0'"},
            {"p sp 2 1\na 1 2\n", "input:2: expected 'a FROM TO WEIGHT'"},
            {"p sp 2 2\na 1 2 1\n", "input:2: an arc is missing"},
            {"p sp 2 1\na 1 2 1\na 2 1 1\n", "input:3: an extra arc"},
            {"c no header\na 1 2 1\n", "input:2: expected the DIMACS line"},
            {"p edge 2 1\ne 1 2\n", "input:1:3: only DIMACS shortest-path"},
            {"p sp 99999999999 1\n", "input:1:6: the number of nodes"},
        },
        one_to_two);
}

BOOST_AUTO_TEST_CASE(decimal_weights_are_exact_or_refused) {
    const auto tied =
        from_text("digraph { a -> c [weight=0.1]; c -> b [weight=0.2]; a -> b [weight=0.3] }", a_to_b);
    const host::Record record = solve(*tied, "lg", {.wants_bundle = true}).record;
    BOOST_TEST(*record.count == "2");
    BOOST_TEST(*record.cost == 0.3);
    BOOST_TEST(from_text("graph { a -- b [weight=1000000000000000.000]; a [pos=\"0,0\"] }", a_to_b)
                   ->cost_range()
                   .least > 0);
    check_refusals(
        {
            {"digraph { a -> c [weight=2e18]; c -> b [weight=2e18] }",
             "input: the weights along a path could overflow"},
            {"digraph { a -> c [weight=1e-15]; c -> b [weight=1e6] }",
             "input: the weights along a path could overflow"},
            {"digraph { a -> b [weight=1e30] }", "input:1:26: the weight '1e30' has more than 18 digits"},
            {"digraph { a -> b [weight=0.1234567890123456789] }", "input:1:26: the weight"},
        },
        a_to_b);
}

BOOST_AUTO_TEST_CASE(whole_weights_are_exact_past_the_reach_of_a_double) {
    BOOST_TEST(from_text("p sp 2 1\na 1 2 9007199254740993\n", one_to_two)->cost_range().least ==
               9'007'199'254'740'993);
}

BOOST_AUTO_TEST_CASE(values_and_coordinates_come_from_files_too) {
    const TemporaryFolder folder;
    const auto with_file = [&](Options::Entries options, const std::string& key, const std::string& bytes) {
        options.emplace_back(key, folder.write("table", bytes));
        return options;
    };
    const std::string roads = "graph { a -- \"New York\" -- b; a -- far }";
    const auto valued =
        from_text(roads, with_file(a_to_b, "values", "city,h\r\na,2\r\nNew York,1\r\nfar,inf\r\n"));
    BOOST_TEST(solve(*valued, "a-star:node-values").record.expanded == 2U);
    BOOST_TEST(contains(refusal_of(roads, with_file(a_to_b, "values", "a 2\nc 1\n")),
                        "table:2:1: there is no node 'c'"));
    BOOST_TEST(
        contains(refusal_of(roads, with_file(a_to_b, "values", "a 2\na 1\n")), "table:2:1: a second line"));
    BOOST_TEST(status_of(solve(*valued, "a-star:euclidean")) == "unsupported");

    const std::string arcs = "p sp 3 2\na 1 2 5\na 1 3 1\n";
    const auto placed = from_text(
        arcs, with_file(one_to_two, "coordinates", "c x 1\np aux sp co 3\nv 1 0 0\nv 2 3 4\nv 3 -1 0\n"));
    const host::Record record = solve(*placed, "").record;
    BOOST_TEST(record.algorithm == "a-star:euclidean");
    BOOST_TEST(record.expanded == 1U);
    const auto unplaced = from_text(arcs, with_file(one_to_two, "coordinates", "1 0 0\n2 3 4\n"));
    BOOST_TEST(
        contains(solve(*unplaced, "a-star:euclidean").record.message, "the node '3' has no coordinates"));
}
