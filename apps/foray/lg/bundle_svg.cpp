#include "lg/bundle_svg.hpp"

#include "common/board_view.hpp"
#include "common/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace foray::app {
namespace {

constexpr int square_side = 56;
constexpr int disc_radius = 15;  // a disc holds a count
constexpr int whole_board_side = 26;
constexpr const char* ink = "#1f2a44";
constexpr const char* start_colour = "#16704a";
constexpr const char* target_colour = "#9b1c31";

/// A count that fits its disc, or else its percentage.
std::string disc_text(const lg::Portion& through, bool is_exact) {
    if (is_exact) return through.count;
    return through.share < 0.01 ? "&lt;1" : fmt::format("{:.0f}", std::floor(through.share * 100));
}

/// With a leading count that is too long for the line cut to three digits.
std::string shortened(std::string_view caption) {
    constexpr std::size_t most_digits = 15;
    const std::size_t digits = caption.find(' ');
    if (digits <= most_digits) return std::string(caption);
    return fmt::format("About {}.{}e{}{}", caption[0], caption.substr(1, 2), digits - 1,
                       caption.substr(digits));
}

class Picture {
public:
    Picture(const Geometry& geometry, const lg::HeatMap& heat)
        : geometry_(geometry), heat_(heat), window_(whole_board(geometry.board())) {
        if (longer_side() > whole_board_side) {
            std::vector<Square> squares{geometry.start_square()};
            for (const auto& place : heat.places) squares.push_back(place.square);
            window_ = window_around(geometry, std::move(squares));
        }
        zoom_ = (longer_side() + whole_board_side - 1) / whole_board_side;
    }

    void draw(std::string_view caption) const {
        frame(caption);
        squares();
        labels();
        moves();
        if (is_detailed()) counts();
        ends();
        print("</svg>\n");
    }

private:
    int longer_side() const { return std::max(window_.width(), window_.height()); }
    bool is_detailed() const { return zoom_ <= 2; }
    bool is_exact() const { return heat_.places.empty() || heat_.places[0].through.count.size() <= 4; }
    int left(int x) const { return (x - window_.first.x) * square_side; }
    int top(int y) const { return (y - window_.first.y) * square_side; }
    Square centre(Square square) const {
        return {left(square.x) + square_side / 2, top(square.y) + square_side / 2};
    }

