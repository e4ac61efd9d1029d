"""The arithmetic behind an amount, which only the log needs."""

from tablewright.engine.terms import signed


class Working:
    def __init__(self, printed: int, sides: int, scaled: int, bonus: int, boost: int) -> None:
        self.printed = printed
        self.sides = sides
        self.scaled = scaled
        self.bonus = bonus
        self.boost = boost
        self.cursed = False  # these two are set for each figure that the effect falls on
        self.total = 0

    def spelled(self, verb: str) -> str:
        if self.sides:
            parts = [f"{verb} {self.printed} (rolled on d{self.sides})"]
            parts += [f"+{self.scaled} from its count"] if self.scaled else []
        elif self.printed and self.scaled:
            parts = [f"{verb} {self.printed}", f"+{self.scaled} from its count"]
        else:
            parts = [f"{verb} {self.printed + self.scaled}"]
        if self.bonus:
            parts.append(f"{signed(self.bonus)} next attack")
        if self.boost:
            parts.append(f"+{self.boost} Enchantment")
        if self.cursed:
            parts.append(f"halved by Curse to {self.total}")
        return ", ".join(parts)
