"""The monster procedure and the sight rule, word for word and with no thought for speed.

It shares no code with the rules, so that the two can be compared on random positions.
"""

import random
from functools import cache
from itertools import combinations, product
from math import inf

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def plus(a, b):
    return a[0] + b[0], a[1] + b[1]


def minus(a, b):
    return a[0] - b[0], a[1] - b[1]


def corners(at):
    centre = (3 * at[0], 2 * at[1] + at[0])
    return {plus(centre, each) for each in [(2, 0), (-2, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]}


def side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def touch(a, b, c, d):
    """Whether segments ab and cd have a point in common."""
    for axis in (0, 1):
        if max(a[axis], b[axis]) < min(c[axis], d[axis]):
            return False
        if max(c[axis], d[axis]) < min(a[axis], b[axis]):
            return False
    return side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) <= 0


def least(candidates, key):
    keyed = [(key(each), each) for each in candidates]
    lowest = min((value for value, _ in keyed), default=None)
    return [each for value, each in keyed if value == lowest]


class Board:
    def __init__(self, position):
        self.floor = {tuple(at) for at in position["floor"]}
        self.thin = {frozenset(map(tuple, pair)) for pair in position.get("thin_walls", [])}
        self.walls = [
            tuple(corners(at) & corners(plus(at, step)))
            for at, step in product(self.floor, STEPS)
            if plus(at, step) not in self.neighbours(at)
        ]
        self.sees = cache(self.sees)
        self.distances = cache(self.distances)

    def neighbours(self, at):
        around = [plus(at, step) for step in STEPS]
        return [to for to in around if to in self.floor and frozenset((at, to)) not in self.thin]

    def distances(self, start):
        found, queue = {start: 0}, [start]
        for at in queue:
            for to in self.neighbours(at):
                if to not in found:
                    found[to] = found[at] + 1
                    queue.append(to)
        return found

    def distance(self, a, b):
        return self.distances(a).get(b, inf)

    def sees(self, a, b):
        return any(
            not any(touch(start, end, *wall) for wall in self.walls)
            for start, end in product(corners(a), corners(b))
        )


