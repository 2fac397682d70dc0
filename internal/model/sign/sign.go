// Package sign is the rule model of I Need a Sign. It generates a town of
// tiles, proves that every arrow on them can be reached and addressed however
// they are laid, scores calls, and plays whole games with bots.
package sign
