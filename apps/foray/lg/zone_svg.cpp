#include "lg/zone_svg.hpp"

#include "common/board_view.hpp"
#include "common/output.hpp"
#include "lg/zone_pen.hpp"
#include "lg/zone_text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace foray::app {
namespace {

constexpr std::size_t most_zones = 60;
constexpr int whole_zone_board_side = 26;
constexpr double margin = 34;
constexpr double heading = 36;

using Step = std::pair<Square, Square>;

/// What one board shows.
struct Drawing {
    explicit Drawing(const std::vector<lg::Zone>& history)
        : main(main_trajectory(history.back())), squares(squares_of(history.front())) {
        for_each_step(history.front(), [&](const lg::Branch& /*any*/, Step step, NodeId /*landing*/) {
            dropped.insert(step);
        });
        for_each_step(history.back(), [&](const lg::Branch& branch, Step step, NodeId landing) {
            dropped.erase(step);
            steps[{branch.negation, branch.element}][step] |= branch.fan.is_end(landing);
            if (branch.fan.is_end(landing))
                times[step.second].emplace(branch.negation, branch.times[landing]);
        });
    }

    static void for_each_step(const lg::Zone& zone, const auto& visit) {
        for (const lg::Branch& branch : zone) {
            for (NodeId from = 0; from < branch.fan.size(); ++from) {
                for (const NodeId to : branch.fan.next(from))
                    visit(branch, Step{branch.fan.square(from), branch.fan.square(to)}, to);
            }
        }
    }

    std::vector<Square> main;
    std::vector<Square> squares;
    std::map<std::pair<int, std::size_t>, std::map<Step, bool>>
        steps;  ///< By negation and element; true if last.
    std::set<Step> dropped;
    std::map<Square, std::map<int, int>> times;  ///< Of the links that end there, by negation.
};

class ZonePicture {
public:
    ZonePicture(const lg::ZoneSeries& series, std::vector<Drawing> drawings)
        : series_(series),
          field_(series.field()),
          drawings_(std::move(drawings)),
          window_(whole_board(field_.geometry().board())) {
        std::vector<Square> squares;
        for (const Drawing& drawing : drawings_)
            squares.insert(squares.end(), drawing.squares.begin(), drawing.squares.end());
        if (longer_side() > whole_zone_board_side && !squares.empty())
            window_ = window_of(field_.geometry().board(), squares);
        cell_ = std::min(drawings_.size() > 1 ? 46.0 : 64.0, 1600.0 / longer_side());
        columns_ = std::max<std::size_t>(1, static_cast<std::size_t>(std::ceil(std::sqrt(drawings_.size()))));
    }

    void draw() const {
        const Point panel{std::max(window_.width() * cell_, 240.0) + margin + 10,
                          window_.height() * cell_ + heading + margin};
        const double width = std::max(panel.x * static_cast<double>(columns_), 420.0) + 16;
        const std::size_t rows = std::max<std::size_t>(1, (drawings_.size() + columns_ - 1) / columns_);
        int deepest = 0;
        for (const Drawing& drawing : drawings_)
            deepest = std::max(deepest, drawing.steps.rbegin()->first.first);
        const auto [key_marks, key_height] = key_of(deepest, !series_.play().moves.empty(), margin, width);
        const double height = 36 + key_height + panel.y * static_cast<double>(rows);
        print(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}"
 font-family="sans-serif" font-size="12" fill="{2}" stroke-linecap="round" stroke-linejoin="round">
<title>{3}</title>
<pattern id="board" x="{4:.2f}" width="{5:.2f}" height="{5:.2f}" patternUnits="userSpaceOnUse">
<path d="M0 0h{5:.2f}v{5:.2f}H0z" fill="#f8f8f6"/><path d="M0 0h{6:.2f}v{5:.2f}h{6:.2f}V{6:.2f}H0z" fill="#e7e7e3"/></pattern>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{7}" y="26" font-size="17">{3}</text>
{8})",
            width, height, zone_ink, title(),
            (window_.first.x + field_.geometry().board().height() - 1 - window_.first.y) % 2 == 0 ? 0 : cell_,
            2 * cell_, cell_, margin, key_marks);
        for (std::size_t index = 0; index < std::max<std::size_t>(drawings_.size(), 1); ++index) {
            const std::size_t row = index / columns_;
            print("<g transform=\"translate({:.0f} {:.0f})\">\n",
                  margin + panel.x * static_cast<double>(index % columns_),
                  36 + key_height + heading + panel.y * static_cast<double>(row));
            board();
            if (index < drawings_.size()) zone(drawings_[index]);
            elements();
            if (index < drawings_.size()) times(drawings_[index]);
            print("</g>\n");
        }
        print("</svg>\n");
    }

