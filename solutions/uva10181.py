"""UVa 10181, 15-Puzzle: any path of at most 50 moves, where 45 are promised.

Idea. Spend the spare moves on speed. Best-first search takes the board with
the lowest (estimated moves to go) / (moves left). The estimate is Manhattan
distance plus a small neural network that runs inside one integer.

Why it is right. Parity alone says "not solvable". A path ends only at
Manhattan distance 0, and is cut only when that lower bound passes the limit.
The weights only order the search.

Cost. About 180 boards searched for a 45-move one; past EFFORT it settles for
a longer path. Checked by `make prove`, not on UVa.

    cell    0 to 15, row by row; tile t's home is cell t - 1
    board   16 bytes, the tile in each cell; 0 is the blank
    unit    a sum of one weight for each (tile, cell) on the board
    lanes   all units in one integer, 13 bits each, holding 4096 + unit
    slide   a move's change to the distance, lanes, board, path and moves
"""

import sys
from heapq import heappop, heappush, heappushpop
from itertools import islice

if False:
    from typing import Any  # noqa: F401

EFFORT = 400000
CELLS = range(16)
MANHATTAN = [[0] * 16] + [
    [abs(cell // 4 - home // 4) + abs(cell % 4 - home % 4) for cell in CELLS] for home in CELLS
]


def is_solvable(board: bytes) -> bool:
    """No move changes the parity of inversions + the blank's row."""
    tiles, inversions = list(board.replace(b"\0", b"")), 0
    for tile in range(1, 16):
        inversions += tiles.index(tile)
        tiles.remove(tile)
    return (inversions + board.index(0) // 4) % 2 == 1


def unpack_weights() -> "list[list[int]]":
    """What each [tile][cell] adds to the lanes."""
    # A character is two weights of -4 to 4, so 15 tiles cannot overflow a lane.
    pairs = [low + (high << 13) for high in range(-4, 5) for low in range(-4, 5)]
    codes = iter(b"".join(WEIGHTS.split()))
    shifts = range(0, 13 * UNITS // 2, 26)
    half = [sum([pairs[next(codes) - 40] << s for s in shifts]) for _ in range(240)]
    # The other half see the board flipped on its diagonal.
    flip = [cell % 4 * 4 + cell // 4 for cell in CELLS]
    return [[0] * 16] + [
        [half[16 * home + c] + (half[16 * flip[home] + flip[c]] << shifts.stop) for c in CELLS]
        for home in range(15)
    ]


class Solver:
    def __init__(self) -> None:
        self.weights = unpack_weights()
        self.baseline = [SCALE * distance + BIAS for distance in range(121)]
        ones = sum(1 << 13 * lane for lane in range(UNITS))
        extra = 4096 << 13 * UNITS  # keeps the total positive
        self.empty, self.mask = 4096 * ones + extra, 63 * ones + extra
        swaps = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in CELLS]
        # moves[blank][previous] lists (next cell, each tile's slide).
        self.moves = [[[] for _ in CELLS] for _ in CELLS]  # type: list[list[list[Any]]]
        for blank in CELLS:
            for letter, cell in zip("ULRD", (blank - 4, blank - 1, blank + 1, blank + 4)):
                if cell in CELLS and MANHATTAN[blank + 1][cell] == 1:
                    onward = self.moves[cell][blank]
                    slides = [
                        (far[blank] - far[cell], row[blank] - row[cell], swap, letter, onward)
                        for far, row, swap in zip(MANHATTAN, self.weights, swaps)
                    ]
                    for previous in set(CELLS) - {cell}:
                        self.moves[blank][previous].append((cell, slides))

    def search(self, board: bytes, limit: int, effort: int) -> str:
        """A path of at most `limit` moves, or "" if `effort` boards show none."""
        distance, lanes, mask, baseline = 0, self.empty, self.mask, self.baseline
        for cell, tile in enumerate(board):
            distance += MANHATTAN[tile][cell]
            lanes += self.weights[tile][cell]
        left = limit - (limit - distance) % 2
        moves = self.moves[board.index(0)][board.index(0)]
        path, heap, seen = "", [], {}  # type: str, list[Any], dict[bytes, int]
        for _ in range(effort):
            if not distance:
                return path
            best, lowest = None, 1e9  # the best child may skip the heap
            if seen.get(board, 0) < left:
                seen[board] = left
                left -= 1
                for cell, slides in moves:
                    slide = slides[board[cell]]
                    bound = distance + slide[0]
                    if bound <= left:
                        after = lanes + slide[1]
                        # XOR with the sign bits gives each |unit|. As 2**13 % 8193 acts
                        # as -1, the remainder adds even lanes and subtracts odd ones.
                        learned = ((after ^ after >> 6) & mask) % 8193
                        rank = (learned + baseline[bound]) / (left + 4)
                        child = rank, left, path, board, bound, after, slide  # type: Any
                        if rank < lowest:
                            child, best, lowest = best, child, rank
                        if child:
                            heappush(heap, child)
            if not (best or heap):
                break
            child = heappushpop(heap, best) if best else heappop(heap)
            _, left, path, board, distance, lanes, (_, _, swap, letter, moves) = child
            board = board.translate(swap)
            path += letter
        return ""

    def answer(self, tiles: "list[int]") -> str:
        if sorted(tiles) != list(CELLS):
            raise ValueError("cut short" if len(tiles) < 16 else "a tile is repeated or over 15")
        board = bytes(tiles)
        if not is_solvable(board):
            return "This puzzle is not solvable."
        # The second search cannot fail: no board needs over 80 moves.
        return self.search(board, 50, EFFORT) or self.search(board, 120, sys.maxsize)


def number(token: bytes) -> int:
    if not token.isdigit():
        raise ValueError(repr(token)[1:] + " is not a number")
    return int(token)


def main() -> None:
    solver, done = Solver(), 0
    marks = b"\xef\xbb\xbf\x1a"  # a BOM and Ctrl-Z
    numbers = (number(t) for line in sys.stdin.buffer for t in line.translate(None, marks).split())
    try:
        for count in numbers:
            for _ in range(count):
                print(solver.answer(list(islice(numbers, 16))))
                done += 1
    except ValueError as error:
        sys.exit("board {}: {}".format(done + 1, error))


# BEGIN WEIGHTS (make weights)
UNITS, SCALE, BIAS = 52, 20.12, -4032.6
WEIGHTS = rb"""
`@Ii^:>VsCE.DWoKf1?IdwCCvgNmSfD@sfwx@w)p-vxpBnKZfBb(XO<g0:Y^iFK@NXv7n.?-du>FvMOl-d5A,\uo=u)q?+lZ9-9s
x=a(YL1gTB>mv:B[NbQ3b79-mu6>tOb?=b-7.ns9=s;s,?l@97mi9Nj(^K:^w90fgBH_]W@;`[0.jv0>`Qh4Gt6T?ws0>U1p,Ou[
9=wp/wU:D8K[(8>[f(C7)EN>]f9XZk9Q0jD`E\L9rZixKvtqWrdV9vIj^Kp+D58XC1>gb1Cm;EEGZ08-YX4D.E=r2P4AFZ`iC5+s
a(WI9F7jp;p+E).U;B=jm1Cu<N3*Y>9,lc(:PGGW)O,0?vsC<X+sE*W5BHcr:Di*L96UV06l_(LhBL+4aX9,he(:X@_C-u>B>tt1
*g)p<4tO0Fjp1rg5C8K]KA.fv8Qw,;PY\(?+[s0T/.2tOVL>a\r+P6vkatVK>QRspPUvD.K[ECdjkPNw+=>H[,?ZkaJFxb3t*UP?
tdisCZlutEUK?i7tq:MHE4B_4CjrvPFwG=,5Y+GustGFvQ5b*LX?wvsi=YPsX,UHHk6sWEPGMIB^O0bktEWuKC66i=.thvPNlTLD
9sOTusk`+VLp>6rO5jWpXsUHg8/fGK-xndBx>s>,`:G*nb\KkH?k,V/Eb[j)RC-7OG^0=UIu,Chvr.0o(KusbdFwPs,Qb)GktanI
vcuYOW5Gjuav?Yl?lsU,GLRcw1[liPAi1Cjqv\KxctGQc(FussvImcuYYO)FwusvB[ZrYuV+Go-am7]Xhd]r2/ZatbSxoiRZl(*l
hudSnfsN]v1Oxjku0aap5vv14m*^Sw_jX1g^0<VULQTxEVXefO:tLMULxWWWle(=aNMbNS*q(uf^6??WtQb)W4Yjs:aZJOP9LWd]
fU:PZHMN/VWsHf^?+ROjEIhpE*erB,.MkNPVY2Pg(BYfB]C6MaRIc)6HfuKC=YaGGd(75msH<F_s(@eM9>v`GFOL^0Tag0Kf^KLC
T_(RcD8IcbJ<DXb(Iv20GmqI4CUp(Pwh0EvUItNCX-ub/@tSGQcvPOWlYx@kSFJ_wXErtX-AGIU0`n+tNta4A.7Wwbk,M8of-:m]
HCa-QXOaeqBdS55V-a=qEZiB6RUvX7ra`+acB/-UmZOjO,[_,:YcwEY?RY=Lb)KQY/GN>ZHi;Y<A@crZPFauM6Y+A?cqZHNXN-\a
,0RcFFYWTL+Pa=8Qib?PNT`D@u+JHtrH-LOp3Hu46GtpRdVQO8m?Bd_e?uct<FPt=/b:Z4[it=4ks:\c)Z3-gOFYb><>c)H?vt`,
C0oKZfsc>W`>E=PtH+mrb*6a?_,kW;bdIY),ZOs.t,3Sc>64GeVkE,]D?^_jvkbPO>GX5+cjitbY>M8tO3OcTk<jSOXvjH*IcHP3
tSXOE7]MZ7WbtrbaJC6[XG-`ittQNTLNTuYuWq>t.UOpFIYPXOrMumUIu8m\AcMxew?w+v?uX-b(vlvFl4wZjVBa(vkaLXGvQ,V+
a1vc]Lw+r/xf>fsvbYFdEu6tY,bsuX6HQXxbsN@bPv`,Ibk/lPM7bBu`QBe`s6]h+UVNwvImPvGYZ+YiFutJZOfkRG+aZ>ilTYb-
YHO,bK,^k0eWaH]r=-LBmrIwTWIQu4*_>vtAdT`X]u=YX3]u8a[UGRm<OL)_lm^[e,^UKB_Dsf]xDdQXZYKj:rpXxNZGWX5AE:h`
X]*v*_bF9+2_r[\*c?XV3KZTxZUHLdwOX*EOEdrc9W\k<Y*G*;sr[Biu5(XPA,)hi[IWc9TWkFQT6cL=IcTJWtCNN7aP?Pnd<Yt>
2UbLQIVu34Zk@3pXMSHL^1Cf+0JL(aVCTjC<Qt(HLuWG;LeD<vb3<UhV6<Mg*;vb-;pDWdANd-j4Kft7wndv5dOj68mm7vZhw4da
r3.n7,s?h\,w<F=+n/.kwlR,b8l7-mvBxai5GdOg6ron@xba-F]rV-+n9?bPc@ax`+,-x0?jQeHPb/\<8pcGTYa><gGU5toYD0cX
?=fhN7PwGO,PQHMxU?-Gw@uFQRGEc0]3R8cGvaYE>g;S=-0YE4YZ:KmUJu,xOXpY-:Fv;?I,vGtr[7FH-/lR0As7tvZu;.QjQ.?Y
-a[hu3.cjEII-+:-gQ*wP+N-I-<Dvq\+,8mT-9u.tj`GE.P`H+@u,aPk5N9kN=NJK,)4mGawt=F,IB`;PwPY+.[XG1`+PmaO:+FX
@G@i+skbF:(XR-FIH3,Y[MD9bH6+HGr2YvXH+1]s6J_0s`aXI3>Pu5t^,rbHFK1OR/5kU3,c.MK;Y>w4,U<qZ@MJ;0t70mb9kv,x
)3@t5/kQ7ru)w)EQr2Bc.H^X([*q?*2Rl6t^n(f)20l9-du-rj*d:=?i5,lt6rP,\DuQ`+GcR?U5.[WplF5?dKs^G0cM)7d<ZUa)
lv,o:-Hj8>Zr+st.e:7bc85kM4aY0bG(bQ8>lLiVY8gF2:f`PBW0b_-xI,AcR=,`4rj@fJ8bev5s[ExbJ\JGGR.,jZDocvhKg4L:
o]GB@fewJhHQHRfl6lshx=^IYN@T-4bkXo,p/GV<]-,Pveo+gWWIR]TBIagXK`uNG>eP>wtkQI`IGP,Z,>ubdeXp/,O?],,PbodF
gZLTlWKCrciVBhvJE.WFEvbkZKjdHk-I*XZXcdXp-AbHB4uRPndCkQCT\^@D8`a^:omK)/)<H0_RXCxwKqZ9:JLV8cCgABjc9:nC
ZKfC^.UXKfc-oomu5U>`[Qnl+]lpu5UO^a?\.+cQrb-p+2j3R/+nvtZ-V7VR6oe.obrV=UOUY3o[+TltE?a_Dt*[/-wGvX[sN(k+
R9GwQwXIXBXY-g[2JmsL2^UOYkwY;[dkUBgqEv=I==wQuWJmV3u+@AtoQuX@]0]MmxO7xXuW:a:Q+Y\NA(YZVBm`D/>-LACZ6Z@g
N:wG,E\Q\.]B;0al0.k0lvPu)28jk/,c,kcUu)1JqiT/.*N>^a)q.*r6,5NGw*c*20lw..m,uthY;*Iit-,l4tksO<;RatP-@3P=
dVOs[=u6,Ir[G0VG)0crR(b2kvqb12QaY-,i3rksW=1ZdI>,M:GYZ^G7lQu5=Sg]Y,^?5(frIBV9FVqf=19`uQsU?^Ysf@CSY/?s
U<4ZueATRQ-,WT:TZ,cB
"""
# END WEIGHTS

if __name__ == "__main__":
    main()
