#include "experiments/result_reader.hpp"

#include "run/record_fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <limits>

namespace foray::experiments {
namespace {

using Json = nlohmann::json;

constexpr int longest_title = 20;
constexpr std::size_t longest_quotation = 200;

/// What is wrong with a line that is valid JSON.
struct Fault {
    std::string cause;
};

void expect(bool holds, std::string_view name, std::string_view what) {
    if (!holds) throw Fault{fmt::format("'{}' must be {}", name, what)};
}

void convert(const Json& json, std::string_view name, std::string& text) {
    expect(json.is_string(), name, "text");
    text = json.get_ref<const std::string&>();
}

void convert(const Json& json, std::string_view name, bool& flag) {
    expect(json.is_boolean(), name, "true or false");
    flag = json.get<bool>();
}

void convert(const Json& json, std::string_view name, double& number) {
    expect(json.is_number() && json.get<double>() >= 0, name, "a number, 0 or more");
    number = json.get<double>();
}

void convert(const Json& json, std::string_view name, Amount& amount) {
    double rounded = 0;
    convert(json, name, rounded);
    amount = json.is_number_unsigned() ? static_cast<Amount>(json.get<std::uint64_t>()) : rounded;
}

void convert(const Json& json, std::string_view name, std::uint64_t& count) {
    // Data tools write 57.0 in a column that has gaps.
    const double number = json.is_number() ? json.get<double>() : -1;
    expect(json.is_number_unsigned() || (number >= 0 && number < 0x1p63 && number == std::floor(number)),
           name, "a whole number, 0 or more");
    count = json.get<std::uint64_t>();
}

void convert(const Json& json, std::string_view name, host::Status& status) {
    const auto known =
        host::status_named(json.is_string() ? lowered(json.get_ref<const std::string&>()) : "");
    expect(known.has_value(), name, "a status such as solved or time-limit");
    status = *known;
}

void convert(const Json& json, std::string_view name, Provenance::Names& names) {
    expect(json.is_object(), name, "an object");
    for (const auto& entry : json.items()) convert(entry.value(), entry.key(), names[entry.key()]);
}

template <class Value>
void convert(const Json& json, std::string_view name, std::optional<Value>& value) {
    convert(json, name, value.emplace());
}

/// Leaves the value alone, and returns false, if the member is absent or null.
template <class Value>
bool read(const Json& object, std::string_view name, Value& value) {
    const auto member = object.find(name);
    if (member == object.end() || member->is_null()) return false;
    convert(*member, name, value);
    return true;
}

std::shared_ptr<const Provenance> provenance_of(const Json& json) {
    expect(json.is_object(), "provenance", "an object");
    Provenance provenance;
    double mebibytes = 0;
    read(json, "version", provenance.version);

    read(json, "libraries", provenance.libraries);
    read(json, "options", provenance.options);
    read(json, "time_limit", provenance.limits.seconds);
    read(json, "memory_limit", mebibytes);
    read(json, "node_limit", provenance.limits.generated);
    read(json, "max_moves", provenance.limits.moves);
    read(json, "seed", provenance.seed);
    read(json, "fresh_process", provenance.fresh_process);
    read(json, "cpu", provenance.cpu);
    provenance.limits.memory_bytes = static_cast<std::size_t>(std::min(mebibytes, 1e9) * (1U << 20U));
    return sealed(std::move(provenance));
}

StoredRecord record_of(const Json& json) {
    if (!json.is_object()) throw Fault{"this is not a record: each line must be one JSON object"};
    if (std::uint64_t version = 0; read(json, "format_version", version) && version > result_format_version)
        throw Fault{fmt::format("format version {} needs a later release of Foray", version)};
    StoredRecord stored;
    read(json, "input_hash", stored.input_hash);
    host::Record& record = stored.record;
    host::for_each_field(record, [&](std::string_view name, auto& value) {
        if (!read(json, name, value) && (name == "instance" || name == "algorithm" || name == "status"))
            throw Fault{fmt::format("this is not a record: it has no '{}'", name)};
    });
    if (record.status == host::Status::solved && !record.cost) throw Fault{"a solved run must have a 'cost'"};
    if (!record.stated_cost && json.contains("stated_cost"))
        record.stated_cost = std::numeric_limits<double>::infinity();
    return stored;
}

Json parse_or_discard(std::string_view text) {
    // The parser would take a zero byte for the end of the text.
    return Json::parse(text.find('\0') == std::string_view::npos ? text : "", nullptr, false);
}

/// A machine that loses power may also leave zero bytes where the last write should be.
bool looks_torn(std::string_view line, bool is_first) {
    constexpr std::string_view opening = "{\"instance\":";
    return line.starts_with('\0') || opening.starts_with(line.substr(0, is_first ? opening.size() : 1));
}

/// What is left of a damaged record must not pass for one.
bool may_be_title(std::string_view line) {
    return !line.starts_with('{') && !line.ends_with('}') && line.find("\":") == std::string_view::npos;
}

}  // namespace

bool ResultReader::next_line(std::string_view& line) {
    while (stream_.next_line(line)) {
        plain_bytes_ += line.size() + 1;
        line = trimmed(line);
        if (!line.empty()) return true;
    }
    return false;
}

std::optional<StoredRecord> ResultReader::parse(std::string_view line) {
    const std::size_t cut = std::min(line.find(",\"provenance\":{"), line.size());
    const std::string_view end = line.substr(cut);
    if (const auto known = provenances_.find(end); known != provenances_.end()) {
        const Json head = parse_or_discard(std::string(line.substr(0, cut)) + '}');
        if (!head.is_discarded()) {
            StoredRecord stored = record_of(head);
            stored.provenance = known->second;
            return stored;
        }
    }
    const Json json = parse_or_discard(line);
    if (json.is_discarded()) return std::nullopt;
    StoredRecord stored = record_of(json);
    const auto member = json.find("provenance");
    if (member == json.end() || member->is_null()) return stored;
    // Under the spelling that Foray writes, so that reformatted lines share their provenance too.
    const std::shared_ptr<const Provenance> provenance = provenance_of(*member);
    stored.provenance =
        provenances_.try_emplace(",\"provenance\":" + provenance->json + '}', provenance).first->second;
    return stored;
}

std::optional<StoredRecord> ResultReader::next() {
    std::string_view line;
    const bool is_first = plain_bytes_ == 0;
    if (!next_line(line)) return std::nullopt;
    const std::size_t number = line_number();
    const bool may_be_torn = looks_torn(line, is_first);
    const std::string beginning(line.substr(0, longest_quotation));
    // Only a whole record below it shows that text is a title, and the file one of ours.
    for (int count = 0; is_first && !may_be_torn && count < longest_title && may_be_title(line); ++count) {
        if (!next_line(line)) line = "";
    }
    try {
        if (std::optional<StoredRecord> stored = parse(line)) return stored;
    } catch (const Fault& fault) {
        throw InputError(name(), line_number(), 0, fault.cause);
    }
    if (!may_be_torn || next_line(line)) {
        throw InputError(
            name(), number, 0,
            "expected a record, one JSON object a line, as 'foray compare --out' writes; found " +
                in_quotes(beginning));
    }
    torn_line_ = number;
    return std::nullopt;
}

}  // namespace foray::experiments
