#include "experiments/harness.hpp"

#include <foray/text.hpp>

#include <fmt/format.h>

#include <unistd.h>

namespace foray::test {

Words foray_command(std::string_view words, const Words& more) {
    Words command{"foray"};
    for (const std::string_view word : split(words)) command.emplace_back(word);
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

Finished foray_run(std::string_view words, const Words& more) {
    return run(foray_command(words, more));
}

std::vector<Json> json_lines(std::string_view text) {
    std::vector<Json> records;
    for (const std::string_view line : split(text, "\n")) records.push_back(Json::parse(line));
    return records;
}

std::string column(const std::vector<Json>& records, const std::string& field) {
    Words values;
    for (const Json& record : records) {
        const Json& value = record.at(field);
        values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
    }
    return joined(values, " ");
}

Words outcomes(const std::vector<Json>& records) {
    Words lines;
    for (const Json& record : records) {
        std::string& line = lines.emplace_back();
        for (const char* field :
             {"instance", "algorithm", "repeat", "status", "cost", "generated", "expanded"})
            line += record.at(field).dump() + ' ';
    }
    return lines;
}

Words sorted(Words words) {
    std::sort(words.begin(), words.end());
    return words;
}

std::string write_scenario(const TemporaryFolder& folder, int rows) {
    constexpr int side = 30;
    std::string map = fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n", side);
    for (int row = 0; row < side; ++row) map += std::string(side, '.') + '\n';
    folder.write("open.map", map);
    std::string scenario = "version 1\n";
    for (int row = 0; row < rows; ++row)
        scenario += fmt::format("0 open.map {0} {0} 0 {1} {2} {1} {2}\n", side, row / side % side,
                                1 + row % (side - 1));
    return folder.write("open.scen", scenario);
}

bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 30'000 && !condition(); ++tries) ::usleep(1000);
    return condition();
}

}  // namespace foray::test
