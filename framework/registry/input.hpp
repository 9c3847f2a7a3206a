#pragma once

#include "registry/registry.hpp"

#include <foray/world.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace foray::host {

/// Problems as the user gave them.
struct InputSpec {
    std::string world = {};              ///< Empty to recognise it by the file's content.
    std::optional<Text> text = {};       ///< The file, if there is one.
    Options::Entries options = {};       ///< Not yet checked; keys in lower case.
    bool may_read_other_files = true;    ///< False for text that does not come from the user's own disk.
    std::vector<Text> other_texts = {};  ///< Read in place of the files of their names, and always allowed.
};

/// An opened input.
struct Input {
    std::shared_ptr<const ProblemSet> problems;
    std::string name;
    std::vector<const Component*> components;  ///< The world, then what it asked for.
    std::vector<std::string> other_files;      ///< Those that the file referred to.
    std::vector<std::string> notes = {};       ///< What the world assumed or passed over.

    /// The record's `instance`.
    std::string instance(std::size_t index) const {
        return problems->is_list() ? name + '#' + std::to_string(index + 1) : name;
    }
};

/// Throws InputError for bad input, and PluginError if the world misbehaves.
Input open_input(const Registry& registry, const InputSpec& spec);

}  // namespace foray::host
