// Package quiet mutes the standard log while the program starts. Under a cap on
// address space, such as ulimit -v, the Starlark package logs a harmless line as
// it is initialised. This package needs less, so Go initialises it first.
package quiet

import (
	"io"
	"log"
)

var output = mute()

func mute() io.Writer {
	defer log.SetOutput(io.Discard)
	return log.Writer()
}

// End lets the log speak again.
func End() { log.SetOutput(output) }