    void frame(std::string_view caption) const {
        const int margin = 44 * zoom_;
        const int head = 66 * zoom_;
        const int width = std::max(window_.width() * square_side, 448 * zoom_) + margin + margin / 2;
        const int height = window_.height() * square_side + head + margin;
        print(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {3} {4} {5}"
 font-family="sans-serif" fill="{6}">
<title>{7}</title>
<marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto">
<path d="M0 0L8 4L0 8z"/></marker>
<rect x="{2}" y="{3}" width="{4}" height="{5}" fill="#fff"/>
)",
            width / zoom_, height / zoom_, -margin, -head, width, height, ink, caption);
        print(R"svg(<g transform="scale({})"><text y="-38" font-size="16">{}</text>
<text y="-16" font-size="12"><tspan fill="{}">□ start</tspan>
<tspan dx="12" fill="{}">○ target</tspan>
<tspan dx="12">{} through each square</tspan></text></g>
)svg",
              zoom_, shortened(caption), start_colour, target_colour,
              !is_detailed() ? "darker: more"
              : is_exact()   ? "numbers: trajectories"
                             : "numbers: percent");
    }

    void rectangle(Square first, int width, std::string_view attributes) const {
        print("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" {}/>\n", left(first.x), top(first.y),
              width * square_side, square_side, attributes);
    }

    void squares() const {
        const int parity = (window_.first.x + geometry_.board().height() - 1 - window_.first.y) % 2;
        print(R"svg(<pattern id="board" x="{0}" width="{1}" height="{1}" patternUnits="userSpaceOnUse">
<path d="M0 0h{1}v{1}H0z" fill="#f7f7f5"/>
<path d="M0 0h{2}v{1}h{2}V{2}H0z" fill="#e9e9e6"/></pattern>
<rect width="{3}" height="{4}" fill="url(#board)" stroke="#b5b5b0" stroke-width="{5}"/>
<g shape-rendering="crispEdges">
)svg",
              parity * square_side, 2 * square_side, square_side, window_.width() * square_side,
              window_.height() * square_side, zoom_);
        for (int y = window_.first.y; y <= window_.last.y; ++y) {
            for (int x = window_.first.x; x <= window_.last.x; ++x) {
                const int first = x;
                while (x <= window_.last.x && !geometry_.board().is_open({x, y})) ++x;
                if (x > first) rectangle({first, y}, x - first, R"(fill="#565b66")");
            }
        }
        for (const auto& place : heat_.places) {
            const double share = place.through.share;
            rectangle(place.square, 1,
                      fmt::format(R"(fill="#{:02x}{:02x}{:02x}")", std::lround(255 - 12 * share),
                                  std::lround(236 - 104 * share), std::lround(184 - 140 * share)));
        }
        print("</g>\n");
    }

    void labels() const {
        print("<g font-size=\"{}\" text-anchor=\"middle\">\n", 13 * zoom_);
        const auto label = [](int x, int y, const std::string& text) {
            print("<text x=\"{}\" y=\"{}\">{}</text>\n", x, y, text);
        };
        for (int x = window_.first.x; x <= window_.last.x; x += zoom_)
            label(left(x) + square_side / 2, window_.height() * square_side + 22 * zoom_,
                  column_label(geometry_, x));
        for (int y = window_.first.y; y <= window_.last.y; y += zoom_)
            label(-20 * zoom_, top(y) + square_side / 2 + 5 * zoom_, row_label(geometry_, y));
        print("</g>\n");
    }

    void moves() const {
        print("<g stroke=\"{}\" stroke-width=\"1.5\"{}>\n", ink,
              is_detailed() ? " marker-end=\"url(#tip)\"" : "");
        for (const auto& [origin, landing] : heat_.moves) {
            const Square from = centre(heat_.places[origin].square);
            const Offset way = centre(heat_.places[landing].square) - from;
            const double drawn = is_detailed() ? 1 - (disc_radius + 1) / std::hypot(way.dx, way.dy) : 1;
            print("<path d=\"M{} {}l{:.1f} {:.1f}\"/>\n", from.x, from.y, way.dx * drawn, way.dy * drawn);
        }
        print("</g>\n");
    }

    void counts() const {
        print("<g font-size=\"11\" text-anchor=\"middle\">\n");
        for (const auto& [name, square, through] : heat_.places) {
            const auto [x, y] = centre(square);
            print(
                R"(<g><title>{}: {}</title><circle cx="{}" cy="{}" r="{}" fill="#fff" stroke="{}"/><text x="{}" y="{}">{}</text></g>
)",
                name, through.count, x, y, disc_radius, ink, x, y + 4, disc_text(through, is_exact()));
        }
        print("</g>\n");
    }

    void ends() const {
        const int reach = std::max(square_side / 2 - 4, 8 * zoom_);
        const Square start = centre(geometry_.start_square());
        print("<g fill=\"none\" stroke-width=\"{}\">\n", 3 * zoom_);
        print("<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" stroke=\"{3}\"/>\n", start.x - reach,
              start.y - reach, 2 * reach, start_colour);
        for (const Square goal : geometry_.goals()) {
            print("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" stroke=\"{}\"/>\n", centre(goal).x, centre(goal).y,
                  reach, target_colour);
        }
        print("</g>\n");
    }

    const Geometry& geometry_;
    const lg::HeatMap& heat_;
    Window window_;
    int zoom_;  ///< A large board is shown this many times smaller, and its lettering is not.
};

}  // namespace

void print_bundle_svg(const Geometry& geometry, const lg::HeatMap& heat, std::string_view caption) {
    Picture(geometry, heat).draw(caption);
}

}  // namespace foray::app
