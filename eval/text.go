package eval

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// title names the data and the input, without which a figure means little.
func (r *Report) title() string {
	input := map[string]string{"acts": "annotated acts", "text": "text"}[r.Input]
	return fmt.Sprintf("%s, from %s", strings.Join(r.Formats, " and "), input)
}

func (r *Report) source() string {
	const named = 3
	paths := strings.Join(r.Paths[:min(len(r.Paths), named)], ", ")
	if len(r.Paths) > named {
		paths += fmt.Sprintf(" and %d more", len(r.Paths)-named)
	}
	return fmt.Sprintf("%d dialogues and %d user turns, in %s", r.Dialogues, r.Turns, paths)
}

// columns returns the indexes of the metrics that the data has labels for.
func (r *Report) columns() (indexes []int) {
	for i, mean := range r.all() {
		if mean.Count > 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// newTable returns a writer that lines up the cells between tabs.
func newTable(w io.Writer) *tabwriter.Writer {
	const gap = 2
	return tabwriter.NewWriter(w, 0, 0, gap, ' ', 0)
}

// String returns the report as a table of percentages.
func (r *Report) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\n\n", r.title(), r.source())
	if r.JointGoal.Count == 0 {
		return b.String() + "The dialogues have no gold states, so there is nothing to score.\n"
	}
	table := newTable(&b)
	row := func(name string, cell func(int) string) {
		for _, i := range r.columns() {
			name += fmt.Sprintf("\t%*s", len(metricNames[i]), cell(i))
		}
		fmt.Fprintln(table, name)
	}
	row("", func(i int) string { return metricNames[i] })
	row("All", func(i int) string { return r.all()[i].String() })
	for _, s := range r.Services {
		row(s.Service, func(i int) string { return s.all()[i].String() })
	}
	_ = table.Flush()

	fmt.Fprintln(table, "\nVerdicts\t  Count\t Right\t Asked\tSilently wrong")
	for _, v := range r.verdictRows() {
		fmt.Fprintf(table, "%s\t%7d\t%6s\t%6s\t%14s\n", v.Name, v.Total, v.Right, v.Asked, v.Wrong)
	}
	_ = table.Flush()

	const shown = 8
	if len(r.Errors) > 0 {
		fmt.Fprintln(table, "\nTurns wrong, by slot\tMissing\tExtra\tWrong")
	}
	for _, e := range r.Errors[:min(len(r.Errors), shown)] {
		fmt.Fprintf(table, "%s\t%7d\t%5d\t%5d\n", e.Slot, e.Missing, e.Extra, e.Wrong)
	}
	_ = table.Flush()
	if c := r.Calibration; c != nil && len(c.Bins) > 0 {
		fmt.Fprintf(&b, "\nConfidence is %s points from accuracy on average.\n", c.Error)
		fmt.Fprintln(&b, "  Values  Confidence  Accuracy")
		for _, bin := range c.Bins {
			fmt.Fprintf(&b, "%8d  %10s  %8s\n", bin.Count, bin.Confidence, bin.Accuracy)
		}
	}
	if r.Rejected > 0 {
		fmt.Fprintf(&b, "\n%d annotated values didn't fit their slots, and were left out.\n", r.Rejected)
	}
	return b.String()
}
