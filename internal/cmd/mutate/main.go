// Mutate shows that the properties have teeth. It puts one fault at a time into
// the runtime or the generated code, through go test -overlay, and fails unless
// the generated property test catches each. Run it from the module's root:
//
//	go run ./internal/cmd/mutate [NAME]
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if err := run(strings.Join(os.Args[1:], " ")); err != nil {
		log.Fatal(err)
	}
}

// These packages have the generated tests that must catch the faults.
const (
	plainPackage = "./generated/travel"
	rulePackage  = "./generated/takeaway"
)

// A mutant is a fault with the file that it goes into, and the package whose test must catch it.
type mutant struct {
	fault
	file, pkg string
}

func mutants() []mutant {
	return slices.Concat(mutantsOf(faults, plainPackage), mutantsOf(ruleFaults, rulePackage))
}

func mutantsOf(byFile map[string][]fault, pkg string) (all []mutant) {
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		for _, f := range byFile[file] {
			all = append(all, mutant{f, file, pkg})
		}
	}
	return all
}

func run(only string) error {
	dir, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	for _, pkg := range []string{plainPackage, rulePackage} {
		if out, err := test(pkg); err != nil {
			return fmt.Errorf("the properties fail with no fault:\n%s", out)
		}
	}
	var failures []error
	caught := 0
	for _, m := range mutants() {
		if !strings.Contains(m.name, only) {
			continue
		}
		property, err := m.try(dir)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", m.name, err))
			continue
		}
		caught++
		fmt.Printf("%-48s %s\n", m.name, property)
	}
	fmt.Printf("caught %d of %d\n", caught, caught+len(failures))
	return errors.Join(failures...)
}

func test(pkg string, flags ...string) ([]byte, error) {
	args := []string{
		"test", "-count=1", "-vet=off", "-failfast", "-timeout=2m", "-run=^TestStateProperties$", pkg,

		// Each fault compiles the runtime and all that imports it again, which takes far longer than the test.
		"-gcflags=github.com/dstgen/dstgen/...=-N -l -dwarf=false",
	}
	return exec.Command("go", append(args, flags...)...).CombinedOutput()
}

var broken = regexp.MustCompile(`broken: ([^:]+):`)

// try returns the property that caught the fault. A fault that doesn't apply,
// doesn't compile or only crashes the test is not caught.
func (m mutant) try(dir string) (property string, err error) {
	source, err := os.ReadFile(m.file)
	if err != nil {
		return "", err
	}
	if !strings.Contains(string(source), m.old) {
		return "", fmt.Errorf("%s no longer has %q: update the fault", m.file, m.old)
	}
	changed, overlay := filepath.Join(dir, "mutant.go"), filepath.Join(dir, "overlay.json")
	replace, err := json.Marshal(map[string]map[string]string{"Replace": {m.file: changed}})
	if err != nil {
		return "", err
	}
	faulty := strings.Replace(string(source), m.old, m.faulty, 1)
	err = errors.Join(os.WriteFile(changed, []byte(faulty), 0o666), os.WriteFile(overlay, replace, 0o666))
	if err != nil {
		return "", err
	}
	out, _ := test(m.pkg, "-overlay", overlay)
	if match := broken.FindSubmatch(out); match != nil {
		return string(match[1]), nil
	}
	return "", fmt.Errorf("no property caught it:\n%s", out)
}
