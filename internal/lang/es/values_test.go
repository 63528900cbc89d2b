package es

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // The machine may have no zones.

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang/values"
)

func TestValueZonesAreInTheDatabase(t *testing.T) {
	for _, zone := range valueZones {
		for _, name := range zone.Locations {
			_, err := time.LoadLocation(name)
			assert.NoError(t, err)
		}
	}
}

func TestValueHolidaysAreReadAndHaveAtMostTwoMeanings(t *testing.T) {
	settings := values.Settings{Now: time.Date(2026, time.March, 4, 10, 0, 0, 0, time.UTC)}
	for _, holiday := range valueHolidays {
		usual := slices.DeleteFunc(slices.Clone(holiday.Days), func(d values.HolidayDay) bool { return d.OnlyIfNamed })
		assert.LessOrEqual(t, len(usual), 2, holiday.Words)
		for _, name := range holiday.Words {
			assert.Equal(t, len(usual), Language.Grammar().Parse(values.Date, name, &settings).Count, name)
		}
	}
}
