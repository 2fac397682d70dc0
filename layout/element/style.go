package element

import (
	"kitpress/game/expression"
	"kitpress/game/form"
	"kitpress/game/value"
	"kitpress/internal/frame"
	"kitpress/layout/text"
)

// A style is how text is set. Templates and containers hand theirs down.
type style struct {
	text.Style
	// smallest is zero for text that does not shrink.
	size, smallest frame.Length
	lineHeight     float64
	letterSpacing  frame.Length
	// align and valign are set by a container, for the texts directly in it.
	align, valign alignment
}

// line returns the height of one line.
func (s style) line() frame.Length { return s.size * frame.Length(s.lineHeight) }

type styleOptions struct {
	isSet                   bool
	family                  option[*text.Family]
	size, smallest, spacing option[frame.Length]
	bold, italic, underline option[bool]
	weight                  option[int]
	color                   option[frame.Color]
	lineHeight              option[float64]
}

var (
	weights         = []text.Weight{text.Regular, text.Medium, text.Bold, text.Black}
	fontForm        = form.Like("sans", "serif", "Roboto Condensed")
	parseLineHeight = withHint(numberBetween(0.5, 10), "write a multiple of the font size, such as 1.2")
)

func decodeStyle(k keys) styleOptions {
	parseFamily := func(v value.Value, _ expression.Scope) (*text.Family, error) {
		return k.resources.assets.Fonts.Family(v.Text)
	}
	o := styleOptions{
		family: read(k, parseFamily,
			k.Key("font", "A font's family, from the bundled ones, fonts/ or the system.").As(fontForm)),
		size: read(k, parseFontSize, k.Key("font-size", "In points. Default 10.")),
		smallest: read(k, parseFontSize,
			k.Key("min-font-size", "The smallest size that text may shrink to, to fit.")),
		bold:       readFlag(k, "bold", "Bold text."),
		italic:     readFlag(k, "italic", "Italic text."),
		underline:  readFlag(k, "underline", "Underlined text."),
		weight:     readChoice[int](k, "weight", "The thickness of letters.", "regular", "medium", "bold", "black"),
		color:      read(k, parseColor, k.Key("color", "The colour of text, icons and shapes.")),
		lineHeight: read(k, parseLineHeight, k.Key("line-height", "A multiple of the font size. Default 1.2.")),
		spacing:    read(k, parseSignedLength, k.Key("letter-spacing", "More room between letters, as a length.")),
	}
	o.isSet = o.family.isSet || o.size.isSet || o.smallest.isSet || o.bold.isSet || o.italic.isSet ||
		o.underline.isSet || o.weight.isSet || o.color.isSet || o.lineHeight.isSet || o.spacing.isSet
	return o
}

// over returns the inherited style with the options laid over it.
func (o *styleOptions) over(c *Context) style {
	s := c.inherited
	if !o.isSet {
		return s
	}
	s.Family, s.Color = o.family.or(c, s.Family), o.color.or(c, s.Color)
	s.Italic, s.Underline = o.italic.or(c, s.Italic), o.underline.or(c, s.Underline)
	s.size, s.smallest = o.size.or(c, s.size), o.smallest.or(c, s.smallest)
	s.lineHeight, s.letterSpacing = o.lineHeight.or(c, s.lineHeight), o.spacing.or(c, s.letterSpacing)
	if isBold, ok := o.bold.lookup(c); ok && isBold {
		s.Weight = text.Bold
	} else if ok {
		s.Weight = text.Regular
	}
	if i, ok := o.weight.lookup(c); ok {
		s.Weight = weights[i]
	}
	return s
}

// apply returns a context that hands the style down.
func (o *styleOptions) apply(c *Context) *Context {
	inner := c.copy()
	inner.inherited = o.over(c)
	inner.inherited.align, inner.inherited.valign = atStart, atStart
	return inner
}
