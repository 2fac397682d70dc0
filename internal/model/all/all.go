// Package all lists the rule models, under the names that games attach them by.
package all

import (
	"kitpress/internal/model"
)

// Models returns every rule model.
func Models() map[string]model.Model {
	models := map[string]model.Model{}
	return models
}
