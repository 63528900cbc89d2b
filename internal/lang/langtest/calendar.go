package langtest

import (
	"slices"
	"testing"
	"time"
	_ "time/tzdata" // The machine may have no zones.

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/values"
)

func checkZones(t *testing.T, l *lang.Language) {
	for _, zone := range l.Values.Zones {
		for _, name := range slices.Concat(zone.Locations, zone.Local) {
			_, err := time.LoadLocation(name)
			assert.NoError(t, err)
		}
	}
}

func checkHolidays(t *testing.T, l *lang.Language, now time.Time) {
	settings := values.Settings{Now: now}
	for _, holiday := range l.Values.Holidays {
		usual := slices.DeleteFunc(slices.Clone(holiday.Days), func(d values.HolidayDay) bool { return d.OnlyIfNamed })
		assert.LessOrEqual(t, len(usual), 2, "%v has too many meanings", holiday.Words)
		for _, name := range holiday.Words {
			assert.Equal(t, len(usual), l.Grammar().Parse(values.Date, name, &settings).Count, name)
		}
	}
}
