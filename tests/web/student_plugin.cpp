// A plugin from outside: one searcher that works, and some that go wrong as students' code does.
#include <foray/chess/agent.hpp>
#include <foray/heuristic.hpp>
#include <foray/searcher.hpp>
#include <foray/toolkit/best_first.hpp>

#include <csignal>
#include <cstdio>
#include <thread>

using namespace foray;

namespace {

class Scripted final : public Searcher {
public:
    explicit Scripted(void (*script)(Search&)) : script_(script) {}
    Fit fit(const Task& /*task*/) const override { return {Promise::complete}; }
    void run(Search& search) const override { script_(search); }

private:
    void (*script_)(Search&);
};

void search_and_chatter(Search& search) {
    std::puts("left over from debugging");
    best_first_search(search, {.ties = Ties::fifo});
}

void crash(Search& /*search*/) {
    std::raise(SIGSEGV);
}

void hang(Search& /*search*/) {
    std::this_thread::sleep_for(std::chrono::hours(1));
}

/// Its option has the name of one of A*'s.
class Hunch final : public Heuristic {
public:
    static Fit fit(const Task& /*task*/) { return {}; }
    explicit Hunch(Context& context)
        : estimate_(context.options().integer("weight") * context.problem().cost_unit()) {}
    Cost estimate(State /*state*/) override { return estimate_; }

private:
    Cost estimate_;
};

/// Plays the first legal move, and takes any draw.
class Obliging final : public chess::Agent {
    struct FirstMove final : chess::Player {
        chess::Move choose(chess::Board& board, chess::Turn& /*turn*/) override {
            return board.legal_moves()[0];
        }
        bool accepts_draw(chess::Board& /*board*/, chess::Color /*own*/) override { return true; }
    };

public:
    std::unique_ptr<chess::Player> new_player(const Options& /*options*/,
                                              std::uint64_t /*seed*/) const override {
        return std::make_unique<FirstMove>();
    }
};

}  // namespace

FORAY_PLUGIN(registrar) {
    registrar.add({.name = "homework", .summary = "<b>Mine</b>", .options = {{.name = "log-file"}}},
                  std::make_unique<Scripted>(search_and_chatter));
    registrar.add({.name = "crashes"}, std::make_unique<Scripted>(crash));
    registrar.add({.name = "hangs"}, std::make_unique<Scripted>(hang));
    add_heuristic<Hunch>(
        registrar,
        {.name = "hunch", .options = {{.name = "weight", .type = OptionType::integer, .fallback = "0"}}});
    registrar.add<Obliging>({.name = "obliging"});
}
