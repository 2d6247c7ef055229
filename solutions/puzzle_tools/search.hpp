// The submission's search in C++, for the hunt and the trainer. It breaks ties in another order,
// so the two efforts are close but not equal.
#pragma once
#include <array>
#include <cstdint>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

// UNITS and PATIENCE are set on the command line. Lanes past UNITS pad out vector instructions.
constexpr int LANES = 64;

struct Estimate {
    int8_t weights[16][16][LANES];  // [tile][cell][unit]
    int32_t scale, bias;
};

struct Node {
    uint64_t board;  // four bits a cell
    int parent, blank, left, manhattan;
    float rank;
    bool repeated;
    int8_t units[LANES];
};

struct Visit {
    uint64_t board;
    int left;
    unsigned search;
};

constexpr auto SIGNS = [] {
    array<int8_t, LANES> signs{};
    for (int u = 0; u < UNITS; u++) signs[u] = u % 2 ? -1 : 1;
    return signs;
}();

static const auto DISTANCES = [] {
    array<array<int8_t, 16>, 17> table{};  // [tile][cell]; the blank's row stays 0
    for (int home = 0; home < 16; home++)
        for (int cell = 0; cell < 16; cell++)
            table[home + 1][cell] = abs(cell / 4 - home / 4) + abs(cell % 4 - home % 4);
    return table;
}();

static int tile_at(uint64_t board, int cell) { return board >> 4 * cell & 15; }

static bool touches(int cell, int other) {
    return 0 <= other && other < 16 && DISTANCES[cell + 1][other] == 1;
}

static uint64_t moved(uint64_t board, int blank, int cell) {
    uint64_t tile = tile_at(board, cell);
    return board ^ tile << 4 * cell ^ tile << 4 * blank;
}

static Node root_of(const Estimate &estimate, uint64_t board, int limit) {
    Node root{};
    root.board = board;
    for (int cell = 0; cell < 16; cell++) {
        int tile = tile_at(board, cell);
        if (tile == 0) root.blank = cell;
        root.manhattan += DISTANCES[tile][cell];
        for (int u = 0; u < LANES; u++) root.units[u] += estimate.weights[tile][cell][u];
    }
    root.left = limit - (limit + root.manhattan) % 2;
    return root;
}

// Moves the blank to `cell`, and ranks the result as the submission does.
static void slide(const Estimate &estimate, Node &node, int cell) {
    int tile = tile_at(node.board, cell);
    const int8_t *__restrict gained = estimate.weights[tile][node.blank];
    const int8_t *__restrict lost = estimate.weights[tile][cell];
    int16_t learned = 0;
    for (int u = 0; u < LANES; u++) {
        int8_t unit = node.units[u] += gained[u] - lost[u];
        learned += int8_t(int8_t(unit ^ unit >> 7) * SIGNS[u]);
    }
    node.board = moved(node.board, node.blank, cell);
    node.manhattan += DISTANCES[tile][node.blank] - DISTANCES[tile][cell];
    node.blank = cell;
    node.left--;
    node.rank = float(learned + estimate.scale * node.manhattan + estimate.bias) / (node.left + PATIENCE);
}

// Returns the effort, at most `cap`. Below that, `nodes` runs from the root to the goal.
static int search(const Estimate &estimate, uint64_t board, int limit, int cap, vector<Node> &nodes) {
    thread_local vector<Visit> seen(1 << 16);  // a clash forgets a board, which only costs time
    thread_local unsigned searches = 0;
    const unsigned current = ++searches;
    nodes.assign(1, root_of(estimate, board, limit));
    if (nodes[0].manhattan == 0) return 1;
    priority_queue<pair<float, int>> open;
    open.push({0, 0});
    for (int effort = 1; effort < cap && !open.empty(); effort++) {
        int at = open.top().second;
        open.pop();
        const Node node = nodes[at];
        Visit &visit = seen[node.board * 0x9E3779B97F4A7C15 >> 48];
        nodes[at].repeated = visit.search == current && visit.board == node.board && visit.left >= node.left;
        if (nodes[at].repeated) continue;
        visit = {node.board, node.left, current};
        for (int cell : {node.blank - 4, node.blank - 1, node.blank + 1, node.blank + 4}) {
            if (!touches(node.blank, cell) || cell == nodes[node.parent].blank) continue;
            Node child = node;
            child.parent = at;
            slide(estimate, child, cell);
            if (child.manhattan > child.left) continue;
            open.push({-child.rank, nodes.size()});
            nodes.push_back(child);
            if (child.manhattan == 0) return effort;
        }
    }
    return cap;
}
