"""The moves that a fighter can choose now, as options with their costs and odds."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from turnbuckle_engine.play import Choice, Field, Label, Option

from ...characters.known_moves import known_moves, move_name
from ...characters.moves import Move
from ...characters.sheet import ATTRIBUTES, TECHNIQUES
from ...state import SlayerPlay, standing
from ...warrior import Warrior
from ...words import ENERGY, among, one_of, one_word_of, toggle, words
from .. import blocking, chart, combos, dim_mak, ratings, verticality

STAPLES = ("punch", "kick", "block")
AERIAL = toggle("aerial", rung=-1)
RESCUE = toggle("rescue", rung=-1)
ATTRIBUTE = one_word_of("attribute", "rating", ATTRIBUTES)


class Menu:
    """`tolls` is the Energy that attacking a target costs beside the move's own."""

    def __init__(
        self,
        play: SlayerPlay,
        me: Warrior,
        targets: list[Warrior],
        tolls: dict[str, int] | None = None,
    ) -> None:
        self.play, self.me, self.targets = play, me, targets
        self.counter, self.tolls = tolls is not None, tolls or {}
        self.known = known_moves(me.sheet)
        self.steps = combos.next_steps(me)
        self.edges = {each.id: self._edge(each) for each in targets}
        self.edge_range = min(self.edges.values(), default=0), max(self.edges.values(), default=0)
        self.choices = [self._choice(each) for each in targets]
        self.anyone = one_of("target", self.choices, "fighter")
        self.bases: dict[tuple[str, str], tuple[int, int]] = {}
        self.dearest = max(self.tolls.values(), default=0)
        self.weapon = verticality.prop_field(play.survey(), me, weapon=True)

    def options(self) -> list[Option]:
        """The next step of a combo comes first, then the openers and staples that can be used."""
        common = [*self.steps, *(combo[0] for combo in self.me.sheet.combos if combo), *STAPLES]
        place = {id: common.index(id) for id in common}
        moves = [each for each in self.known if each.kind == "attack" or not self.counter]
        moves.sort(key=lambda move: place.get(move.id, len(common)))
        return [self._option(move, move.id in place) for move in moves]

    def _option(self, move: Move, common: bool) -> Option:
        skill, power = self._base(move)
        skill, power = skill + move.skill, power + move.power
        name, reason = move_name(self.me.sheet, move.id), self._reason(move, skill)
        technique = move.technique if move.technique in TECHNIQUES else "arts"
        group = None if common and not reason else f"slayer.group.{technique}"
        if reason:
            return Option(id=move.id, label=name, group=group, reason=reason)
        if move.kind != "attack":
            patient = (among(self._patients),) if move.kind == "heal" else ()
            detail = self._marked(move, words(f"detail.{move.id}"))
            return Option(id=move.id, label=name, group=group, detail=detail, fields=patient)
        return Option(
            id=move.id,
            label=name,
            group=group,
            detail=self._marked(move, _detail(move, power, *self.edge_range)),
            cost={ENERGY: move.energy} if move.energy and not self._repeats(move) else None,
            rung=chart.EVEN + skill,
            fields=tuple(self._fields(move, skill)),
        )

    def _base(self, move: Move) -> tuple[int, int]:
        """Skill and Power before the move's own modifiers, which a technique's attacks share."""
        key = move.technique, move.kind
        if key not in self.bases:
            skill = sum(ratings.skill(self.me, move).values())
            power = sum(ratings.power(self.me, move, self.play.state.rules).values())
            self.bases[key] = skill - move.skill, power - move.power
        return self.bases[key]

    def _reason(self, move: Move, skill: int) -> Label | None:
        if move.technique == "gun_fu" and self.me.disarmed:
            return words("why.disarmed")
        if move.kind == "heal" and not self._patients:
            return words("why.nobody_to_heal")
        if move.kind != "attack":
            return None
        if skill < 1:
            return words("why.no_skill")
        if move.energy and not any(self._affords(move, each) for each in self.targets):
            return words("why.no_energy", energy=move.energy)
        return None

    def _affords(self, move: Move, target: Warrior) -> bool:
        return ratings.cost(self.me, move, target) + self.tolls.get(target.id, 0) <= self.me.energy

    def _repeats(self, move: Move) -> bool:
        return self.me.last_hold is not None and self.me.last_hold[0] == move.id

    def _marked(self, move: Move, detail: Label) -> Label:
        return words("detail.combo", detail=detail) if move.id in self.steps else detail

    def _fields(self, move: Move, skill: int) -> Iterator[Field]:
        target = self._target(move)
        yield target
        if move.attacks > 1 and len(target.choices) > 1 and not self.counter:
            others = tuple((c.value, self.play.fighters[c.value].name) for c in target.choices)
            yield from (_later_target(n, others) for n in range(2, move.attacks + 1))
        if "disrupt" in move.critical:
            yield ATTRIBUTE
        if move.id == "feint":
            yield self._disguises()
        if skill > 1:
            yield AERIAL
            if self._friend_is_held:
                yield RESCUE
            if self.weapon and not (move.ranged or move.hold or move.basis == "chi"):
                yield self.weapon

    def _target(self, move: Move) -> Field:
        if not move.energy or (
            move.energy + self.dearest <= self.me.energy and not self._repeats(move)
        ):
            return self.anyone
        choices = []
        for target, choice in zip(self.targets, self.choices, strict=True):
            if self._affords(move, target):
                energy = ratings.cost(self.me, move, target) + self.tolls.get(target.id, 0)
                priced = {"cost": {ENERGY: energy} if energy else None}
                choices.append(choice.replace(**priced) if self._repeats(move) else choice)
        return one_of("target", choices, "fighter")

    def _edge(self, target: Warrior) -> int:
        """The Power that height adds against this target."""
        above = verticality.elevation(self.play.survey(), self.me, target)
        return verticality.advantage(above, target)

    def _choice(self, target: Warrior) -> Choice:
        remark = {1: "remark.below", -1: "remark.above"}.get(self.edges[target.id])
        rung = ratings.weaknesses(target, "exposed") - sum(blocking.defence(target).values())
        return _aimed_at(target.id, remark, rung, self.tolls.get(target.id))

    def _disguises(self) -> Field:
        moves = (m for m in self.known if m.kind == "attack" and m.technique != "block")
        sheet = self.me.sheet
        choices = (Choice(value=m.id, label=move_name(sheet, m.id)) for m in moves if m.level < 3)
        return one_of("disguise", choices)

    @cached_property
    def _patients(self) -> list[Warrior]:
        hurt = (each for each in standing(self.play.world) if dim_mak.afflicted(each))
        return sorted(hurt, key=lambda each: each.side != self.me.side)

    @cached_property
    def _friend_is_held(self) -> bool:
        captors = {id for each in self.play.present if each is not self.me for id in each.held_by}
        return any(each.id in captors for each in self.targets)


