package press

import (
	"slices"

	"kitpress/internal/diag"
	"kitpress/internal/kit"
	"kitpress/internal/locale"
	"kitpress/internal/value"
	"kitpress/layout/asset"
)

// Languages lists the game's own language, and then those that it has a catalogue for.
func (j *Job) Languages() []string { return []string{j.Kit.Game.Lang.String()} }

// Editions turns the names given to --lang into languages for [Options], each once.
func (j *Job) Editions(names []string, list *diag.List) []string {
	if len(names) == 0 {
		return []string{""}
	}
	for _, name := range names {
		if name != locale.PseudoName && !slices.Contains(j.Languages(), name) {
			list.Errorf(diag.Span{}, diag.Usage, "--lang: %s has no translation into %q", j.Kit.Game.Name, name)
			return nil
		}
	}
	return names
}

// A voice is how an edition says its texts.
type voice struct {
	edition    kit.Edition
	translator value.Translator
}

func (j *Job) voice(name string) voice {
	own := j.Kit.Game.Lang
	v := voice{edition: kit.Edition{Lang: own.String(), RightToLeft: locale.IsRightToLeft(own)}}
	if name == locale.PseudoName {
		v.edition.Lang, v.translator = name, locale.Pseudo{Syntax: j.syntax()}
	}
	return v
}

func (j *Job) syntax() locale.Syntax {
	assets := asset.NewStore(j.Kit.Game.Files)
	return locale.Syntax{Symbols: j.Kit.Game.Symbols.Names(), IsIcon: func(name string) bool {
		found, _ := assets.FindIcon(name) // Layout reports a faulty pack.
		return found != nil
	}}
}
