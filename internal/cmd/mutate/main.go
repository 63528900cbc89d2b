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

func run(only string) error {
	dir, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if out, err := test(); err != nil {
		return fmt.Errorf("the properties fail with no fault:\n%s", out)
	}
	var failures []error
	caught := 0
	for _, file := range slices.Sorted(maps.Keys(faults)) {
		for _, f := range faults[file] {
			if !strings.Contains(f.name, only) {
				continue
			}
			property, err := f.try(file, dir)
			if err != nil {
				failures = append(failures, fmt.Errorf("%s: %w", f.name, err))
				continue
			}
			caught++
			fmt.Printf("%-48s %s\n", f.name, property)
		}
	}
	fmt.Printf("caught %d of %d\n", caught, caught+len(failures))
	return errors.Join(failures...)
}

func test(flags ...string) ([]byte, error) {
	args := []string{
		"test", "-count=1", "-vet=off", "-failfast", "-timeout=2m", "-run=^TestStateProperties$", "./generated/travel",
	}
	return exec.Command("go", append(args, flags...)...).CombinedOutput()
}

var broken = regexp.MustCompile(`broken: ([^:]+):`)

// try returns the property that caught the fault. A fault that doesn't apply,
// doesn't compile or only crashes the test is not caught.
func (f fault) try(file, dir string) (property string, err error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	if !strings.Contains(string(source), f.old) {
		return "", fmt.Errorf("%s no longer has %q: update the fault", file, f.old)
	}
	mutant, overlay := filepath.Join(dir, "mutant.go"), filepath.Join(dir, "overlay.json")
	replace, err := json.Marshal(map[string]map[string]string{"Replace": {file: mutant}})
	if err != nil {
		return "", err
	}
	faulty := strings.Replace(string(source), f.old, f.faulty, 1)
	err = errors.Join(os.WriteFile(mutant, []byte(faulty), 0o666), os.WriteFile(overlay, replace, 0o666))
	if err != nil {
		return "", err
	}
	out, _ := test("-overlay", overlay)
	if match := broken.FindSubmatch(out); match != nil {
		return string(match[1]), nil
	}
	return "", fmt.Errorf("no property caught it:\n%s", out)
}
