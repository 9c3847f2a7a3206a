#pragma once

#include <string_view>

namespace foray::detail {

/// The id of a capability of a WorldRequest whose input is on no disk, such as an upload. `read` then takes
/// the bare name of a file that came with it, and no folder may be searched.
inline constexpr std::string_view attached_files_id = "foray.attached-files/1";

}  // namespace foray::detail
