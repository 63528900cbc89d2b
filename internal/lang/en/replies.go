package en

import (
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

var replyWords = lang.ReplyWords{
	Questions: lang.QuestionSentences{
		Ask:          "Please tell me %s%s.",
		AskField:     "For %s, please tell me %s%s.",
		AskRecords:   `I have %s. What shall I add or change? You can say "the first %s", or "another".`,
		AskItems:     "I have %s. What shall I add or take off?",
		StillNeed:    "I still need %s.",
		Which:        "For %s, do you mean %s?",
		Confirm:      "Is %s right for %s?",
		ConfirmAny:   "Shall I leave %s open?",
		ReadBack:     "Please check: %s.",
		ShallI:       "Shall I %s?",
		AskChange:    "What shall I change before I %s?",
		Offer:        "How about %s?",
		OfferItems:   "Shall I add %s?",
		ForTask:      "About your request to %s: %s",
		Tasks:        "I can %s. What would you like?",
		Open:         "What would you like?",
		AnythingElse: "Anything else?",
	},
	Statements: lang.StatementSentences{
		Hello:         "Hello.",
		Welcome:       "Glad to help. Just say if you need anything.",
		AllRight:      "All right.",
		Done:          "Done.",
		Answer:        "For %s, I have %s.",
		NoAnswer:      "Sorry, I don't have %s.",
		Calling:       "I will now %s.",
		Succeeded:     "Done. Your request to %s went through.",
		Failed:        "Sorry, I couldn't %s.",
		Unknown:       "Sorry, I can't tell whether your request to %s went through. I can send it again.",
		Unavailable:   "Sorry, I can't %s here.",
		Cancelled:     "I won't %s.",
		Resumed:       "Back to your request to %s.",
		NeedsFirst:    "Before I can %s, I need to %s.",
		Refused:       "Sorry, I can't accept %s for %s.",
		OutOfOrder:    "%s must be after %s.",
		Full:          "I can take no more than %d for %s.",
		Unclear:       "Sorry, that wasn't clear.",
		NotUnderstood: "Sorry, I didn't understand that.",
		Required:      "I can't go on without it.",
		PlainYes:      "I need a plain yes before I go ahead.",
		OfferPerson:   `I'm having trouble understanding. Say "talk to a person" if you would rather do that.`,
		NoPerson:      "Sorry, I can't pass you to a person here.",
		Restart:       "All right, let's start again.",
		WentBack:      "All right, I have undone your last answer.",
		CannotGoBack:  `I can't go back from here, but you can correct any answer, or say "start again".`,
		Skipped:       "All right, I'll skip %s.",
		CannotSkip:    "I can't skip that, since I need %s.",
		CannotSkipYes: "I can't skip that, since I need your yes before I go ahead.",
		NothingToSkip: "There is no question to skip.",
	},
	Help: lang.HelpSentences{
		Always:      `At any time you can say "repeat that", "go back", "never mind" or "start again".`,
		Choose:      `You can name one, or say "the first" or "the last".`,
		Confirm:     `You can say "yes" or "no", or correct me.`,
		Change:      `You can give a new value, or say "never mind".`,
		Say:         "You can say %s.",
		Fields:      "the %s of each %s",
		Bare:        "just %s, with no other words",
		YesOrNo:     "yes or no",
		WholeNumber: "a whole number",
		Number:      "a number",
		Money:       "an amount of money",
		Date:        `a date, such as "tomorrow" or "3 June"`,
		Time:        `a time, such as "11:30 am"`,
		Duration:    `a length of time, such as "half an hour"`,
		Between:     "%s to %s",
		Earliest:    "%s at the earliest",
		Latest:      "%s at the latest",
		Today:       "today",
		Tomorrow:    "tomorrow",
		Yesterday:   "yesterday",
		DaysFromNow: "%d days from now",
		DaysAgo:     "%d days ago",
		AndMore:     "%s or %d more",
	},
	Values: lang.ValueWording{
		Weekdays: [...]string{"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"},
		Months: [...]string{
			"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December",
		},
		Date:         "%[1]s %[2]d %[3]s",
		DateWithYear: "%[2]d %[3]s %[4]d",
		AM:           "%s am",
		PM:           "%s pm",
		Days:         [...]string{"%d day", "%d days"},
		Hours:        [...]string{"%d hour", "%d hours"},
		Minutes:      [...]string{"%d minute", "%d minutes"},
		Seconds:      [...]string{"%d second", "%d seconds"},
		Range:        "%s to %s",
		From:         "%s or later",
		Until:        "by %s",
		AtLeast:      "at least %s",
		AtMost:       "at most %s",
		Yes:          "yes",
		No:           "no",
		Any:          "any",
		NotKnown:     "not known",
		And:          "%s and %s",
		Or:           "%s or %s",
		Without:      "no %s",
		ButWithout:   "%s but no %s",
		Quoted:       "“%s”",
		Labelled:     "%s: %s",
		Record:       "%s %s %s",
		RecordWith:   "%s with %s",
	},
	Names: lang.NameWording{
		Definite:  "the %s",
		OfRecord:  "%s of %s",
		Ordinals:  list{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"},
		NthRecord: "the %s %s",
		Numbered:  "%s %d",
		Singular:  singularNoun,
		Openers: list{
			"the", "a", "an", "your", "any", "how", "what", "when", "where", "whether", "which", "who", "whom", "whose", "why", "if",
		},
		Article:     "the",
		Relations:   list{"from", "to", "at", "on", "by", "for", "in", "via", "until", "since", "after", "before", "with"},
		ThirdPerson: "s",
	},
}

// singularNoun returns a word that people read, where the singular of the schema's words need only match.
func singularNoun(plural string) string {
	for _, ending := range [][2]string{
		{"ches", "ch"}, {"shes", "sh"}, {"xes", "x"}, {"sses", "ss"}, {"ss", "ss"}, {"ries", "ry"}, {"ties", "ty"}, {"s", ""},
	} {
		if stem, ok := strings.CutSuffix(plural, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return plural
}
