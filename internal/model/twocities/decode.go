package twocities

import (
	"slices"
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/model"
)

type (
	name   = model.Placed[string]
	amount = model.Placed[ems]
	number = model.Placed[int]
)

type settings struct {
	Laps    number
	Tax     struct{ Benefit percent }
	Benefit percent
	Buyback percent
	Reserve amount
	Meeting struct{ Every number }
	Beggar  struct{ Bin, Bottles, Gift, Bench, Park amount }
}

// OrderRow is the part that squares and cards share. It is exported so that it
// can be decoded where it is embedded.
type OrderRow struct {
	Pay    amount `kit:",optional"`
	Move   number `kit:",optional"`
	Effect name   `kit:",optional"`
}

type squareRow struct {
	OrderRow
	ID   string
	Kind name
	At   diag.Span
}

type cardRow struct {
	OrderRow
	Title  string
	Count  int
	Cost   amount
	Covers name
	City   struct{ ID name }
	At     diag.Span
}

type classRow struct {
	ID     name
	Salary ems
	Rate   model.Placed[map[string]percent]
}

// A decoder reads a kit into rules, and reports all that it cannot read.
type decoder struct {
	kit   *kit.Kit
	list  *diag.List
	rules rules
	ok    bool
}

// decode returns the game that a kit prints, or false after reporting why not.
func decode(k *kit.Kit, list *diag.List) (*rules, bool) {
	d := &decoder{kit: k, list: list, ok: true}
	d.settings()
	d.squares()
	d.cities()
	d.money()
	if d.ok { // the rest refer to squares and cities
		d.classes()
		d.cards()
		d.seats()
	}
	return &d.rules, d.ok
}

func rows[T any](d *decoder, table string) []T {
	all, ok := model.Rows[T](d.kit, table, d.list)
	if !ok {
		d.ok = false
		return nil
	}
	return all
}

func (d *decoder) errorf(at diag.Span, format string, args ...any) {
	d.ok = false
	d.list.Errorf(at, model.Code, format, args...)
}

// badChoice reports a name that is not among those allowed.
func (d *decoder) badChoice(at diag.Span, allowed []string, format string, args ...any) {
	d.ok = false
	d.list.Errorf(at, model.Code, format, args...).WithHint("choose from %s", strings.Join(allowed, ", "))
}

// oneOf returns the position of a name among those allowed, or 0 after reporting it.
func (d *decoder) oneOf(n name, what string, allowed []string) int {
	i := slices.Index(allowed, n.Value)
	if i < 0 {
		named := slices.DeleteFunc(slices.Clone(allowed), func(s string) bool { return s == "" })
		d.badChoice(n.At, named, "there is no %s %q", what, n.Value)
	}
	return max(i, 0)
}

func atLeast[T ems | int](d *decoder, n model.Placed[T], least T, what string) T {
	if n.Value < least {
		d.errorf(n.At, "%s must be at least %d, not %d", what, least, n.Value)
	}
	return n.Value
}

// placeOf returns where a table was written.
func (d *decoder) placeOf(id string) diag.Span {
	for _, table := range d.kit.Tables() {
		if table.ID == id {
			return table.At
		}
	}
	return d.kit.ModelAt()
}

func (d *decoder) settings() {
	s, ok := model.Settings[settings](d.kit, d.list)
	if !ok {
		d.ok = false
		return
	}
	r := &d.rules
	r.laps = atLeast(d, s.Laps, 1, "laps")
	r.meetingEvery = atLeast(d, s.Meeting.Every, 1, "meeting.every")
	r.reserve, r.at.reserve = atLeast(d, s.Reserve, 0, "reserve"), s.Reserve.At
	r.benefit, r.benefitTax, r.buyback = s.Benefit, s.Tax.Benefit, s.Buyback
	r.finds = finds{
		bin:     atLeast(d, s.Beggar.Bin, 0, "beggar.bin"),
		bottles: atLeast(d, s.Beggar.Bottles, 0, "beggar.bottles"),
		gift:    atLeast(d, s.Beggar.Gift, 0, "beggar.gift"),
		bench:   atLeast(d, s.Beggar.Bench, 0, "beggar.bench"),
		park:    atLeast(d, s.Beggar.Park, 0, "beggar.park"),
	}
}

