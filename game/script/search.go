package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"kitpress/internal/seed"
)

// A searcher cannot copy a script that is halfway through a turn. So each
// play-out starts from a copy of the game as the turn began, with the cards that
// the seat cannot see dealt afresh, and replays the turn's luck and choices up
// to the one in question. What the script has read into its own variables on
// the way is then of the fresh deal, and gives nothing away.

// A history is the current turn of a game in which some seat searches.
type history struct {
	start   state
	choices []pastChoice
}

// A pastChoice is one that has been made in this turn.
type pastChoice struct {
	place  int
	option starlark.Value
	// cards are those that the option names, and where each lay.
	cards   []placedCard
	isBlind bool
}

type placedCard struct{ serial, pile int }

func (h *history) restart(m *match) (err error) {
	h.choices = h.choices[:0]
	h.start, err = copyState(&m.state, m)
	return err
}

func (h *history) add(m *match, c choice, place int) {
	past := pastChoice{place: place, option: c.options.Index(place), isBlind: c.isBlind()}
	named := starlark.Tuple{past.option}
	switch several := past.option.(type) {
	case starlark.Tuple:
		named = several
	case *starlark.List:
		named = itemsOf(several)
	}
	for _, v := range named {
		if found, ok := m.locate(v, c); ok {
			past.cards = append(past.cards, found)
		}
	}
	h.choices = append(h.choices, past)
}

// locate finds a copy of a row: in the pile that was offered, else in the seat's own, else in any.
func (m *match) locate(v starlark.Value, c choice) (placedCard, bool) {
	if _, isRow := v.(*row); !isRow {
		return placedCard{}, false
	}
	for _, isLikely := range []func(*pile) bool{
		func(p *pile) bool { return p == c.source },
		func(p *pile) bool { return p.viewer == c.seat },
		func(p *pile) bool { return p.viewer == everyone },
		func(*pile) bool { return true },
	} {
		for _, p := range m.piles {
			if i := p.find(v); i >= 0 && isLikely(p) {
				return placedCard{p.cards[i].serial, p.index}, true
			}
		}
	}
	return placedCard{}, false
}

// unseen returns the cards that a seat cannot see, and which of the turn's choices
// it has not seen either. A chosen card is public, unless it has gone on to another hidden pile.
func (h *history) unseen(m *match, seat int) (cards []card, isSecret []bool) {
	lies := map[int]int{}
	for _, p := range m.piles {
		if p.isHiddenFrom(seat) {
			cards = append(cards, p.cards...)
			for _, c := range p.cards {
				lies[c.serial] = p.index
			}
		}
	}
	isSecret = make([]bool, len(h.choices))
	isShown := map[int]bool{}
	for i, past := range h.choices {
		for _, c := range past.cards {
			now, isHidden := lies[c.serial]
			isSecret[i] = isSecret[i] || isHidden && (now != c.pile || past.isBlind)
			isShown[c.serial] = !isSecret[i]
		}
	}
	cards = slices.DeleteFunc(cards, func(c card) bool { return isShown[c.serial] })
	// Their order must tell nothing of how they lie.
	slices.SortFunc(cards, func(a, b card) int { return a.serial - b.serial })
	return cards, isSecret
}

// searcher returns the bot that plays each option out some times, and takes the one that wins most.
func searcher(effort int) bot {
	return func(m *match, c choice) (int, error) {
		wins, played := make([]float64, c.options.Len()), make([]int, c.options.Len())
		twins := m.firstTwins(c)
		if slices.Max(twins) == 0 {
			return 0, nil
		}
		cards, isSecret := m.history.unseen(m, c.seat)
		for range effort {
			// Every option meets the same deal and luck, so that they differ only by their worth.
			guess := replay{history: m.history, isSecret: isSecret, seat: c.seat, options: len(wins)}
			guess.deal(m, cards)
			for i := range wins {
				if twins[i] != i {
					continue
				}
				outcome, err := guess.playOut(m, i)
				if err != nil {
					return 0, err
				}
				if outcome != nil {
					wins[i], played[i] = wins[i]+outcome[c.seat], played[i]+1
				}
			}
		}
		return bestOf(wins, played, m.lots), nil
	}
}

