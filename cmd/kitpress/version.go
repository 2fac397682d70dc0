package main

import "runtime/debug"

// stampedVersion is set by packaging/release, through the linker.
var stampedVersion string

// version returns the stamped version, or else the one that the go command took from the checkout.
func version() string {
	if stampedVersion != "" {
		return stampedVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
