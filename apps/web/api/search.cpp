#include "api/answer.hpp"
#include "recording/recording.hpp"
#include "registry/input.hpp"
#include "text/text_stream.hpp"

namespace foray::web {
namespace {

void refuse_free_text(const host::AlgorithmSpec& spec) {
    for (const Option& option : host::declared_options(spec)) {
        if (!is_settable(option) && Options(spec.options).has(option.name))
            throw InputError("the option " + in_quotes(option.name) + " can be set only on the command line");
    }
}

}  // namespace

std::string answer(const host::Registry& registry, const RunSearch& request) {
    host::InputSpec spec{.world = request.world, .options = request.flags, .may_read_other_files = false};
    if (request.text) spec.text = host::decode_text(upload_name, *request.text);
    const host::Input input = host::open_input(registry, spec);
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

}  // namespace foray::web
