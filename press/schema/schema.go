// Package schema describes the game format as a JSON Schema, so that editors
// can complete and explain its keys. game.go has those of a game, and template.go
// those of its templates. A test holds both to the decoders.
package schema

import (
	"maps"

	"kitpress/internal/output"
)

// FileName is what a game's copy of the schema is called.
const FileName = "kitpress.schema.json"

// A node is a schema of draft 7, which editors know best.
type node struct {
	Schema      string   `json:"$schema,omitempty"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	Type        []string `json:"type,omitempty"`
	Enum        []string `json:"enum,omitempty"`
	Examples    []string `json:"examples,omitempty"`
	Pattern     string   `json:"pattern,omitempty"`
	Items       *node    `json:"items,omitempty"`
	Properties  keys     `json:"properties,omitempty"`
	Required    []string `json:"required,omitempty"`
	Others      *node    `json:"additionalProperties,omitempty"`
	AnyOf       []*node  `json:"anyOf,omitempty"`
	Definitions keys     `json:"definitions,omitempty"`

	isNever bool
}

type keys map[string]*node

// MarshalJSON writes the schema that nothing meets as false, which editors
// report best.
func (n *node) MarshalJSON() ([]byte, error) {
	if n.isNever {
		return []byte("false"), nil
	}
	type plain node
	return output.JSON((*plain)(n))
}

// JSON returns the schema.
func JSON() ([]byte, error) {
	root := object("A board game, or a part of one, for kitpress.", gameKeys())
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", "kitpress game"
	root.Definitions = merged(gameDefinitions(), templateDefinitions())
	return output.JSON(root)
}

func merged(sets ...keys) keys {
	all := keys{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}

// scalar is any one value. YAML's types mean nothing here, since values print as typed.
func scalar(description string, examples ...string) *node {
	return &node{Description: description, Type: []string{"string", "number", "boolean", "null"}, Examples: examples}
}

func expression() *node { return &node{Type: []string{"string"}, Pattern: `\$\{`} }

func either(description string, choices ...*node) *node {
	return &node{Description: description, AnyOf: choices}
}

func flag(description string) *node {
	return either(description, &node{Type: []string{"boolean"}}, &node{Enum: []string{"yes", "no"}}, expression())
}

func choice(description string, words ...string) *node {
	return either(description, &node{Enum: words}, expression())
}

func list(description string, item *node) *node {
	return &node{Description: description, Type: []string{"array"}, Items: item}
}

// some is one value or a list of them.
func some(description string) *node { return either(description, scalar(""), list("", scalar(""))) }

// object has these keys and no others.
func object(description string, properties keys) *node {
	return &node{Description: description, Type: []string{"object"}, Properties: properties, Others: &node{isNever: true}}
}

// named has keys of the author's choosing.
func named(description string, each *node) *node {
	return &node{Description: description, Type: []string{"object"}, Others: each}
}

func ref(name string) *node { return &node{Ref: "#/definitions/" + name} }

func removal() keys {
	return keys{"remove": flag("true drops this from the game or template that is extended.")}
}

// removable also takes {remove: true}.
func removable(n *node) *node { return either(n.Description, n, object("", removal())) }
