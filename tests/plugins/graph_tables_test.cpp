#include "plugins/graph_edges.hpp"
#include "support/process.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

using namespace foray;
using namespace foray::test;

namespace {

const Options::Entries zero_to_one{{"from", "0"}, {"to", "1"}};

Options::Entries with(Options::Entries options, const std::string& key, const std::string& value) {
    options.emplace_back(key, value);
    return options;
}

void check_graph_refusals(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, beginning] : cases) {
        const auto begins_so = [&](const InputError& error) {
            BOOST_TEST(std::string(error.what()).substr(0, beginning.size()) == beginning);
            return true;
        };
        BOOST_TEST_INFO(text);
        BOOST_CHECK_EXCEPTION(open_graph(text, a_to_b), InputError, begins_so);
    }
}

Recognition recognition_of(const std::string& text) {
    return shipped().find(World::kind, "graph").as<World>().recognise({"input", text});
}

}  // namespace

BOOST_AUTO_TEST_CASE(edge_lists_read_as_people_write_them) {
    for (const char* text : {
             "a c 2.5\nb a 1\nc b 9\n",
             "a,c,2.5\nb, a, 1\nc,b,9",
             "a;c;2,5\nb;a;1\n;;\nc;b;9",
             "\"a\",\"c\",\"2,5\"\n\"b\",\"a\",\"1\"",
             "a\tc\t\t2.5\nb a 1\nc\tb\t9",
             "a\u00A0c 2.5\n  b   a  1  ",
             "```\n| from | to | km |\n|---|---|--:|\n| a | c | 2.5 |\n| b | a | 1 |\n```",
             "My roads, week 2\n# a d 1\nfrom,to,km\na,c,2.5\nb,a,1\nEND OF INPUT\na,d,1",
             "Assignment 1 part 2\na c 2.5\nb a 1\n\nend of input",
             "origem,destino,peso,lat\na,c,2.5,7\nb,a,1,8",
             ",source,target,weight\n0,a,c,2.5\n1,b,a,1",
             "Weight,Id,Target,Source,Type\n2.5,0,c,a,Undirected\n1,1,a,b,Undirected",
             "minutes,to,from\n2.5,c,a\n1,a,b",
             "from,minutes,to\na,2.5,c\nb,1,a",
             "No.,minutes,from,to,line\n1,2.5,a,c,red\n2,1,b,a,blue",
             ",Roads,,,\n,a,c,2.5,\n,b,a,1,",
             "3 2\na c 2.5\nb a 1\na b",
             "3\n3\na c 2.5\nb a 1\na d inf",
             "2\nu v w\na c 2.5\nb a 1",
         }) {
        BOOST_TEST(first_edges(text) == "c:2.5 b:1", text);
        BOOST_TEST((recognition_of(text) != Recognition::no), text);
    }
    BOOST_TEST(first_edges("source target\na c\nb a") == "c:1 b:1");
    BOOST_TEST(first_edges(",source,target\n0,a,c\n1,b,a") == "c:1 b:1");
    BOOST_TEST(first_edges("line,from,to\nred,a,c\nblue,b,a") == "c:1 b:1");
    BOOST_TEST(first_edges("u v\nv a\na b", {{"from", "u"}, {"to", "b"}}) == "v:1");
    BOOST_TEST(first_edges("4 3\n0 1\n0 3\n3 2", zero_to_one) == "1:1 3:1");
    BOOST_TEST(first_edges("0 1 4\n0 2 1\n2 1 2", zero_to_one) == "1:4 2:1");
    BOOST_TEST(first_edges("from to cost time\n0 1 2 3\n1 2 3 4\n2 3 4 5\n3 0 5 6",
                           with(zero_to_one, "weight", "Time")) == "1:3 3:6");
}

