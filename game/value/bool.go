package value

import (
	"maps"
	"strings"
	"sync"
	"unicode/utf8"

	"kitpress/internal/diag"
)

type truth uint8

const (
	unmarked truth = iota
	yes
	no
)

// truthWords holds each language's words for yes and for no, in lower case:
// those that people type, and those that spreadsheets write for TRUE and FALSE.
// Only the best-known initials are here, since E and H may as well be easy and hard.
// No word may be yes in one language and no in another.
var truthWords = [][2]string{
	{"y t on", "n f off"},
	{"oui o vrai v", "non n faux f"},
	{"ja j wahr", "nein n falsch"},
	{"sí si s verdadero v", "n falso f"},
	{"sim s verdadeiro v", "não nao n falso f"},
	{"sì si s vero v", "n falso f"},
	{"ja j waar", "nee n onwaar"},
	{"ja j sant sand sann", "nej nei n falskt falsk usann"},
	{"kyllä tosi", "ei epätosi"},
	{"tak prawda", "nie fałsz"},
	{"ano áno pravda", "ne nie nepravda"},
	{"igen igaz", "nem hamis"},
	{"da adevărat", "ne nu fals"},
	{"evet doğru", "hayır hayir yanlış yanliş"},
	{"ya benar", "tidak salah"},
	{"có đúng", "không sai"},
	{"да д истина", "нет не н ложь"},
	{"так істина", "ні хибність"},
	{"ναι αληθές αληθες", "όχι οχι ψευδές ψευδες"},
	{"نعم صحيح", "لا خطأ"},
	{"כן", "לא"},
	{"हाँ हां", "नहीं"},
	{"ใช่", "ไม่ ไม่ใช่"},
	{"はい 有 あり ○ 〇", "いいえ 無 なし ×"},
	{"是 有 真 对 對", "否 不 无 無 假 错 錯"},
	{"예 네", "아니요 아니오"},
}

// anyTruthWords may stand among those of any language.
var anyTruthWords = [2]string{"true yes 1 x ✓ ✔ ✔️ ✅ ☑", "false no 0 ✗ ✘ ❌ ☐"}

// A meaning is that of a word, with a bit for each language that has it.
type meaning struct {
	truth     truth
	languages uint64
}

var meanings = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{}
	for i, own := range truthWords {
		for side, truth := range []truth{yes, no} {
			for word := range strings.FieldsSeq(own[side] + " " + anyTruthWords[side]) {
				all[word] = meaning{truth, all[word].languages | 1<<i}
			}
		}
	}
	return all
})

// MarkTruths finds the columns of some rows that hold nothing but one language's
// words for yes and no, and makes their cells true or false. They print as typed.
func MarkTruths(rows []Fields) {
	// fitting holds, for each column, a bit for each language that may still be its own.
	fitting := map[string]uint64{}
	for _, row := range rows {
		for i := range row {
			languages, isSeen := fitting[row[i].Name]
			if !isSeen {
				languages = 1<<len(truthWords) - 1
			}
			if languages != 0 && !row[i].Value.IsEmpty() {
				fitting[row[i].Name] = languages & meanings()[truthWord(row[i].Value)].languages
			}
		}
	}
	maps.DeleteFunc(fitting, func(_ string, languages uint64) bool { return languages == 0 })
	for _, row := range rows {
		for i := range row {
			if fitting[row[i].Name] != 0 {
				row[i].Value.truth = meanings()[truthWord(row[i].Value)].truth
			}
		}
	}
}

func truthWord(v Value) string { return strings.ToLower(strings.TrimSpace(v.Text)) }

// AsTruth returns v as true or false if it is a whole word for yes or no. It is
// for a value that stands alone, where a letter such as N could mean anything.
func (v Value) AsTruth() Value {
	if m, ok := meanings()[truthWord(v)]; ok && utf8.RuneCountInString(v.Text) > 1 {
		v.truth = m.truth
	}
	return v
}

// IsTrue reports whether v counts as true: all but empty, zero, "false",
// "no", and a no in a column of truths.
func (v Value) IsTrue() bool {
	if v.Kind != Text {
		return !v.IsEmpty()
	}
	if v.truth != unmarked {
		return v.truth == yes
	}
	text := strings.TrimSpace(v.Text)
	if text == "" || strings.EqualFold(text, "false") || strings.EqualFold(text, "no") {
		return false
	}
	n, isNumber := v.AsNumber()
	return !isNumber || n != 0
}

// Bool reads v as a switch, which must be plainly on or off.
func (v Value) Bool() (bool, error) {
	if v.truth != unmarked {
		return v.truth == yes, nil
	}
	switch truthWord(v) {
	case "true", "yes", "1":
		return true, nil
	case "false", "no", "0", "":
		if v.Kind == Text {
			return false, nil
		}
	}
	return false, diag.Errorf(v.At, diag.WrongType, "%s is neither true nor false", v.Describe()).
		WithHint("write true or false")
}
