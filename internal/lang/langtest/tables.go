package langtest

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
)

func checkTables(t *testing.T, l *lang.Language, lacks []string) {
	var empty []string
	compare("", reflect.ValueOf(en.Language), reflect.ValueOf(l), func(path string, english, own reflect.Value) {
		isSetting := english.Kind() == reflect.Bool || english.CanInt() || english.CanUint()
		if isSetting || english.IsZero() || !own.IsZero() {
			return
		}
		empty = append(empty, path)
		if !slices.Contains(lacks, path) {
			t.Errorf("%s is empty: fill it in, or list it under Lacks. English has %.80v", path, fmt.Sprint(english))
		}
	})
	assert.Subset(t, empty, lacks, "Lacks lists a part that is there")
}

// compare visits the fields of two descriptions side by side, down to those that aren't structs.
func compare(path string, english, own reflect.Value, visit func(path string, english, own reflect.Value)) {
	if english.Kind() == reflect.Pointer && !english.IsNil() && !own.IsNil() {
		english, own = english.Elem(), own.Elem()
	}
	if english.Kind() != reflect.Struct {
		visit(strings.TrimPrefix(path, "."), english, own)
		return
	}
	for field := range english.Type().Fields() {
		if field.IsExported() {
			compare(path+"."+field.Name, english.FieldByIndex(field.Index), own.FieldByIndex(field.Index), visit)
		}
	}
}

var verb = regexp.MustCompile(`%(?:\[(\d)\])?([sd])`)

// verbsOf returns the verb that a format has for each of its arguments, which count from 1.
func verbsOf(format string) map[int]string {
	verbs, at := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		at++
		if match[1] != "" {
			at, _ = strconv.Atoi(match[1])
		}
		verbs[at] = match[2]
	}
	return verbs
}

// checkSentences holds each format to the arguments of the English one. Only one with indexes may leave any out.
func checkSentences(t *testing.T, l *lang.Language) {
	compare("Replies", reflect.ValueOf(en.Language.Replies), reflect.ValueOf(l.Replies), func(path string, english, own reflect.Value) {
		switch {
		case english.Kind() != reflect.String || own.IsZero():
		case strings.Contains(own.String(), "%["):
			assert.Subset(t, verbsOf(english.String()), verbsOf(own.String()), path)
		default:
			assert.Equal(t, verbsOf(english.String()), verbsOf(own.String()), path)
		}
	})
}
