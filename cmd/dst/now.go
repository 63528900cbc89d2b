package main

import (
	"flag"
	"time"

	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

// nowFlag declares --now. The result gives its value, or else the current time.
func nowFlag(flags *flag.FlagSet, usage string) func() time.Time {
	now := time.Now
	flags.Func("now", usage, func(text string) error {
		t, err := turnjson.ParseMoment(text)
		now = func() time.Time { return t }
		return err
	})
	return func() time.Time { return now() }
}
