#pragma once

#include "support/problems.hpp"

#include <boost/test/unit_test.hpp>

#include <string>
#include <utility>
#include <vector>

namespace foray::test {

inline const std::string map_3x2 = "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n";

/// Each case is a file's content and the beginning of the message that must refuse it.
inline void check_refusals(const std::vector<std::pair<std::string, std::string>>& cases,
                           const Options::Entries& options = {}) {
    for (const auto& [content, beginning] : cases)
        BOOST_TEST(refusal_of(content, options).substr(0, beginning.size()) == beginning);
}

}  // namespace foray::test
