#include "problem_view.hpp"

#include <foray/cell_costs.hpp>

namespace foray::python {
namespace {

py::tuple squares(std::span<const Square> all) {
    py::list pairs;
    for (const auto [x, y] : all) pairs.append(py::make_tuple(x, y));
    return {pairs};
}

const Geometry& geometry_at(const ProblemLoan& loan, Square square) {
    if (!loan.geometry || !loan.geometry->board().contains(square))
        throw py::index_error("the square " + std::to_string(square.x) + ',' + std::to_string(square.y) +
                              " is off the board");
    return *loan.geometry;
}

py::object cost_of(const ProblemLoan& loan, Square square) {
    if (!geometry_at(loan, square).board().is_open(square)) return py::float_(HUGE_VAL);
    const auto* costs = loan.problem.as<CellCosts>();
    return costs != nullptr ? py::object(py::float_(costs->cost_of(square))) : py::int_(1);
}

py::bytes open_squares(const ProblemLoan& loan) {
    const Board& board = geometry_at(loan, {}).board();
    std::string cells(board.square_count(), 0);
    for (std::uint32_t index = 0; index < cells.size(); ++index)
        cells[index] = board.is_open(board.square(index)) ? 1 : 0;
    return cells;
}

const Terrain& terrain_of(const ProblemLoan& loan) {
    if (loan.terrain == nullptr) throw InputError("it needs plain rules: no battery, and no goals=any");
    return *loan.terrain;
}

py::list strides(const ProblemLoan& loan) {
    py::list all;
    for (const auto [offset, cost] : terrain_of(loan).strides())
        all.append(py::make_tuple(offset.dx, offset.dy, to_python(cost, loan.problem.cost_unit())));
    return all;
}

/// For each node: its name, its coordinates or None, and whether it is a goal.
py::list nodes(const ProblemLoan& loan) {
    py::list all;
    for (std::size_t node = 0; loan.graph != nullptr && node < loan.graph->node_count(); ++node) {
        const auto [name, at, is_goal] = loan.graph->place(node);
        all.append(py::make_tuple(
            to_python(name), at ? py::object(py::make_tuple(at->first, at->second)) : py::none(), is_goal));
    }
    return all;
}

/// For each edge: the numbers of its nodes, and its cost.
py::list edges(const ProblemLoan& loan) {
    py::list all;
    for (std::size_t node = 0; loan.graph != nullptr && node < loan.graph->node_count(); ++node) {
        for (const auto [to, cost] : loan.graph->links(node))
            all.append(py::make_tuple(node, to, to_python(cost, loan.problem.cost_unit())));
    }
    return all;
}

template <auto Question>
auto ask(ProblemLoan& loan) {
    return loan.use([&] { return Question(loan); });
}

}  // namespace

ProblemLoan::ProblemLoan(const Problem& posed, Context* context)
    : problem(posed),
      terrain(general_terrain(posed)),
      geometry(geometry_of(posed)),
      tiles(posed.as<Tiles>()),
      graph(posed.as<detail::NodeMap>()),
      context_(context) {}

py::tuple ProblemLoan::facts() const {
    if (geometry) {
        const Square start = geometry->start_square();
        const auto* costs = problem.as<CellCosts>();
        return py::make_tuple("Terrain", geometry->board().width(), geometry->board().height(),
                              py::make_tuple(start.x, start.y), squares(geometry->goals()),
                              to_python(terrain != nullptr ? terrain->visit_cost() : 0, problem.cost_unit()),
                              costs != nullptr ? py::object(py::float_(costs->least())) : py::int_(1));
    }
    if (tiles == nullptr) return py::make_tuple(graph != nullptr ? "Graph" : "View");
    py::tuple goal(tiles->cell_count());
    for (int tile = 0; tile < tiles->cell_count(); ++tile) goal[tiles->home_of(tile)] = tile;
    return py::make_tuple("Tiles", tiles->width(), tiles->height(), goal);
}

/// A table to a goal serves every state. Other tables start at the origin, and only so many are kept.
py::object ProblemLoan::distance(Square from, Square to) {
    constexpr std::size_t most_outward = 256;
    geometry_at(*this, from);
    const Board& board = geometry_at(*this, to).board();
    if (context_ == nullptr) throw py::value_error("there are no distances before the run");
    if (!board.is_open(from) || !board.is_open(to)) return py::float_(HUGE_VAL);
    const bool is_inward =
        inward_.contains(board.index(to)) || std::ranges::count(terrain_of(*this).goals(), to) > 0;
    Tables& tables = is_inward ? inward_ : outward_;
    const std::uint32_t anchor = board.index(is_inward ? to : from);
    if (!tables.contains(anchor)) {
        if (outward_.size() >= most_outward) outward_.clear();
        using enum SquareDistances::Direction;
        tables.try_emplace(anchor, *context_, *terrain, is_inward ? inward : outward)
            .first->second.start_at(anchor);
    }
    return to_python(tables.at(anchor).distance(board.index(is_inward ? from : to)), problem.cost_unit());
}

void ProblemLoan::end() {
    Loan::end();
    inward_.clear();
    outward_.clear();
}

void bind_problem_loan(py::module_& module) {
    py::class_<ProblemLoan>(module, "ProblemLoan")
        .def("open_squares", ask<open_squares>)
        .def("strides", ask<strides>)
        .def("nodes", ask<nodes>)
        .def("edges", ask<edges>)
        .def("cost",
             [](ProblemLoan& loan, int x, int y) { return loan.use([&] {
                                                       return cost_of(loan, {x, y});
                                                   }); })
        .def("name",
             [](ProblemLoan& loan, int x, int y) {
                 return loan.use([&] { return geometry_at(loan, {x, y}).square_name({x, y}); });
             })
        .def("distance", [](ProblemLoan& loan, int x, int y, int to_x, int to_y) {
            return loan.use([&] { return loan.distance({x, y}, {to_x, to_y}); });
        });
}

}  // namespace foray::python
