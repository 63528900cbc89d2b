package eval

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"slices"
)

//go:embed html
var pages embed.FS

var templates = template.Must(template.ParseFS(pages, "html/*"))

type figure struct {
	Name string
	Mean Mean
}

type serviceRow struct {
	ServiceMetrics
	Figures []figure
}

// WriteHTML writes the report as one page that needs no other file.
func (r *Report) WriteHTML(w io.Writer) error {
	const mostErrors = 20
	page := struct {
		*Report
		Title, Source string
		Figures       []figure
		Rows          []serviceRow
		Verdicts      []verdictRow
		Commonest     []SlotErrors
	}{
		Report:    r,
		Title:     r.title(),
		Source:    r.source(),
		Figures:   r.figures(&r.Metrics),
		Verdicts:  r.verdictRows(),
		Commonest: r.Errors[:min(len(r.Errors), mostErrors)],
	}
	for _, s := range r.Services {
		page.Rows = append(page.Rows, serviceRow{s, r.figures(&s.Metrics)})
	}
	slices.SortStableFunc(page.Rows, func(a, b serviceRow) int {
		return cmp.Compare(a.JointGoal.Percent(), b.JointGoal.Percent())
	})
	return templates.ExecuteTemplate(w, "report.html", page)
}

func (r *Report) figures(m *Metrics) (figures []figure) {
	for _, i := range r.columns() {
		figures = append(figures, figure{metricNames[i], *m.all()[i]})
	}
	return figures
}
