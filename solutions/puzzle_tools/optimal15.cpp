// Exact 15-puzzle distances: IDA* on a 6-6-3 additive pattern database and its mirror image.
//
//   g++ -O2 -o optimal15 optimal15.cpp && ./optimal15 CAP < boards
//
// Reads boards of 16 numbers and prints one number each: the distance, -1 if it is over CAP, or
// -2 if the board is unsolvable. The tables take about 15 s to build; then a 45-move board takes
// about a millisecond.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

static const vector<int> groups[3] = {{1, 5, 6, 9, 10, 13}, {7, 8, 11, 12, 14, 15}, {2, 3, 4}};
static vector<uint8_t> table[3];  // indexed by the group's cells, four bits a tile
static vector<int> neighbours[16];
static int group_of[16], shift_of[16], mirror_tile[16], mirror_cell[16], board[16];
static uint32_t direct[3], mirrored[3];

// Breadth-first from the goal. Only moves of the group's own tiles cost anything.
static void build(int group) {
    int size = groups[group].size();
    table[group].assign(1ul << 4 * size, 255);
    vector<uint16_t> seen(table[group].size());
    uint32_t goal = 0;
    for (int i = 0; i < size; i++) goal |= (groups[group][i] - 1) << 4 * i;
    vector<uint32_t> layer{goal << 4 | 15}, next;
    for (int cost = 0; !layer.empty(); cost++, layer.swap(next)) {
        next.clear();
        for (size_t at = 0; at < layer.size(); at++) {
            uint32_t cells = layer[at] >> 4;
            int blank = layer[at] & 15;
            if (seen[cells] >> blank & 1) continue;
            seen[cells] |= 1 << blank;
            if (table[group][cells] == 255) table[group][cells] = cost;
            for (int to : neighbours[blank]) {
                int i = 0;
                while (i < size && int(cells >> 4 * i & 15) != to) i++;
                uint32_t moved = i == size ? cells : cells ^ (to ^ blank) << 4 * i;
                if (!(seen[moved] >> to & 1)) (i == size ? layer : next).push_back(moved << 4 | to);
            }
        }
    }
}

static int bound() {
    return max(table[0][direct[0]] + table[1][direct[1]] + table[2][direct[2]],
               table[0][mirrored[0]] + table[1][mirrored[1]] + table[2][mirrored[2]]);
}

static void toggle(int tile, int cell) {
    direct[group_of[tile]] ^= cell << shift_of[tile];
    int twin = mirror_tile[tile];
    mirrored[group_of[twin]] ^= mirror_cell[cell] << shift_of[twin];
}

static bool search(int blank, int previous, int left) {
    int needed = bound();
    if (needed == 0) return true;
    if (needed > left) return false;
    for (int to : neighbours[blank]) {
        if (to == previous) continue;
        int tile = board[blank] = board[to];
        toggle(tile, to ^ blank);
        bool found = search(to, blank, left - 1);
        toggle(tile, to ^ blank);
        board[to] = tile;
        if (found) return true;
    }
    return false;
}

static int distance(int cap) {
    int blank = 0, inversions = 0;
    for (int group = 0; group < 3; group++) direct[group] = mirrored[group] = 0;
    for (int cell = 0; cell < 16; cell++) {
        if (board[cell] == 0) { blank = cell; continue; }
        toggle(board[cell], cell);
        for (int before = 0; before < cell; before++) inversions += board[before] > board[cell];
    }
    if ((inversions + blank / 4) % 2 == 0) return -2;
    for (int length = bound(); length <= cap; length += 2)
        if (search(blank, -1, length)) return length;
    return -1;
}

int main(int argc, char **argv) {
    int cap = argc > 1 ? atoi(argv[1]) : 80;
    for (int cell = 0; cell < 16; cell++) {
        mirror_cell[cell] = cell % 4 * 4 + cell / 4;
        if (cell > 3) neighbours[cell].push_back(cell - 4);
        if (cell < 12) neighbours[cell].push_back(cell + 4);
        if (cell % 4) neighbours[cell].push_back(cell - 1);
        if (cell % 4 < 3) neighbours[cell].push_back(cell + 1);
    }
    for (int tile = 1; tile < 16; tile++) mirror_tile[tile] = mirror_cell[tile - 1] + 1;
    for (int group = 0; group < 3; group++) {
        for (size_t i = 0; i < groups[group].size(); i++) {
            group_of[groups[group][i]] = group;
            shift_of[groups[group][i]] = 4 * i;
        }
        build(group);
    }
    for (;;) {
        for (int &tile : board)
            if (scanf("%d", &tile) != 1) return 0;
        printf("%d\n", distance(cap));
        fflush(stdout);  // the caller waits for each answer
    }
}
