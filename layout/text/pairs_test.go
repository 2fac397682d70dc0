package text

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/go-text/typesetting/language"
)

func randomWord(random *rand.Rand, alphabet []rune) wordKey {
	key := wordKey{
		lang: []language.Language{"en", "tr", "sr", "ca"}[random.IntN(4)], script: language.Common,
		before: ' ' * random.Int32N(2), after: ' ' * random.Int32N(2), spaced: random.IntN(8) == 0,
	}
	for range 2 + random.IntN(5) {
		r := alphabet[random.IntN(len(alphabet))]
		key.text += string(r)
		if key.script == language.Common {
			key.script = scriptOf(r)
		}
	}
	return key
}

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
				key := randomWord(random, alphabets[random.IntN(3)])
				key.face = f.load()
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
