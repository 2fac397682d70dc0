package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kitpress/press"
)

// The groups of build options that commands take.
const (
	gameOptions  = press.KitOptions | press.TableOptions
	pieceOptions = gameOptions | press.EditionOptions | press.PaperOptions
	printOptions = pieceOptions | press.BleedOptions | press.DuplexOptions | press.PageOptions
)

// addOptions gives a command a flag for each build option in some groups.
func addOptions(flags *pflag.FlagSet, groups press.Group) {
	for _, option := range press.OptionTable {
		if option.Group&groups == 0 {
			continue
		}
		switch help := option.Help + defaultOf(option); option.Kind {
		case press.Text:
			flags.String(option.Name, "", help)
		case press.Number:
			flags.Int(option.Name, 0, help)
		case press.Switch:
			flags.Bool(option.Name, false, help)
		case press.List:
			flags.StringSlice(option.Name, nil, help)
		case press.Repeated, press.Overrides:
			flags.StringArray(option.Name, nil, help)
		}
	}
}

// defaultOf returns the end of an option's help. A default of zero goes without saying.
func defaultOf(option press.Option) string {
	var sources []string
	if option.Env != "" {
		sources = append(sources, "$"+option.Env)
	}
	if strings.Trim(option.Default, "0,") != "" {
		sources = append(sources, option.Default)
	}
	if sources == nil {
		return ""
	}
	return " (default " + strings.Join(sources, ", else ") + ")"
}

// givenOptions returns those of addOptions' flags that are on the command line.
func givenOptions(flags *pflag.FlagSet, groups press.Group) press.Choices {
	given := press.Choices{}
	flags.Visit(func(flag *pflag.Flag) {
		if press.FindOption(flag.Name).Group&groups == 0 {
			return
		}
		given[flag.Name] = []string{flag.Value.String()}
		if several, ok := flag.Value.(pflag.SliceValue); ok {
			given[flag.Name] = several.GetSlice()
		}
	})
	return given
}

func addOut(command *cobra.Command) *string {
	return command.Flags().String("out", "out", "write into the folder `DIR`")
}

// A format is how a result is written.
type format string

func (f *format) add(command *cobra.Command) {
	*f = "text"
	command.Flags().Var(f, "format", "write the result as text or json")
}

func (f *format) isJSON() bool   { return *f == "json" }
func (f *format) String() string { return string(*f) }
func (f *format) Type() string   { return "FORMAT" }

func (f *format) Set(text string) error {
	if text != "text" && text != "json" {
		return errors.New("choose text or json")
	}
	*f = format(text)
	return nil
}

// refuseRepeats makes it a usage error to give two values to a flag that holds one.
func refuseRepeats(flag *pflag.Flag) {
	if _, isList := flag.Value.(pflag.SliceValue); !isList {
		flag.Value = &singleValue{Value: flag.Value}
	}
}

// A singleValue refuses to be replaced.
type singleValue struct {
	pflag.Value
	given *string
}

func (v *singleValue) Set(text string) error {
	if v.given != nil && text != *v.given {
		return fmt.Errorf("it takes one value, and was given %q already", *v.given)
	}
	v.given = &text
	return v.Value.Set(text)
}
