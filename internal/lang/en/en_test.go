package en

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // The machine may have no zones.

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/internal/lang/words"
)

func TestConceptsHaveValidCues(t *testing.T) {
	for _, c := range concepts {
		for _, text := range slices.Concat(c.Cues, c.WeakCues) {
			_, err := words.ParseCue(text)
			assert.NoError(t, err, text)
		}
	}
}

func TestZonesAreInTheDatabase(t *testing.T) {
	for _, zone := range zones {
		for _, name := range slices.Concat(zone.Locations, zone.Local) {
			_, err := time.LoadLocation(name)
			assert.NoError(t, err)
		}
	}
}

func TestHolidaysHaveAtMostTwoMeanings(t *testing.T) {
	for _, holiday := range holidays {
		usual := slices.DeleteFunc(slices.Clone(holiday.Days), func(d values.HolidayDay) bool { return d.OnlyIfNamed })
		assert.LessOrEqual(t, len(usual), 2, holiday.Words)
	}
}
