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
        self.baseline = [-1e4] + [SCALE * far + BIAS for far in range(1, 121)]  # goal first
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
                        rank = (learned + baseline[bound]) / (left + 3)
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
        # No board needs over 80 moves, so 120 cannot fail.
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
UNITS, SCALE, BIAS = 52, 20.84, -4071.1
WEIGHTS = rb"""
rH@cCC.Nv)X6[Vk9Zg?xYmvVtj^rw[EKwMlxYjUg0jgp9tJlffUP^YLc0=2Nl(c7dbt+Z.>*YlvW,bvb+d-J+PlwWFEpK)fHJ51r
xUb2^H1Z9BMXksb-rkY)c.I3ZtvW+smH1l.J+Zsv_+Fp+3W-]+usu^)=U>(m]BXRpxh0Tg?1l7I*Vvv`*dg@1u7/+ltkq(3p/:F-
03w_jr)(L3TS(R0]m.Y,+;DbIxT,Uu0\.:*prA(SpUlw]u^^TpLLSiKvwepQD;/SVCdetqbQSEW)IfKWYm-bIYvj:Q*S^Yk.UuFp
R:T-[a>sRUt3D3-SDHuntsbPPLE*SjRcet-`YutO(d+SkmkH_bFr<2G,ecokOVs=C2-\XKufgwhR9L4+[jG[cvH_Nop>+eN/bwwX
qUEp-<6F?XxqMr_*p;0S]J.VmTSv1pC.J(G<Lk.].2(_O;pQ^OkGX-P(Tb:0Q\]jX[q\L1\KOLmatr\v[*VZJ,IY^lk[wj+irG,R
b^jZL8PqkkK0Qd4hNLQFM2eS,Fm`rqeuQP;u\+H\akt[vcMMsmGRfssac[>sCa@.c]AhMQPPU;oJHInbpulvBU3vRXG\itjdu]g=
vns/ftuVeVPp5t7QP[GpLwaFg@0^uS7jkoTsCpI.UWN+mhQSr?pfPL0NY]ibT)A)SP]xEiOrsW<JgHoYULtsisSkmrQuO)Otqit]
tkIdtU*NkpiYRtG8pNf)N_:iXU[Gg[]P;Clpjr]cQrRuZ)Fmqjb\tPqPkc)Elrrafu>uUgOLOn,jW\xHUlfPVGkrqvonB^QvZ_Ec
gubnlBgOwx^+lrtWor=g9s-pVc*UUxuDpGgW9=qL[p\x+jbwO*:lN\CYA6kXoO)DdC[rZH4p0RUU3d<dt\i-gGjX>3NTc4cAE`kT
YE15]\F`7H^u/Z)<?P\tW65^K-ZN3@)YcNG<gH`X*9Y]a0h>gsbZXE=HZceV4ttZGj)FRYltW+tp+IC*YSubrX;Xg4Ya:9e[p]q,
fj?Oj2>\Wwk`1ut7H`1-Zbvij:_p0QD(.ctbqt;EP6uGZItQPvOt3:Gt40K+PGlDZ=ujP3,KkCFQPQ3uB*:)Al,GZ\NH:6xIb:X]
F5W>R1P`BrAaTG-M+Q.u*A(TcNF6P,=Lf)?)Tl,EHQ>NG-dIG<afGuWHYC>UJV@d\G.NGtBk:R)SedQHN>an?<;*ndwFFPF`P,OQ
E7ufFwiHQM-MY<@ccwQWEx]JEk)/cmZOsCsn0MN*@avNOtDXh,n>8P_XGwGuCaHb4.G(PF\Eu<1c+*@QVMFRC[<v[,)*PVDGZYGH
C+xA/C_bFdF6G4Pt9bHraG@G-X(wE8uZnVEI@.E(w*1,Yb6=RK>NP,]J.CiaOuPHGK=cT-Gkj=IHG>AaGT[YouEP@?<wY=1-tde<
PBHNR+TI-?qZWxaQH],SZ.=ijt[bOK\GIw6,itPNHCPx6H>6W_sCPvNOp9ScJYVulxIuCrAFZ-V(wbR>u=E]+Z0W1tkdDuFpL3cL
`UpkkCKGg9wecU`vlvH5YpBt[6PjtkdI-XqdPLuXZsiZJ-E(j<UlaTwjaKA<^9Tc-L`Xut[>Ha7Zc-OXPbmS>,Q]Ic-NYGjbT53,
]>f.`]0__B@MUIKZ6F^@txmIIO>Sc-DV6wewGKPOKn-*W5xd]CHLBT0RML,qWwCNp=gD9Tp?)iKx(gGaE=EN>+qQf*sGG<+FG:4M
[x:p/,L(?G2HCfwE^P_F*K,K(xXk(`tPF4E*J+aZf3Zb5P*N5>,EQf;^0)H+<5*><[oVgH]N+<-Q(0^uPgcTN=C=P6+Woagt>WEV
5P@*Ooqp>6CF`5u7(Plpk>LY)7BDC<rg]jHM`*C7Mx1XghmR<i):5XJ(ajpp0Eg3(4s>(vl^g.i<AJs->w>v3^@s4wJ,/4u2d-rQ
>*-T6)3c4vFt.,1)J6*3b@cZN7t=HFH96T:Z*ER_6=K?B5@4R,Ku=7+]@73H-RGR]45,T?62H9ZaU/fER:>@9[C]=U@WFjKQ>9?2
\HYkGOs]?H,Q4YkiG?2Yx>u(F/WjY-]WHAOA8dV[V_.QMGBFGvW3W]fRHhFBEQWDsUkk0Gq>/Es:FvUlN)jF/dr,NtXtMEDj</c)
.DsVuF^_4)wd4);a^uWs:,:+ZIM<^`db*2uP._W.MsVO>/Mr5-dY,DONG=(gO-.u]6:EQGWxxF+.cTm<MeQX1)eOR^W,MWWa>5:b
OZlX5MPFW,1UJ+lvZ65W-UO?fHFHuQu3VeXX6)]a?e^8plrZXB*[i?uV6*[tYSAESr?ZU?-X-U[KIRr-,MGsX.WcL=Yr@lt+<w*v
UD=bq-s4.Du)v`pP5iTt.2Dd1whU16pXtKpCi1fj1>ut-gY,Dv)[W6Gjs-kQ+Ed+I`>bYg-tK5DY-I_roGv[tTxMa9?U16drcCY*
=k4d<1?YsY5X,>d-Z*+oRsa,N,Pc/OM(oI[YkLl<a9M^1ITs>7U-_vF]Z.@[i>+M5scH\T>XQXG,N=xexNRBCR--sLE/fwUcg5UG
KTsALxRcSg5j?HQFAhwOlAp,@>6H-2qo[wXp,6;1?43qdfxb^ZX@FT8FpxVr0XcY6=R,HrnXb@a5@?+Q,Hr[clYp/@I,H+,p\nvb
gZU?4E0M`X^pKluZ>>O,OtQXtGmtJ=O[*PsHtltp,K)>n+uqHcstqPMG+CAFAggpLucTN,Y*Q0^DvLguKD=S(SpChxU^JKq401vL
;ux_g)^+0\t.TtHlNg;r+cR589tNl@pD3+-S/)\lkvkp**3(J82xbwluY2_+6NJ6BvVi2UWW,>T??0Xaa.mqF-,e7,wQubdrQ2.,
R6?wZxala;X*6LA=9UMp<cVW=>T?D/OagBeqG+>w>FwRu`]kW>+>n@swRvin^:T36]E@xgMmLh;QD,f<G(a=sTlXH<+n<Hp[-lSg
]=s4.5`kTxoop+`=06u5stash^+i+/6H7ts_sXUG53n60(tj`sqq(*r+,IWticctN,j+.)\>sup_VR>`,-6R>sarWFObP5.GK6tN
k_jvcEw?,GwwaTWjL-Z*@(SErWqrCS>a*HGRFrYrh+S[RVQkPQm_t^PQrHsR,PsxX?^cC-T+H/P@pnqf^M8[)>+QQ(droRUBQ)Gt
PP-`uc\fHPr-sRM0Z.jf
"""
# END WEIGHTS

if __name__ == "__main__":
    main()
