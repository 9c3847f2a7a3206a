#include "registry/input.hpp"
#include "support/problems.hpp"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_CASE(the_world_leaves_its_warnings_to_the_host) {
    const foray::host::Input input = foray::host::open_input(
        foray::test::shipped(), {.world = "chess", .options = {{"fen", "6k1/5ppp/8/8/8/8/8/R6K w K"}}});
    BOOST_REQUIRE(input.notes.size() == 1U);
    BOOST_TEST(input.notes[0] == "dropped the castling right K: the king or the rook is not in its place");
}
