package main

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// refuseRepeats makes it a usage error to give two values to a flag that holds
// one, in a command and all those under it. A flag that holds a list keeps them all.
func refuseRepeats(command *cobra.Command) {
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, isList := flag.Value.(pflag.SliceValue); !isList {
			flag.Value = &singleValue{Value: flag.Value}
		}
	})
	for _, child := range command.Commands() {
		refuseRepeats(child)
	}
}

// A singleValue refuses to be replaced.
type singleValue struct {
	pflag.Value
	isGiven bool
	given   string
}

func (v *singleValue) Set(text string) error {
	if v.isGiven && text != v.given {
		return fmt.Errorf("it takes one value, and was given %q already", v.given)
	}
	v.isGiven, v.given = true, text
	return v.Value.Set(text)
}
