package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"kitpress/internal/output"
)

// handleSignals returns a context that ends at Ctrl-C, at a request to
// terminate, or when the terminal closes.
func handleSignals() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// Listening for a hang-up would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	// In `kitpress build --lang all | head -1`, every edition is still wanted.
	signal.Ignore(syscall.SIGPIPE)
	go interrupt(signals, cancel)
	return ctx
}

// interrupt asks the command to stop at a signal. If it is too busy to notice,
// or at a second signal, the program ends anyway, and still leaves no stray files.
func interrupt(signals <-chan os.Signal, cancel func()) {
	const patience = 2 * time.Second
	<-signals
	cancel()
	select {
	case <-signals:
	case <-time.After(patience):
	}
	output.Abandon()
	fmt.Fprintln(os.Stderr, "kitpress: interrupted")
	os.Exit(int(exitInterrupted))
}
