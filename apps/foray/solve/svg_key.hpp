#pragma once

#include "common/escaping.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace foray::app {

inline std::string text_at(double x, double y, std::string_view text, std::string_view style = "") {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\"{}>{}</text>\n", x, y, style, markup_text(text));
}

/// Rows of marks and colours with their meanings, below the board.
class Key {
public:
    explicit Key(double top) : y_(top) {}

    void new_row() {
        x_ = 0;
        y_ += row_height;
    }
    void add_words(const std::string& words) {
        text_ += text_at(x_, y_, words);
        x_ += 11 + 7.0 * static_cast<double>(character_count(words));
        width_ = std::max(width_, x_);
    }
    void add_mark(std::string (*mark)(double, double, double), const std::string& meaning) {
        text_ += mark(x_ + 6, y_ - 4, 6);
        x_ += 17;
        add_words(meaning);
    }
    void add_colour(const char* colour, const std::string& meaning) {
        text_ += fmt::format("<rect x=\"{}\" y=\"{:.1f}\" width=\"13\" height=\"13\" fill=\"{}\"/>\n", x_,
                             y_ - 11, colour);
        x_ += 17;
        add_words(meaning);
    }

    const std::string& text() const { return text_; }
    double width() const { return width_; }
    double last_baseline() const { return y_; }

private:
    static constexpr double row_height = 22;

    std::string text_;
    double x_ = 0;
    double y_;
    double width_ = 0;
};

}  // namespace foray::app
