package eval

import (
	"io"
	"slices"
)

// A printedFigure is a figure for head.html that needn't be a [Mean].
type printedFigure struct{ Name, Mean string }

type domainRow struct {
	DomainMetrics
	Cells []string
}

type failedDialogue struct {
	Verdict
	Lines []responseLine
}

type responseLine struct {
	Response
	Blamed bool
}

// WriteHTML writes the report as one page that needs no other file.
func (r *ResponseReport) WriteHTML(w io.Writer) error {
	page := struct {
		*ResponseReport
		Title, Source string
		Figures       []printedFigure
		Rows          []domainRow
		Causes        []cause
		Failures      []failedDialogue
	}{
		ResponseReport: r,
		Title:          "MultiWOZ responses",
		Source:         r.source(),
		Causes:         r.causes(),
	}
	for i, cell := range r.cells() {
		page.Figures = append(page.Figures, printedFigure{responseMetricNames[i], cell})
	}
	for _, d := range r.Domains {
		page.Rows = append(page.Rows, domainRow{d, d.cells()})
	}
	for _, v := range r.Verdicts {
		if v.Success {
			continue
		}
		failed := failedDialogue{Verdict: v}
		for i, turn := range v.Turns {
			blamed := slices.ContainsFunc(v.Reasons, func(reason Reason) bool { return reason.Turn == i+1 })
			failed.Lines = append(failed.Lines, responseLine{turn, blamed})
		}
		page.Failures = append(page.Failures, failed)
	}
	return templates.ExecuteTemplate(w, "responses.html", page)
}
