"""UVa 10181, 15-Puzzle: any path of at most 50 moves, where 45 are promised.

Idea. Spend the five spare moves on speed. A best-first search takes the board
with the lowest (estimated moves to go) / (moves left). The estimate is the
Manhattan distance plus a small neural network that runs inside one integer.

Why it is right. Parity alone says "not solvable". A path ends only at
Manhattan distance 0, and is cut only when that lower bound passes the limit.
The weights only order the search.

Cost. About 000 boards searched for a 45-move one. After EFFORT, it settles
for a longer path. Checked by `make prove`, not on UVa.

    cell    0 to 15, row by row; tile t's home is cell t - 1
    board   16 bytes, the tile in each cell; 0 is the blank
    unit    a sum of one weight for each (tile, cell) on the board
    lanes   all units in one integer, 13 bits each, holding 4096 + unit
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
    # The other half of the units see the board mirrored in its diagonal.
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
        extra = 4096 << 13 * UNITS  # one more lane keeps their total positive
        self.empty, self.mask = 4096 * ones + extra, 63 * ones + extra
        swaps = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in CELLS]
        # moves[blank][previous]: the cells to go on to, with each tile's slide.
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
            best, lowest = None, 1e9  # the best child often goes next, so it skips the heap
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
UNITS, SCALE, BIAS = 52, 27, -4080
WEIGHTS = rb"""
=xvKUM):NgPRZWfws[?po8^D\).,NcKXsT(C_Z)0C(:chg8(xU])Irq0^:BUtYRO\XFstc+wQ+PH[cH)Wrd@r/OQlnk6(F_tfs.:
ut]gU(C^^fcspfKCba1bik=uF*c7[uZ1mpQPs,,[QIiD:GgZwg/(v?KjM1+*Wx]UgxL9r[:TOaSbE(l@0wC==pHsk4(i/fq><L^5
sX-(s.9gq9oO]o:B^UL?px`^]c]0dLXDLW/Np[YQuxCBIV/+:C^gqp(:x_]+tHvx`^tC`^<GworqT`?01DF<VX.MsOU8H*P9fbQ(
Cjir]u)LuunWq(vvgcj:DW=:tkhZui5=(L[+Yt>CmsX7a)bIkli(:t^X\`*OwWnWi(IXbnw11[L6pcL0ZiBa):cF0vD:WkYRa(NV
Iuj3=X`4u`(Cs-lg+/?Y]nv0gU42rx^gkfW/0CJJDxxIWiUN0uLBBPe(:pgTO`pU_1T(-Kcvogx7LL+370vrfc?wm5E,COoKwmU@
ouU6RV+:;wux]\-Mpkd(+,lujXu7<L61?.mumm>s5@N5:+/GTcc5l4U4r`)13vtxQY,Xrhk**,ouZ\w6)V:*C/Q]udIt-2YD,-*<
7leG^5LLYr+*AHO]s[)Cp/j(.((;TfsBp\EJg,gLXYGW4Lx4QlpLqjSQ3)F=L\ppNvuKSmvL4=GY58Cm8_u,^k*606jp\GIq+>w-
G5Feqf18Yb@w>Y+,TxmCJJxG/QVw6.`u1Gt+G=,1H-ZWo4Is*Pd527.Ije=?a*YwYX,/IfipCD>Uxp^7-,Ms)ev((I:*j.6Pw4Ss
<(]2*K+3V]<B`3LW8u00B5LgpG:CgBp:A,^xL_x1(cSL7J0u0MUrX3UjY?.0qKG_rINNbbG/0:Hspp+CuWR4DsY(cP.BCYICQ=/l
*]1/TGMPS\J-F.T(`6iFblvJ-*@vWW-^jin_CplUaB2:p]ALDH4ws])-YdY-]GI,wt\;=I[Y-m`D+at[WF7Vq+\FPXRYffKUpoC0
CI>]boGEPEbI0PE?kseLE@>^@IN6IhtIqE,1q,0U4dXPOuv?acZH,/kCRVXxa:QGW6AKqfL[[/FHO^s<?pkgjW4DuVlsMxHq\V/T
:MOJ9Yq4+\C*j1[GQSe;i[R51lFIc_th=DlsQV5U[`upL+up_O6SIN?47XVo*a42`NZ6R>b:wsO,DbeGYuWU<rqPZM4etNvVE+u_
b[YHHd<-NQ>Bsa8EH^c=0>M=srY.D>dUHmP=RjqalV,Ht5vC5.Y=@vw0j[A4,0_sH=YxIOS0=\KBJJ([BKC89Nsc9u[Cbl0Nw@Wm
Y\=tBr@KCF?,0v_Y]AY3m3I8:6vD.K7HDs:.@X^p?hVpGV`M.C]VP4vuFPR8?MR)7cVuv@=<ZTGZ;-a:cJ/4E_N>vc=^4r^EOM:]
shoNN,utQP[.,Yc)PZ?uvIII6RZX,6L5a@@@FFYVosHO8rX@vP(ZrAtD--3C9ev0puN54-UaVIQn9Lw44H,OnV>IJ8Lt+>ifKT_(
Fx0Ux.:9YI)VBrSBUjC-0uq`X6cMR2v2+2pXV_*PNr:u:K^iECg(V^_C.CT`P*lca>d9NjY,Qb_qvZ>`RTvi+>`Npod-WjTmu@N[
Dpnw<ULW-fRUD*NrjRf/*kV(P[Gsvm/l6HmCD@WFs\w9WHejXsBTKgkxtO=^^]qC,1:4LnxF(foC*AWiuC`vMVWtU=/dqxLjb-sa
b^i/e^Ypgi)pviCVD(tpXfNC)]Q:M<3uqNE[ZROcVZIUsuE;a6lOYgkHa_npi^-qsVMU=r[+XYSCgZF?O?smXW:KSiUHTJIh[tLD
OTgU+ub;h(sCkOApp*dZ@xxwfRR:qbC0LIvwlY;Leqg]0I=vauX:NSsUS.M6tNd_gU.pi*,C6PacMuw5Dmm=.9W=uNqxNCd[OS/A
swLlS+YR?`s68pnqiY)dw>hRG[vqQ`?H4Zb6IRq\sO`FW2[cIOR;slINOVJH?jjP?pmsXa;d[4k_G-di`_JK:VRABKV0+VIG[Cbb
G?R1b6O<PZPO4pMD4^b<aPEik3uN=6sqb>FI=cG5AG7l+YBIPMaY,6D6rrP+AYo^\_:47ruaaG<nl5aC,4lVctx8r?K+-.Vmrapw
GN@K4J,IIRgkR-L@04r=9tSp`k,`w/3AXcvpehSA64\.?YgorY`OY8-J+E`L\FZ_N_16.-`X=s]+r^W]v77VF=KD`_\9(2],5GUS
hFNP\F+k(3LC,*5GXXC)t6RL?rT,jUFZ7ZKD=3tgX_ZA*PJC;SGuqO4TRKJLr3T@sC?0ZQX<is@J9pqsuM?x4IAE,)>icPx9pI\?
,,UckuCx@^RT5>+P]\q<S/Uc0?pA?/Kg1n.^n03>O=RsvCeBC>Z6Gagvut<b@>6@,DVVtZs)OX4l58_]MVn-(^aCt0H^=;0Rq1e9
:+u.GP^Pks;bSN,q,FOPUNu>WaC,jBN]K(g/>`NL(]OL:(HktilB(0FVPEFewtu[RR0Ls@LFxevxPYT9CkBGKxq/]e3]3^CK5(+/
Lfx1:opp.BUFILlxUpcpk60tPe^\c)qY^`C0u:Opk`(pxgL,H,SRHK[1(fhuL>NdcE[bMu[qrWJgkvOZk)v[D_N9q^mrwa2qwMC1
J]xw\S[:3ZMfE?FutOH[QcQEkHHikbMZbQcd)pWCpClgvY=gt(M>@Tv,\M_/U^H\I<<sqW1^TuVfVKC_^gM(dTpaY(L3p(EUja6p
]:(L@*5G`wu4Lcwj00L-HEtuDUWruB/Rcx^o^,gZ>`u.J`fpQ^*rxGF/H.fiZuW@3YunIIX]tFwVENOavSSWtvQ[VDJZ*beKProu
SU;cv3GRIBoXQ``@(LdxKHO\uY]WPLOPuITFueFBWXKZ:O\NPrxYTW<Zd(R]C<N^X^UB(UKpKCF>+WN]HLcZg:R>q[E)]Hi[p(CB
Gg]`0U4gT10R/+5UQtw6gOf++0MOhFqwOgOf,?/R-PLuI,^VB3q9KFVpEY+pu6).I>dr?pc?EEw.=RVuq>sOHR=o,LRUaD@tNW;M
/,lT?s^vHXLZs,2Y@<QbEpo91Dx8OIVXq4jZSP=v5CHPjV>fUYDLe,dLJxiv0[VSE+L];:((:pn9(OfpMJECsVpTTCTLt:KHLY39
LQL[ixH:Hwx+0W4]TgHT
"""
# END WEIGHTS

if __name__ == "__main__":
    main()
