package load_test

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/runtime"
)

var negativeTime = regexp.MustCompile(`^-\d+:\d\d$`)

// isDataFault reports the values that SGD itself has wrong: arrival times such
// as "-5:51", and one party that is larger than its schema's possible_values.
func isDataFault(key, value string) bool {
	isTooLarge := key == "Flights_2-passengers" && value == "5"
	return isTooLarge || negativeTime.MatchString(value)
}

// canonicalValues returns every value that SGD's acts and service results give
// each slot key.
func canonicalValues(t *testing.T) map[string]map[string]bool {
	values := map[string]map[string]bool{}
	for _, path := range shareddata.Glob(t, "data/sgd/*/dialogues_*") {
		var dialogues []struct {
			Turns []struct {
				Frames []struct {
					Service string
					Actions []struct {
						Slot   string
						Values []string `json:"canonical_values"`
					}
					Results []map[string]string `json:"service_results"`
				}
			}
		}
		file, err := textfile.Open(path)
		require.NoError(t, err)
		require.NoError(t, json.NewDecoder(file).Decode(&dialogues))
		require.NoError(t, file.Close())
		add := func(service, slot, value string) {
			key := runtime.SlotKey(service, slot)
			if values[key] == nil {
				values[key] = map[string]bool{}
			}
			if value != "dontcare" && !isDataFault(key, value) {
				values[key][value] = true
			}
		}
		for _, dialogue := range dialogues {
			for _, turn := range dialogue.Turns {
				for _, frame := range turn.Frames {
					for _, action := range frame.Actions {
						for _, value := range action.Values {
							add(frame.Service, action.Slot, value)
						}
					}
					for _, result := range frame.Results {
						for slot, value := range result {
							add(frame.Service, slot, value)
						}
					}
				}
			}
		}
	}
	return values
}

var shapes = []struct {
	pattern *regexp.Regexp
	types   []runtime.Type
}{
	{regexp.MustCompile(`^\d{4}-\d\d-\d\d$`), []runtime.Type{runtime.TypeDate}},
	{regexp.MustCompile(`^\d\d:\d\d$`), []runtime.Type{runtime.TypeTime}},
	{regexp.MustCompile(`^-?\d+(\.\d+)?$`), []runtime.Type{runtime.TypeInt, runtime.TypeNumber, runtime.TypeMoney}},
}

// deserved returns the types that suit values which are all dates, times or numbers.
func deserved(values map[string]bool) []runtime.Type {
	for _, shape := range shapes {
		all := len(values) > 0
		for value := range values {
			all = all && shape.pattern.MatchString(value)
		}
		if all {
			return shape.types
		}
	}
	return nil
}

func loadRuntime(t *testing.T, dir string) *runtime.Schema {
	paths := []string{filepath.Join(dir, "train", "schema.json"), filepath.Join(dir, "dev", "schema.json")}
	schema, err := load.Files(paths, nil)
	require.NoError(t, err)
	compiled, err := schema.Runtime()
	require.NoError(t, err)
	return compiled
}

// SGD-X rewords SGD's slots in the same order, so SGD's values check both.
func TestInferenceFitsSGD(t *testing.T) {
	values := canonicalValues(t)
	original := loadRuntime(t, shareddata.Path(t, "data/sgd"))
	for _, dir := range append(shareddata.Glob(t, "data/sgd"), shareddata.Glob(t, "data/sgd-x/*")...) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			slots := loadRuntime(t, dir).Slots()
			require.Len(t, slots, len(original.Slots()))
			var typed, typable int
			for i, slot := range slots {
				seen := values[original.Slots()[i].Key()]
				for value := range seen {
					_, err := slot.Decode(value)
					if !assert.NoError(t, err, "%s is %s", slot, slot.Type) {
						break
					}
				}
				types := deserved(seen)
				if types == nil {
					continue
				}
				typable++
				if slot.Type == runtime.TypeText {
					t.Logf("left as text: %s (%s)", slot, slot.Description)
				} else if assert.Contains(t, types, slot.Type, slot.Key()) {
					typed++
				}
			}
			t.Logf("%d of %d date, time and numeric slots have their type", typed, typable)
			assert.GreaterOrEqual(t, float64(typed), 0.95*float64(typable))
		})
	}
}
