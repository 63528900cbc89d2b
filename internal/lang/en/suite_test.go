package en_test

import (
	"testing"

	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/langtest"
)

func TestSuite(t *testing.T) {
	langtest.Run(t, en.Language, langtest.Sample{
		Values: langtest.ValuePhrases{
			Tomorrow:      "tomorrow",
			NextMonday:    "Monday next week",
			ThirdOfMay:    "the third of May",
			InTwoWeeks:    "in two weeks",
			Christmas:     "Christmas Day",
			EveningTime:   "half past six in the evening",
			QuarterTo:     "quarter to three in the afternoon",
			NinetyMinutes: "an hour and a half",
			TwentyOne:     "twenty-one",
			LargeNumber:   "three thousand two hundred and forty-five",
			Decimal:       "1,250.75",
			Euros:         "twelve euros fifty",
			TimeRange:     "between two and four in the afternoon",
			MoneyBound:    "at most 20 euros",
			Yes:           "yes",
			No:            "no",
			Email:         "nora dot quill at example dot org",
			Code:          "K as in kilo, double five, one",
		},
		Messages: langtest.Messages{
			Hello:        "hello",
			Book:         "I'd like to book a room at the Old Bell",
			Friday:       "on Friday",
			NotFriday:    "Friday doesn't work",
			Correction:   "no, Saturday instead",
			TwoGuests:    "for two people",
			OneMore:      "one more person",
			PlainYes:     "yes please",
			QualifiedYes: "yes, if I get the day off",
			Cancel:       "never mind",
			Repeat:       "say that again",
			Help:         "help",
			Back:         "go back",
			Restart:      "start again",
			Person:       "let me talk to a person",
		},
	})
}