func (d *decoder) order(row OrderRow, effects []string) order {
	return order{
		pay:    atLeast(d, row.Pay, 0, "a fee"),
		move:   row.Move.Value,
		effect: effect(d.oneOf(row.Effect, "effect", effects)),
	}
}

func (d *decoder) squares() {
	r := &d.rules
	r.at.squares = d.placeOf("squares")
	for _, row := range rows[squareRow](d, "squares") {
		s := square{
			order: d.order(row.OrderRow, effectNames[:fund]),
			id:    row.ID,
			kind:  kind(d.oneOf(row.Kind, "kind of square", kindNames[:])),
		}
		if s.kind != plain && s.order != (order{}) {
			d.errorf(row.At, "a %s square cannot also have a fee, a move or an effect", row.Kind.Value)
		}
		r.squares = append(r.squares, s)
		r.at.square = append(r.at.square, row.Move.At.Or(row.At))
	}
}

func (d *decoder) cities() {
	for _, row := range rows[struct{ ID, Name string }](d, "cities") {
		d.rules.cities = append(d.rules.cities, city{id: row.ID, name: row.Name})
	}
	if n := len(d.rules.cities); d.ok && n != 2 {
		d.errorf(d.placeOf("cities"), "the game needs two cities, not %d", n)
	}
}

func (d *decoder) city(n name) int {
	return d.oneOf(n, "city", []string{d.rules.cities[0].id, d.rules.cities[1].id})
}

func (d *decoder) money() {
	r := &d.rules
	r.at.money = d.placeOf("money")
	for _, row := range rows[struct {
		Value amount
		Count ems
	}](d, "money") {
		if value := atLeast(d, row.Value, 1, "a note's value"); row.Count > 0 {
			r.notes = append(r.notes, value)
			r.printed += value * row.Count
		}
	}
}

func (d *decoder) classes() {
	all := rows[classRow](d, "classes")
	if d.ok && len(all) != len(classNames) {
		d.errorf(d.placeOf("classes"), "the game needs two classes, blue and red, not %d", len(all))
	}
	for _, row := range all {
		c := d.oneOf(row.ID, "colour", classNames[:])
		d.rules.salary[c] = row.Salary
		for i := range d.rules.cities {
			city := &d.rules.cities[i]
			rate, found := row.Rate.Value[city.id]
			if !found {
				d.errorf(row.Rate.At, "%s has no tax rate for %s", city.name, row.ID.Value)
			}
			city.rates[c] = rate
		}
	}
}

func (d *decoder) cards() {
	r := &d.rules
	r.at.card = make([][]cardPlace, len(r.cities))
	for _, row := range rows[cardRow](d, "replacements") {
		if row.Count == 0 {
			continue
		}
		i := d.city(row.City.ID)
		r.cities[i].cards = append(r.cities[i].cards, card{
			order:  d.order(row.OrderRow, effectNames[:]),
			title:  row.Title,
			cost:   row.Cost.Value,
			covers: d.covered(row),
		})
		r.at.card[i] = append(r.at.card[i], cardPlace{cost: row.Cost.At.Or(row.At), move: row.Move.At.Or(row.At)})
	}
	for i := range r.cities {
		r.cities[i].wishes = wishList(r.cities[i].cards)
	}
}

// covered returns the square that a card answers.
func (d *decoder) covered(row cardRow) int {
	var open []string
	for i, s := range d.rules.squares {
		switch {
		case s.kind == plain && s.id == row.Covers.Value:
			return i
		case s.kind == plain:
			open = append(open, s.id)
		}
	}
	d.badChoice(row.Covers.At.Or(row.At), open, "%q covers %q, which is not a square that a card can cover", row.Title, row.Covers.Value)
	return 0
}

func (d *decoder) seats() {
	for _, row := range rows[struct {
		Color, Home name
		Count       int
	}](d, "counters") {
		s := seat{class: class(d.oneOf(row.Color, "colour", classNames[:])), city: d.city(row.Home)}
		d.rules.seats = append(d.rules.seats, slices.Repeat([]seat{s}, row.Count)...)
	}
	if d.ok && len(d.rules.seats) == 0 {
		d.errorf(d.placeOf("counters"), "the game has no counters")
	}
}
