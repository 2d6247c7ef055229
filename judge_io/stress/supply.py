"""Supplying inputs with their answers. The solution has no part in that, so it is remembered."""

from dataclasses import dataclass, field
from typing import Any

from judge_io.judge import Judge
from judge_io.reference import LARGE_INPUT_SECONDS
from judge_io.results import JudgeError
from judge_io.stress.generator import Effort, Generator
from judge_io.stress.memory import Memory
from judge_io.stress.policy import Budget, Drawn, Policy
from judge_io.stress.rng import Step
from judge_io.stress.screen import Plan, Screen, Supplied
from judge_io.text import MB

# The seconds that a reference has for one small input. At half of them it is struggling.
PATIENCE, PATIENCE_FOR_THE_LAST = 0.04, 2
LADDER_SECONDS, SECONDS_A_MB = 10, 2  # for a reference in all; a fast one earns more as it goes
MOST_DRAWS_A_BATCH, BATCH_BYTES, MOST_BYTES = 8, 4 * MB, 64 * MB


@dataclass
class Stock:
    """How far the supply of small inputs has got."""

    policy: Policy
    tool_seconds: float  # left for the generator and `validate`
    supplied: list[Supplied] = field(default_factory=list)
    pending: list[Drawn] = field(default_factory=list)  # drawn, and not yet answered
    missed: list[Drawn] = field(default_factory=list)  # beyond the references' first patience
    has_retried: bool = False
    length: int = 0  # in bytes, of those that are kept


class Supply:
    """A generator, the references, and the memory of what they have made. Close it after use."""

    def __init__(self, judge: Judge, plan: Plan) -> None:
        self._judge, self._screen, self.is_draft = judge, Screen(judge, plan), plan.source.is_draft
        self.references = judge.references.each if judge.checker.reads_answer else []
        subject = plan.source if plan.source.is_function else None
        self.memory = Memory(judge, subject, self.references)
        self.generator = Generator(plan.source, judge)

    def close(self) -> None:
        self.generator.close()

    @property
    def tool_seconds(self) -> float:
        return self.generator.cpu_seconds + self._judge.rules.cpu_seconds

    def begin(self, patience: float, seconds: float | None = None) -> None:
        for depth in (each.depth for each in self.references):
            depth.begin(patience, depth.seconds_left if seconds is None else seconds)

    def load(self, name: object) -> Any:
        """An entry. With it comes what had been learnt of the references by then."""
        value, depths = self.memory.load(name) or (None, [])
        for reference, depth in zip(self.references, depths, strict=False):
            reference.depth = depth
        return value

    def store(self, name: object, value: object) -> None:
        self.memory.store(name, (value, [each.depth for each in self.references]))

    def answer(self, drawn: list[Drawn]) -> list[Supplied]:
        batch = [Supplied(each, each.as_case()) for each in drawn]
        return self._screen.supply(batch, may_be_illegal=self.is_draft)

    def require_excuses(self) -> None:
        for reference in () if self.is_draft else self.references:
            reference.require_excuses()

    def begin_the_ladder(self) -> None:
        self.begin(max(LARGE_INPUT_SECONDS, self._judge.problem.time_limit), LADDER_SECONDS)

    def widest_seeds(self, seed: int, shape: str) -> list[int]:
        name = "widest", seed, shape
        if not (seeds := self.memory.load(name)):
            seeds = self.generator.widest_seeds(seed, shape)
            self.memory.store(name, seeds)
        return list(seeds)

    def of_the_ladder(self, seed: int, step: Step) -> tuple[Supplied, Effort]:
        made: tuple[Supplied, Effort] | None = self.load((seed, step))
        if made:
            return made
        drawn, effort = self.generator.draw_step(seed, step)
        supplied = Supplied(drawn, drawn.as_case())
        if drawn.text and drawn.sizes:
            (supplied,) = self.answer([drawn])
        for depth in (each.depth for each in self.references if not supplied.is_beyond):
            if depth.seconds_left > 0 and depth.reaches(drawn.sizes):
                depth.seconds_left += SECONDS_A_MB * len(drawn.text) / MB
        self.store((seed, step), (supplied, effort))
        return supplied, effort


