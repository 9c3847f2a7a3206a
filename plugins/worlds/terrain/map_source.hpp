#pragma once

#include "layout.hpp"

#include <foray/detail/changing_map.hpp>
#include <foray/samples.hpp>

namespace foray::terrain {

/// The layout, with the piece and the rules that the options ask for. Throws InputError.
std::unique_ptr<detail::ChangingMap> make_changing_map(const WorldRequest& request, Layout layout);

/// A world whose files foray::Map can load.
class TerrainFileWorld : public SampledWorld, public detail::MapSource {
public:
    const void* capability(std::string_view wanted) const override {
        return offer<Samples, detail::MapSource>(this, wanted);
    }

    std::unique_ptr<detail::ChangingMap> read_map(WorldRequest& request) const final {
        return make_changing_map(request, read_layout(request));
    }

private:
    virtual Layout read_layout(WorldRequest& request) const = 0;
};

}  // namespace foray::terrain
