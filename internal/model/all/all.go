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
	models := map[string]model.Model{}
	models["charlotte-future"] = charlotte.Model{}
	models["i-need-a-sign"] = sign.Model{}
	models["on-location"] = onlocation.Model{}
	models["two-cities"] = twocities.Model{}
	models["city-vacation"] = vacation.Model{}
	return models
}
