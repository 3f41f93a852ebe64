package puzzle

// Theme is what a crossword keeps of the idea that it was built round. The theme's title is the crossword's.
type Theme struct {
	// ID names a built-in or a publisher's theme. Entries that an editor typed have none.
	ID string `json:"id,omitempty"`
	// Idea tells the trick, so readers see it only with the solution.
	Idea string `json:"idea,omitempty"`
	// Phrases are its answers with their spaces, from top to bottom. Their words stay out of the fill.
	Phrases []string `json:"phrases,omitempty"`
}

// ThemeUse is one run of a theme.
type ThemeUse struct {
	ID      string
	Date    Date
	Series  string
	Answers []string
}

// ThemeAnswers returns the answers of the theme's entries.
func (c *Crossword) ThemeAnswers() (answers []string) {
	for _, entry := range c.Entries {
		if entry.Theme {
			answers = append(answers, entry.Answer)
		}
	}
	return answers
}
