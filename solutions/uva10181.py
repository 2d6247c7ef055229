"""UVa 10181, 15-Puzzle: any path of at most 50 moves, where 45 are promised.

Idea. Spend the spare moves on speed. Best-first search takes the board with
the lowest (estimated moves to go) / (moves left). The estimate is Manhattan
distance plus a small neural network that runs inside one integer.

Why it is right. Parity alone says "not solvable". A path ends only at
Manhattan distance 0, and is cut only when that lower bound passes the limit.
The weights only order the search.

Cost. About 200 boards searched for a 45-move one; past EFFORT it settles for
a longer path. Checked by `make prove`, not on UVa.

    cell    0 to 15, row by row; tile t's home is cell t - 1
    board   a byte for each cell; 0 is the blank
    unit    a sum of one weight for each (tile, cell) on the board
    lanes   all units in one integer; each lane holds ZERO + unit
    slide   what moving a tile adds to the distance and lanes, and its swap
    node    rank, moves left, path, board, distance, lanes, blank, last blank
"""

import sys
from heapq import heappush, heappushpop
from itertools import islice

# BEGIN WEIGHTS (make weights)
UNITS, SCALE, BIAS = 52, 21, 69
WEIGHTS = rb"""
X8]^K<XWq^^.G4x]](9Aan^^uEsuf]1B7VnufuCp^xop9w7oTfs@OCWV01MXgYc8HX+?[+A,YkXhvPs+@c+A4Xmvkt=p,,Y`9h<u
vXr1Z21U.9LdfWn]Ga34Y59EbmRltss*-b-8bbedbrPw66ZOBjux\ag<P75kw9Oau]eYKP1+u>0i`u\vWmc36w>0`bvYuL>i,>cF
9qfxYvL,t00T+>nRl(Y7;3LQIr6[_j/b.C*quE(62_lxfwDpqtMM7QAoTfr0X//P01m[g)^wGE(PG04[Y^.^.FsM`N/>)ckwhH=q
QMM.AC>kv_q<Q6+V03t]a3_vQY,*OT8blj.hctt4<W0?>ulvisGu@EEA@Xvm[`pHZ9,`]0tbt?hsTY++ko0tas@riwv74k].WltG
jqFr8<Px*rfuFtp-s.0S:TfFmD]xLr+/P(SX;m0f/D*p?HmI1Gu0b.X(TuG0J?\mvdpKso9RO>xQqpax`=b.P,HdNitbx`*p,P8R
2Yh?^[NrxaP0S)-i>^LElwSW6Dd[kpkxYXvQX-HmYktjxaaucaTS@tjji[4twbG0S6Tl``F\boxX[0QXsgsxTbw[lR0c`srswedx
omnBHss_bZ<pxk?wFZfs^kL>i)BopTf_x[fvgg*-daQjXmffYbpl,P0PHRt-Z1Z+e+Z]HM[q,^^FhtfeVBoisjYwqVsPY<Gkiiuf
vi:iNY*POthtY[O8WEb(QC,gsURiFanWa:Zjs`oxjMlkb*G[ritmx`Dbjk*P\risdf+K^sOLRK/l_b]o=dxUh0Ahs^vxf=bul_,\
_rjvoZAmvv^>KprWo\3>as,pBo8rL]VMWCUU0:h;UY]w;EvdL=>SDUUUw<rdYN1@G:UqX\;p3HWUBw-Vt\u6XZ^TU1cSfU[9CFI[
T)>@QYUd/:4.HQ<B-YWtcQ;C-4OqKb5^kb`CORVN:9mTT[a?=PPQQ)9@[O[c=aOG>R)A?[NucOjdA?HC9uvVuZUVNKTf(9oWgT`M
KPOFf(BdYpcbLjZG>d(.b[qauLVWH?bL9tfsjtU4PavR-?rQOHIv3E^dA8?ZOMALv<s1m>+>4=D@Xe3q(.=;>Z.PwRl8P[]T<9t\
P:S9=5RZFuBYYQ0N.<+>@Ct=,WGxX7<:4-DWH45PcZWOQHIM,1t[IE]R?GIEE6BcbB0ZQY>>>E-I-jIvZOYYA@=*HPuHt[MbPKKj
,.t_e>laKH?Hc>0tgu>e_fR@Jl+?OsvawUkU@?Y<:jvdjvUHkawRGchZ[sQvM`:l?.cVPPwMtNN(l5Jc1GM5LHMsE-53c2-FkYmH
buoR3]t[PgNAN4tdD-baPH.O6N(YF:wd?EN,RH`:P,4qm,-Is]Wf[b\M-Us[YrSZHQmQO-kbcHvQI==]GN@mBtGXKQ4Z]Q4+u/\J
sTNo[ff`,AjXlrccRSeQc,-iaurnYTTfRm,tFstqKXZa]YQ+^FvcqwL[hDwdbS^jxvHu^q)uc@Z^kmx;r`<+kW0ZCubvCLWxC4X(
[:u_.;w2UsocWTskkbD[VCsQW=ZrjcAHPW(a3M*ZGta.JX=-L*`h[9Kd,KmKF_]VQM^ktbemF<aPN,Y_alv[e+1b>F,u>Pbc\d34
Y=N?d90crTetGZfUk0C`vstxQ>ZQbP-CLuuunA8YQ[<P1CkuQl61PP-bMC/rpS_D`^^K0Ks5KeKwEVliE>T\:JWLw4q6_D=KZ(Hq
OT;p(1CLKw*RsRo6aS^E(B\9BlMI>OHWE+F.>9WZ8+F-ND,O.;AtZJ=^+:COJu2HsQPNb>]LD?dB3[XFBYD]DXCHG5Y\=Qa=ODjF
.O7XR=sm8F;iHQqJbICgcIU]D9dCCX`CBZ;LY2:QDsUQ:`Z=CV<)HNvUl:g^6Cg_*ta]UtHGXprKAfr6Hv8v<Wii8wod5G\1u4r4
`4?mF+Dv,SMr(3>(cc7Ev7e[Oaj@*]l8?a56+=Z^<Pf[>@w,,*3?D3-t.+Gw6@XC=;4+lHQ=u.QlPL]EPUt@5X7F5QMVEt]bN-I-
EGRGOFOt-P6I6NsQJF>`l>v=Q.MrPN]XGQuOvW5OGKOQQO-aM=U6L]TQHc+a<[tLvLsUH=lVpXxtYtPdjpkS?8i@HwQtMiUk?@@Y
65xLrEr)j3w@>52RNGVt1F5)?Hv2vc\ParlH)9l8>sME<Oia2,@Z-,vP3+EYN*[HB5+[RGjUV3+-H.v+>vQRb^]Mb(sA=YRM,[`X
<b>X?6RGC+[[Z,s\HE*H.Mi`ZP5GZ4l+YuPta`fU=.jRlhrW@YbPj+t_GtktMB[cZv=t:D,a-VfUYGu+(1Zti6Nnlglw@fl9Kx5u
pjMtu8dd8?x2rhs*srTd[84u*Fqx1EsC\[x(b-fXcsdt3]x05u(c^QjPr-dm.6w,OXNXFi-m]85u.GuUV5j7\9x6).dJRV]q[Vl/
>\8k=QbQsGcb.7K,Y+D[It=uE,7H-XdLQ?ZQm:I6C6^l]Z]pP0O9]aNoOT[It@,W-nnbf7TcIS,b<:vftfK]XH.,pML-ks_ocb^B
\xiK`xBvfbek5RofGsv:u@t/j2Rfu;jtPeOs*5<2]vGYuSx@\K^1)o[Hpw<NKZIa)+l7GsuGO.Z7Q3-ddFuvQcPr/>;6ftEktZcO
d?V9,Y[CUkFUKeFc+,`-Etj=NId?Q4,\6HvtXYYwBJ+FKktcuPaWm<^B,U\L?qN^Ce:]C-h6I0p=X^d>]170,KxgY`g^8TpY0a]]
jsfJmp^BBosFvmJtWkjhAnoe;llLs>t-^3R\Y1rttcst)16DJuVsuvneda_?*xm>kjFWE[YU=,xH;ltZE-RIL+-Q?)tuuQva>C5-
@PhtluZmeUP9-pm=tiGU<fXWR+uP;=`bLB\RN-+?+2tkuNxoTC6F-4psdtYtdL];,ulKwg=X:fQPN+lOJ+p4U[cTN5*,2T-l-Wv^
KMtN)<Zdok]ogpjK@/uAZudrUggk88/x?Yv_pMp)s=o/[+MrFVgp(Wv(-ctWrQce^ik?)0o8jrr_DV`a,-.d6ttuM3OPX6/-\+Yi
RMtgNFv.-?rd_HWf^Ud?G)v8satg)``Y->,c6tXt^+[[QJ-,F<Q_dUY]ZGx-5+LXO5_b^Wf(FKvBvVsj1^[Y,GutBtdu`+`]Z0?t
MO.[df[eYPf-UQC,n,fl
"""
# END WEIGHTS

