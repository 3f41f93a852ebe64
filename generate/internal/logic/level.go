package logic

// Rating is a difficulty in tenths, so that no choice rests on floating point.
type Rating int

const (
	// Hardest is the top of the scale.
	Hardest Rating = 70
	// Beyond is the rating of a puzzle that the techniques allowed do not finish.
	Beyond Rating = 100
)

// Float returns the rating as Sudoku Explainer prints it.
func (r Rating) Float() float64 { return float64(r) / 10 }

// Level is a named range of ratings.
type Level struct {
	Name     string
	From, To Rating
}

// Levels lists the levels, easiest first.
var Levels = []Level{{"easy", 0, 15}, {"medium", 16, 25}, {"hard", 26, 40}, {"expert", 41, 50}, {"fiendish", 51, Hardest}}

// AnyLevel spans every puzzle that needs no guessing.
var AnyLevel = Level{"", 0, Hardest}

// LevelNamed finds a level by its name; no name is AnyLevel.
func LevelNamed(name string) (Level, bool) {
	for _, level := range Levels {
		if level.Name == name {
			return level, true
		}
	}
	return AnyLevel, name == ""
}

// Level returns the name of the rating's level, or "beyond".
func (r Rating) Level() string {
	for _, level := range Levels {
		if r <= level.To {
			return level.Name
		}
	}
	return "beyond"
}

// LevelNames returns the names of the levels, easiest first.
func LevelNames() []string {
	var names []string
	for _, level := range Levels {
		names = append(names, level.Name)
	}
	return names
}
