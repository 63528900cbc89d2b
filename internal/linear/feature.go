// Package linear has log-linear models that choose one of several options by their features,
// and the means to train them. It knows nothing of language.
package linear

// A Feature is the hash of something that can be true of an option. Its lowest bits
// are its [Sort]. Stored weights depend on these hashes, so they must never change.
type Feature uint32

// A Sort says that a feature may be missing from a model for a reason that the trainer should
// prepare it for. A feature that is made of others has the sorts of them all.
type Sort uint32

// The sorts.
const (
	OfSchema Sort = 1 << iota // It has a word of a schema, and another schema may have other words.
	OfValue                   // It has a word of a value, and most values have never been seen.

	sortMask = Feature(OfSchema | OfValue)
)

const (
	hashStart = 2166136261
	hashPrime = 16777619
	mixer     = 0x9E3779B1
)

// Named returns the feature for a name or a word.
func Named(name string) Feature {
	h := uint32(hashStart)
	for i := range len(name) {
		h = (h ^ uint32(name[i])) * hashPrime
	}
	return scrambled(h)
}

// Number returns the feature for a small number.
func Number(n int) Feature { return scrambled(uint32(n) + hashPrime) }

func scrambled(h uint32) Feature {
	h *= mixer
	return Feature(h^h>>15) &^ sortMask
}

// And returns the feature that holds when f and g both do. Their order matters.
func (f Feature) And(g Feature) Feature {
	return scrambled(uint32(f&^sortMask)*hashPrime+uint32(g>>2)) | (f|g)&sortMask
}

// Variant returns one of up to 8 features for the same thing, whose weights lie together in memory.
func (f Feature) Variant(n int) Feature { return f ^ Feature(n%8)<<2 }

// As marks the feature as being of a sort.
func (f Feature) As(sort Sort) Feature { return f | Feature(sort) }

func (f Feature) sort() Sort { return Sort(f & sortMask) }
