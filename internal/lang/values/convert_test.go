package values

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAZoneThatTheMachineLacksIsRefused(t *testing.T) {
	g := NewGrammar(&Language{Zones: []ZoneName{{Words: []string{"moon"}, Locations: []string{"Moon/Tycho"}}}})
	r := g.Parse(Time, "18:00 moon", &Settings{Now: time.Unix(0, 0)})
	assert.Zero(t, r.Count)
	assert.Contains(t, r.Expected, "time/tzdata")
}
