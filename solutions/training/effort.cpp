// The submission's search, and the gradient of its effort with respect to the estimate.
//
// A board off the path is expanded when the worst priority on the way to it beats the worst
// priority still to come on the path. So effort is a sum of comparisons. Softening each into a
// sigmoid gives a gradient: it lowers the path's peaks and raises the boards that slipped under.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

// UNITS is set on the command line. Units past it are padding, for whole vector instructions.
constexpr int LANES = (UNITS + 15) / 16 * 16;
constexpr int PATIENCE = 4;  // in score / (left + 4); the submission's 3 trims its slowest boards

struct Estimate {
    int8_t weights[16][16][LANES];  // [tile][cell][unit]
    float scale, bias;
};

struct Gradient {
    float weights[16][16][LANES];
    float scale, bias;
};

struct Node {
    uint64_t board;  // four bits a cell
    int parent, blank, left, manhattan;
    float priority;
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

static int tile_at(uint64_t board, int cell) { return board >> 4 * cell & 15; }

static const auto DISTANCES = [] {
    array<array<int8_t, 16>, 17> table{};  // the blank's row stays 0
    for (int home = 0; home < 16; home++)
        for (int cell = 0; cell < 16; cell++)
            table[home + 1][cell] = abs(cell / 4 - home / 4) + abs(cell % 4 - home % 4);
    return table;
}();

static int manhattan(int tile, int cell) { return DISTANCES[tile][cell]; }

static Node root_of(const Estimate &estimate, uint64_t board, int limit) {
    Node root{};
    root.board = board;
    for (int cell = 0; cell < 16; cell++) {
        int tile = tile_at(board, cell);
        if (tile == 0) root.blank = cell;
        root.manhattan += manhattan(tile, cell);
        for (int u = 0; u < LANES; u++) root.units[u] += estimate.weights[tile][cell][u];
    }
    root.left = limit - (limit + root.manhattan) % 2;
    return root;
}

// Moves the blank to `cell`, and scores the result as the submission does.
static void slide(const Estimate &estimate, Node &node, int cell) {
    uint64_t tile = tile_at(node.board, cell);
    const int8_t *__restrict gained = estimate.weights[tile][node.blank];
    const int8_t *__restrict lost = estimate.weights[tile][cell];
    int16_t total = 0;
    for (int u = 0; u < LANES; u++) {
        int8_t unit = node.units[u] += gained[u] - lost[u];
        total += int8_t(int8_t(unit ^ unit >> 7) * SIGNS[u]);
    }
    node.board ^= tile << 4 * cell ^ tile << 4 * node.blank;
    node.manhattan += manhattan(tile, node.blank) - manhattan(tile, cell);
    node.blank = cell;
    node.left--;
    node.priority = (total + estimate.scale * node.manhattan + estimate.bias) / (node.left + PATIENCE);
}

// Fills `nodes`, which starts with the root. On success the last one is the goal.
static bool search(const Estimate &estimate, vector<Node> &nodes, size_t cap) {
    thread_local vector<Visit> seen(1 << 15);  // a clash forgets a board, which only costs time
    thread_local unsigned searches = 0;
    const unsigned current = ++searches;
    priority_queue<pair<float, int>> open;
    for (open.push({0, 0}); !open.empty() && nodes.size() < cap;) {
        int at = open.top().second;
        open.pop();
        const Node node = nodes[at];
        Visit &visit = seen[node.board * 0x9E3779B97F4A7C15 >> 49];
        nodes[at].repeated = visit.search == current && visit.board == node.board && visit.left >= node.left;
        if (nodes[at].repeated) continue;
        visit = {node.board, node.left, current};
        for (int cell : {node.blank - 4, node.blank - 1, node.blank + 1, node.blank + 4}) {
            if (cell < 0 || cell > 15 || manhattan(node.blank + 1, cell) != 1) continue;
            if (cell == nodes[node.parent].blank) continue;
            Node child = node;
            child.parent = at;
            slide(estimate, child, cell);
            if (child.manhattan > child.left) continue;
            open.push({-child.priority, nodes.size()});
            nodes.push_back(child);
            if (child.manhattan == 0) return true;
        }
    }
    return false;
}

// The derivative of the softened effort by each node's priority.
static vector<float> blame(const vector<Node> &nodes, float softness) {
    const int count = nodes.size(), length = nodes[0].left - nodes.back().left;
    vector<int> path(length + 1), fork(count, -1), peak(count, 0);
    for (int at = count - 1, depth = length; depth >= 0; at = nodes[at].parent, depth--) {
        path[depth] = at;
        fork[at] = depth;
    }
    // ahead[d]: a soft maximum of the path's priorities past depth d.
    vector<float> ahead(length + 1, -1e6), pressure(length + 1), slopes(count);
    for (int depth = length - 2; depth >= 0; depth--) {
        float later = ahead[depth + 1], next = nodes[path[depth + 1]].priority;
        ahead[depth] = max(later, next) + softness * log1pf(expf(-min(30.f, fabsf(later - next) / softness)));
    }
    for (int at = 1; at < count; at++) {
        if (fork[at] >= 0) continue;
        // peak: the worst node between the path and this one; 0 for nodes on the path.
        int above = peak[nodes[at].parent];
        peak[at] = above && nodes[above].priority > nodes[at].priority ? above : at;
        fork[at] = fork[nodes[at].parent];
        float gap = fabsf(ahead[fork[at]] - nodes[peak[at]].priority) / softness;
        if (gap > 6 || nodes[at].repeated) continue;
        float odds = expf(-gap), slope = odds / ((1 + odds) * (1 + odds));
        slopes[peak[at]] -= slope;
        pressure[fork[at]] += slope;
    }
    float carried = 0;
    for (int depth = 1; depth < length; depth++) {
        carried += pressure[depth - 1];
        float share = expf(max(-30.f, (nodes[path[depth]].priority - ahead[depth - 1]) / softness));
        slopes[path[depth]] += carried * share;
        carried *= 1 - share;
    }
    return slopes;
}

// A node's units are its parent's plus one slide, so each node hands its gradient to its parent.
static void accumulate(const vector<Node> &nodes, const vector<float> &slopes, float weight, Gradient &gradient) {
    thread_local vector<array<float, LANES>> by_unit;
    by_unit.resize(max(by_unit.size(), nodes.size()));
    vector<char> reached(nodes.size());
    auto open = [&](int at) {
        if (!reached[at]) by_unit[at].fill(0);
        reached[at] = true;
        return by_unit[at].data();
    };
    for (int at = nodes.size() - 1; at > 0; at--) {
        if (!reached[at] && fabsf(slopes[at]) < 1e-3) continue;
        const Node &node = nodes[at];
        const int hole = nodes[node.parent].blank, tile = tile_at(node.board, hole);
        const float slope = weight * slopes[at] / (node.left + PATIENCE), *below = open(at);
        float sum[LANES], *parent = open(node.parent);
        for (int u = 0; u < LANES; u++) sum[u] = below[u] + slope * int8_t((node.units[u] >> 7 | 1) * SIGNS[u]);
        for (int u = 0; u < LANES; u++) parent[u] += sum[u];
        for (int u = 0; u < LANES; u++) gradient.weights[tile][hole][u] += sum[u];
        for (int u = 0; u < LANES; u++) gradient.weights[tile][node.blank][u] -= sum[u];
        gradient.scale += slope * node.manhattan;
        gradient.bias += slope;
    }
    const float *root = open(0);
    for (int cell = 0; cell < 16; cell++)
        for (int u = 0; u < LANES; u++) gradient.weights[tile_at(nodes[0].board, cell)][cell][u] += root[u];
}

// Searches each board within its limit, writes the efforts, and adds to `gradient` that of the
// sum of effort ** power. A search that passes `cap` boards teaches nothing.
extern "C" void run(const Estimate *estimate, const uint64_t *boards, const int32_t *limits, int count,
                    int cap, float softness, float power, int32_t *efforts, Gradient *gradient) {
    thread_local vector<Node> nodes;
    for (int i = 0; i < count; i++) {
        nodes.assign(1, root_of(*estimate, boards[i], limits[i]));
        bool solved = search(*estimate, nodes, cap);
        efforts[i] = solved ? nodes.size() - 1 : cap;
        if (solved) accumulate(nodes, blame(nodes, softness), powf(efforts[i], power - 1), *gradient);
    }
}
