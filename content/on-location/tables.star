# How the rules read On Location's tables. Each function takes the kit or g.

# A field that holds a list may be written as its one item, or left blank.
def listed(field):
    if type(field) == "list":
        return field
    return [field] if field else []

def is_troll(role):
    return getattr(role, "troll", False) == True

def copies(rows):
    return [row for row in rows for _ in range(row.count)]

def role_deck(kit):
    return copies([role for role in kit.rows("roles") if getattr(role, "min_players", 0) <= kit.players])

def written_conundrums(kit, scenario):
    return copies([card for card in kit.rows("conundrums") if card.scenario == scenario.id and not getattr(card, "blank", False)])

# A game with no setting trap_keys prints none, and the table of traps is its one key.
def has_keys(kit):
    return getattr(kit.settings, "trap_keys", "") != ""

def keys_of(kit):
    return copies(kit.rows("trap-keys")) if has_keys(kit) else []

def traps_on(kit, key):
    return key.traps if key else kit.rows("traps")

# counting lists the Strategies that, chosen for an issue, bring a Role nearer to winning.
def counting(kit, role, key, issue):
    if is_troll(role):
        return [trap.strategy for trap in traps_on(kit, key) if trap.issue == issue]
    return listed(role.strategies)

# refers fails, and returns False, unless each id in a row's field is among some ids.
def refers(kit, row, field, what, ids, optional = False):
    named = listed(getattr(row, field, ""))
    if not named and not optional:
        kit.fail("this row names no %s" % what, at = row, field = field, hint = "choose from " + ", ".join(ids))
    unknown = [name for name in named if name not in ids]
    for name in unknown:
        kit.fail('there is no %s "%s"' % (what, name), at = row, field = field, hint = "choose from " + ", ".join(ids))
    return not unknown and (bool(named) or optional)

def ids_of(kit, table):
    return [row.id for row in kit.rows(table)]