class Turn:
    def __init__(self, position):
        def hexes(*keys):
            return {tuple(at) for key in keys for at in position.get(key, [])}

        self.board = Board(position)
        self.obstacles, self.difficult = hexes("obstacles"), hexes("difficult")
        self.negative = hexes("traps", "hazardous")
        self.enemies = {tuple(each["at"]): each["initiative"] for each in position["enemies"]}
        monster = position["monster"]
        self.start, self.move = tuple(monster["at"]), monster["move"]
        self.flying, self.jumping = monster.get("flying"), monster.get("jumping")
        self.muddled = monster.get("muddled")
        self.attacks = monster["targets"] > 0
        self.range = monster["range"] if self.attacks else 0
        self.targets = monster["targets"] or 1
        self.area = [tuple(at) for at in monster.get("area", [])] if self.attacks else []
        self.paths, self.groups = cache(self.paths), cache(self.groups)
        taken = hexes("allies") | set(self.enemies) | (set() if self.flying else self.obstacles)
        self.stops = {
            at: path
            for at, path in self.paths(self.start).items()
            if at not in taken or at == self.start
        }

    def entering(self, at):
        return int(at in self.negative), 2 if at in self.difficult else 1

    def paths(self, start):
        """The (negative hexes, points) of the cheapest path to each hex."""
        if self.flying or self.jumping:
            return {
                at: plus((0, steps - 1), self.entering(at))
                if self.jumping and steps
                else (0, steps)
                for at, steps in self.board.distances(start).items()
            }
        best, queue = {start: (0, 0)}, [start]
        for at in queue:
            for to in self.board.neighbours(at):
                cost = plus(best[at], self.entering(to))
                is_open = to not in self.obstacles and to not in self.enemies
                if is_open and cost < best.get(to, (inf, inf)):
                    best[to] = cost
                    queue.append(to)
        return best

    def placements(self, stop):
        cubes = [(q, r, -q - r) for q, r in self.area]
        in_range = [at for at in self.board.floor if self.board.distance(stop, at) <= self.range]
        for i, j, sign in product(range(3), range(3), (1, -1)):
            if i != j:
                way = [(sign * cube[i], sign * cube[j]) for cube in cubes]
                origins = {minus(*pair) for pair in product(in_range, way)}
                for origin in origins if self.range else [stop]:
                    yield {plus(origin, at) for at in way}

    def groups(self, stop):
        def any_of(enemies, count):
            return map(frozenset, combinations(enemies, min(count, len(enemies))))

        seen = {enemy for enemy in self.enemies if self.board.sees(stop, enemy)}
        singles = {each for each in seen if self.board.distance(stop, each) <= (self.range or 1)}
        if not self.area:
            return set(any_of(singles, self.targets))
        return {
            under | others
            for under in {frozenset(seen & placed) for placed in self.placements(stop)}
            if under
            for others in any_of(singles - under, self.targets - 1)
        }

    def rank(self, enemy):
        return self.board.distance(self.start, enemy), self.enemies[enemy]

    def disadvantage(self, stop, enemy):
        return bool(self.range) and not self.muddled and self.board.distance(stop, enemy) == 1

    def cost(self, stop):
        return self.stops[stop][1]

    def outcomes(self):
        """Each (to, attacks, focus)."""
        options = [(stop, group) for stop in self.stops for group in self.groups(stop)]
        pairs = [(stop, enemy) for stop, group in options for enemy in group]
        best = least(pairs, lambda pair: (self.stops[pair[0]], self.rank(pair[1])))
        found = {
            (to, attacks, focus)
            for focus in {enemy for _, enemy in best}
            for to, attacks in self.against(focus, [each for each in options if focus in each[1]])
        }
        return sorted(found) or [(self.start, (), None)]

    def against(self, focus, options):
        options = least(options, lambda each: self.stops[each[0]][0])
        options = least(options, lambda each: self.cost(each[0]) > self.move)
        options = least(options, lambda each: self.disadvantage(each[0], focus))
        winners = least(options, lambda each: -len(each[1]))
        winners = least(winners, lambda each: self.cost(each[0]))
        winners = least(winners, lambda each: sorted(map(self.rank, each[1])))
        options = [each for each in options if each[1] in {group for _, group in winners}]
        options = least(options, lambda each: sum(self.disadvantage(each[0], e) for e in each[1]))
        for destination, group in least(options, lambda each: self.cost(each[0])):
            if self.cost(destination) <= self.move:
                yield destination, tuple(sorted(group)) if self.attacks else ()
            else:
                yield from ((stop, ()) for stop in self.toward(destination))

    def toward(self, destination):
        def worth(stop):
            negatives, points = self.paths(stop).get(destination, (inf, inf))
            return self.stops[stop][0] + negatives, points, self.cost(stop)

        return least([stop for stop in self.stops if self.cost(stop) <= self.move], worth)


def random_position(seed):
    """Small and crowded, with few initiatives, so that ties and awkward corners are common."""
    rng = random.Random(seed)
    holes, walls = rng.choice([0, 0.1, 0.25]), rng.choice([0, 0.04, 0.12])
    room = product(range(rng.randint(3, 9)), range(rng.randint(3, 6)))
    floor = [(q - 3, r - q // 2) for q, r in room if q == 0 or rng.random() >= holes]
    position = {"id": seed, "floor": floor}
    position["thin_walls"] = [
        (at, plus(at, step))
        for at, step in product(floor, STEPS)
        if plus(at, step) in floor and rng.random() < walls / 2
    ]
    plain = rng.sample(floor, len(floor))
    for kind in ("obstacles", "traps", "hazardous", "difficult"):
        count = int(len(floor) * rng.choice([0, 0.05, 0.1, 0.22]))
        position[kind] = [plain.pop() for _ in range(count)]
    at, *free = rng.sample(floor, len(floor))
    enemies, allies = rng.choice([1, 2, 3, 4, 6, 8]), rng.randint(0, 4)
    position["enemies"] = [{"at": each, "initiative": rng.randint(1, 2)} for each in free[:enemies]]
    position["allies"] = free[enemies : enemies + allies]
    position["monster"] = {
        "at": at,
        "move": rng.randint(0, 5),
        "range": rng.choice([0, 0, 0, 1, 2, 2, 3, 5]),
        "targets": rng.choice([0, 1, 1, 1, 2, 2, 3, 4, 6]),
        "muddled": rng.random() < 0.15,
        "area": rng.sample(list(product(range(-2, 3), repeat=2)), rng.choice([0, 0, 0, 1, 2, 4])),
    }
    if gait := rng.choice(["", "", "", "jumping", "flying"]):
        position["monster"][gait] = True
    return position
