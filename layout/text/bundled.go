package text

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/dejavu/dejavuserif"
	"codeberg.org/go-fonts/dejavu/dejavuserifbold"
	"codeberg.org/go-fonts/dejavu/dejavuserifbolditalic"
	"codeberg.org/go-fonts/dejavu/dejavuserifitalic"
	notoemoji "eliasnaur.com/font/noto/emoji/color"
	arabicblack "eliasnaur.com/font/noto/sans/arabic/black"
	arabicbold "eliasnaur.com/font/noto/sans/arabic/bold"
	arabicmedium "eliasnaur.com/font/noto/sans/arabic/medium"
	arabicregular "eliasnaur.com/font/noto/sans/arabic/regular"
	notojp "eliasnaur.com/font/noto/sans/jp/regular"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotoblackitalic"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotobolditalic"
	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotocondensedbolditalic"
	"eliasnaur.com/font/roboto/robotocondenseditalic"
	"eliasnaur.com/font/roboto/robotocondensedmedium"
	"eliasnaur.com/font/roboto/robotocondensedmediumitalic"
	"eliasnaur.com/font/roboto/robotocondensedregular"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotomediumitalic"
	"eliasnaur.com/font/roboto/robotoregular"
)

// A bundle is the fonts inside the program. They are described here, so that
// finding one parses none.
type bundle struct {
	collection
	sans, serif, arabic, symbols, japanese, emoji *Family
}

var bundled = sync.OnceValue(func() *bundle {
	roman := func(weight Weight, data []byte) *face {
		return newFace(inMemory(data), 0, traits{weight: weight, stretch: 1})
	}
	italic := func(weight Weight, data []byte) *face {
		return newFace(inMemory(data), 0, traits{weight: weight, stretch: 1, italic: true})
	}
	upright := func(weight Weight, data []byte) *face {
		return newFace(inMemory(data), 0, traits{weight: weight, stretch: 1, neverSlanted: true})
	}
	b := &bundle{}
	b.sans = b.add("Roboto",
		roman(Regular, robotoregular.TTF), italic(Regular, robotoitalic.TTF),
		roman(Medium, robotomedium.TTF), italic(Medium, robotomediumitalic.TTF),
		roman(Bold, robotobold.TTF), italic(Bold, robotobolditalic.TTF),
		roman(Black, robotoblack.TTF), italic(Black, robotoblackitalic.TTF))
	b.add("Roboto Condensed",
		roman(Regular, robotocondensedregular.TTF), italic(Regular, robotocondenseditalic.TTF),
		roman(Medium, robotocondensedmedium.TTF), italic(Medium, robotocondensedmediumitalic.TTF),
		roman(Bold, robotocondensedbold.TTF), italic(Bold, robotocondensedbolditalic.TTF))
	b.serif = b.add("DejaVu Serif",
		roman(Regular, dejavuserif.TTF), italic(Regular, dejavuserifitalic.TTF),
		roman(Bold, dejavuserifbold.TTF), italic(Bold, dejavuserifbolditalic.TTF))
	b.symbols = b.add("DejaVu Sans", roman(Regular, dejavusans.TTF), roman(Bold, dejavusansbold.TTF))
	b.arabic = b.add("Noto Sans Arabic",
		upright(Regular, arabicregular.TTF), upright(Medium, arabicmedium.TTF),
		upright(Bold, arabicbold.TTF), upright(Black, arabicblack.TTF))
	b.japanese = b.add("Noto Sans JP", upright(Regular, notojp.TTF))
	b.emoji = &Family{name: "Noto Color Emoji", faces: []*face{upright(Regular, notoemoji.TTF)}}
	return b
})
