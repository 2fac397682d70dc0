package generate

import (
	"math"
	"slices"

	"kitpress/game/form"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// A Sample draws packs from a pool, with no row twice in a pack.
type Sample struct {
	// Pool names the table or component to draw from.
	Pool  value.Value
	packs int
	slots []slot
	at    diag.Span
}

type slot struct {
	where value.Value
	draw  int
	at    diag.Span
}

// A Pool is the rows that a sample draws from.
type Pool interface {
	// Len counts the rows.
	Len() int
	// Weight returns a row's weight field, which may be blank, and its copies.
	Weight(row int) (weight value.Value, copies int)
	// Matching lists the rows that meet a condition.
	Matching(where value.Value) ([]int, error)
}

// ReadSample decodes a sample, and reports whether it is sound.
func ReadSample(r *value.Reader) (*Sample, bool) {
	before := r.List.Len()
	s := &Sample{
		Pool:  r.Key("sample", "The pool: a table or component. A weight field is honoured.").Of(value.Text),
		packs: r.Key("packs", "How many packs. Default 1.").Int(1, 0, limit.Rows), at: r.KeyAt("sample"),
	}
	size := 0
	slots := r.Key("slots", "What is in each pack.").As(form.Either(form.List(form.Ref("slot")), form.Expression))
	for _, item := range slots.Of(value.List).List {
		slot := readSlot(value.NewReader(item, "a slot", r.List), s.at)
		s.slots = append(s.slots, slot)
		size += slot.draw
	}
	r.Finish()
	switch {
	case r.List.Len() > before:
	case len(s.slots) == 0:
		r.List.Errorf(s.at, diag.MissingKey, `a sample needs "slots"`).WithHint("slots: [{draw: 5}] draws any five")
	case s.packs*size > limit.Rows:
		r.List.Errorf(r.KeyAt("packs"), diag.Limit, "%d packs of %d are more than %d rows", s.packs, size, limit.Rows)
	}
	return s, r.List.Len() == before
}

func readSlot(r *value.Reader, sampleAt diag.Span) slot {
	defer r.Finish()
	return slot{
		where: r.Key("where", "A condition that they must meet.").Of(value.Text),
		draw:  r.Key("draw", "How many. Default 1.").Int(1, 0, limit.Rows), at: r.At.Or(sampleAt),
	}
}

// Draw returns each pack's rows, slot by slot.
func (s *Sample) Draw(pool Pool, random *seed.Stream) ([][]int, error) {
	d := &dealer{Sample: s, random: random, holder: map[int]int{}}
	d.hands, d.asked = make([][]int, len(s.slots)), make([]bool, len(s.slots))
	if !d.spend(len(s.slots) * pool.Len()) {
		return nil, s.tooManySteps()
	}
	if err := d.fillUrns(pool); err != nil {
		return nil, err
	}
	packs := make([][]int, s.packs)
	for i := range packs {
		var err error
		if packs[i], err = d.deal(); err != nil {
			return nil, err
		}
	}
	return packs, nil
}

func (s *Sample) tooManySteps() error {
	return diag.Errorf(s.at, diag.Limit, "drawing from %s takes more than %d steps", s.Pool.Text, limit.GeneratorSteps).
		WithHint("use fewer slots or packs")
}

// A dealer fills one pack after another.
type dealer struct {
	*Sample
	budget
	random *seed.Stream
	// urns, hands and asked have an entry for each slot.
	urns  []*urn
	hands [][]int
	asked []bool
	// holder is the slot of each row in the pack.
	holder map[int]int
}

func (d *dealer) fillUrns(pool Pool) error {
	tickets, err := ticketsOf(pool)
	if err != nil {
		return err
	}
	for _, s := range d.slots {
		rows, err := pool.Matching(s.where)
		if err != nil {
			return err
		}
		met := len(rows)
		rows = slices.DeleteFunc(rows, func(row int) bool { return tickets[row] == 0 })
		if len(rows) < s.draw {
			fault := diag.Errorf(s.at, diag.Unsatisfiable,
				"this slot draws %d, but %s has only %d%s", s.draw, d.Pool.Text, len(rows), s.condition())
			if met > len(rows) {
				return fault.WithHint("rows with a weight or count of 0 are never drawn")
			}
			return fault.WithHint("no row is drawn twice in a pack: draw fewer, or add rows")
		}
		d.urns = append(d.urns, newUrn(rows, tickets))
	}
	return nil
}

func (s slot) condition() string {
	if s.where.IsEmpty() {
		return ""
	}
	return " where " + s.where.Text
}

// ticketsOf gives each row its weight, in millionths, for each of its copies.
func ticketsOf(pool Pool) ([]int64, error) {
	const perUnit = 1e6
	tickets, total := make([]int64, pool.Len()), int64(0)
	for row := range tickets {
		written, copies := pool.Weight(row)
		weight, err := written.Number()
		switch {
		case err != nil:
			return nil, err
		case written.IsEmpty():
			weight = 1
		case weight < 0:
			return nil, diag.Errorf(written.At, diag.BadValue, "a weight cannot be below 0, as %s is", written.Text)
		}
		if weight*float64(copies) > limit.SampleWeights-float64(total/perUnit) {
			return nil, diag.Errorf(written.At, diag.Limit, "the weights add up to more than %.0f", limit.SampleWeights)
		}
		if weight > 0 && copies > 0 {
			tickets[row] = max(1, int64(math.Round(weight*perUnit))) * int64(copies)
			total += tickets[row]
		}
	}
	return tickets, nil
}

func (d *dealer) deal() ([]int, error) {
	clear(d.holder)
	for i, u := range d.urns {
		d.hands[i] = d.hands[i][:0]
		u.refill()
	}
	if !d.spend(len(d.slots)) {
		return nil, d.tooManySteps()
	}
	for i, s := range d.slots {
		for range s.draw {
			clear(d.asked)
			if !d.take(i) {
				return nil, d.shortage(i)
			}
		}
	}
	return slices.Concat(d.hands...), nil
}

// take adds a row to a slot. If other slots hold all that it could have, one of
// them hands a row over and draws again, so a pack that can be filled always is.
func (d *dealer) take(slot int) bool {
	d.asked[slot] = true
	for u := d.urns[slot]; !u.isEmpty() && d.spend(1); {
		row := u.draw(d.random)
		if _, isHeld := d.holder[row]; !isHeld {
			d.give(slot, row)
			return true
		}
	}
	for _, row := range d.urns[slot].drawn() {
		if other := d.holder[row]; d.spend(1) && !d.asked[other] && d.take(other) {
			d.spend(len(d.hands[other]))
			d.hands[other] = slices.DeleteFunc(d.hands[other], func(held int) bool { return held == row })
			d.give(slot, row)
			return true
		}
	}
	return false
}

func (d *dealer) give(slot, row int) {
	d.holder[row], d.hands[slot] = slot, append(d.hands[slot], row)
}

// shortage explains a failed take: the slots that it asked hold every row that
// any of them could have.
func (d *dealer) shortage(last int) error {
	if !d.spend(0) {
		return d.tooManySteps()
	}
	var asked []slot
	wanted, held := 0, 0
	for i, s := range d.slots {
		if d.asked[i] {
			asked = append(asked, s)
			wanted, held = wanted+s.draw, held+len(d.hands[i])
		}
	}
	fault := diag.Errorf(d.slots[last].at, diag.Unsatisfiable,
		"%d slots draw %d between them, but %s has only %d that fit any of them", len(asked), wanted, d.Pool.Text, held)
	for _, s := range asked {
		fault.WithNote(s.at, "another draws %d%s", s.draw, s.condition())
	}
	return fault.WithHint("no row is drawn twice in a pack: draw fewer, or add rows")
}
