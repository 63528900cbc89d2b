package calendar

import (
	"testing"
	"time"
)

func TestEveryDayAgreesWithPackageTime(t *testing.T) {
	for d := First; d <= Last; d++ {
		year, month, day := d.Date()
		isLast := time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC).Day() == 1
		if On(year, month, day) != d || (MonthLength(year, month) == day) != isLast {
			t.Fatalf("day %d is %d-%d-%d", d, year, month, day)
		}
	}
}
