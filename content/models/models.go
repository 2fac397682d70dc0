// Package models lists the rule models, under the names that games attach them by.
package models

import (
	"kitpress/content/models/charlotte"
	"kitpress/content/models/sign"
	"kitpress/content/models/twocities"
	"kitpress/content/models/vacation"
	"kitpress/game/model"
)

// Models returns every rule model.
func Models() map[string]model.Model {
	return map[string]model.Model{
		"charlotte-future": charlotte.Model{},
		"city-vacation":    vacation.Model{},
		"i-need-a-sign":    sign.Model{},
		"two-cities":       twocities.Model{},
	}
}
