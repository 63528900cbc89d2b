// Table runs all the benchmarks, from the root of the checkout, and prints the
// median of each figure as a Markdown table.
package main

import (
	"flag"
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	runs := flag.Int("runs", 3, "how many times to run each benchmark")
	only := flag.String("bench", ".", "run only the benchmarks that match `regexp`")
	quick := flag.Bool("quick", false, "only see that each benchmark works")
	flag.Parse()
	if *quick {
		*runs = 1
	}
	t := table{samples: map[cell][]float64{}}
	// Each run has every benchmark, so that a slow spell of the machine meets a benchmark and its peer alike.
	for run := range *runs {
		log.Printf("run %d of %d", run+1, *runs)
		for _, args := range goCommands(*only, *quick) {
			out, err := exec.Command("go", args...).CombinedOutput()
			if err != nil {
				log.Fatalf("%s%v", out, err)
			}
			t.read(string(out))
		}
	}
	t.print()
}

// goCommands returns the arguments of the go command for each package that has benchmarks.
func goCommands(only string, quick bool) [][]string {
	test := []string{"test", "-run=^$", "-timeout=0", "-bench=" + only}
	var sizes []string
	if quick {
		test = append(test, "-benchtime=1x")
		sizes = []string{"-conversations=100"}
	}
	return [][]string{
		slices.Concat(test, []string{"./benchmarks"}, sizes),
		slices.Concat(test, []string{"./cmd/dst"}, sizes),
		slices.Concat(test, []string{"./examples/cambridge"}),
		slices.Concat([]string{"-C", "benchmarks/peers"}, test),
	}
}

// A cell names one figure of a benchmark.
type cell struct{ benchmark, unit string }

type table struct {
	cpu     string
	cells   []cell // They are in the order of their first appearance.
	samples map[cell][]float64
}

// result matches a line of go test -bench. Its groups are the name, and the figures with their units.
var result = regexp.MustCompile(`^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)`)

func (t *table) read(output string) {
	for line := range strings.Lines(output) {
		if cpu, ok := strings.CutPrefix(line, "cpu: "); ok {
			t.cpu = strings.TrimSpace(cpu)
		}
		match := result.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		for pair := range slices.Chunk(strings.Fields(match[2]), 2) {
			c := cell{match[1], pair[len(pair)-1]}
			value, err := strconv.ParseFloat(pair[0], 64)
			if err == nil && c.unit != "B/op" {
				t.add(c, value)
			}
		}
	}
}

func (t *table) add(c cell, sample float64) {
	if len(t.samples[c]) == 0 {
		t.cells = append(t.cells, c)
	}
	t.samples[c] = append(t.samples[c], sample)
}

// median returns the median of a cell's samples, to three significant digits and with its unit.
func (t *table) median(c cell) string {
	sorted := slices.Sorted(slices.Values(t.samples[c]))
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", sorted[len(sorted)/2]), 64)
	if c.unit == "ns/op" {
		return time.Duration(rounded).String()
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64) + " " + c.unit
}

func (t *table) print() {
	fmt.Printf("On %s\n\n| Benchmark | Median |\n|---|---|\n", t.cpu)
	var row []string
	for i, c := range t.cells {
		row = append(row, t.median(c))
		endsRow := i == len(t.cells)-1 || t.cells[i+1].benchmark != c.benchmark
		if endsRow {
			fmt.Printf("| `%s` | %s |\n", c.benchmark, strings.Join(row, ", "))
			row = nil
		}
	}
}
