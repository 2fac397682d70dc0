package press

import (
	"slices"
	"strings"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/game/kit"
	"kitpress/game/locale"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/layout/asset"
	"kitpress/layout/fonts"
)

// allLanguages stands for every language of a game among the names given to --lang.
const allLanguages = "all"

// Languages lists the game's own language, and then those that it has a catalogue for.
func (j *Job) Languages() []string { return locale.Languages(j.Kit.Game) }

// Editions turns the names given to --lang into languages for [Options], each
// once. It returns nothing if one is unknown.
func (j *Job) Editions(names []string, list *diag.List) []string {
	if len(names) == 0 {
		return []string{""}
	}
	var editions []string
	for _, name := range names {
		switch name = strings.TrimSpace(name); name {
		case allLanguages:
			editions = append(editions, j.Languages()...)
		case locale.PseudoName:
			editions = append(editions, name)
		default:
			lang, ok := j.findLanguage(name, list)
			if !ok {
				return nil
			}
			editions = append(editions, lang.String())
		}
	}
	var once []string
	for _, name := range editions {
		if !slices.Contains(once, name) {
			once = append(once, name)
		}
	}
	return once
}

// tableLanguage returns the language of a table of cards, which has nowhere to
// say it but --lang: the first of those names that is not a translation.
func tableLanguage(g *game.Game, names []string) language.Tag {
	known := locale.Languages(g)
	var untranslated []language.Tag
	for _, name := range names {
		switch lang, ok := locale.ParseLanguage(name); {
		case !ok:
		case locale.Serves(g.Lang, lang):
			return g.Lang
		case !anyServes(known, lang):
			untranslated = append(untranslated, lang)
		}
	}
	if len(untranslated) == 0 {
		return g.Lang
	}
	return untranslated[0]
}

// findLanguage returns the language of a code, if the game can be said in it.
func (j *Job) findLanguage(code string, list *diag.List) (language.Tag, bool) {
	known := j.Languages()
	lang, ok := locale.ParseLanguage(code)
	if !ok {
		list.Errorf(diag.Span{}, diag.Usage, "--lang: %q is not a language code", code).Suggest(code, append(known, allLanguages, locale.PseudoName))
		return lang, false
	}
	if !anyServes(known, lang) {
		list.Errorf(diag.Span{}, diag.Usage, "--lang: %s has no translation into %s", j.Kit.Game.Name, lang).
			WithHint("choose from %s, or start one with `kitpress translate GAME %s`", strings.Join(known, ", "), lang)
		return lang, false
	}
	return lang, true
}

// anyServes reports whether texts in one of some languages will do for lang.
func anyServes(codes []string, lang language.Tag) bool {
	return slices.ContainsFunc(codes, func(code string) bool { return locale.Serves(language.Make(code), lang) })
}

// A voice is how an edition says its texts.
type voice struct {
	edition    kit.Edition
	translator value.Translator
	// catalogues is the translator too, unless that is nil or the pseudo one.
	catalogues *locale.Translator
	// isTranslated is set unless the edition is in the game's own language.
	isTranslated bool
}

func editionIn(lang language.Tag) kit.Edition {
	return kit.Edition{Lang: lang.String(), RightToLeft: locale.IsRightToLeft(lang)}
}

// voice reads a language's catalogues. It fails only if the language is unknown.
func (j *Job) voice(name string, list *diag.List) (v voice, ok bool) {
	lang := j.Kit.Game.Lang
	switch name {
	case "", lang.String():
	case locale.PseudoName:
		v = voice{edition: editionIn(lang), translator: locale.Pseudo{Syntax: j.syntax()}, isTranslated: true}
		v.edition.Lang = name
		return v, true
	default:
		if lang, ok = j.findLanguage(name, list); !ok {
			return v, false
		}
	}
	v = voice{edition: editionIn(lang), isTranslated: lang != j.Kit.Game.Lang}
	// Even with no catalogue, the press's English plurals must not follow another language's rule.
	isEnglish := locale.Serves(language.English, j.Kit.Game.Lang)
	if t := locale.NewTranslator(j.Kit.Game, lang, j.syntax(), list); !t.IsEmpty() || !isEnglish {
		v.translator, v.catalogues = t, t
	}
	return v, true
}

func (j *Job) syntax() locale.Syntax {
	assets := asset.NewStore(j.Kit.Game.Files, fonts.Local{})
	return locale.Syntax{Symbols: j.Kit.Game.Symbols.Names(), IsIcon: func(name string) bool {
		_, found, _ := assets.FindIcon(name) // Layout reports a faulty pack.
		return found
	}}
}

// Aside returns the edition's translator for texts that are not printed, and so
// need no translation. It is nil if there is nothing to translate.
func (p *Proof) Aside() value.Translator {
	if p.voice.catalogues != nil {
		return p.voice.catalogues.Aside()
	}
	return p.voice.translator
}

// note returns what the guide says of who made the translation.
func (v voice) note() string {
	if v.catalogues == nil {
		return ""
	}
	return v.catalogues.Note()
}

// reportUntranslated warns of the texts that have fallen back to the source so far.
func (v voice) reportUntranslated(list *diag.List) {
	if v.catalogues != nil {
		v.catalogues.Report(list)
	}
}

// attribute names the edition in an overflow whose place does not show it.
func (v voice) attribute(d *diag.Diagnostic) {
	if v.isTranslated && d.Code == diag.Overflow && !strings.HasSuffix(d.At.FileName(), ".po") {
		d.Message += ", in the " + v.edition.Lang + " edition"
	}
}
