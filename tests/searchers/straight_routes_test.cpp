#include "support/problems.hpp"

#include <foray/geometry.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <random>

using namespace foray;
using namespace foray::test;

namespace {

using Squares = std::vector<Square>;

Squares squares_of_route(const Problem& problem, const std::string& algorithm) {
    const Plan plan = solve(problem, algorithm).plan.value_or(Plan());
    Squares squares;
    for (std::size_t step = 0; step < plan.size(); ++step)
        squares.push_back(geometry_of(problem)->position(plan[step]));
    return squares;
}

/// How far the route strays from the line between its ends.
double stray(const Squares& route) {
    const auto [dx, dy] = route.back() - route.front();
    double most = 0;
    for (const Square square : route) {
        const Offset offset = square - route.front();
        most = std::max(most, std::abs(offset.dx * dy - offset.dy * dx) / std::max(std::hypot(dx, dy), 1.0));
    }
    return most;
}

double length(const Squares& route) {
    double sum = 0;
    for (std::size_t step = 1; step < route.size(); ++step)
        sum += std::hypot(route[step].x - route[step - 1].x, route[step].y - route[step - 1].y);
    return sum;
}

std::string name(Square square) {
    return std::to_string(square.x) + ',' + std::to_string(square.y);
}

/// A maze of 40 by 24 cells, with `cell(square)` in each.
template <class Cell>
std::shared_ptr<const Problem> field(const std::string& piece, Square from, Square to, Cell cell) {
    std::string picture;
    for (int y = 0; y < 24; ++y, picture += '\n') {
        for (int x = 0; x < 40; ++x)
            picture += Square{x, y} == from ? 'S' : Square{x, y} == to ? 'G' : cell(Square{x, y});
    }
    return maze(picture, {{"piece", piece}});
}

const std::vector<std::string> straightened{"a-star,ties=straight", "ucs,ties=straight", "bfs,ties=straight"};

}  // namespace

BOOST_AUTO_TEST_CASE(the_default_algorithm_takes_a_king_straight_across_and_says_so) {
    const auto problem = board({{"piece", "king"}, {"size", "30x12"}, {"from", "1,5"}, {"to", "28,5"}});
    BOOST_TEST(stray(squares_of_route(*problem, "a-star")) > 4);
    BOOST_TEST(stray(squares_of_route(*problem, "")) == 0);
    BOOST_TEST(solve(*problem, "").record.algorithm == "a-star:open-board,ties=straight");
    BOOST_TEST(solve(*from_text("123/406/758"), "").record.algorithm.find("ties") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(in_the_open_a_route_keeps_to_the_line) {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        const Square from{static_cast<int>(random() % 40), static_cast<int>(random() % 24)};
        const Square to{(from.x + 1 + static_cast<int>(random() % 39)) % 40, static_cast<int>(random() % 24)};
        for (const std::string piece : {"king", "robot", "octile-mover"}) {
            const auto problem = field(piece, from, to, [](Square) { return '.'; });
            for (const std::string& algorithm : straightened)
                BOOST_TEST(stray(squares_of_route(*problem, algorithm)) < 0.71,
                           piece << ' ' << algorithm << ' ' << name(from) << ' ' << name(to));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_king_rounds_the_nearer_end_of_a_wall_or_swamp_without_a_needless_diagonal) {
    for (const char obstacle : {'#', '9'}) {
        for (const auto& [row, end] : {std::pair(8, 5), std::pair(14, 17)}) {
            const auto problem = field("king", {1, row}, {38, row}, [&](Square square) {
                return square.x == 20 && square.y > 5 && square.y < 17 ? obstacle : '.';
            });
            for (const std::string algorithm : {"", "ucs,ties=straight"}) {
                const Squares squares = squares_of_route(*problem, algorithm);
                BOOST_TEST(squares.at(19).y == end);
                BOOST_TEST(length(squares) == 31 + 6 * std::sqrt(2), boost::test_tools::tolerance(1e-9));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(each_leg_between_goals_is_straight) {
    const auto problem =
        board({{"piece", "king"}, {"size", "30x12"}, {"from", "1,5"}, {"to", "14,5"}, {"to", "28,5"}});
    BOOST_TEST(stray(squares_of_route(*problem, "")) == 0);
}

// No king's route is shorter on the page than the shortest for a piece that pays for its diagonals.
BOOST_AUTO_TEST_CASE(among_scattered_walls_a_king_goes_hardly_further_than_it_must) {
    std::mt19937 random(2);
    double straight = 0;
    double usual = 0;
    double paid_for = 0;
    for (int round = 0; round < 100; ++round) {
        const Square from{1, static_cast<int>(random() % 24)};
        const Square to{38, static_cast<int>(random() % 24)};
        const auto scattered = [&](const std::string& piece) {
            return field(piece, from, to, [dice = std::mt19937(round)](Square) mutable {
                return dice() % 8 == 0 ? '#' : '.';
            });
        };
        const auto problem = scattered("king");
        BOOST_TEST(squares_of_route(*problem, "").size() == squares_of_route(*problem, "a-star").size());
        straight += length(squares_of_route(*problem, ""));
        usual += length(squares_of_route(*problem, "a-star"));
        paid_for += length(squares_of_route(*scattered("octile-mover"), ""));
    }
    BOOST_TEST(straight < 1.03 * paid_for);
    BOOST_TEST(usual > 1.1 * paid_for);
}
