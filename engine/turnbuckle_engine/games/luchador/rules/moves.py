"""The numbers of the eight attacks (5.1, 5.2, 6.4.3, 6.6), for rules and for odds alike."""

from collections.abc import Mapping
from functools import cache

from turnbuckle_engine.play import Frozen, Label

from ..buttons import word
from ..campaign.fame import in_force
from ..checks import EXCEPTIONAL, Check
from ..conditions import Move, MoveStep
from ..fighter import Combatant
from ..sheet import Signature
from ..terms import Attack, Skill, Stat, read_table
from ..weapons import Weapon

RISK_DAMAGE = 3
RANGE_DIFFICULTY = 3
PRONE_DIFFICULTY = 2
CLAWS = 3


class Row(Frozen):
    section: str
    damage: int = 0
    wrestling: bool = False
    needs_grab: bool = False
    """It is then resisted by Strength, not Agility."""
    half_margin: bool = False
    stuns: bool = False
    floors: bool = False
    topples: bool = False
    blockable: bool = False


ROWS: Mapping[Attack, Row] = read_table("attacks", dict[Attack, Row])


def ranged(move: Move) -> bool:
    return move.weapon is not None and move.weapon.ranged


def arms(who: Combatant) -> tuple[Weapon, ...]:
    return (who.held, *own_weapons(who)) if who.held else own_weapons(who)


def own_weapons(who: Combatant) -> tuple[Weapon, ...]:
    """Those on its sheet, less the knives that it has thrown in this fight."""
    weapons = list(who.sheet.weapons)
    for _ in range(who.tries.get("knives", 0)):
        if knife := next((each for each in weapons if each.throwable), None):
            weapons.remove(knife)
    return tuple(weapons)


def melee_weapon(who: Combatant) -> Weapon | None:
    return next((each for each in arms(who) if not each.ranged), None)


@cache
def unaimed(attack: Attack, *steps: MoveStep, risk: int = 0) -> Move:
    return Move(attack=attack, target="", steps=steps, risk=risk)


def basic(who: Combatant, attack: Attack, target: str) -> Move:
    """The attack as this fighter makes it: some strike with teeth or claws."""
    if attack == "strike" and (who.has("bite") or who.has("flurry")):
        return Move(attack=attack, target=target, natural="bite" if who.has("bite") else "claws")
    weapon = melee_weapon(who) if attack == "armed" else None
    return Move(attack, target, weapon=weapon) if target or weapon else unaimed(attack)


def signature_of(who: Combatant, move: Move) -> Signature | None:
    signatures = who.sheet.signatures
    index = move.signature
    return signatures[index] if index is not None and index < len(signatures) else None


def famous(who: Combatant, move: Move) -> bool:
    """Whether it is a signature that is bought, and within the luchador's fame (10, 11.2)."""
    return move.signature is not None and in_force(who, move.signature)


def title(who: Combatant, move: Move) -> Label | str:
    if signature := signature_of(who, move):
        return signature.name
    if move.weapon:
        return move.weapon.title
    return word(f"move.{move.natural or move.attack}")


def agility_parts(target: Combatant, attacker: Combatant) -> dict[str, int]:
    """What the target's Agility adds to an attack's difficulty (5.2.1, 6.2.3, 6.2.4, 6.3.6)."""
    if target.helpless or target.grabbed_by or (target.grip and target.grip.victim != attacker.id):
        return {}
    if target.effects and (
        target.effect("distracted", attacker)
        or target.effect("exposed", attacker)
        or target.effect("off_guard")
        or target.effect("enthralled")
    ):
        return {}
    printed = target.sheet.printed.defence
    agility = target.level("agility") if printed is None else printed
    level = {"half_agility_level": agility // 2} if target.prone else {"agility_level": agility}
    return level | {"evading": target.amount("evading")}


def strength_level(target: Combatant) -> int:
    return 0 if target.helpless else target.level("strength")


def from_the_floor(who: Combatant, other: Combatant) -> int:
    return PRONE_DIFFICULTY * (who.prone and not other.prone)


def target_difficulty(who: Combatant, target: Combatant, move: Move) -> dict[str, int]:
    if ROWS[move.attack].needs_grab:
        parts = {"strength_level": strength_level(target)}
    else:
        parts = agility_parts(target, who)
    parts["prone"] = from_the_floor(who, target)
    if ranged(move):
        parts["cover"] = target.cover
    return parts


def attack_check(who: Combatant, move: Move, holder: Combatant | None = None) -> Check:
    """Everything but the target. The holder is whoever has the attacker in a grab."""
    weapon, row = move.weapon, ROWS[move.attack]
    difficulty = {
        "risk": 0 if move.attack == "grab" else move.risk,
        "grabbed": holder.grip.margin // 2 if holder and holder.grip else 0,
        "description": -who.flair,
    }
    uses: Stat | Skill | int = move.attack
    if weapon:
        difficulty["weapon"] = weapon.difficulty
        difficulty["range"] = RANGE_DIFFICULTY * move.band
        difficulty["burst"] = move.shots if move.shots > 1 else 0
        uses = "agility" if weapon.ranged else uses
    return Check(
        who,
        "shot" if ranged(move) else move.attack,
        uses if move.rating is None else move.rating,
        "6.6.4" if ranged(move) else row.section,
        difficulty,
        "hasty" if move.shots > 1 else "active",
        goal=EXCEPTIONAL,
        excels=row.stuns or move.attack == "grab",
        trained_reroll=bool(weapon and weapon.use == "firearm" and who.has("elite_training")),
    )


def granted_risk(who: Combatant, move: Move) -> int:
    return 0 if move.attack in ("grab", "hold") or ranged(move) else who.granted


def muscle(who: Combatant, move: Move) -> int:
    return 0 if move.weapon and not move.weapon.muscled else who.level("strength")


def base_damage(who: Combatant, move: Move) -> dict[str, int]:
    strength = muscle(who, move)
    parts = {
        "move": CLAWS if move.natural == "claws" else ROWS[move.attack].damage,
        "strength_level": strength,
        "weapon": move.weapon.damage if move.weapon else 0,
        "risk_damage": RISK_DAMAGE * move.risk,
        "signature": int(famous(who, move)),
    }
    if move.attack == "hold" and who.grip:
        parts["tightening"] = min(who.grip.held, strength)
    return parts


def damage_parts(base: int, margin: int, halved: bool = False) -> dict[str, int]:
    """The margin, or half of it, can at most double the base (6.2.1)."""
    added = max(0, margin // 2 if halved else margin)
    over = max(0, added - max(0, base))
    return {"base": base, "half_margin" if halved else "margin": added, "over_cap": -over}
