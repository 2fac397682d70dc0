package schema

import (
	"maps"
	"slices"
)

func size(description string) *node {
	return scalar(description+" A preset, with landscape after it if you like; 63x88mm; or one length.",
		"poker", "poker landscape", "bridge", "mini", "tarot", "jumbo", "square", "small square", "business", "euro", "mini euro", "mini american", "page")
}

func fill(description string) *node {
	return either(description+" A colour, none, or a gradient.", scalar(""), list("", scalar("")), ref("gradient"))
}

func elements(description string) *node { return list(description, ref("element")) }

func styleKeys() keys {
	return keys{
		"font":           scalar("A font's family, from the bundled ones, fonts/ or the system.", "sans", "serif", "Roboto Condensed"),
		"font-size":      scalar("In points. Default 10."),
		"min-font-size":  scalar("The smallest size that text may shrink to, to fit."),
		"bold":           flag("Bold text."),
		"italic":         flag("Italic text."),
		"underline":      flag("Underlined text."),
		"weight":         choice("The thickness of letters.", "regular", "medium", "bold", "black"),
		"color":          scalar("The colour of text, icons and shapes."),
		"line-height":    scalar("A multiple of the font size. Default 1.2."),
		"letter-spacing": scalar("More room between letters, as a length."),
	}
}

func alignKeys() keys {
	return keys{
		"align":  choice("Where things stand across.", "start", "center", "end", "justify"),
		"valign": choice("Where things stand down.", "top", "center", "bottom", "justify", "start", "middle", "end"),
	}
}

func paintKeys() keys {
	return keys{
		"fill": fill("What fills it."), "stroke": fill("The line round it."),
		"stroke-width": scalar("The line's width. Default 0.25 mm."),
		"radius":       some("Rounds a rectangle's corners: one length, or four, clockwise from the top left."),
		"dash":         some("The lengths of dashes and gaps."),
		"cap":          choice("How a line ends.", "butt", "round", "square"),
		"join":         choice("How a line turns a corner.", "miter", "round", "bevel"),
	}
}

func containerKeys() keys {
	return merged(styleKeys(), paintKeys(), alignKeys(), keys{
		"padding": some("Room inside the edge: one length; two (top and bottom, sides); or four (top, end, bottom, start)."),
	})
}

func cellKeys() keys {
	return keys{
		"cell": scalar("The template that draws each row."), "gap": scalar("The room between cells."),
		"columns": scalar("The cells across."), "rows": scalar("The cells down."),
	}
}

func commonKeys() keys {
	return keys{
		"id":       scalar("Names the element, for templates that extend this one."),
		"box":      either("[x, y, width, height] in the parent. Default: all of it.", list("", scalar("")), expression()),
		"width":    scalar("A fixed width, in a row, column or stack."),
		"height":   scalar("A fixed height, in a row, column or stack."),
		"grow":     scalar("Its share of the spare room in a row or column."),
		"if":       scalar("A condition, tested for each repeat."),
		"repeat":   {Description: "A number, a list or a table's name. Each turn has item and item_index."},
		"as":       scalar("Another name for item."),
		"with":     named("More names, for this element and those in it.", &node{}),
		"rotate":   scalar("Degrees clockwise about the box's centre."),
		"flip":     either("Turns it over.", choice("", "none", "horizontal", "vertical", "both"), flag("")),
		"opacity":  scalar("From 0 to 1."),
		"clip":     scalar("Shows it only inside a shape or path data.", "rect", "circle", "hex"),
		"mirror":   flag("false keeps it in place in a right-to-left edition."),
		"optional": flag("true makes a warning of missing art or a lack of room, and leaves it off."),
	}
}

