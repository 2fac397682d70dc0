# Draws the Troll's keys. A key gives each issue a trap: a Strategy that does not suit it.
load("tables.star", "has_keys", "ids_of", "listed", "refers")

MOST_TRAPS = 50  # issues, and Strategies: several times what a key can show
MOST_KEYS = 48
MOST_DRAWS = 40  # a small game may not have keys that all differ

# The two tables share their luck, so that traps is the first key.
def traps(kit, random):
    keys = draw_keys(kit, random.shared, 1)
    return keys[0]["traps"] if keys else []

def trap_keys(kit, random):
    if not has_keys(kit):
        return []
    count = kit.settings.trap_keys
    if count not in range(1, MOST_KEYS + 1):
        kit.fail("trap_keys must be from 1 to %d, not %s" % (MOST_KEYS, count), at = kit.settings, field = "trap_keys")
        return []
    return draw_keys(kit, random.shared, count)

def draw_keys(kit, random, count):
    issues, strategies = kit.rows("issues"), ids_of(kit, "strategies")
    if not strategies or max(len(issues), len(strategies)) > MOST_TRAPS:
        kit.fail("the game has %d Strategies and %d issues; it needs a Strategy, and may have at most %d of each" %
                 (len(strategies), len(issues), MOST_TRAPS))
        return []
    if not all([refers(kit, issue, "suits", "strategy", strategies, optional = True) for issue in issues]):
        return []

    # The last keys have little choice, so a repeat is mended by drawing again.
    # The first key stays, and so is the same however many follow it.
    keys = []
    for _ in range(MOST_DRAWS):
        keys = keys[:1]
        while len(keys) < count:
            keys.append(next_key(kit, random, issues, strategies, keys))
            if keys[-1] == None:
                return []
        if len(set(keys)) == count:
            break
    return [
        {"id": "key-%d" % (n + 1), "traps": [{"id": i.id, "issue": i.id, "strategy": trap} for i, trap in zip(issues, key)]}
        for n, key in enumerate(keys)
    ]

# next_key gives each issue a trap that earlier keys have given it as seldom as can be,
# so that having seen them all does not tell which trap to expect.
def next_key(kit, random, issues, strategies, earlier):
    options, uses = [], []
    for i, issue in enumerate(issues):
        free = [strategy for strategy in random.shuffle(strategies) if strategy not in listed(issue.suits)]
        if not free:
            kit.fail('every Strategy suits the issue "%s", so none can be the Troll\'s trap' % issue.id, at = issue,
                     hint = "take at least one Strategy out of its suits")
            return None
        uses.append({strategy: 0 for strategy in free})
        for key in earlier:
            uses[i][key[i]] += 1
        options.append(sorted(free, key = uses[i].get))

    order = random.shuffle(range(len(issues)))
    for slack in range(len(earlier) + 1):
        rare = [[s for s in free if uses[i][s] <= uses[i][free[0]] + slack] for i, free in enumerate(options)]
        key, left = spread(order, rare, strategies)
        if not left:
            return tuple(key)
    kit.fail("the Troll's traps cannot be spread evenly: every Strategy that does not suit the issue \"%s\" is needed for others" %
             issues[left[0]].id, at = issues[left[0]], hint = "let the issues differ more in the Strategies that suit them")
    return None

# spread makes no Strategy the trap of two issues more than another is. It returns
# the key, and the issues that this leaves without a trap.
def spread(order, options, strategies):
    key, held = [None] * len(order), {strategy: [] for strategy in strategies}

    # An augmenting path never leaves a Strategy with fewer issues than it had.
    def place(issue, room, tried):
        for strategy in options[issue]:
            if strategy in tried:
                continue
            tried.add(strategy)
            if len(held[strategy]) < room:
                key[issue] = strategy
                held[strategy].append(issue)
                return True
            for i in range(len(held[strategy])):
                if place(held[strategy][i], room, tried):
                    key[issue], held[strategy][i] = strategy, issue
                    return True
        return False

    # Every Strategy first takes its whole share, and then at most one more.
    share, spare = len(order) // len(strategies), len(order) % len(strategies)
    left = [issue for issue in order if not place(issue, share, set())]
    if len(left) == spare:
        left = [issue for issue in left if not place(issue, share + 1, set())]
    return key, left