@lru_cache(maxsize=4096)
def _aimed_at(id: str, remark: str | None, rung: int, toll: int | None) -> Choice:
    label, cost = words(remark) if remark else None, {ENERGY: toll} if toll else None
    return Choice(value=id, label=label, rung=rung, cost=cost)


@lru_cache(maxsize=1024)
def _later_target(attack: int, names: tuple[tuple[str, str], ...]) -> Field:
    same = Choice(value="same", label=words("same_target"))
    return one_of(f"target{attack}", [same, *(Choice(value=id, name=name) for id, name in names)])


@lru_cache(maxsize=1024)
def _detail(move: Move, power: int, worst_edge: int, best_edge: int) -> Label:
    """Its Power counts height, which may differ from one target to the next."""
    least, most = power + worst_edge, power + best_edge
    if least < most:
        detail = words("detail.power_range", least=least, most=most)
    else:
        detail = words("detail.power_with_height" if best_edge else "detail.power", power=most)
    for effect in effects(move):
        detail = words("detail.and", first=detail, second=effect)
    if most < 1 and "blow" in move.critical:
        return words("detail.too_light", detail=detail)
    return detail


def effects(move: Move) -> Iterator[Label]:
    """What a move does beside its Skill and Power."""
    if move.attacks > 1:
        yield words("effect.attacks", count=move.attacks)
    yield from (words(f"effect.{e}") for e in ("hold", "knockdown", "ranged") if getattr(move, e))
    if move.critical.count("blow") > 1:
        yield words("effect.two_blows")
    yield from (words(f"effect.{each}") for each in move.critical if each != "blow")
    if move.id == "feint":
        yield words("effect.feint")
