package eval

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// String returns the reason with its domain and turn.
func (r Reason) String() string {
	if r.Turn == 0 {
		return r.Domain + ": " + r.Text
	}
	return fmt.Sprintf("%s, turn %d: %s", r.Domain, r.Turn, r.Text)
}

func (r *ResponseReport) source() string {
	return fmt.Sprintf("%s and %s, in %s",
		counted(r.Dialogues, "dialogue"), counted(r.Turns, "system turn"), r.Predictions)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func (r *ResponseReport) notes() (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	note("BLEU is against the given references, %s. "+
		"With rebuilt references it is not the official figure, and nor is combined.", r.References)
	note("Missing, and not scored: %s, and %s of the other dialogues.",
		counted(r.MissingDialogues, "dialogue"), counted(r.MissingTurns, "turn"))
	if r.ExtraDialogues > 0 {
		note("Left out: %s that the goals lack.", counted(r.ExtraDialogues, "dialogue"))
	}
	if r.ExtraTurns > 0 {
		note("Left out: %s past the last reference. Give one entry for each system turn.",
			counted(r.ExtraTurns, "turn"))
	}
	switch stateless := counted(r.StatelessTurns, "turn"); {
	case r.GoldStates:
		note("%s had no state, so every turn has the gold one. These are not end-to-end figures.", stateless)
	case r.StatelessTurns > 0:
		note("%s had no state, and kept the one before, if any. "+
			"The standard scorer would use gold states: give them to get its figures.", stateless)
	}
	if r.EstimatedDomains {
		note("Not every turn has active_domains, so all were estimated from the states.")
	}
	if len(r.UnknownPlaceholders) > 0 {
		note("Placeholders of no class were dropped: %s.", r.someUnknownPlaceholders())
	}
	return notes
}

func (r *ResponseReport) someUnknownPlaceholders() string {
	const named = 5
	var unknown []string
	for _, name := range slices.Sorted(maps.Keys(r.UnknownPlaceholders)) {
		unknown = append(unknown, spelling.Quote(name))
	}
	if len(unknown) > named {
		unknown = append(unknown[:named], fmt.Sprintf("and %d more", len(unknown)-named))
	}
	return strings.Join(unknown, ", ")
}

var responseMetricNames = []string{"Inform", "Success", "BLEU", "Combined", "Attribute inform", "Attribute success"}

// cells are in the order of responseMetricNames.
func (m *ResponseMetrics) cells() []string {
	return []string{
		m.Inform.String(), m.Success.String(), fmt.Sprintf("%.2f", m.BLEU), fmt.Sprintf("%.2f", m.Combined),
		m.AttributeInform.String(), m.AttributeSuccess.String(),
	}
}

// A cause counts the dialogues with a kind of reason in a domain.
type cause struct {
	Domain, Meaning string
	Dialogues       int
}

var reasonMeanings = map[string]string{
	"no_offer":    "offered no venue",
	"no_match":    "the state matched no venue",
	"wrong_offer": "the offer missed the goal",
	"not_given":   "a request went unanswered",
	"not_booked":  "a reference came without a booking",
}

// causes returns the commonest first.
func (r *ResponseReport) causes() (causes []cause) {
	counts := map[cause]int{}
	for _, v := range r.Verdicts {
		seen := map[cause]bool{}
		for _, reason := range v.Reasons {
			c := cause{Domain: reason.Domain, Meaning: reasonMeanings[reason.Kind]}
			if !seen[c] {
				seen[c] = true
				counts[c]++
			}
		}
	}
	for c, n := range counts {
		causes = append(causes, cause{Domain: c.Domain, Meaning: c.Meaning, Dialogues: n})
	}
	slices.SortFunc(causes, func(a, b cause) int {
		return cmp.Or(
			cmp.Compare(b.Dialogues, a.Dialogues),
			cmp.Compare(a.Domain, b.Domain),
			cmp.Compare(a.Meaning, b.Meaning),
		)
	})
	return causes
}

// String returns the report as a table of percentages, with its notes and the
// commonest causes of failure.
func (r *ResponseReport) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "MultiWOZ responses: %s\n\n", r.source())
	table := newTable(&b)
	row := func(name string, dialogues any, cells []string) {
		fmt.Fprintf(table, "%s\t%9v", name, dialogues)
		for i, cell := range cells {
			fmt.Fprintf(table, "\t%*s", max(len(responseMetricNames[i]), len("100.00")), cell)
		}
		fmt.Fprintln(table)
	}
	row("", "Dialogues", responseMetricNames)
	row("All", r.Dialogues, r.cells())
	for _, d := range r.Domains {
		row(d.Domain, d.Dialogues, d.cells())
	}
	_ = table.Flush()
	fmt.Fprintf(&b, "\n%s\n", strings.Join(r.Notes, "\n"))

	const shown = 8
	causes := r.causes()
	if len(causes) > 0 {
		fmt.Fprintln(table, "\nCommonest causes of failure\tDialogues")
	}
	for _, c := range causes[:min(len(causes), shown)] {
		fmt.Fprintf(table, "%s: %s\t%9d\n", c.Domain, c.Meaning, c.Dialogues)
	}
	_ = table.Flush()
	return b.String()
}
