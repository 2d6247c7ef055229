// The gradient of the search's effort with respect to the estimate.
//
// A board off the path is expanded when the worst rank on the way to it beats the worst rank still
// to come on the path. So effort is a sum of comparisons. Softening each into a sigmoid gives a
// gradient: it lowers the path's peaks and raises the boards that slipped under.
#include <algorithm>
#include <cmath>

#include "search.hpp"

struct Gradient {
    float weights[16][16][LANES];
    float bias;
};

// The derivative, by each node's rank, of the softened effort
//
//     sum, over nodes n off the path, of sigmoid((ahead(fork(n)) - rank(peak(n))) / softness)
//
// times `softness`. Here fork(n) is the depth at which n's branch leaves the path, peak(n) is the
// node of highest rank on that branch as far as n, and ahead(d) is the soft maximum
//
//     softness * log(sum, over the path's nodes p past depth d, of exp(rank(p) / softness))
static vector<float> blame(const vector<Node> &nodes, float softness) {
    const int count = nodes.size(), length = nodes[0].left - nodes.back().left;
    vector<int> path(length + 1), fork(count, -1), peak(count, 0);
    for (int at = count - 1, depth = length; depth >= 0; at = nodes[at].parent, depth--) {
        path[depth] = at;
        fork[at] = depth;
    }
    // ahead[d]: a soft maximum of the path's ranks past depth d.
    vector<float> ahead(length + 1, -1e6), pressure(length + 1), slopes(count);
    for (int depth = length - 2; depth >= 0; depth--) {
        float later = ahead[depth + 1], next = nodes[path[depth + 1]].rank;
        ahead[depth] = max(later, next) + softness * log1pf(expf(-min(30.f, fabsf(later - next) / softness)));
    }
    for (int at = 1; at < count; at++) {
        if (fork[at] >= 0) continue;
        // peak: the worst node between the path and this one; 0 for nodes on the path.
        int above = peak[nodes[at].parent];
        peak[at] = above && nodes[above].rank > nodes[at].rank ? above : at;
        fork[at] = fork[nodes[at].parent];
        float gap = fabsf(ahead[fork[at]] - nodes[peak[at]].rank) / softness;
        if (gap > 6 || nodes[at].repeated) continue;
        float odds = expf(-gap), slope = odds / ((1 + odds) * (1 + odds));
        slopes[peak[at]] -= slope;
        pressure[fork[at]] += slope;
    }
    float carried = 0;
    for (int depth = 1; depth < length; depth++) {
        carried += pressure[depth - 1];
        float share = expf(max(-30.f, (nodes[path[depth]].rank - ahead[depth - 1]) / softness));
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
        gradient.bias += slope;
    }
    const float *root = open(0);
    for (int cell = 0; cell < 16; cell++)
        for (int u = 0; u < LANES; u++) gradient.weights[tile_at(nodes[0].board, cell)][cell][u] += root[u];
}

// Searches each board within its limit, and adds to `gradient` that of the sum of effort ** power.
// A search that reaches `cap` teaches nothing.
extern "C" void add_gradient(const Estimate *estimate, const uint64_t *boards, const int32_t *limits,
                             int count, int cap, float softness, float power, Gradient *gradient) {
    thread_local vector<Node> nodes;
    for (int i = 0; i < count; i++) {
        int effort = search(*estimate, boards[i], limits[i], cap, nodes);
        if (effort < cap) accumulate(nodes, blame(nodes, softness), powf(effort, power - 1), *gradient);
    }
}
