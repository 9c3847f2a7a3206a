#include "support/problems.hpp"
#include "support/process.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <cmath>

using namespace foray::test;

BOOST_AUTO_TEST_CASE(other_people_s_files_have_their_known_costs) {
    const auto rows = read_table(shared_data("real/expected.tsv"));
    BOOST_REQUIRE(!rows.empty());
    for (auto row : rows) {
        // The flags are written for a shell in that folder.
        const std::string script =
            fmt::format(R"(cd "$1" && "$0" solve {} {} --format json)", row["file"], row["flags"]);
        const Finished solved = run({"sh", "-c", script, build_path("bin/foray"), shared_data("real")});
        BOOST_TEST_INFO_SCOPE(row["file"] << ": " << solved.err);
        constexpr std::string_view field = R"("cost":)";
        BOOST_TEST(contains(solved.out, R"("optimal":true)"));
        if (!contains(solved.out, field)) continue;
        const double cost = std::stod(solved.out.substr(solved.out.find(field) + field.size()));
        BOOST_TEST(std::abs(cost - std::stod(row["cost"])) < 1e-5);
    }
}

BOOST_AUTO_TEST_CASE(a_changing_map_has_its_published_costs) {
    const foray::host::Input input = open_file(shared_data("real/dao_arena2.scen"));
    BOOST_REQUIRE(input.problems->size() == 2000);
    for (std::size_t row = 0; row < input.problems->size(); ++row) {
        for (const char* algorithm : {"jps", "jps-plus", "a-star"}) {
            const auto cost = solve(*input.problems->problem(row), algorithm).record.cost;
            BOOST_TEST(std::abs(cost.value_or(-1) - input.problems->stated_cost(row).value()) < 1e-6,
                       algorithm << " on row " << row + 1);
        }
    }
}
