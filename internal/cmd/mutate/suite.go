package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A suite is the compiled test of one generated package.
type suite struct {
	name, binary string
	duration     time.Duration // It takes this long with no mutant.
	reaches      map[int]bool  // It can't kill any other mutants.
}

// buildSuites compiles each generated test once, with all the mutants, and runs it with none switched on.
func buildSuites(dir string, sources map[string]string) (suites []suite, err error) {
	overlay, err := writeOverlay(dir, sources)
	if err != nil {
		return nil, err
	}
	tests, _ := filepath.Glob("generated/*/state.gen_test.go") // The pattern is well formed.
	for _, test := range tests {
		name := filepath.Base(filepath.Dir(test))
		s := suite{name: name, binary: filepath.Join(dir, name+".test"), reaches: map[int]bool{}}
		out, err := exec.Command("go", "test", "-c", "-vet=off", "-overlay", overlay, "-o", s.binary, "./generated/"+name).CombinedOutput()
		if err != nil {
			return nil, fmt.Errorf("compiling the test of %s: %w\n%s", name, err, out)
		}
		if err := s.runUnchanged(); err != nil {
			return nil, err
		}
		suites = append(suites, s)
	}
	slices.SortFunc(suites, func(a, b suite) int { return cmp.Compare(a.duration, b.duration) })
	return suites, nil
}

func writeOverlay(dir string, sources map[string]string) (path string, err error) {
	replacements := map[string]string{}
	for original, source := range sources {
		replacements[original] = filepath.Join(dir, strings.ReplaceAll(original, "/", "_"))
		if err := os.WriteFile(replacements[original], []byte(source), 0o666); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(struct{ Replace map[string]string }{replacements})
	if err != nil {
		return "", err
	}
	path = filepath.Join(dir, "overlay.json")
	return path, os.WriteFile(path, text, 0o666)
}

func (s *suite) run(mutant int, timeout time.Duration) (output string, err error) {
	command := exec.Command(s.binary, "-test.run=^TestStateProperties$", "-test.failfast", "-test.timeout="+timeout.String())
	command.Env = append(os.Environ(), "DSTGEN_MUTANT="+strconv.Itoa(mutant), "DSTGEN_SHRINKS=0")
	out, err := command.CombinedOutput()
	return string(out), err
}

var (
	reachedLine = regexp.MustCompile(`reached mutant (\d+)\n`)
	brokenLine  = regexp.MustCompile(`broken: ([^:]+):`)
)

func (s *suite) runUnchanged() error {
	const noTimeout = 0
	began := time.Now()
	out, err := s.run(0, noTimeout)
	if err != nil {
		return fmt.Errorf("the test of %s fails with no mutant: %w\n%s", s.name, err, reachedLine.ReplaceAllString(out, ""))
	}
	s.duration = time.Since(began)
	for _, match := range reachedLine.FindAllStringSubmatch(out, -1) {
		number, _ := strconv.Atoi(match[1])
		s.reaches[number] = true
	}
	return nil
}

// A fate is what became of a mutant.
type fate string

const (
	killed   fate = "killed" // A property failed.
	crashed  fate = "crashed"
	hung     fate = "hung"
	survived fate = "survived"
)

type result struct {
	fate   fate
	detail string
}

// try runs the suites that reach a mutant until one fails.
func try(m mutant, suites []suite) result {
	const patience = 5 // A run has hung once it takes this many times as long as it should.
	var passed []string
	for _, s := range suites {
		if !s.reaches[m.number] {
			continue
		}
		out, err := s.run(m.number, patience*s.duration)
		switch property := brokenLine.FindStringSubmatch(out); {
		case err == nil:
			passed = append(passed, s.name)
		case property != nil:
			return result{killed, fmt.Sprintf("[%s: %s]", s.name, property[1])}
		case strings.Contains(out, "test timed out"):
			return result{hung, "[" + s.name + "]"}
		default:
			return result{crashed, "[" + s.name + "]"}
		}
	}
	return result{survived, "[" + cmp.Or(strings.Join(passed, ", "), "never reached") + "]"}
}
