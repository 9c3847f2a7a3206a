#include "text/file_kinds.hpp"

#include <foray/text.hpp>

#include <array>

namespace foray::host {
namespace {

using namespace std::string_view_literals;

bool is_image(const std::string& name, std::string_view bytes) {
    const auto has = [&](std::string_view mark, std::size_t offset = 0) {
        return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
    };
    // A title may begin with P1 too.
    const bool is_netpbm =
        has("P") && std::ranges::any_of(std::array{".pbm", ".pgm", ".ppm", ".pnm"},
                                        [&](const char* ending) { return lowered(name).ends_with(ending); });
    const bool is_svg = has("<") && bytes.substr(0, 500).find("<svg") != std::string_view::npos;
    return has("\x89PNG") || has("\xFF\xD8\xFF") || has("GIF87a") || has("GIF89a") || has("II*\0"sv) ||
           has("MM\0*"sv) || (has("BM") && has("\0\0\0\0"sv, 6)) || (has("RIFF") && has("WEBP", 8)) ||
           is_netpbm || is_svg;
}

}  // namespace

void refuse_what_is_no_text(const std::string& name, std::string_view first_bytes) {
    if (first_bytes.starts_with("\x1F\x8B") || first_bytes.starts_with("PK\x03\x04"))
        throw InputError(name + ": this is a compressed file; unpack it first");
    if (is_image(name, first_bytes)) {
        throw InputError(name +
                         ": this is an image, and Foray reads only text; give its pixels to foray.Map in the "
                         "Python package, or save them as a matrix of costs with 0 for a wall, for example "
                         "with Pillow and numpy.savetxt");
    }
}

}  // namespace foray::host
