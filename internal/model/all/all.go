// Package all lists the rule models, under the names that games attach them by.
package all

import (
	"kitpress/internal/model"
	"kitpress/internal/model/charlotte"
	"kitpress/internal/model/onlocation"
	"kitpress/internal/model/sign"
	"kitpress/internal/model/twocities"
	"kitpress/internal/model/vacation"
)

// Models returns every rule model.
func Models() map[string]model.Model {
	return map[string]model.Model{
		"charlotte-future": charlotte.Model{},
		"city-vacation":    vacation.Model{},
		"i-need-a-sign":    sign.Model{},
		"on-location":      onlocation.Model{},
		"two-cities":       twocities.Model{},
	}
}
