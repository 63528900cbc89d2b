// Mutate shows that the generated property tests have teeth. It negates each condition
// of the tracker's rules in turn, puts in a few faults that no negation gives, and
// runs the tests under ./generated against each. Run it from the module's root:
//
//	go run ./internal/cmd/mutate [-sample N] [-seed N] [-only TEXT] [-v]
//
// It fails if the tests kill less than 90% of the negations, or miss one of the other faults.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
)

type options struct {
	sample    int
	seed      uint64
	only      *regexp.Regexp
	isVerbose bool
}

func main() {
	log.SetFlags(0)
	o := options{only: regexp.MustCompile("")}
	flag.IntVar(&o.sample, "sample", 0, "try only this many negations, chosen at random")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the sample")
	flag.BoolVar(&o.isVerbose, "v", false, "print what killed each mutant")
	flag.Func("only", "try only the mutants whose file:line or text matches this `regexp`", func(text string) error {
		var err error
		o.only, err = regexp.Compile(text)
		return err
	})
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("mutate takes only flags: did you mean -only %s?", flag.Arg(0))
	}
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) error {
	dir, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	sources, all, err := instrument(".")
	if err != nil {
		return err
	}
	mutants := o.choose(all)
	if len(mutants) == 0 {
		return fmt.Errorf("no mutant matches %q", o.only)
	}
	suites, err := buildSuites(dir, sources)
	if err != nil {
		return err
	}
	negations, faults := tally{}, tally{}
	for _, m := range mutants {
		result := try(m, suites)
		if m.isNegation {
			negations[result.fate]++
		} else {
			faults[result.fate]++
		}
		if o.isVerbose || result.fate != killed {
			fmt.Printf("%-9s %s  %s\n", result.fate, m, result.detail)
		}
	}
	fmt.Printf("negations: %s\nother faults: %s\n", negations, faults)
	return judge(negations, faults)
}

// choose samples the negations alone, since the other faults are few.
func (o options) choose(all []mutant) []mutant {
	matching := slices.DeleteFunc(slices.Clone(all), func(m mutant) bool { return !o.only.MatchString(m.String()) })
	isChosen, count := map[int]bool{}, 0
	for _, i := range rand.New(rand.NewPCG(o.seed, 0)).Perm(len(matching)) {
		m := matching[i]
		isChosen[m.number] = !m.isNegation || o.sample <= 0 || count < o.sample
		if m.isNegation {
			count++
		}
	}
	return slices.DeleteFunc(matching, func(m mutant) bool { return !isChosen[m.number] })
}

// A tally counts the mutants that met each fate.
type tally map[fate]int

func (t tally) dead() int  { return t[killed] + t[crashed] + t[hung] }
func (t tally) total() int { return t.dead() + t[survived] }

func (t tally) String() string {
	return fmt.Sprintf("killed %d of %d (%d by a property, %d by a crash, %d by a hang)",
		t.dead(), t.total(), t[killed], t[crashed], t[hung])
}

func judge(negations, faults tally) error {
	const leastPercent = 90
	switch {
	case negations.dead()*100 < negations.total()*leastPercent:
		return fmt.Errorf("the tests must kill %d%% of the negations", leastPercent)
	case faults[killed] < faults.total():
		return errors.New("a property must catch each of the other faults")
	default:
		return nil
	}
}
