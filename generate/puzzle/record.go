package puzzle

import (
	"bytes"
	"encoding/json"
	"time"
)

// Listing says that a series has a puzzle on a day. It costs far less to read than the Record.
type Listing struct {
	Date   Date   `json:"date"`
	Series string `json:"series"`
	Kind   Kind   `json:"kind"`
	// Number counts the series' puzzles from 1. It is fixed on release.
	Number   int  `json:"number"`
	Revision int  `json:"revision"`
	Released bool `json:"released"`
}

// Record is one revision of one day's puzzle. In JSON the puzzle's fields stand beside the record's own.
type Record struct {
	Listing
	Created time.Time `json:"created"`
	// Action is what made the revision: "generate", or the name of the editor's command.
	Action string `json:"action"`
	// Note is the editor's reason. Readers see it on a correction.
	Note string `json:"note,omitempty"`
	// Correction marks a revision that replaced one that was already released.
	Correction bool   `json:"correction,omitempty"`
	Puzzle     Puzzle `json:"-"`
}

// recordFields is a Record without its JSON methods.
type recordFields Record

// MarshalJSON writes the record and its puzzle as one object.
func (r Record) MarshalJSON() ([]byte, error) {
	own, err := marshalPlain(recordFields(r))
	if err != nil || r.Puzzle == nil {
		return own, err
	}
	document, err := marshalPlain(r.Puzzle)
	if err != nil {
		return nil, err
	}
	own[len(own)-1] = ','
	return append(own, document[1:]...), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (r *Record) UnmarshalJSON(data []byte) error {
	var own recordFields
	err := json.Unmarshal(data, &own)
	if err != nil {
		return err
	}
	if own.Puzzle, err = Decode(own.Kind, data); err != nil {
		return err
	}
	*r = Record(own)
	return nil
}

// Decode reads the JSON of a puzzle of the given kind. It does not check the puzzle's rules.
func Decode(kind Kind, data []byte) (Puzzle, error) {
	p, err := emptyPuzzle(kind)
	if err != nil {
		return nil, err
	}
	return p, json.Unmarshal(data, p)
}

// marshalPlain leaves <, > and & as they are, so that a clue can be found with grep.
func marshalPlain(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
}