// firstTwins returns, for each option, the place of the first copy of the same card.
func (m *match) firstTwins(c choice) []int {
	twins, first := make([]int, c.options.Len()), map[*row]int{}
	for i := range twins {
		twins[i] = i
		if r, ok := c.options.Index(i).(*row); ok && !c.isBlind() {
			if _, isKnown := first[r]; !isKnown {
				first[r] = i
			}
			twins[i] = first[r]
		}
	}
	return twins
}

// bestOf returns the option with the best mean, or any of the equal best.
func bestOf(wins []float64, played []int, lots *seed.Stream) int {
	best, bestMean := 0, -2.0
	for _, i := range lots.Perm(len(wins)) {
		mean := -1.0
		if played[i] > 0 {
			mean = wins[i] / float64(played[i])
		}
		if mean > bestMean {
			best, bestMean = i, mean
		}
	}
	return best
}

// A replay takes a play-out from the start of the turn to the choice in question.
type replay struct {
	*history
	isSecret []bool
	// seat has so many options, and is to take the one at place.
	seat, options, place int
	// rows holds what each unseen card has become, by its serial.
	rows []*row
	// future is the luck from the choice on.
	future seed.Stream
	// done counts the choices that have been replayed.
	done int
}

func (r *replay) deal(m *match, cards []card) {
	r.rows = make([]*row, m.serials)
	for i, other := range m.lots.Perm(len(cards)) {
		r.rows[cards[i].serial] = cards[other].row
	}
	r.future = *m.lots.Fork()
}

// redealt returns a card as it is in this play-out. The replay may be nil.
func (r *replay) redealt(c card) card {
	if r != nil && c.serial < len(r.rows) && r.rows[c.serial] != nil {
		c.row = r.rows[c.serial]
	}
	return c
}

// playOut returns each seat's win. It returns none if the fresh deal does not lead
// to the same choice, or makes the script fail: that deal cannot be the true one.
func (r replay) playOut(game *match, place int) ([]float64, error) {
	r.place = place
	m := &match{dealer: game.dealer, replay: &r, lots: r.future.Fork()}
	var err error
	if m.state, err = copyState(&r.start, m); err != nil {
		return nil, err
	}
	for _, p := range m.piles {
		for i, c := range p.cards {
			p.cards[i] = r.redealt(c)
		}
	}
	err = m.play()
	if m.machine.IsStopped() {
		return nil, err
	}
	if err != nil || m.replay != nil {
		m.wins = nil
	}
	return m.wins, nil
}

var errDiverged = errors.New("the replay has gone another way")

// decide returns a place among the options, to which it may add one.
func (r *replay) decide(m *match, c *choice) (int, error) {
	n := c.options.Len()
	if r.done < len(r.choices) {
		r.done++
		return r.repeat(m, c, r.choices[r.done-1], r.isSecret[r.done-1])
	}
	// Of choices that are made together, the others' are guessed.
	if c.seat != r.seat {
		return m.lots.IntN(n), nil
	}
	if n != r.options {
		return 0, errDiverged
	}
	m.replay, m.luck = nil, r.future
	return r.place, nil
}

func (r *replay) repeat(m *match, c *choice, past pastChoice, isSecret bool) (int, error) {
	if !isSecret {
		if i, err := m.indexOf(c.options, past.option); i >= 0 || err != nil {
			return i, err
		}
		// The card was played, whatever the rest of this hand would have allowed.
		if _, isRow := past.option.(*row); isRow {
			c.options = starlark.Tuple{past.option}
			return 0, nil
		}
	}
	return past.place % c.options.Len(), nil
}
