// Package svg imports SVG drawings as frames.
package svg
