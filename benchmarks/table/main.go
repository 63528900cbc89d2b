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
	common, own := []string{"test", "-run=^$", "-timeout=0", "-bench=" + *only}, []string{"./benchmarks"}
	if *quick {
		*runs, common, own = 1, append(common, "-benchtime=1x"), append(own, "-conversations=100")
	}
	t := table{samples: map[cell][]float64{}}
	// Whole rounds, so that a slow spell of the machine meets a benchmark and its peer alike.
	for run := range *runs {
		log.Printf("run %d of %d", run+1, *runs)
		for _, args := range [][]string{
			slices.Concat(common, own), append(slices.Clip(common), "./examples/cambridge"), slices.Concat([]string{"-C", "benchmarks/peers"}, common),
		} {
			out, err := exec.Command("go", args...).CombinedOutput()
			if err != nil {
				log.Fatalf("%s%v", out, err)
			}
			t.read(string(out))
		}
	}
	t.print()
}

type cell struct{ benchmark, unit string }

type table struct {
	cpu     string
	cells   []cell // in the order of their first appearance
	samples map[cell][]float64
}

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
			if value, err := strconv.ParseFloat(pair[0], 64); err == nil && c.unit != "B/op" {
				if t.samples[c] = append(t.samples[c], value); len(t.samples[c]) == 1 {
					t.cells = append(t.cells, c)
				}
			}
		}
	}
}

func (t *table) print() {
	fmt.Printf("On %s\n\n| Benchmark | Median |\n|---|---|", t.cpu)
	for i, c := range t.cells {
		if i == 0 || t.cells[i-1].benchmark != c.benchmark {
			fmt.Printf("\n| `%s` | ", c.benchmark)
		}
		slices.Sort(t.samples[c])
		median := t.samples[c][len(t.samples[c])/2]
		if rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", median), 64); c.unit == "ns/op" {
			fmt.Print(time.Duration(rounded))
		} else {
			fmt.Print(strconv.FormatFloat(rounded, 'f', -1, 64), " ", c.unit)
		}
		if i+1 < len(t.cells) && t.cells[i+1].benchmark == c.benchmark {
			fmt.Print(", ")
		} else {
			fmt.Print(" |")
		}
	}
	fmt.Println()
}