// ownKeys gives each element's options, its own key among them.
func ownKeys() map[string]keys {
	gap := keys{"gap": scalar("The room between its children.")}
	return map[string]keys{
		"text": merged(styleKeys(), alignKeys(), keys{
			"text":    either("Text, with **bold**, *italic*, <icons> and ${expressions}.", scalar(""), ref("plural")),
			"outline": either("A line round the letters: a colour, or {color, width}.", scalar(""), ref("outline")),
		}),
		"icon": {"icon": scalar("A name from `kitpress icons`, a symbol, or prefix:name from a pack."), "color": scalar("The icon's colour.")},
		"image": {
			"image": scalar("A PNG, JPEG or SVG, or one part of an SVG: art/town.svg#house."),
			"fit":   choice("How it meets a box of other proportions. Default contain.", "contain", "cover", "stretch"),
			"focus": some("The point that cover keeps: [50%, 30%], or a side or corner such as top-left."),
			"color": scalar("What an SVG inherits as currentColor."), "fill": scalar("The fill that an SVG inherits."),
			"bleed":    scalar("How much bleed the picture already includes."),
			"max-crop": scalar("The share of the picture that cover may lose, such as 20%. Past that it is shown whole."),
			"padding":  some("Room round a picture that is shown whole."),
			"turn":     flag("Lays a wide picture on its side in a tall box, or a tall one in a wide box."),
		},
		"shape": merged(paintKeys(), keys{
			"shape": scalar("A shape that fills the box, or SVG path data in millimetres from its corner.", "rect", "circle", "hex", "line"),
			"view":  some("The width and height that path data was drawn for; it is stretched over the box."),
		}),
		"row":    merged(containerKeys(), gap, keys{"row": elements("Elements side by side."), "wrap": flag("Starts new lines when it is full.")}),
		"column": merged(containerKeys(), gap, keys{"column": elements("Elements one under another.")}),
		"stack":  merged(containerKeys(), keys{"stack": elements("Elements painted over each other.")}),
		"grid": merged(cellKeys(), keys{
			"grid": {Description: "A table's name, a list or a number, drawn by rows or by each row's column and row."},
			"hex":  flag("Sets the cells as hexes. Default: whether the cell's shape is hex."),
		}),
		"track": merged(cellKeys(), keys{
			"track":     {Description: "A table's name, a list or a number, drawn round the edge."},
			"start":     choice("The corner of the first cell.", "top-left", "top-right", "bottom-right", "bottom-left"),
			"direction": choice("The way round.", "clockwise", "counterclockwise", "anticlockwise"),
			"facing":    choice("Which way up the cells stand. outward is read from the nearest edge.", "up", "outward", "inward"),
		}),
		"table": merged(styleKeys(), paintKeys(), keys{
			"table": elements("Rows that share their widths."), "padding": some("The room in each cell."),
			"header": flag("Sets the first row in bold."), "header-fill": fill("Behind the header."), "stripe": fill("Behind every other row."),
			"rules": either("Which lines are drawn.", choice("", "all", "rows", "columns", "none"), flag("")),
		}),
		"piece": {
			"piece": scalar("A finished piece, as component/id, scaled to the box."),
			"side":  choice("Which side to show.", "front", "back"), "stroke": scalar("The colour of a hairline round it."),
		},
		"use": {
			"use":  some("Another template, scaled to fit the box if it has a size; or a list, of which the first that fits is drawn."),
			"side": choice("With back, the template is drawn as the piece's back.", "front", "back"),
		},
		"flow": merged(styleKeys(), gap, keys{
			"flow": elements("Texts that shrink together, and run on from one part to the next."),
			"part": scalar("Which part this box shows. Default 1."), "parts": scalar("How many boxes of this size the texts may fill."),
		}),
	}
}

func templateDefinitions() keys {
	element := either("Something to draw.")
	definitions := keys{
		"element": element,
		"template": object("How a piece looks.", merged(styleKeys(), keys{
			"size":       size("The cut piece's size."),
			"shape":      choice("The shape that it is cut to.", "rect", "circle", "hex"),
			"background": fill("What lies behind everything, and runs into the bleed."),
			"draw":       elements("Elements, painted in order."),
			"fields":     named("Defaults for the fields that a piece lacks or leaves blank.", &node{}),
			"extends":    scalar("Another template, whose draw this one's follows. Elements with the same id merge."),
		})),
		"gradient": object("Colours that blend.", keys{
			"linear": some("Two colours or more, along a line."), "radial": some("Two colours or more, from the middle out."),
			"angle": scalar("Degrees clockwise from the direction of reading. Default 90, down."), "stops": some("Where each colour stands, from 0 to 1."),
		}),
		"outline": object("A line round letters.", keys{"color": scalar("Its colour."), "width": scalar("Its width. Default 0.3 mm.")}),
		"plural": object("A text that depends on a number.", keys{
			"plural": scalar("The number."), "other": scalar("The text for any number that has no form of its own."),
			"zero": scalar("The text for 0."), "one": scalar("The singular."), "two": scalar("The dual, where the language has one."),
			"few": scalar("The form for a few, where the language has one."), "many": scalar("The form for many, where the language has one."),
		}),
	}
	own, patch := ownKeys(), merged(commonKeys(), removal())
	for _, name := range slices.Sorted(maps.Keys(own)) {
		kind := object(own[name][name].Description, merged(commonKeys(), own[name]))
		kind.Required = []string{name}
		definitions[name+"-element"], element.AnyOf = kind, append(element.AnyOf, ref(name+"-element"))
		patch = merged(own[name], patch)
	}
	definitions["patch"] = object("A change to the inherited element that has this id.", patch)
	definitions["patch"].Required, element.AnyOf = []string{"id"}, append(element.AnyOf, ref("patch"))
	return definitions
}
