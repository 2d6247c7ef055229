// Simulated annealing towards the boards on which the search is slowest.
//
// It anneals over paths, not boards. Whatever lies 45 moves from the goal keeps the statement's
// promise, so no exact solver is needed.
#include <cmath>
#include <random>

#include "search.hpp"

constexpr int MOVES = 45, LIMIT = 50, LONGEST_STRETCH = 11;
constexpr int RESTART_AFTER = 1500;  // steps without a record
constexpr double TEMPERATURE = 0.25;  // on the logarithm of effort
constexpr uint64_t GOAL = 0x0FEDCBA987654321;

using Path = array<uint8_t, MOVES + 1>;  // the blank's cells, from the goal outwards

struct Climb {  // all zeros at first, which starts it
    uint64_t board, worst_board;
    int32_t worst_effort, record, steps_left;
    Path path;
};

// Draws path[first..last] again, never undoing a move.
static void redraw(Path &path, int first, int last, mt19937 &rng) {
    const int steps[] = {-4, -1, 1, 4};
    for (int at = first; at <= last;) {
        int cell = path[at - 1] + steps[rng() % 4];
        if (touches(path[at - 1], cell) && (at < 2 || cell != path[at - 2])) path[at++] = cell;
    }
}

// Another ending, or another stretch between the same two cells.
static Path mutated(const Path &path, mt19937 &rng) {
    for (;;) {
        int length = 2 + rng() % (LONGEST_STRETCH - 1);
        int last = rng() % 4 ? length + rng() % (MOVES - length + 1) : MOVES;
        for (int attempt = 0; attempt < 20; attempt++) {
            Path other = path;
            redraw(other, last - length + 1, last, rng);
            bool joins = last == MOVES || (other[last] == path[last] && other[last - 1] != path[last + 1]);
            if (joins && other != path) return other;
        }
    }
}

static uint64_t board_of(const Path &path) {
    uint64_t board = GOAL;
    for (int at = 0; at < MOVES; at++) board = moved(board, path[at], path[at + 1]);
    return board;
}

// Takes each climb `steps` further. The estimate may differ from the last call's.
extern "C" void anneal(const Estimate *estimate, Climb *climbs, int count, int steps, int cap, unsigned seed) {
    thread_local vector<Node> nodes;
    mt19937 rng(seed);
    for (Climb *climb = climbs; climb < climbs + count; climb++) {
        int effort = climb->steps_left ? search(*estimate, climb->board, LIMIT, cap, nodes) : 0;
        for (int step = 0; step < steps; step++) {
            if (climb->steps_left == 0) {
                climb->path[0] = 15;
                redraw(climb->path, 1, MOVES, rng);
                climb->record = effort = 0;
            }
            Path path = mutated(climb->path, rng);
            uint64_t board = board_of(path);
            int tried = search(*estimate, board, LIMIT, cap, nodes);
            climb->steps_left--;
            if (tried < effort * pow(rng() / double(rng.max()), TEMPERATURE)) continue;
            climb->path = path, climb->board = board, effort = tried;
            if (effort > climb->record) climb->record = effort, climb->steps_left = RESTART_AFTER;
            if (effort > climb->worst_effort) climb->worst_effort = effort, climb->worst_board = board;
        }
    }
}
