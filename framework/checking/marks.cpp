#include "checking/marks.hpp"

#include "text/words.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

namespace foray::checking {

MarkScheme::MarkScheme(std::string_view text) {
    const auto refusal = [](const std::string& cause) {
        return InputError("--marks: " + cause +
                          "; write 2000=1,1200=3, or just 2000,1200, with no commas inside numbers");
    };
    const bool names_marks = text.find('=') != std::string_view::npos;
    for (const std::string_view part : split(text, ",;")) {
        const std::size_t sign = part.find('=');
        const std::string_view digits = trimmed(part.substr(0, sign));
        const auto nodes = parse_number<std::uint64_t>(digits);
        if (!nodes || (digits.size() > 1 && digits[0] == '0'))
            throw refusal(in_quotes(digits) + " is not a number of nodes");
        std::optional<double> mark = 0;
        if (names_marks)
            mark = parse_number<double>(sign < part.size() ? trimmed(part.substr(sign + 1)) : "");
        if (!mark || *mark < 0) throw refusal(in_quotes(part) + " has no mark of 0 or more");
        if (!marks_.emplace(*nodes, *mark).second) throw refusal(in_quotes(digits) + " is there twice");
    }
    if (marks_.empty()) throw refusal("there is no threshold");
    double lower = 0;
    for (auto step = marks_.rbegin(); step != marks_.rend(); lower = step++->second) {
        if (!names_marks) step->second = lower + 1;
        if (step->second < lower)
            throw refusal(fmt::format("{} nodes would earn less than more do", step->first));
    }
}

double MarkScheme::mark_for(std::uint64_t expanded) const {
    const auto met = marks_.lower_bound(expanded);
    return met == marks_.end() ? 0 : met->second;
}

std::string MarkScheme::description() const {
    std::vector<std::string> steps;
    steps.reserve(marks_.size());
    for (const auto& [nodes, mark] : marks_)
        steps.push_back(fmt::format("{} up to {}", mark, grouped(nodes)));
    return joined(steps, "; ");
}

}  // namespace foray::checking
