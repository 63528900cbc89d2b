package snapshot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

type document struct {
	Format  int                `json:"format"`
	Turn    uint32             `json:"turn"`
	Flags   Flags              `json:"flags,omitempty"`
	Intents section            `json:"intents,omitempty"`
	Slots   section            `json:"slots"`
	Lists   map[string][]entry `json:"lists,omitempty"`
	Counts  section            `json:"counts,omitempty"`
	Archive section            `json:"archive,omitempty"`
	Talk    section            `json:"talk,omitempty"`
}

// A section has records of one kind, by key.
type section map[string]entry

type entry struct {
	Status     string  `json:"status,omitempty"`
	Value      string  `json:"value,omitempty"`
	Confidence float32 `json:"conf,omitempty"`
	Turn       uint32  `json:"turn,omitempty"`
	Flags      Flags   `json:"flags,omitempty"`
}

// MarshalJSON writes the flags as a list of names.
func (f Flags) MarshalJSON() ([]byte, error) {
	var names []string
	for _, named := range flagNames {
		if f.Has(named.flag) {
			names = append(names, named.name)
		}
	}
	return json.Marshal(names)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (f *Flags) UnmarshalJSON(data []byte) error {
	var names []string
	if err := json.Unmarshal(data, &names); err != nil {
		return err
	}
	for _, name := range names {
		i := slices.IndexFunc(flagNames, func(named namedFlag) bool { return named.name == name })
		if i < 0 {
			return fmt.Errorf("unknown flag %.40q", name)
		}
		*f |= flagNames[i].flag
	}
	return nil
}

// JSON returns the known records in a form that people can read.
func (s *Snapshot) JSON() ([]byte, error) {
	d := document{
		Format: s.Format, Turn: s.Turn, Flags: s.Flags,
		Intents: section{}, Slots: section{}, Archive: section{}, Talk: section{},
		Counts: section{}, Lists: map[string][]entry{},
	}
	sectionOfKind := [len(kinds)]section{Belief: d.Slots, Talk: d.Talk, Intent: d.Intents, Count: d.Counts}
	for _, r := range s.Records {
		e := entry{
			Status:     statusNames[r.Status],
			Value:      r.Value,
			Confidence: r.Confidence,
			Turn:       r.Turn,
			Flags:      r.Flags &^ Archived,
		}
		switch {
		case r.Kind == Item:
			d.Lists[r.Key] = append(d.Lists[r.Key], e)
		case r.Flags.Has(Archived):
			d.Archive[r.Key] = e
		default:
			sectionOfKind[r.Kind][r.Key] = e
		}
	}
	return json.Marshal(d)
}

// ParseJSON reads what [Snapshot.JSON] wrote. Its records don't know their services.
// It can't keep a member that it doesn't know, so it refuses one.
func ParseJSON(data []byte) (Snapshot, error) {
	if len(data) > MaxSize {
		return Snapshot{}, errTooLarge
	}
	var d document
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	decodeErr := in.Decode(&d)
	if decodeErr != nil && d.Format <= Format1 {
		return Snapshot{}, Corrupt(decodeErr.Error())
	}
	if err := CheckFormat(d.Format, latestFormat); err != nil {
		return Snapshot{}, err
	}
	if decodeErr != nil {
		return Snapshot{}, Newer(decodeErr.Error())
	}
	if len(bytes.TrimSpace(data[in.InputOffset():])) > 0 {
		return Snapshot{}, Corrupt("something follows it")
	}
	s := Snapshot{Format: d.Format, Turn: d.Turn, Flags: d.Flags}
	s.addSection(d.Slots, Belief, 0)
	s.addSection(d.Archive, Belief, Archived)
	s.addSection(d.Talk, Talk, 0)
	s.addSection(d.Intents, Intent, 0)
	s.addSection(d.Counts, Count, 0)
	for _, key := range slices.Sorted(maps.Keys(d.Lists)) {
		for _, e := range d.Lists[key] {
			s.addEntry(key, e, Item, 0)
		}
	}
	err := s.check()
	return s, err
}

func (s *Snapshot) addSection(entries section, kind Kind, flags Flags) {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		s.addEntry(key, entries[key], kind, flags)
	}
}

func (s *Snapshot) addEntry(key string, e entry, kind Kind, flags Flags) {
	s.Records = append(s.Records, Record{
		Kind:       kind,
		Key:        key,
		Flags:      e.Flags | flags,
		Written:    s.Turn,
		Turn:       e.Turn,
		Confidence: e.Confidence,
		Status:     Status(slices.Index(statusNames[:], e.Status)), // An unknown name gives an unknown status.
		Value:      e.Value,
	})
}