BOOST_AUTO_TEST_CASE(cells_that_only_look_filled_are_empty) {
    for (const std::string row : {";\u00A0;\n", ";\v;\n", "\"\u00A0\";;\n"}) {
        BOOST_TEST(first_edges(joined(std::vector{"", "a;c;2.5\n", "b;a;1\n", ""}, row)) == "c:2.5 b:1", row);
        BOOST_TEST(first_edges(joined(std::vector{"", ";a;b\na;0;1\n", "b;1;0"}, row)) == "b:1", row);
    }
    const std::string every_column(16'384, ',');
    BOOST_TEST(first_edges("a,c,2.5" + every_column + "\nb,a,1" + every_column) == "c:2.5 b:1");
    BOOST_TEST(first_edges(every_column + "Roads\na,c,2.5\nb,a,1\nc,b,9") == "c:2.5 b:1");
    check_graph_refusals({{"a,c,2.5\nb,a,1" + every_column + "7", "input:2:1: this row has 4 fields"}});
}

BOOST_AUTO_TEST_CASE(names_may_hold_blanks) {
    for (const char* text : {"a,New York,2\nb,a,1", "a,New\u00A0York,2\nb,a,1\nNew  York,a,3",
                             "a\tNew York\t2\nb\ta\t1", "a \"New York\" 2\nb a 1", "New York  a  2\nb  a  1",
                             "New York a 2\nb a 1\nNew York Los Angeles 7"})
        BOOST_TEST(first_edges(text) == "New York:2 b:1", text);
    BOOST_TEST(first_edges("a,\"Washington, \"\"DC\"\"\",2\nb,a,1") == "Washington, \"DC\":2 b:1");
    BOOST_TEST(contains(notes_on("a New York 2\nb a 1"), "names with blanks: 'New York'"));
}

BOOST_AUTO_TEST_CASE(the_user_is_told_what_was_assumed) {
    BOOST_TEST(contains(notes_on("a b 1"), "input: the edges are taken as undirected"));
    BOOST_TEST(notes_on("a b 1", with(a_to_b, "directed", "true")) ==
               "input: the edges are taken as directed");
    BOOST_TEST(first_edges("a c 2\nb a 1", with(a_to_b, "directed", "true")) == "c:2");
    BOOST_TEST(
        contains(notes_on("Roads\na b 1\nEND OF INPUT\nb c 2"), "header: 'Roads'\ninput: passed over"));
    BOOST_TEST(contains(notes_on("minutes,from,to\n3,a,b"), "the costs are the column 'minutes'"));
    BOOST_TEST(contains(notes_on("a b 1\nB c 2"), "'b' and 'B' are different nodes"));
    BOOST_TEST(contains(notes_on("3 2 1\n0 1 5\n1 2 5", zero_to_one), "'3 2 1', is taken as an edge"));
    BOOST_TEST(contains(notes_on("graph { a -- b }", with(a_to_b, "directed", "true")), "has no effect"));
}

BOOST_AUTO_TEST_CASE(faulty_edge_lists_are_refused_with_their_place) {
    check_graph_refusals({
        {"a b 1\nb c -2", "input:2:5: the weight '-2' is negative"},
        {"a b 1\nb c x\nc d 1", "input:2:5: the weight 'x' is not a number"},
        {"a b l\nb c 1\nc a 1", "input:1:5: an edge needs a weight"},
        {"a b\nb c 1\nc a 1", "input:1:3: an edge needs a weight"},
        {"a b 1O\nb c 1\nc d 1", "input:1:5: an edge needs a weight"},
        {"a,b,1\nb,c\nc,d,1", "input:2:1: this row has 2 fields"},
        {"a,b,1\nb,,2\nc,d,1", "input:2:1: this row has 2 fields"},
        {"a b 1\nb c 2 7", "input:2:1: this row has 4 fields"},
        {"a b 1\nNew York Los Angeles 2", "input:2:1: this row has 5 fields"},
        {"a;b;1,200\nb;c;1", "input:1:5: the comma of '1,200' may mark thousands"},
        {"3 3\na b 1\nb c 1", "input:1:1: the counts say 3 edges, but there are 2"},
        {"hello", "input:1:1: expected rows of FROM TO WEIGHT"},
        {"# nothing", "input: the file holds no graph"},
    });
}

BOOST_AUTO_TEST_CASE(adjacency_matrices_read_as_people_write_them) {
    for (const char* text : {
             ",a,b,c\na,0,1,2.5\nb,-1,0,-1\nc,4,-1,0",
             "city;a;b;c\na;;1;2,5\nb;;;\nc;4;;",
             "\ta\tb\tc\na\t-\t1\t2.5\nb\t\t\t\nc\t4\t\t",
             "  a b c\na 0 1 2.5\nb 0 0 0\nc 4 0 0",
             "Distances\n3\na b c\n0 1 2.5\ninf 0 ∞\n4 INF 0",
             "a 0 1 2.5\nb x 0 x\nc 4 x 0",
             "Roads,,,,\n,z,a,b,c\nz,,,,\nc,,4,,\nb,,,,\na,,,1,2.5",
         }) {
        BOOST_TEST(first_edges(text) == "b:1 c:2.5", text);
        BOOST_TEST(first_edges(text, {{"from", "c"}, {"to", "a"}}) == "a:4", text);
        BOOST_TEST((recognition_of(text) != Recognition::no), text);
    }
    for (const char* text : {"0 1 2\n1 0 0\n2 0 0", "3\n0,1,2\n1,0,0\n2,0,0", "3 3\n- 1 2\n1 - -\n2 - -",
                             ",0,1,2\n0,0,1,2\n1,1,0,0\n2,2,0,0", "  0 1 2\n0 0 1 2\n1 1 0 0\n2 2 0 0"})
        BOOST_TEST(first_edges(text, zero_to_one) == "1:1 2:2", text);
    BOOST_TEST(first_edges(",1,2\n1,0,7\n2,0,0", {{"from", "1"}, {"to", "2"}}) == "2:7");
    check_graph_refusals({
        {",a,b,c\na,0,1,2\nb,1,0\nc,2,1,0", "input:3:1: this row has 2 cells"},
        {",a,b,c\na,0,1,2\nb,1,0,2", "input:1:6: this node has no row"},
        {",a,b,c\na,0,1,2\nb,1,0,2\nd,2,1,0", "input:4:1: there is no node 'd'"},
        {",a,b,c\na,0,1,2\nb,1,0,2\nb,2,1,0", "input:4:1: a second row"},
        {",a,b,c\na,0,l,2\nb,1,0,2\nc,2,1,0", "input:2:5: the weight 'l' is not a number"},
        {",a,b,c\na,0,NaN,2\nb,0,0,2\nc,0,1,0", "input:2:1: is 0 no edge here"},
        {",a,b,b\na,0,1,2\nb,1,0,2\nb,2,1,0", "input:1:6: a second node"},
        {",a,b,c\na,0,1,2\nb,1,0,-5\nc,2,1,0", "input:3:7: the weight '-5' is negative"},
    });
}

BOOST_AUTO_TEST_CASE(zero_is_no_edge_unless_the_matrix_has_another_mark) {
    const std::string marked = "0 0 9\n-1 0 3\n9 3 0";
    BOOST_TEST(first_edges(marked, zero_to_one) == "1:0 2:9");
    BOOST_TEST(contains(notes_on(marked, zero_to_one), "0 is an edge that costs nothing"));
    BOOST_TEST(first_edges(marked, with(zero_to_one, "no-edge", "0")) == "2:9");
    const std::string plain = "0 0 9\n5 0 3\n9 3 0";
    BOOST_TEST(
        notes_on(plain, zero_to_one) ==
        "input: read as an adjacency matrix of the nodes 0 to 2, directed from row to column; 0 is no edge");
    BOOST_TEST(first_edges(plain, with(zero_to_one, "no-edge", "9")) == "1:0");
    BOOST_TEST(first_edges(plain, with(zero_to_one, "directed", "false")) == "2:9 1:5");
}

BOOST_AUTO_TEST_CASE(random_tables_agree_with_floyd_and_warshall) {
    std::mt19937 random(1);
    constexpr double none = 1e9;
    for (int trial = 0; trial < 100; ++trial) {
        const std::size_t size = 2 + random() % 7;
        const std::string gap(1, " ,;\t"[random() % 4]);
        const auto name = [&](std::size_t node) {
            return (trial % 2 == 0 ? "n" : "") + std::to_string(node);
        };
        std::vector<std::vector<double>> least(size, std::vector(size, none));
        std::string list;
        std::string header;
        std::string rows;
        for (std::size_t from = 0; from < size; ++from) {
            header += gap + name(from);
            rows += '\n' + name(from);
            for (std::size_t to = 0; to < size; ++to) {
                const unsigned cost =
                    from != to && (random() % 3 == 0 || to == (from + 1) % size) ? 1 + random() % 99 : 0;
                rows += gap + std::to_string(cost);
                if (cost > 0) list += fmt::format("{1}{0}{2}{0}{3}\n", gap, name(from), name(to), cost);
                if (cost > 0 || from == to) least[from][to] = cost;
            }
        }
        for (std::size_t via = 0; via < size; ++via) {
            for (auto& row : least) {
                for (std::size_t to = 0; to < size; ++to)
                    row[to] = std::min(row[to], row[via] + least[via][to]);
            }
        }
        const std::size_t goal = random() % size;
        for (const std::string& text : {list, header + rows}) {
            const auto input =
                open_graph(text, {{"from", name(1)}, {"to", name(goal)}, {"directed", "true"}});
            BOOST_TEST(solve(*input.problems->problem(0), "").record.cost.value() == least[1][goal], text);
        }
    }
}

BOOST_AUTO_TEST_CASE(value_files_are_tables_too) {
    const TemporaryFolder folder;
    const auto values = [&](const std::string& text) {
        const auto input = open_graph("a,New York,1\nNew York,b,1\na,far,0.5",
                                      with(a_to_b, "values", folder.write("h", text)));
        const host::Record record = solve(*input.problems->problem(0), "a-star:node-values").record;
        return record.optimal && record.expanded == 2;
    };
    for (const char* text :
         {"a 2\nNew York 1\nfar 2.5\nb 0\nEND OF INPUT", "4\ncity;h1\na;2\nNew York;1\nfar;2,5",
          "Distances to b in 2024\n\"a\",\"2\"\n\"New York\",\"1\"\n\"far\",\"2\"",
          "a: 2\nNew York = 1\nfar: 2",
          ",far,b,a,New York\nfar,0,2,0,0\nb,0,0,0,0\na,0,2,0,0\nNew York,0,1,0,0"})
        BOOST_TEST(values(text), text);
    BOOST_TEST(!values("a 0\nfar 0"));
}

BOOST_AUTO_TEST_CASE(dimacs_queries_share_one_graph) {
    const TemporaryFolder folder;
    const std::string graph = folder.write("roads.gr", "p sp 3 2\na 1 2 5\na 2 3 1.5\n");
    const std::string queries = "c three\np aux sp p2p 3\nq 1 3\nq 2 3\nq 3 1\n";
    const host::Input input = open_file(folder.write("roads.p2p", queries));
    BOOST_REQUIRE(input.problems->size() == 3U);
    BOOST_TEST(solve(*input.problems->problem(0), "").record.cost.value() == 6.5);
    BOOST_TEST(solve(*input.problems->problem(1), "").record.cost.value() == 1.5);
    BOOST_TEST(status_of(solve(*input.problems->problem(2), "")) == "unsolvable");
    BOOST_TEST(input.problems->problem(0)->space() == input.problems->problem(2)->space());

    BOOST_TEST(contains(refusal_of(queries), "give --set graph=FILE"));
    BOOST_TEST(contains(refusal_of(queries, {{"graph", graph}, {"from", "1"}}), "leave out 'from'"));
    for (const auto& [text, beginning] : std::vector<std::pair<std::string, std::string>>{
             {"p aux sp p2p 1\nq 1 4", "input:2:5: there is no node '4'"},
             {"p aux sp p2p 2\nq 1 2", "input:2: a query is missing"},
             {"p aux sp p2p 1\nq 1 2\nq 1 2", "input:3: an extra query"},
             {"p aux sp p2p 99999999999", "input:1:14: the number of queries"}})
        BOOST_TEST(refusal_of(text, {{"graph", graph}}).substr(0, beginning.size()) == beginning);
}

BOOST_AUTO_TEST_CASE(the_graph_world_claims_only_what_may_be_a_graph) {
    for (const char* text : {"a b 1\nb c 2", "from,to\n1,2", ",a,b\na,0,1\nb,1,0", "0 1 4\n0 2 1\n2 1 2",
                             "0 1 2 3\n1 0 2 3\n1 2 0 3\n1 2 3 0", "a b\nb c"})
        BOOST_TEST((recognition_of(text) == Recognition::perhaps), text);
    for (const char* text : {"1,3,1,1\n1,1,1,1", "1 2 3 4\n5 6 7 8\n1 2 3 4\n5 6 7 8", "1 1 1\n1 0 1\n1 1 1",
                             "0.5 0.2 0.1\n0.3 0.4 0.9", "S . .\n. . 1\n. . G", "Arad 366\nSibiu 253",
                             "4\n3\n_ _ _ *\n_ # _ _\n@ _ # *", "Dear reader\nthis is a letter"})
        BOOST_TEST((recognition_of(text) == Recognition::no), text);
}
