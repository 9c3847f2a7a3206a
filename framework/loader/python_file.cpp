#include "loader/python_file.hpp"

#include "loader/library_loader.hpp"

#include <dlfcn.h>

#include <atomic>
#include <filesystem>
#include <mutex>

namespace foray::host {
namespace {

std::atomic<const PythonSupport*> in_use = nullptr;

void start_python() {
    const std::filesystem::path helper =
        std::filesystem::path(framework_library()).parent_path() / "foray/helpers/python-starter.so";
    void* const library = ::dlopen(helper.c_str(), RTLD_NOW);
    if (library == nullptr) {
        throw PluginError(
            helper.string() +
            " cannot be loaded: it was not copied, or this Foray was built without Python, for which it "
            "needs pybind11 and Python's headers; in a checkout, './dev build' sets that up");
    }
    reinterpret_cast<void (*)()>(::dlsym(library, "foray_start_python"))();
}

}  // namespace

bool is_python_file(const std::string& path) {
    return lowered(path).ends_with(".py");
}

bool is_python_plugin(const std::string& path) {
    const std::string name = std::filesystem::path(path).filename();
    return is_python_file(name) && !name.starts_with('_') && !name.starts_with('.');
}

void use_python(const PythonSupport& support) {
    in_use = &support;
}

const PythonSupport& python_support() {
    if (in_use == nullptr) {
        static std::mutex starting;
        const std::scoped_lock lock(starting);
        if (in_use == nullptr) start_python();
    }
    return *in_use;
}

}  // namespace foray::host
