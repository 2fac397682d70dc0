package load

import (
	"io"
	"reflect"
	"strings"

	"gopkg.in/yaml.v3"
)

// maxTokens is what MaxNodes take at most, in any usual way of writing them:
// "a: b," is two nodes and five tokens.
const maxTokens = MaxNodes*5/2 + 100

// A meter feeds a text to the parser, and cuts it off once it has read too many
// tokens. The parser builds its whole tree before we can count the nodes, which
// for 32 MB of commas would take gigabytes.
type meter struct {
	decoder *yaml.Decoder
	text    string
	fed     int
	// tokens is the parser's own count. Nothing but a parser can tell a comma
	// in a list from one in prose, and this one does not export what it knows.
	tokens reflect.Value
	// questions counts the marks that may make two empty nodes of one token.
	questions int
	isOver    bool
}

func newMeter(text string) *meter {
	m := &meter{text: text}
	m.decoder = yaml.NewDecoder(m)
	m.tokens = reflect.ValueOf(m.decoder).Elem().FieldByName("parser").Elem().FieldByName("parser").FieldByName("tokens_parsed")
	return m
}

func (m *meter) Read(buffer []byte) (int, error) {
	if m.isOver = int(m.tokens.Int())+m.questions > maxTokens; m.isOver || m.fed == len(m.text) {
		return 0, io.EOF
	}
	n := copy(buffer, m.text[m.fed:])
	m.questions += strings.Count(m.text[m.fed:m.fed+n], "?")
	m.fed += n
	return n, nil
}

// line returns how far the parser has come.
func (m *meter) line() int { return 1 + strings.Count(m.text[:m.fed], "\n") }