private:
    int longer_side() const { return std::max(window_.width(), window_.height()); }
    double disc() const { return std::max(cell_ * 0.27, 8.0); }
    Point corner(Square square) const {
        return Point{1.0 * (square.x - window_.first.x), 1.0 * (square.y - window_.first.y)} * cell_;
    }
    Point centre(Square square) const { return corner(square) + Point{cell_, cell_} * 0.5; }
    bool shows(Square square) const {
        return square.x >= window_.first.x && square.x <= window_.last.x && square.y >= window_.first.y &&
               square.y <= window_.last.y;
    }

    std::string title() const {
        const std::string after = after_the_moves(series_);
        std::string text = drawings_.empty()       ? "No zone"
                           : drawings_.size() == 1 ? "The zone"
                                                   : counted(drawings_.size(), "zone");
        if (series_.horizon()) text += " within " + counted(*series_.horizon(), "move");
        return after.empty() ? text : text + ' ' + after;
    }

    void board() const {
        print("<rect width=\"{:.1f}\" height=\"{:.1f}\" fill=\"url(#board)\" stroke=\"#b5b5b0\"/>\n",
              window_.width() * cell_, window_.height() * cell_);
        for (const Square square : field_.blocked()) {
            if (shows(square))
                print(
                    "<rect x=\"{0:.1f}\" y=\"{1:.1f}\" width=\"{2:.1f}\" height=\"{2:.1f}\" "
                    "fill=\"#8b8f98\"/>\n",
                    corner(square).x, corner(square).y, cell_);
        }
        const auto label = [](Point place, const std::string& text) {
            print("<text x=\"{:.0f}\" y=\"{:.0f}\" text-anchor=\"middle\" fill=\"#555b69\">{}</text>\n",
                  place.x, place.y, text);
        };
        const int stride = static_cast<int>(std::ceil(30 / cell_));
        for (int x = window_.first.x; x <= window_.last.x; x += stride)
            label({centre({x, 0}).x, window_.height() * cell_ + 16}, column_label(field_.geometry(), x));
        for (int y = window_.first.y; y <= window_.last.y; y += stride)
            label({-15, centre({0, y}).y + 4}, row_label(field_.geometry(), y));
    }

    void zone(const Drawing& drawing) const {
        const std::vector<Square>& main = drawing.main;
        print("<text y=\"-9\" font-size=\"14\">{}</text>\n",
              main.size() <= 8 ? field_.name(main)
                               : field_.name(main.front()) + " to " + field_.name(main.back()));
        for (const auto& [from, to] : drawing.dropped) print("{}", ghost_mark(centre(from), centre(to)));
        std::map<Pen, std::map<Step, bool>, std::greater<>> strokes;  // the main trajectory comes on top
        for (const auto& [owner, steps] : drawing.steps) {
            for (const auto& [step, is_last] : steps)
                strokes[{owner.first, field_.elements()[owner.second].side}][step] |= is_last;
        }
        const auto clearance = [&](Square square) {
            if (std::ranges::count(series_.play().remaining, square, &lg::Element::square) > 0)
                return disc() + 2;
            return std::ranges::count(main, square) > 0 ? 2 * stop_radius + 1 : stop_radius + 1;
        };
        std::map<Square, Pen> stops;
        for (const auto& [pen, steps] : strokes) {
            print("<g class=\"negation-{} {}\">\n", pen.negation,
                  pen.side == lg::Side::white ? "white" : "black");
            for (const auto& [step, is_last] : steps) {
                const bool hugs_main =
                    std::ranges::count(main, step.second) > 0 && std::ranges::count(main, step.first) > 0;
                print("{}", pen.move(centre(step.first), centre(step.second),
                                     pen.bend(step.second - step.first, hugs_main) * cell_,
                                     {clearance(step.first), clearance(step.second)}, is_last));
                stops.insert_or_assign(step.second, pen);
            }
            print("</g>\n");
        }
        for (const auto& [square, pen] : stops) print("{}", pen.stop(centre(square)));
    }

    void elements() const {
        for (const lg::Element& element : series_.play().remaining) {
            if (shows(element.square))
                print("{}", element_mark(element.side, letter_of(lg::Side::white, element.piece),
                                         centre(element.square), disc(), field_.name(element)));
        }
    }

    void times(const Drawing& drawing) const {
        if (cell_ < 30) return;
        for (const auto& [square, by_negation] : drawing.times) {
            std::vector<std::string> texts;
            for (const auto& [negation, time] : by_negation) {
                if (std::ranges::count(texts, std::to_string(time)) == 0)
                    texts.push_back(std::to_string(time));
            }
            print("{}\n", rimmed_text(corner(square) + Point{0.7 * cell_, 12}, joined(texts, ","), "middle"));
        }
    }

    const lg::ZoneSeries& series_;
    const lg::Battlefield& field_;
    std::vector<Drawing> drawings_;
    Window window_;
    double cell_;
    std::size_t columns_;
};

}  // namespace

void print_zones_svg(lg::ZoneSeries& series, Allowance& allowance) {
    std::vector<Drawing> drawings;
    for (std::optional<lg::Zone> bare; (bare = series.next_main()) && allowance.has_time();) {
        if (series.ending_of(*bare)) continue;
        if (drawings.size() == most_zones) {
            throw InputError(fmt::format(
                "a picture holds {} zones, and there are more; lower --horizon, or choose one with --main",
                most_zones));
        }
        if (const auto history = allowance.history_of(series, std::move(*bare)))
            drawings.emplace_back(*history);
    }
    if (!allowance.stopped()) ZonePicture(series, std::move(drawings)).draw();
}

}  // namespace foray::app
