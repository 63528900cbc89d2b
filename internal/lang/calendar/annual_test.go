package calendar

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestEaster(t *testing.T) {
	// These have the earliest and the latest date, and the years in which the tables are corrected.
	for easter, dates := range map[Easter][]string{
		Western:  {"1818-03-22", "1943-04-25", "1954-04-18", "1981-04-19", "2000-04-23", "2024-03-31", "2038-04-25"},
		Orthodox: {"2010-04-04", "2021-05-02", "2024-05-05", "2025-04-20"},
	} {
		for _, text := range dates {
			want, err := time.Parse(time.DateOnly, text)
			assert.NoError(t, err)
			rule := Annual{Easter: easter}
			assert.Equal(t, On(want.Date()), rule.In(want.Year()), text)
			assert.Zero(t, rule.In(0))
		}
	}
}
