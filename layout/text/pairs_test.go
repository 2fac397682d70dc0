package text

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/go-text/typesetting/language"
)

func TestPairsShapeAsTheEngineDoes(t *testing.T) {
	var all []rune
	for r := range rune(0x3000) {
		if isPairable(r) && r != ' ' {
			all = append(all, r)
		}
	}
	alphabets := [][]rune{all, []rune("AVTWYLPFfffiiljtrsy1/2.,'’\"-"), []rune("ГТУАДЛгтудлб.,ΑΤΥΓατυίς")}
	random := rand.New(rand.NewPCG(1, 1))
	s := isolated(nil).NewShaper()
	for _, name := range []string{"Roboto", "Roboto Condensed", "DejaVu Serif", "DejaVu Sans"} {
		family, _ := s.library.Family(name)
		for _, f := range family.faces {
			const words = 400
			byPairs := 0
			for range words {
				alphabet, runes := alphabets[random.IntN(3)], make([]rune, 2+random.IntN(5))
				key := wordKey{
					face: f.load(), lang: []language.Language{"en", "tr", "sr", "ca"}[random.IntN(4)], script: language.Common,
					before: ' ' * random.Int32N(2), after: ' ' * random.Int32N(2), spaced: random.IntN(8) == 0,
				}
				for i := range runes {
					runes[i] = alphabet[random.IntN(len(alphabet))]
					if key.script == language.Common {
						key.script = scriptOf(runes[i])
					}
				}
				key.text = string(runes)
				got, ok := s.wordFromPairs(key)
				if !ok {
					continue
				}
				byPairs++
				if want := s.shapeWord(key); got.kernBefore != want.kernBefore || !reflect.DeepEqual(got.glyphs, want.glyphs) {
					t.Fatalf("%s shapes %q as %v; want %v", key.face.Name(), key.text, got.glyphs, want.glyphs)
				}
			}
			if byPairs < words/2 {
				t.Errorf("%s shapes only %d words of %d by pairs", f.load().Name(), byPairs, words)
			}
		}
	}
}
