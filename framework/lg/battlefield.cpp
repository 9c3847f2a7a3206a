#include "lg/battlefield.hpp"

#include <foray/toolkit/board_size.hpp>

#include <fmt/format.h>

#include <utility>

namespace foray::lg {
namespace {

std::vector<Placement> placements_of(const Options& options, const host::Registry* registry) {
    std::vector<Placement> placements;
    if (options.has("fen")) {
        const auto [width, height] = parse_board_size(options.text("size"));
        placements = read_placements(options.text("fen"), width, height);
    }
    for (const std::string& text : options.list("element")) placements.push_back(read_element(text));
    if (placements.empty())
        throw InputError("there is no element; give some, as in --element w:king@f6, or --fen");
    if (placements.size() > max_elements) throw InputError("the elements are past the limit of 1,000");
    if (registry == nullptr) return placements;
    // The name tells a pawn, so `orthodox/pawn` must become `pawn`.
    for (Placement& placement : placements) {
        const std::vector<const host::Component*> found = registry->matches(Piece::kind, placement.piece);
        if (found.size() == 1 && found[0]->is_shipped) placement.piece = found[0]->description.name;
    }
    return placements;
}

Options::Entries standing_on(const std::string& square, const std::string& piece, Options::Entries board) {
    board.insert(board.end(), {{"piece", piece}, {"from", square}, {"to", square}});
    return board;
}

}  // namespace

Battlefield::Battlefield(const Options& options, const OpenBoard& open, std::size_t memory_bytes,
                         const host::Registry* registry)
    : memory_left_(memory_bytes) {
    const std::vector<Placement> placements = placements_of(options, registry);
    const Options::Entries board{{"size", options.text("size")},
                                 {"pass-through", options.text("pass-through")}};
    empty_board_ = open(standing_on("a1", placements[0].piece, board));
    geometry_ = geometry_of(*empty_board_);
    for (const std::string& list : options.list("blocked")) {
        for (const std::string_view text : list_items(list))
            blocked_.insert(square_called(text, "--blocked"));
    }
    for (const Placement& placement : placements) place(placement);
    std::ranges::sort(elements_, {}, [](const Element& element) { return listing_order(element.square); });
    for (Element& element : elements_) element.mover = &mover_of(element, board, open);
    reaches_.resize(elements_.size());
}

void Battlefield::place(const Placement& placement) {
    const Element element{placement.side, placement.piece,
                          square_called(placement.square, "the element " + in_quotes(placement.piece))};
    if (blocked_.contains(element.square))
        throw InputError(fmt::format("the element {} stands on a blocked square", name(element)));
    if (const auto other = element_on(element.square)) {
        throw InputError(fmt::format("two elements stand on the same square, {}: {} and {}",
                                     name(element.square), name(elements_[*other]), name(element)));
    }
    elements_.push_back(element);
}

const Mover& Battlefield::mover_of(const Element& element, Options::Entries board, const OpenBoard& open) {
    const std::pair key(element.piece, element.side);
    if (const auto known = movers_.find(key); known != movers_.end()) return known->second;
    const auto as_seen = [&](Square square) {
        return name(seen_by(element.side, geometry_->board(), square));
    };
    for (const Square square : blocked_) board.emplace_back("blocked", as_seen(square));
    auto problem = open(standing_on(as_seen(element.square), element.piece, std::move(board)));
    return movers_.try_emplace(key, std::move(problem), element.side, is_pawn(element.piece)).first->second;
}

std::optional<std::size_t> Battlefield::element_on(Square square) const {
    const auto found = std::ranges::find(elements_, square, &Element::square);
    return found == elements_.end() ? std::nullopt : std::optional<std::size_t>(found - elements_.begin());
}

std::string Battlefield::name(const Element& element) const {
    return fmt::format("{}:{}@{}", side_letter(element.side), element.piece, name(element.square));
}

std::string Battlefield::name(const std::vector<Square>& trajectory) const {
    std::string text;
    for (const Square square : trajectory) text += (text.empty() ? "" : "-") + name(square);
    return text;
}

Square Battlefield::square_called(std::string_view text, const std::string& role) const {
    try {
        return geometry_->parse_square(text);
    } catch (const InputError& error) {
        throw InputError(role + ": " + error.what());
    }
}

const Reach& Battlefield::reach(std::size_t element, int radius) {
    std::unique_ptr<Reach>& known = reaches_[element];
    if (known && known->radius() >= radius) return *known;
    if (known) memory_left_ += std::exchange(known, nullptr)->bytes();
    auto wider = std::make_unique<Reach>(*elements_[element].mover, elements_[element].square, radius);
    if (wider->bytes() > memory_left_) throw std::bad_alloc();
    memory_left_ -= wider->bytes();
    return *(known = std::move(wider));
}

}  // namespace foray::lg
