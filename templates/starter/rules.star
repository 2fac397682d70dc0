# The rules again, for bots. `kitpress playtest` plays them 10,000 times and
# reports on the balance; `kitpress playtest --watch 1` shows one game.
STARS = {"apple-cart": 1, "grilled-fish": 2, "lantern-maker": 4, "gem-cutter": 7}

def setup(g):
    g.stock = g.deck("cards")
    g.discards = g.pile()
    g.bought = [g.pile() for seat in range(g.players)]
    g.coins = [g.settings.purse] * g.players
    g.stars = [0] * g.players
    g.last_turns = g.players  # once the deck is empty
    for seat in range(g.players):
        g.stock.deal(g.hand(seat), g.settings.hand)

def turn(g):
    me, hand = g.player, g.hand(g.player)
    if not g.stock:
        g.last_turns -= 1

    # A bot answers each g.choose.
    card = g.choose(me, hand, "card")
    if card.cost <= g.coins[me] and g.choose(me, ["buy", "sell"]) == "buy":
        buy(g, me, card)
    else:
        hand.move(card, g.discards)
        g.coins[me] += 1

    g.stock.deal(hand)
    if g.last_turns == 0:
        g.end(g.stars)

def buy(g, me, card):
    g.coins[me] -= card.cost
    g.stars[me] += STARS.get(card.id, 0)
    if card.id == "grilled-fish" and [other for other in g.bought[me] if other.suit == "food"]:
        g.stars[me] += 1
    g.hand(me).move(card, g.bought[me])

    if card.id == "fortune-teller":
        drawn = g.stock.deal(g.hand(me), 2)
        if len(drawn) == 2:
            g.hand(me).move(g.choose(me, drawn, "discard"), g.discards)
    richer = [seat for seat in range(g.players) if g.coins[seat] > g.coins[me]]
    if card.id == "pickpocket" and richer:
        g.coins[g.choose(me, richer, "rival")] -= 1
        g.coins[me] += 1
