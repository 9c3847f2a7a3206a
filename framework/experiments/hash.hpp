#pragma once

#include <fmt/format.h>
#include <boost/crc.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace foray::experiments {

/// CRC-64/XZ, as 16 hexadecimal digits. It reveals changes, and is no defence against forgery.
inline std::string hash_of(std::string_view bytes) {
    boost::crc_optimal<64, 0x42F0E1EBA9EA3693, UINT64_MAX, UINT64_MAX, true, true> crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return fmt::format("{:016x}", crc.checksum());
}

}  // namespace foray::experiments