MAX_MOVES, EFFORT = 50, 400000
ENOUGH_MOVES = 120  # no board needs over 80
PATIENCE = 3  # added to the moves left, so that the last few do not rule a rank
CELLS = range(16)
MANHATTAN = [[0] * 16] + [
    [abs(cell // 4 - home // 4) + abs(cell % 4 - home % 4) for cell in CELLS] for home in CELLS
]
SWAPS = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in CELLS]

LANE_BITS, SIZE_BITS = 13, 6  # 15 weights of -4 to 4 fit in SIZE_BITS
ZERO = 1 << LANE_BITS - 1
FOLD = (1 << LANE_BITS) + 1  # % FOLD adds the even lanes and subtracts the odd
ONES = sum(1 << LANE_BITS * lane for lane in range(UNITS))
TOP_LANE = ZERO << LANE_BITS * UNITS  # adds ZERO to the fold, to keep it positive
SIZES = ((1 << SIZE_BITS) - 1) * ONES + TOP_LANE
BASELINE = [SCALE * distance + BIAS - ZERO for distance in range(ENOUGH_MOVES)]
BASELINE[0] = -FOLD  # the goal ranks first
DEAD_END = (float("inf"), 0, "", b"", 0, 0, 0, 0)  # ranks last, and gives the path ""


def unpack_weights() -> "list[list[int]]":
    """What each [tile][cell] adds to the lanes. A character holds two weights."""
    pairs = [low + (high << LANE_BITS) for high in range(-4, 5) for low in range(-4, 5)]
    codes = iter(b"".join(WEIGHTS.split()))
    half_bits = LANE_BITS * UNITS // 2
    # The other half of the units see the board flipped on its diagonal.
    flip = [cell % 4 * 4 + cell // 4 for cell in CELLS]
    lanes = [[0] * 16 for _ in CELLS]
    for home in range(15):
        for cell in CELLS:
            half = 0
            for shift in range(0, half_bits, 2 * LANE_BITS):
                half += pairs[next(codes) - ord("(")] << shift
            lanes[home + 1][cell] += half
            lanes[flip[home] + 1][flip[cell]] += half << half_bits
    return lanes


def moves_from(blank: int) -> "list[tuple[str, int, list[tuple[int, int, bytes]]]]":
    """Each move's letter, the blank's next cell, and a slide for each tile."""
    moves = []
    for letter, cell in zip("ULRD", (blank - 4, blank - 1, blank + 1, blank + 4)):
        if cell in CELLS and MANHATTAN[blank + 1][cell] == 1:  # beside the blank
            further = [row[blank] - row[cell] for row in MANHATTAN]
            change = [row[blank] - row[cell] for row in LANES]
            moves.append((letter, cell, list(zip(further, change, SWAPS))))
    return moves


LANES = unpack_weights()
# MOVES[blank][last] leaves out the move back to `last`.
MOVES = [
    [[move for move in moves if move[1] != last] for last in CELLS]
    for moves in map(moves_from, CELLS)
]


def first_node(board: bytes, limit: int) -> "tuple[float, int, str, bytes, int, int, int, int]":
    distance, lanes, blank = 0, ZERO * ONES + TOP_LANE, board.index(0)
    for cell, tile in enumerate(board):
        distance += MANHATTAN[tile][cell]
        lanes += LANES[tile][cell]
    left = limit - (limit - distance) % 2  # every path has the distance's parity
    return 0, left, "", board, distance, lanes, blank, blank


def search(board: bytes, limit: int, effort: int) -> str:
    """A path of at most `limit` moves, or "" if `effort` boards show none."""
    best, heap = first_node(board, limit), [DEAD_END]
    most_left = {}  # type: dict[bytes, int]
    for _ in range(effort):
        # The best child is kept out of the heap, since it is often the next node.
        _, left, path, board, distance, lanes, blank, last = heappushpop(heap, best)
        if distance == 0:
            return path
        best = DEAD_END
        if most_left.get(board, 0) >= left:
            continue
        most_left[board] = left
        left -= 1
        for letter, cell, slides in MOVES[blank][last]:
            further, change, swap = slides[board[cell]]
            bound = distance + further
            if bound <= left:
                after = lanes + change
                # XOR with a lane's sign bits gives |unit|.
                learned = ((after ^ after >> SIZE_BITS) & SIZES) % FOLD
                rank = (BASELINE[bound] + learned) / (left + PATIENCE)
                child = rank, left, path + letter, board.translate(swap), bound, after, cell, blank
                if rank < best[0]:
                    child, best = best, child
                if child is not DEAD_END:
                    heappush(heap, child)
    return ""


def is_solvable(board: bytes) -> bool:
    """No move changes the parity of inversions + the blank's row."""
    tiles, inversions = list(board.replace(b"\0", b"")), 0
    for tile in range(1, 16):
        inversions += tiles.index(tile)
        tiles.remove(tile)
    return (inversions + board.index(0) // 4) % 2 == 1


def answer(board: bytes) -> str:
    if sorted(board) != list(CELLS):
        raise ValueError
    if not is_solvable(board):
        return "This puzzle is not solvable."
    return search(board, MAX_MOVES, EFFORT) or search(board, ENOUGH_MOVES, sys.maxsize)


def main() -> None:
    marks = b"\xef\xbb\xbf\x1a"  # a BOM and Ctrl-Z
    numbers = (int(t) for line in sys.stdin.buffer for t in line.translate(None, marks).split())
    try:
        for count in numbers:
            for _ in range(count):
                print(answer(bytes(islice(numbers, 16))))
    except ValueError:
        sys.exit("The next board is not the numbers 0 to 15.")


if __name__ == "__main__":
    main()
