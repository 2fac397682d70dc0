# Proves that every scenario fills the board, and that every Role can win.
load("tables.star", "copies", "has_keys", "ids_of", "is_troll", "keys_of", "listed", "refers", "role_deck", "traps_on", "written_conundrums")

def check(kit):
    if not (check_names(kit) and check_keys(kit) and check_deal(kit)):
        return
    for scenario in kit.rows("scenarios"):
        written = len(written_conundrums(kit, scenario))
        if written < rounds(kit):
            kit.fail("%d players play %d rounds, and %s has %d written Conundrums" % (kit.players, rounds(kit), scenario.title, written),
                     at = scenario, hint = "write %d more; blank cards do not count" % (rounds(kit) - written))

    trolls, in_play = 0, role_deck(kit)
    for role in kit.rows("roles"):
        if is_troll(role):
            trolls += role.count
            if trolls > 1:
                kit.fail("%s makes %d Trolls, and only one can win alone" % (role.title, trolls), at = role)
        check_ally(kit, role)
        if role in in_play and (not is_troll(role) or trolls == 1):
            check_can_win(kit, role)

def rounds(kit):
    return kit.players * kit.settings.rounds_per_player

# check_names and check_deal guard the bots against a game that has dropped the
# declarative rules which say the same at more length.
def check_names(kit):
    strategies, issues, roles, scenarios = [ids_of(kit, table) for table in ("strategies", "issues", "roles", "scenarios")]
    sound = [refers(kit, tactic, "strategy", "strategy", strategies) for tactic in kit.rows("tactics")]
    for role in kit.rows("roles"):
        sound.append(is_truth(kit, role, "troll") and is_whole(kit, role, "need") and is_whole(kit, role, "min_players"))
        sound.append(refers(kit, role, "strategies", "strategy", strategies, optional = True))
        sound.append(refers(kit, role, "also", "role", roles, optional = True))
    for card in kit.rows("conundrums"):
        sound.append(is_truth(kit, card, "blank") and refers(kit, card, "scenario", "scenario", scenarios))
        sound.append(getattr(card, "blank", False) or refers(kit, card, "issue", "issue", issues))
    for key in [None] + keys_of(kit):
        for trap in traps_on(kit, key):
            sound.append(refers(kit, trap, "issue", "issue", issues) and refers(kit, trap, "strategy", "strategy", strategies))
    return all(sound)

# One slip makes text of a whole column, so its other cells are forgiven.
def is_truth(kit, row, field):
    written = getattr(row, field, False)
    if str(written).lower() in ("true", "false", "yes", "no", "1", "0", ""):
        return True
    kit.fail('"%s" is neither true nor false' % written, at = row, field = field, hint = "write true or false")
    return False

def is_whole(kit, row, field):
    written = str(getattr(row, field, 0))
    if written == "" or written.removeprefix("-").isdigit():
        return True
    kit.fail('"%s" is not a whole number' % written, at = row, field = field)
    return False

def check_keys(kit):
    for key in [None] + keys_of(kit):
        for issue in kit.rows("issues"):
            found = len([trap for trap in traps_on(kit, key) if trap.issue == issue.id])
            if found != 1:
                name = key.id if key else "the table of traps"
                kit.fail('the issue "%s" has %d traps in %s, and needs exactly one' % (issue.id, found, name), at = issue)
                return False
    return True

def check_deal(kit):
    players, hand, pool = kit.players, kit.settings.hand, kit.settings.pool
    tactics, roles, keys = len(copies(kit.rows("tactics"))), len(role_deck(kit)), len(keys_of(kit))
    if players < 2 or hand < 1 or pool < 0 or rounds(kit) < 1 or not kit.rows("scenarios"):
        kit.fail("the game needs players, a scenario, a round and a card in each hand")
    elif pool + players * hand + rounds(kit) * (players - 1) > tactics:
        kit.fail("%d Tactics do not last %d players the game" % (tactics, players))
    elif roles < players:
        kit.fail("%d Roles cannot be dealt to %d players" % (roles, players))
    elif has_keys(kit) and keys < players:
        kit.fail("%d trap keys cannot be dealt to %d players" % (keys, players))
    else:
        return True
    return False

def check_ally(kit, role):
    roles = kit.rows("roles")
    by_id = {other.id: other for other in roles}
    ally = by_id.get(getattr(role, "also", ""))
    if not ally:
        return
    if is_troll(ally):
        kit.fail("%s cannot share the win of %s, who wins alone" % (role.title, ally.title), at = role, field = "also")
        return
    if is_troll(role):
        kit.fail("%s wins alone, and cannot share the win of %s" % (role.title, ally.title), at = role, field = "also")
        return

    # A circle is reported once, at the first of its Roles.
    chain = [role.title]
    while ally and roles.index(ally) >= roles.index(role) and len(chain) <= len(roles):
        chain.append(ally.title)
        if ally == role:
            kit.fail("Roles share their wins in a circle: " + " → ".join(chain), at = role, field = "also", hint = "remove one `also`")
            return
        ally = by_id.get(ally.also)

def check_can_win(kit, role):
    led = kit.settings.rounds_per_player
    chances, tactics = rounds(kit) - led, copies(kit.rows("tactics"))
    if role.need < 1:
        kit.fail("%s needs %d cubes, and so has won before the game starts" % (role.title, role.need), at = role, field = "need")
    elif role.need > chances:
        kit.fail("%s needs %d cubes, but each of %d players leads %d of the %d rounds and can place only %d" %
                 (role.title, role.need, kit.players, led, rounds(kit), chances), at = role, field = "need")
    elif is_troll(role):
        check_troll(kit, role, tactics)
    else:
        helpful = len([tactic for tactic in tactics if tactic.strategy in listed(role.strategies)])
        if helpful < role.need:
            kit.fail("%s needs %d cubes, and the deck has %d Tactics that count" % (role.title, role.need, helpful), at = role,
                     hint = "add Tactics of this Role's Strategies, or give it another Strategy")

def check_troll(kit, role, tactics):
    deck = {strategy: 0 for strategy in ids_of(kit, "strategies")}
    for tactic in tactics:
        deck[tactic.strategy] += 1
    for scenario in kit.rows("scenarios"):
        cards = written_conundrums(kit, scenario)
        most = min([most_traps(cards, traps_on(kit, key), dict(deck)) for key in keys_of(kit) or [None]])

        # A scenario that is too short has been reported as that.
        if most < role.need and len(cards) >= rounds(kit):
            kit.fail("%s needs %d cubes, and the deck has Tactics for only %d of the traps in %s" %
                     (role.title, role.need, most, scenario.title), at = role)

# most_traps counts the Conundrums that can all be given their traps at once.
def most_traps(cards, traps, left):
    trap_of, total = {trap.issue: trap.strategy for trap in traps}, 0
    for card in cards:
        if left[trap_of[card.issue]] > 0:
            left[trap_of[card.issue]] -= 1
            total += 1
    return total
