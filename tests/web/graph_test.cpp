#include "api/answer.hpp"
#include "recording/recording.hpp"
#include "support/files.hpp"
#include "support/problems.hpp"

#include <foray/searcher.hpp>

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <random>

using namespace foray;
using namespace foray::test;
using nlohmann::json;

namespace {

/// A recording, read as the page reads it.
class Played {
public:
    Played(const Problem& problem, const std::string& algorithm) : picture_(problem) {
        const host::AlgorithmSpec spec = host::parse_algorithm(shipped(), algorithm);
        const host::Algorithm settled = host::settle_algorithm(shipped(), spec, problem);
        answer = json::parse(
            web::record_run(shipped(), picture_, settled, {.limits = {.generated = 2'000}}).json({}));
        events_ = answer.at("events").get<std::vector<std::int64_t>>();
        entries_ = answer.at("frontier").at("entries").get<std::vector<std::int64_t>>();
        for (std::int64_t event = 0; event < std::ssize(events_) / 6; ++event) {
            if (events_[6 * event] == 1 || events_[6 * event] == 2) expansions.push_back(event);
        }
    }

    /// `NAME g+h`.
    std::string node(std::int64_t event) const {
        const std::string name =
            json::parse(host::to_json(picture_.json())).at("names").at(events_[6 * event + 1]);
        const std::int64_t scale = answer.at("cost_scale");
        return fmt::format("{} {}+{}", name, events_[6 * event + 3] / scale, events_[6 * event + 4] / scale);
    }

    std::vector<std::string> frontier_before(std::int64_t event) const {
        std::vector<std::string> nodes;
        for (std::size_t at = 0; at < entries_.size(); at += 4) {
            if (entries_[at] < event && (entries_[at + 1] < 0 || entries_[at + 1] >= event))
                nodes.push_back(node(entries_[at]));
        }
        return nodes;
    }

    json answer;
    std::vector<std::int64_t> expansions;

private:
    web::Picture picture_;
    std::vector<std::int64_t> events_;
    std::vector<std::int64_t> entries_;
};

std::shared_ptr<const Problem> romania() {
    return from_text(read_file(source_path("examples/romania.dot")));
}

/// With many ties, and estimates that are not consistent.
std::shared_ptr<const Problem> random_graph(std::mt19937& random) {
    std::string text = "digraph { start=n0; goal=n9\n";
    for (int node = 0; node < 10; ++node)
        text += fmt::format("n{} [h={}]\n", node, node == 9 ? 0 : random() % 4);
    for (int edge = 0; edge < 25; ++edge)
        text += fmt::format("n{} -> n{} [cost={}]\n", random() % 9, random() % 10, 1 + random() % 3);
    return from_text(text + '}');
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_frontier_of_a_star_in_romania_is_the_textbooks) {
    const auto problem = romania();
    const Played graph_search(*problem, "a-star:node-values");
    BOOST_TEST(joined(graph_search.frontier_before(graph_search.expansions.at(2)), ", ") ==
               "Rimnicu Vilcea 220+193, Fagaras 239+176, Timisoara 118+329, Zerind 75+374, Oradea 291+380");
    const Played tree_search(*problem, "a-star:node-values,duplicates=none");
    BOOST_TEST(
        joined(tree_search.frontier_before(1'000), ", ") ==
        "Bucharest 418+0, Timisoara 118+329, Zerind 75+374, Bucharest 450+0, Craiova 366+160, Sibiu 300+253, "
        "Sibiu 338+253, Rimnicu Vilcea 414+193, Craiova 455+160, Arad 280+366, Oradea 291+380");
}

BOOST_AUTO_TEST_CASE(the_first_of_the_frontier_is_the_next_to_be_expanded) {
    std::mt19937 random(21);
    for (int round = 0; round < 12; ++round) {
        const auto problem = random_graph(random);
        for (const char* algorithm :
             {"breadth-first", "uniform-cost", "uniform-cost,ties=fifo", "uniform-cost,ties=name",
              "greedy:node-values", "a-star:node-values", "a-star:node-values,ties=low-h",
              "a-star:node-values,weight=2", "a-star:node-values,duplicates=path"}) {
            BOOST_TEST_INFO_SCOPE(algorithm << " in round " << round);
            const Played played(*problem, algorithm);
            BOOST_TEST(played.answer.at("frontier").at("is_inferred") == false);
            for (const std::int64_t event : played.expansions)
                BOOST_TEST(played.frontier_before(event).at(0) == played.node(event));
        }
    }
}

BOOST_AUTO_TEST_CASE(recording_a_graph_changes_no_count) {
    const auto problem = romania();
    for (const host::Component* searcher : shipped().of_kind(Searcher::kind)) {
        BOOST_TEST_INFO_SCOPE(searcher->description.name);
        const host::Record untraced = solve(*problem, searcher->description.name).record;
        const Played played(*problem, searcher->description.name);
        BOOST_TEST(played.expansions.size() == untraced.expanded);
        BOOST_TEST(played.answer.at("record").at("generated") == untraced.generated);
    }
}

BOOST_AUTO_TEST_CASE(a_searcher_with_a_queue_of_its_own_is_listed_as_it_takes_the_nodes) {
    const auto problem = from_text("digraph { start=S; goal=G; S -> {A B C} -> G }");
    const std::array<Word, 1> start{problem->start()[0]};
    const std::array<std::array<Word, 1>, 3> next{{{1}, {2}, {3}}};
    web::FrontierLog log(*problem, {});
    log.opened(0, start, {}, 0, 0, 0);
    log.expanded(1, start, 0, false);
    for (std::int32_t index = 0; index < 3; ++index)
        log.opened(2 + index, next[index], start, 1 + index, 0, 1 + index);
    log.expanded(5, next[2], 3, false);
    log.expanded(6, next[0], 1, false);
    BOOST_TEST(
        host::to_json(log.json()) ==
        R"({"entries":[0,1,0,0,4,5,3,0,2,6,1,0,3,-1,2,0],"names":["S","A","B","C"],"is_inferred":true})");
}

BOOST_AUTO_TEST_CASE(a_graph_is_drawn_with_the_files_of_its_request_and_no_others) {
    const auto drawn = [](const json& flags) {
        const json files = json::parse(R"([["places", "A 1 2\nB 3 4.5\n"]])");
        const json body{{"text", "digraph { A -> B [cost=0.25] }"}, {"flags", flags}, {"files", files}};
        return json::parse(web::answer(shipped(), "graph", body.dump()));
    };
    const json picture = drawn(json::parse(R"([["any-ends", "true"], ["coordinates", "places"]])"));
    BOOST_TEST(picture.at("arcs").dump() == "[0,1,0.25]");
    BOOST_TEST(picture.at("positions").dump() == "[1,2,3,4.5]");
    BOOST_TEST(picture.at("goals").dump() == "[1]");
    BOOST_TEST(picture.at("notes").at(0) == "no start was given, so it is 'A'");

    const TemporaryFolder folder;
    const std::string file = folder.write("places", "A 1 2\nB 3 4\n");
    BOOST_CHECK_THROW(
        drawn(json::array({json::array({"any-ends", "true"}), json::array({"coordinates", file})})),
        InputError);
}
