package sandbox

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"kitpress/internal/limit"
)

// A Function is the body of a built-in function.
type Function func(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error)

// Builtin makes a function that a script can call.
func Builtin(name string, f Function) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(
		_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
	) (starlark.Value, error) {
		return f(args, named)
	})
}

// quickFunctions take no longer for a large argument.
var quickFunctions = []string{"bool", "chr", "len", "range", "type"}

func isPredeclared(name string) bool {
	_, isFunction := starlark.Universe[name].(*starlark.Builtin)
	return isFunction && !slices.Contains(quickFunctions, name) ||
		slices.Contains([]string{newMeter, productName, moduloName, "sum", "round"}, name)
}

// builtins hides the interpreter's functions behind metered ones, and adds two that Python users expect.
func (m *Machine) builtins() starlark.StringDict {
	all := starlark.StringDict{
		newMeter: &meter{Machine: m}, productName: Builtin("*", m.product), moduloName: Builtin("%", m.modulo),
		"sum": m.metered(Builtin("sum", sum)), "round": Builtin("round", round),
	}
	for name, v := range starlark.Universe {
		if isPredeclared(name) {
			all[name] = m.metered(v.(*starlark.Builtin))
		}
	}
	return all
}

// meteredMethods are the names of all built-in methods but append.
var meteredMethods = sync.OnceValue(func() []string {
	names := slices.Concat(starlark.String("").AttrNames(), starlark.Bytes("").AttrNames(),
		new(starlark.List).AttrNames(), new(starlark.Dict).AttrNames(), new(starlark.Set).AttrNames())
	return slices.DeleteFunc(names, func(name string) bool { return name == "append" })
})

// meteredMethod returns any other value as it is.
func (m *Machine) meteredMethod(v starlark.Value) starlark.Value {
	if method, ok := v.(*starlark.Builtin); ok && method.Receiver() != nil {
		return m.metered(method).BindReceiver(method.Receiver())
	}
	return v
}

func (m *Machine) metered(f *starlark.Builtin) *starlark.Builtin {
	return Builtin(f.Name(), func(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
		var s scale
		s.add(args, -1)
		for _, pair := range named {
			s.add(pair[1], 0)
		}
		s.size = costOf(f, args, s.size)
		if err := m.charge(s); err != nil {
			return nil, err
		}
		result, err := f.CallInternal(m.thread, args, named)
		return m.meteredMethod(result), err // getattr can give one.
	})
}

// costOf returns the size of a call's work, given that of its arguments.
func costOf(f *starlark.Builtin, args starlark.Tuple, size int) int {
	switch receiver := f.Receiver().(type) {
	case nil:
		switch f.Name() {
		case "int": // Reading a long number takes the square of its length.
			return size * size
		case "set", "dict", "enumerate", "zip": // Each item of these takes far more room than a list's.
			return 4 * size
		}
		return size
	case starlark.String:
		return textCost(f.Name(), string(receiver), args, size)
	case *starlark.Dict, *starlark.Set:
		if slices.Contains([]string{"get", "setdefault", "pop", "add", "discard", "remove"}, f.Name()) {
			return size
		}
	case *starlark.List:
		if f.Name() == "extend" || f.Name() == "pop" && len(args) == 0 {
			return size
		}
	}
	var s scale
	s.add(f.Receiver(), 0)
	if s.isTooDeep {
		return limit.Values + 1
	}
	return size + s.size
}

// textCost allows for the methods that repeat their receiver or their arguments.
func textCost(method, text string, args starlark.Tuple, size int) int {
	switch method {
	case "join":
		return size + size*len(text)/4
	case "format":
		return len(text) + size*strings.Count(text, "{")
	case "strip", "lstrip", "rstrip":
		return size * len(text)
	case "replace":
		if len(args) > 0 {
			old, _ := starlark.AsString(args[0])
			return len(text) + size*strings.Count(text, old)
		}
	}
	return len(text) + size
}

// product is x * y, which may repeat a list or a text.
func (m *Machine) product(args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	var s scale
	s.add(args, -1)
	for i, arg := range args {
		times, isCount := args[1-i].(starlark.Int)
		if length := starlark.Len(arg); length > 0 && isCount {
			s.size += int(min(max(0, float64(length)*float64(times.Float())), limit.Values))
		}
	}
	if err := m.charge(s); err != nil {
		return nil, err
	}
	return starlark.Binary(syntax.STAR, args[0], args[1])
}

// modulo is x % y, which may print one entry of a dict many times.
func (m *Machine) modulo(args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	var s scale
	s.add(args, -1)
	if format, ok := args[0].(starlark.String); ok {
		s.size *= 1 + strings.Count(string(format), "%(")
	}
	if err := m.charge(s); err != nil {
		return nil, err
	}
	return starlark.Binary(syntax.PERCENT, args[0], args[1])
}

func sum(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var (
		items starlark.Iterable
		total starlark.Value = starlark.MakeInt(0)
	)
	if err := starlark.UnpackArgs("sum", args, named, "items", &items, "start?", &total); err != nil {
		return nil, err
	}
	for item := range starlark.Elements(items) {
		if truth, ok := item.(starlark.Bool); ok {
			item = starlark.MakeInt(map[starlark.Bool]int{true: 1}[truth])
		}
		if _, isNumber := starlark.AsFloat(item); !isNumber {
			return nil, fmt.Errorf("sum adds numbers, and was given a %s", item.Type())
		}
		var err error
		if total, err = starlark.Binary(syntax.PLUS, total, item); err != nil {
			return nil, err
		}
	}
	return total, nil
}

// round takes halves away from zero, as a game's expressions do.
func round(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var (
		number   starlark.Value
		decimals int8
	)
	if err := starlark.UnpackArgs("round", args, named, "number", &number, "decimals?", &decimals); err != nil {
		return nil, err
	}
	n, isNumber := starlark.AsFloat(number)
	if !isNumber {
		return nil, errors.New("round takes a number")
	}
	scale := math.Pow10(int(decimals))
	rounded := starlark.Float(math.Round(n*scale) / scale)
	if decimals > 0 {
		return rounded, nil
	}
	return starlark.NumberToInt(rounded)
}
