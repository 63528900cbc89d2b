package snapshot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

type document struct {
	Format  int              `json:"format"`
	Turn    uint32           `json:"turn"`
	Flags   Flags            `json:"flags,omitempty"`
	Intents map[string]entry `json:"intents,omitempty"`
	Slots   map[string]entry `json:"slots"`
	Archive map[string]entry `json:"archive,omitempty"`
	Talk    map[string]entry `json:"talk,omitempty"`
}

type entry struct {
	Status string  `json:"status,omitempty"`
	Value  string  `json:"value,omitempty"`
	Conf   float32 `json:"conf,omitempty"`
	Turn   uint32  `json:"turn,omitempty"`
	Flags  Flags   `json:"flags,omitempty"`
}

var statusNames = []string{Unset: "", Set: "set", DontCare: "dontcare", Unknown: "unknown"}

// MarshalJSON writes the flags as a list of names.
func (f Flags) MarshalJSON() ([]byte, error) {
	var names []string
	for i, name := range flagNames {
		if f&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return json.Marshal(names)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (f *Flags) UnmarshalJSON(data []byte) error {
	var names []string
	err := json.Unmarshal(data, &names)
	for _, name := range names {
		i := slices.Index(flagNames, name)
		if i < 0 {
			return fmt.Errorf("unknown flag %.40q", name)
		}
		*f |= 1 << i
	}
	return err
}

// JSON returns the snapshot in a form that people can read.
func (s *Snapshot) JSON() ([]byte, error) {
	d := document{Format, s.Turn, s.Flags, map[string]entry{}, map[string]entry{}, map[string]entry{}, map[string]entry{}}
	for _, r := range s.Records {
		section := [...]map[string]entry{Belief: d.Slots, Talk: d.Talk, Intent: d.Intents}[r.Kind]
		if r.Flags&Archived != 0 {
			section = d.Archive
		}
		section[r.Key] = entry{statusNames[r.Status], r.Value, r.Confidence, r.Turn, r.Flags &^ Archived}
	}
	return json.Marshal(d)
}

// ParseJSON reads what [Snapshot.JSON] wrote. Its records don't know their services.
func ParseJSON(data []byte) (s Snapshot, err error) {
	if len(data) > MaxSize {
		return s, Corrupt(fmt.Sprintf("it is larger than %d MiB", MaxSize>>20))
	}
	var d document
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	if err := in.Decode(&d); err != nil && d.Format <= Format {
		return s, Corrupt(err.Error())
	}
	if err := CheckFormat(d.Format); err != nil {
		return s, err
	}
	if len(bytes.TrimSpace(data[in.InputOffset():])) > 0 {
		return s, Corrupt("something follows it")
	}
	s = Snapshot{Turn: d.Turn, Flags: d.Flags}
	add := func(kind Kind, flags Flags, section map[string]entry) {
		for _, key := range slices.Sorted(maps.Keys(section)) {
			e := section[key]
			status := uint8(slices.Index(statusNames, e.Status)) // an unknown one is out of range
			s.Records = append(s.Records, Record{kind, key, 0, e.Flags | flags, d.Turn, e.Turn, e.Conf, status, e.Value})
		}
	}
	add(Belief, 0, d.Slots)
	add(Belief, Archived, d.Archive)
	add(Talk, 0, d.Talk)
	add(Intent, 0, d.Intents)
	return s, s.check()
}
