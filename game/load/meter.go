package load

import (
	"io"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"
)

// A meter feeds a text to the parser, and cuts it off once it has plainly read
// too many values. The parser builds its whole tree before we can count them,
// which for 32 MB of commas would take gigabytes.
type meter struct {
	decoder *yaml.Decoder
	text    string
	// room is how many values there may be.
	room   int
	isOver bool

	// tokens is the parser's own count. Nothing but a parser can tell a comma
	// in a list from one in prose, and this one does not export what it knows.
	tokens reflect.Value
	// The text up to weighed has made so many tokens, of this weight.
	fed, weighed, weighedTokens, weight int
}

// A value weighs at most valueWeight in any usual way of writing it: "a: b," is
// two values and five tokens.
const valueWeight, tokenWeight = 5, 2

// markWeights are extra, for the marks that take more memory than their tokens
// show: a bare - is a value, a bare ? is two, and the parser keeps comments.
var markWeights = [256]int{'-': 1, '?': 4, '#': valueWeight}

func newMeter(text string, room int) *meter {
	m := &meter{text: text, room: room}
	m.decoder = yaml.NewDecoder(m)
	m.tokens = reflect.ValueOf(m.decoder).Elem().FieldByName("parser").Elem().FieldByName("parser").FieldByName("tokens_parsed")
	return m
}

func (m *meter) Read(buffer []byte) (int, error) {
	// slack is for the tokens that start and end a document.
	const slack = 100
	m.weigh()
	if m.isOver = m.weight > (m.room+slack)*valueWeight; m.isOver || m.fed == len(m.text) {
		return 0, io.EOF
	}
	n := copy(buffer, m.text[m.fed:])
	m.fed += n
	return n, nil
}

// weigh adds what the parser has made of the text that it was last fed.
func (m *meter) weigh() {
	tokens, marks := int(m.tokens.Int())-m.weighedTokens, 0
	for i := max(1, m.weighed); i < m.fed; i++ {
		if weight := markWeights[m.text[i]]; weight > 0 && strings.IndexByte(" \n,[{", m.text[i-1]) >= 0 {
			marks += weight
		}
	}
	// Inside { }, a key with no colon after it still has a value.
	fresh := m.text[m.weighed:m.fed]
	bareKeys := max(0, strings.Count(fresh, ",")-strings.Count(fresh, ":"))
	// Marks and commas where there are no tokens are prose.
	m.weight += tokens*tokenWeight + min(marks, tokens*valueWeight) + min(bareKeys, tokens/2)
	m.weighed, m.weighedTokens = m.fed, m.weighedTokens+tokens
}

// line returns how far the parser has come.
func (m *meter) line() int { return 1 + strings.Count(m.text[:m.fed], "\n") }