class SmallInputs:
    """Small inputs, batch by batch. Those of a steady search are all kept, as one entry."""

    def __init__(self, supply: Supply, policy: Policy, budget: Budget) -> None:
        self.supply, self.budget, self._name = supply, budget, (policy.next_seed, budget)
        supply.begin(PATIENCE, budget.tool_seconds)
        stock = supply.load(self._name) if budget.is_steady else None
        self.stock: Stock = stock or Stock(policy, budget.tool_seconds)
        self._taken, self._is_stored = 0, True

    @property
    def is_spent(self) -> bool:
        """Have the tools used up their time, or the inputs their room?"""
        seconds_left = [each.depth.seconds_left for each in self.supply.references]
        is_out_of_time = min(self.stock.tool_seconds, max(seconds_left, default=1)) <= 0
        return is_out_of_time or self.stock.length > MOST_BYTES

    @property
    def has_ended(self) -> bool:
        stock = self.stock
        has_more = stock.pending or stock.policy.can_draw or self._can_retry
        return self._taken == len(stock.supplied) and (self.is_spent or not has_more)

    def batch(self, size: int) -> list[Supplied]:
        """Up to so many inputs, and perhaps none. They come again until they are taken."""
        if self._taken == len(self.stock.supplied):
            before, self._is_stored = self.supply.tool_seconds, False
            self._draw(size)
            self._answer_pending(size)
            self.stock.tool_seconds -= self.supply.tool_seconds - before
        return self.stock.supplied[self._taken : self._taken + size]

    def take(self, count: int) -> None:
        """The first of the batch have been tried, which may have mended their answers."""
        self._taken += count
        if not self.budget.is_steady:
            del self.stock.supplied[:count]
            self._taken = 0
        elif not self._is_stored:
            self.supply.store(self._name, self.stock)
            self._is_stored = True

    @property
    def _can_retry(self) -> bool:
        return bool(self.stock.missed) and self.stock.policy.seeds_left > 0

    def _draw(self, size: int) -> None:
        stock, policy, pending = self.stock, self.stock.policy, self.stock.pending
        if not pending and not policy.can_draw:  # with nothing else to try, wait for larger ones
            self.supply.begin(PATIENCE_FOR_THE_LAST)
            pending += sorted(stock.missed, key=lambda each: each.sizes)[: int(policy.seeds_left)]
            policy.note_retried(len(pending))
            stock.missed, stock.has_retried = [], True
        for _ in range(MOST_DRAWS_A_BATCH):
            length = sum([len(each.text) for each in pending])
            if len(pending) >= size or length > BATCH_BYTES or not policy.can_draw:
                return
            try:
                pending += policy.choose(self.supply.generator.draw_some(policy.seeds_to_draw()))
            except JudgeError:
                if not pending:  # or else those go first
                    raise
                return

    def _answer_pending(self, size: int) -> None:
        stock = self.stock
        asked = stock.pending[:size]
        del stock.pending[:size]
        batch = self.supply.answer(asked)
        missed = [each.drawn for each in batch if each.is_beyond and not self.is_spent]
        stock.policy.note_answered(asked, missed)
        if self.budget.is_steady and not stock.has_retried:
            stock.missed += missed
        usable = [each for each in batch if not each.is_beyond]
        if self.supply.is_draft:  # one that is illegal stays, to say why if they all are
            legal = [each for each in usable if each.trial] or usable[: not stock.supplied]
            stock.policy.note_skipped(len(usable) - len(legal))
            usable = legal
        stock.supplied += usable
        if self.budget.is_steady:
            stock.length += sum(len(each.drawn.text) for each in usable)
