package press

// An Overview describes a game to someone who is choosing one. Its fields are keys of the JSON output.
type Overview struct {
	Name      string      `json:"name"`
	Title     string      `json:"title"`
	Summary   string      `json:"summary"`
	Players   PlayerRange `json:"players"`
	Languages []string    `json:"languages,omitempty"`
}

// A PlayerRange is zero for a game that does not say who may play.
type PlayerRange struct {
	Min     int `json:"min"`
	Max     int `json:"max"`
	Default int `json:"default"`
}

// Overview returns the game's, in its own language.
func (j *Job) Overview() Overview {
	g := j.Kit.Game
	players := PlayerRange{g.Players.Min, g.Players.Max, g.Players.Default}
	return Overview{g.Name, j.Kit.Title().Text, j.Kit.Summary().Text, players, j.Languages()}
}
