package twocities

// beggar is the state of a mover who could not pay. Paying up clears all of it.
type beggar struct {
	owesCity, owesBank ems
	resting            bool // beggars throw on every second turn
	robbed             bool // the next gift or find goes to the city
	promised           bool // the next mover to pass gives a gift
}

func (b *beggar) debt() ems { return b.owesCity + b.owesBank }

// payUp settles a mover's debts, if any.
func (g *match) payUp(m *mover) {
	t := &g.towns[m.city]
	transfer(&m.cash, &t.treasury, m.owesCity)
	transfer(&m.cash, &g.bank, m.owesBank)
	m.taxPaid += m.owesCity
	if m.promised {
		t.promisedGifts--
	}
	m.beggar = beggar{}
}

// beg plays the turn of a mover who still cannot pay.
func (g *match) beg(m *mover) {
	if square := g.towns[m.city].find(shelter); square >= 0 {
		m.square = square
	}
	if !m.resting {
		g.tryLuck(m, g.throw())
	}
	m.resting = !m.resting
}

// tryLuck is the beggar's table.
func (g *match) tryLuck(m *mover, throw int) {
	t := &g.towns[m.city]
	var found ems
	switch throw {
	case 1:
		m.robbed = true
	case 2:
		found = g.finds.bench
		if t.find(park) >= 0 {
			found = g.finds.park
		}
	case 3:
		m.missTurns++
	case 4:
		if !m.promised {
			m.promised = true
			t.promisedGifts++
		}
	case 5:
		if t.find(bottles) >= 0 {
			found = g.finds.bottles
		}
	case 6:
		found = g.finds.bin
	}
	g.receive(m, &t.treasury, min(found, t.treasury))
}

// receive hands a beggar a gift or a find, unless a robber takes it.
func (g *match) receive(m *mover, from *ems, amount ems) {
	to := &m.cash
	if m.robbed && amount > 0 {
		m.robbed, to = false, &g.towns[m.city].treasury
	}
	transfer(from, to, amount)
}

// meets reports whether other is begging where m now is.
func (m *mover) meets(other *mover) bool {
	return other.square == m.square && other.city == m.city && other != m && other.debt() > 0
}

// handGifts has a passing mover pay the beggars who threw for a gift.
func (g *match) handGifts(m *mover) {
	for i := range g.movers {
		if other := &g.movers[i]; other.promised && m.meets(other) && m.wealth() >= g.finds.gift {
			other.promised = false
			g.towns[m.city].promisedGifts--
			g.receive(other, &m.cash, g.finds.gift)
		}
	}
}

// giveAlms lets a mover help the beggars on the square where the move ended.
func (g *match) giveAlms(m *mover) {
	for i := range g.movers {
		if other := &g.movers[i]; m.meets(other) {
			g.receive(other, &m.cash, alms(m, other))
		}
	}
}
