package layout

import (
	"errors"
	"strings"

	"kitpress/game/expression"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/layout/text"
)

// A job is one face or page being laid out.
type job struct {
	// label is what messages call it, and piece its "component/id" if it has one.
	label, piece string
	// elements and measurements are counted against the limits.
	elements, measurements int
	// isOver is set once a limit has been passed.
	isOver bool
	// hasFailed is set once anything could not be evaluated or drawn.
	hasFailed bool
	// gaps counts the elements that are missing from an optional one.
	gaps int
}

// A context is what an element inherits. Nodes keep theirs, so a change is
// made to a copy.
type context struct {
	*Worker
	job  *job
	list *diag.List
	env  expression.Env
	// inherited is the style of text, and the colour of icons and shapes.
	inherited style
	// mirrored is set where left and right change places.
	mirrored bool
	// optional is set where a fault is only a warning.
	optional bool
	// inTable is set while the rows of a table are bound.
	inTable bool
	// span is what a share in a padding, gap or radius is of: the template's shorter side.
	span frame.Length
	// depth counts the templates that have led here.
	depth int
}

func (w *Worker) newContext(scope expression.Scope, j *job, list *diag.List) *context {
	return &context{
		Worker: w, job: j, list: list, mirrored: w.RightToLeft, span: min(w.Page.W, w.Page.H),
		env:       expression.Env{Evaluator: w.Kit.Evaluator, Scope: scope},
		inherited: style{size: 10 * frame.Pt, lineHeight: 1.2, Style: text.Style{Weight: text.Regular, Color: frame.Black}},
	}
}

func (c *context) copy() *context {
	inner := *c
	return &inner
}

// sized returns the context for the elements of a template that has a size.
func (c *context) sized(size frame.Size) *context {
	inner := c.copy()
	inner.span = min(size.W, size.H)
	return inner
}

// with returns a context in which fields hide the names of c.
func (c *context) with(fields value.Fields) *context {
	inner := c.copy()
	inner.env.Scope = expression.With(c.env.Scope, fields)
	return inner
}

// forgivable are the faults that an optional element is left off for.
var forgivable = map[diag.Code]bool{
	diag.Overflow: true, diag.MissingFile: true, diag.OutsideFolder: true, diag.UnknownIcon: true, diag.BadPicture: true, diag.UnknownPart: true, diag.UnreadableFile: true,
}

// check reports err, once for its place however many pieces meet it, and
// whether it was nil.
func (c *context) check(err error, at diag.Span) bool {
	if err == nil {
		return true
	}
	// Past a limit, the piece is unfinished and its other faults would mislead.
	if c.job.isOver || errors.Is(err, diag.ErrReported) {
		c.job.hasFailed = true
		return false
	}
	d := diag.From(err, at, diag.BadValue).Once()
	d.Piece = c.job.piece
	if c.optional && forgivable[d.Code] && d.Severity == diag.Error {
		d.Severity = diag.Warning
		if !strings.Contains(d.Message, leftOff) {
			d.Message += ", so it is " + leftOff
		}
	}
	c.list.Add(d)
	c.job.hasFailed = c.job.hasFailed || d.Severity == diag.Error
	c.job.isOver = d.Code == diag.Limit || c.list.IsFlooded()
	return false
}

const leftOff = "left off"
