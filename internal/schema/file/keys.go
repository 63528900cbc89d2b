package file

import (
	"reflect"
	"strings"
	"sync"
)

// keys lists what a mapping may hold, from the tags of the struct it fills.
type keys struct {
	names    []string
	fields   [][]int // for each name, its field's index
	required []string
}

var keysByType sync.Map

func keysOf(t reflect.Type) *keys {
	if cached, ok := keysByType.Load(t); ok {
		return cached.(*keys)
	}
	k := new(keys)
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			continue
		}
		k.names, k.fields = append(k.names, name), append(k.fields, field.Index)
		if options != "omitempty" {
			k.required = append(k.required, name)
		}
	}
	keysByType.Store(t, k)
	return k
}
