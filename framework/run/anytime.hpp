#pragma once

#include "registry/algorithm.hpp"
#include "run/limits.hpp"

namespace foray::host {

/// Ends an anytime searcher after ten seconds, if the user has chosen neither it nor a time limit. Returns
/// whether it will.
inline bool limit_if_unasked(const Algorithm& algorithm, Limits& limits) {
    const bool is_endless =
        algorithm.is_default && !limits.seconds && includes(algorithm.searcher_promises, Promise::anytime);
    if (is_endless) limits.seconds = 10;
    return is_endless;
}

}  // namespace foray::host
