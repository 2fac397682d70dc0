package schema

func gameKeys() keys {
	return keys{
		"kitpress": scalar("The format's version.", "1"),
		"title":    scalar("The game's name."),
		"summary":  scalar("A line about the game."),
		"credits":  some("Who made it: a text, or a list of lines."),
		"lang":     scalar("The language that the game is written in. Default en.", "en", "fr", "pt-BR"),
		"seed":     scalar("The default for --seed: a whole number. Default 1."),
		"players":  either("How many can play: one number, or a range.", scalar(""), ref("players")),
		"include":  some("More YAML files, read as if they stood here."),
		"extends":  scalar("A bundled game, or the path of another game, that this one changes."),
		"model":    removable(scalar("A rule model: code that knows one game's rules.")),
		"settings": named("The game's numbers, which --set overrides. They may be expressions. Use _ in names, not -.", &node{}),
		"colors":   named("Named colours. Use one as ${colors.ink}, or as plain ink wherever a colour goes.", &node{}),
		"symbols": named("Tokens in text that print as an icon or a picture.",
			either("An icon's name or a picture's path.", scalar(""), removable(ref("symbol")))),
		"tables": named("Named lists of rows that are not printed themselves.",
			either("A list of rows, a data file, or how the rows are made.", scalar(""), rows(), removable(ref("table")))),
		"templates": named("How pieces look.", removable(ref("template"))),
		"components": named("What is in the box, in print order.",
			either("A list of pieces, a data file, or how the pieces are made and printed.", scalar(""), rows(), removable(ref("component")))),
		"rules":    list("What must be true, at every number of players.", removable(ref("rule"))),
		"rulebook": either("The rulebook's Markdown file.", scalar(""), removable(ref("rulebook"))),
		"theme":    removable(ref("theme")),
	}
}

func rows() *node {
	return list("Rows. One with the id of a source's row changes it; any other is added.", &node{
		Type: []string{"object"},
		Properties: merged(removal(), keys{
			"id":    scalar("Names the piece. Default: from its title, else its row's number."),
			"count": scalar("How many copies. Blank is 1, and 0 prints nothing."),
			"note":  {Description: "A word to the translator."},
		}),
	})
}

func tableKeys() keys {
	return keys{
		"data":     either("A CSV, TSV, XLSX, ODS, JSON or YAML file of rows.", scalar(""), removable(ref("data"))),
		"from":     removable(scalar("A table or component to take rows from.")),
		"generate": either("Rows drawn from the seed.", ref("sample"), ref("map"), ref("generated"), object("", removal())),
		"where":    removable(scalar("A condition that the source's rows must meet.")),
		"items":    rows(),
		"for":      named("Repeats each row for every combination of tables, lists or numbers. Each name becomes a field.", &node{}),
		"fields":   named("Defaults and computed fields.", &node{}),
		"count":    scalar("The copies of each piece that does not say."),
	}
}

func gameDefinitions() keys {
	return keys{
		"players": object("How many can play.", keys{
			"min": scalar("The fewest. Default 1."), "max": scalar("The most."),
			"default": scalar("The number that the kit is sized for without --players. Default: max."),
		}),
		"symbol": object("An icon or picture with colours of its own.", keys{
			"icon": scalar("An icon's name."), "image": scalar("A picture's path."),
			"color": scalar("Its colour. Default: the text's."), "fill": scalar("The fill that an SVG inherits."),
		}),
		"rulebook": object("The rulebook.", keys{"file": scalar("A Markdown file."), "columns": scalar("Columns on a page, from 1 to 3.")}),
		"theme": object("How the guide and the rulebook look.", keys{
			"color": scalar("The colour of headings and rules."), "font": scalar("The font of text."),
			"heading-font": scalar("The font of headings."), "cover": scalar("The template that stands for the game."),
		}),
		"table": object("How a table's rows are made.", tableKeys()),
		"component": object("One kind of thing in the box.", merged(tableKeys(), keys{
			"title":     scalar("Its name in the guide and the bookmarks."),
			"kind":      {Description: "How it is printed and cut. Default cards.", Enum: []string{"cards", "tiles", "tokens", "standees", "money", "board", "sheet", "box"}},
			"template":  removable(scalar("The front's template. Default: the built-in one for its kind.")),
			"back":      removable(scalar("The back's template. Default: no back.", "card-back")),
			"size":      size("Replaces the templates' size."),
			"shuffle":   flag("Prints the copies in an order drawn from the seed."),
			"two-sided": flag("Players need what is on the backs, so they print under --backs none too."),
			"holds":     some("For a box: the components that go in it. Default: all cards."),
			"thickness": scalar("For a box: the thickness of one card. Default 0.3 mm."),
			"side":      scalar("For a box: the template of its sides and lids."),
		})),
		"data": object("A file of rows, and how to read it.", keys{
			"file":      scalar("The file's path."),
			"sheet":     scalar("The worksheet's name."),
			"range":     scalar("The cells to read. The first filled row is the header.", "A3:F40", "A3:"),
			"encoding":  scalar("The file's encoding, if it is not UTF-8.", "windows-1252", "cp850", "shift_jis"),
			"delimiter": scalar("The character between cells, if it is not detected.", "comma", "semicolon", "tab", "none"),
			"count":     scalar("The column that gives the copies, or none."),
			"header":    flag("false if the first row is a piece. The columns are then a, b, c."),
			"path":      scalar("Where the rows are in JSON or YAML.", "suits[].cards[]"),
		}),
		"generated": object("A table that the rule model generates.", keys{"model": scalar("The table's name in the model.")}),
		"sample": object("Packs drawn from a pool.", keys{
			"sample": scalar("The pool: a table or component. A weight field is honoured."),
			"packs":  scalar("How many packs. Default 1."),
			"slots":  either("What is in each pack.", list("", ref("slot")), expression()),
		}),
		"slot": object("Some rows of each pack.", keys{"where": scalar("A condition that they must meet."), "draw": scalar("How many. Default 1.")}),
		"map": object("A grid filled with terrain.", keys{
			"map":       choice("The shape of its cells.", "hex", "square"),
			"rows":      some("A number of rows, or the length of each."),
			"columns":   scalar("The length of every row."),
			"terrain":   either("How many cells there are of each terrain.", named("", &node{}), expression()),
			"apart":     either("The fewest steps between two cells of a terrain.", named("", &node{}), expression()),
			"connected": some("Terrains whose cells must all touch."),
		}),
		"rule": object("Something that must be true.", keys{
			"id":      scalar("Names the rule, for messages and for games that extend this one."),
			"of":      scalar("The table or component to look at."),
			"where":   scalar("A condition that chooses its pieces, or says when a check applies."),
			"message": {Description: "What to say when the rule fails. It may hold expressions."},
			"level":   {Description: "Whether a failure stops the build. Default error.", Enum: []string{"error", "warning"}},
			"total":   either("How many copies there must be.", scalar(""), ref("total")),
			"each":    scalar("A condition that must be true of every piece."),
			"unique":  scalar("A field that no two rows may share."),
			"refers":  scalar("A field whose every value must be an id in another table."),
			"to":      scalar("The table or component that the field refers to."),
			"check":   scalar("A condition that must be true."),
			"setting": some("A setting, or several, that must be from min to max or among the choices."),
			"min":     scalar("The setting's least value."), "max": scalar("The setting's greatest value."),
			"choices": list("The values that the setting may take.", scalar("")),
		}),
		"total": object("Bounds on the copies.", keys{"min": scalar("The fewest."), "max": scalar("The most.")}),
	}
}
