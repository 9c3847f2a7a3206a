#include "registry/input.hpp"

#include "registry/option_check.hpp"
#include "registry/recognition.hpp"
#include "registry/world_request.hpp"
#include "text/text_stream.hpp"

#include <foray/detail/attached_files.hpp>
#include <foray/detail/piece_note.hpp>
#include <foray/notes.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace foray::host {
namespace {

class Request final : public WorldRequest, public detail::Notes {
public:
    Request(const Registry& registry, const InputSpec& spec, Options options, Input& input)
        : registry_(registry), spec_(spec), options_(std::move(options)), input_(input) {}

    const void* capability(std::string_view wanted) const override {
        if (wanted == detail::attached_files_id) return spec_.may_read_other_files ? nullptr : this;
        return offer<detail::Notes>(this, wanted);
    }
    void add(std::string note) const override { input_.notes.push_back(std::move(note)); }

    const Options& options() const override { return options_; }
    const Text* text() const override { return spec_.text ? &*spec_.text : nullptr; }

    Text read(const std::string& path) override {
        const auto given = std::ranges::find(spec_.other_texts, path, &Text::name);
        const bool is_given = given != spec_.other_texts.end();
        if (!is_given && !spec_.may_read_other_files)
            throw InputError("this input refers to another file, which is not allowed here");
        input_.other_files.push_back(path);
        return is_given ? *given : read_text(path);
    }

    std::shared_ptr<const Piece> piece(std::string_view name) const override {
        const Component* source = &registry_.piece_source(name);
        std::vector<const Component*>& used = input_.components;
        if (std::find(used.begin(), used.end(), source) == used.end()) used.push_back(source);
        std::shared_ptr<const Piece> piece = registry_.piece(name);
        if (const auto* noted = piece->as<detail::PieceNote>()) {
            const std::string note = "the piece " + in_quotes(name) + ": " + noted->note();
            if (std::ranges::find(input_.notes, note) == input_.notes.end()) add(note);
        }
        return piece;
    }

private:
    const Registry& registry_;
    const InputSpec& spec_;
    Options options_;
    Input& input_;
};

/// `[WORLD] [KEY=VALUE...] [FILE]`, the options in the order of their declaration.
std::string input_name(const std::string& world, std::vector<Option> declared, const Options::Entries& given,
                       const InputSpec& spec) {
    std::vector<std::string> parts;
    if (!spec.world.empty()) parts.push_back(world);
    for (Option& option : declared) option.fallback.clear();
    const Options ordered = with_defaults(declared, given);
    for (const auto& [key, value] : ordered.entries()) parts.push_back(fmt::format("{}={}", key, value));
    if (spec.text) parts.push_back(spec.text->name);
    return joined(parts, " ");
}

/// Turns whatever a plugin throws, but for bad input, into a PluginError.
template <class Open>
Input blaming_plugins(Open open) {
    try {
        return open();
    } catch (const InputError&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        throw PluginError(std::string("a plugin failed while opening the problem: ") + error.what());
    } catch (...) {
        throw PluginError("a plugin threw an exception of an unknown type while opening the problem");
    }
}

}  // namespace

Input ask_world(const Component& world, const Registry& registry, const InputSpec& spec,
                const std::function<void(WorldRequest&)>& ask) {
    const std::string world_name = registry.name_of(world);
    const std::vector<Option>& declared = world.description.options;
    const std::string owner = (spec.text ? spec.text->name + "'s world '" : "the world '") + world_name + "'";
    const Options::Entries given = checked_entries(declared, spec.options, owner);

    Input input{nullptr, input_name(world_name, declared, given, spec), {&world}, {}};
    Request request(registry, spec, with_defaults(declared, given), input);
    ask(request);
    return input;
}

Input open_input(const Registry& registry, const InputSpec& spec) {
    const auto open = [&](const Component& world) {
        std::shared_ptr<const ProblemSet> problems;
        Input input = ask_world(world, registry, spec,
                                [&](WorldRequest& request) { problems = world.as<World>().open(request); });
        if (!problems) throw PluginError("the world '" + registry.name_of(world) + "' returned no problems");
        input.problems = std::move(problems);
        return input;
    };
    return blaming_plugins([&] {
        return spec.world.empty() && spec.text ? open_recognised(registry, spec, open)
                                               : open(world_of(registry, spec));
    });
}

}  // namespace foray::host
