#include "api/answer.hpp"
#include "recording/recording.hpp"
#include "registry/input.hpp"
#include "text/text_stream.hpp"

#include <utility>

namespace foray::web {
namespace {

void refuse_free_text(const host::AlgorithmSpec& spec) {
    for (const Option& option : host::declared_options(spec)) {
        if (!is_settable(option) && Options(spec.options).has(option.name))
            throw InputError("the option " + in_quotes(option.name) + " can be set only on the command line");
    }
}

host::Input input_of(const host::Registry& registry, const RunSearch& request) {
    host::InputSpec spec{.world = request.world, .options = request.flags, .may_read_other_files = false};
    if (request.text) spec.text = host::decode_text(upload_name, *request.text);
    for (const auto& [name, text] : request.files) spec.other_texts.push_back(host::decode_text(name, text));
    return host::open_input(registry, spec);
}

}  // namespace

std::string answer(const host::Registry& registry, const RunSearch& request) {
    const host::Input input = input_of(registry, request);
    const std::shared_ptr<const Problem> problem = input.problems->problem(0);
    const Picture picture(*problem);
    const host::AlgorithmSpec chosen = host::parse_algorithm(registry, request.algorithm);
    refuse_free_text(chosen);

    const host::Algorithm algorithm = host::settle_algorithm(registry, chosen, *problem);
    std::vector<std::string> notes = input.notes;
    notes.insert(notes.end(), algorithm.notes.begin(), algorithm.notes.end());
    const host::Limits limits{.seconds = search_seconds, .memory_bytes = search_bytes};
    return record_run(registry, picture, algorithm, {.limits = limits}).json(notes);
}

std::string answer(const host::Registry& registry, const DrawGraph& request) {
    const host::Input input = input_of(registry, request.graph);
    const std::size_t count = input.problems->size();
    if (std::cmp_greater(request.row, count))
        throw InputError(upload_name + (" has only " + counted(count, "row")));
    const std::shared_ptr<const Problem> problem = input.problems->problem(request.row - 1);
    return host::to_json(Picture(*problem).json().add("notes", input.notes).add("problem_count", count));
}

std::string answer(const host::Registry& /*registry*/, const DecodeFile& request) {
    return host::to_json(
        host::JsonObject().add("text", host::decode_text(upload_name, request.bytes).content));
}

}  // namespace foray::web
