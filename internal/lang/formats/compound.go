package formats

import "unicode/utf8"

// compoundAt returns the meaning of a word that has no entry, going by its parts. Key is how the entries would spell it.
func (r *Reader) compoundAt(text string, start, end int, key []byte) (meaning, int) {
	if len(key) >= maxKey { // It may have been cut short.
		return meaning{}, end
	}
	if r.language.JoinsNumbers {
		if value, ok := r.joinedNumber(key); ok {
			return meaning{class: Number, value: int32(value)}, end
		}
		// "Doppelnull" is two tokens.
		head, size := r.longestPart(key, Repeat)
		isRepeat := size > 0 && r.meanings[string(key[size:])].class&Number != 0
		if isRepeat && len(key) == end-start && utf8.RuneStart(text[start+size]) {
			return head, start + size
		}
	}
	for _, e := range r.endings {
		if rest := len(key) - len(e.text); rest > 1 && string(key[rest:]) == e.text {
			return e.meaning, end
		}
	}
	return meaning{}, end
}

// longestPart returns the longest word of a class that key starts with, and its size.
func (r *Reader) longestPart(key []byte, class Class) (m meaning, size int) {
	for size = len(key); size > 0; size-- {
		if m := r.meanings[string(key[:size])]; m.class&class != 0 {
			return m, size
		}
	}
	return meaning{}, 0
}

// joinedNumber reads a number below a million that is written as one word: "zweihundertdreiundvierzig".
func (r *Reader) joinedNumber(key []byte) (value int, ok bool) {
	var thousands, hundreds, rest int
	isJoined := false
	for len(key) > 0 {
		m, size := r.longestPart(key, Number|NumberStem|TensJoiner)
		part := int(m.value)
		switch {
		case size == 0:
			return 0, false
		case m.class&TensJoiner != 0:
			if isJoined || thousands+hundreds+rest == 0 {
				return 0, false
			}
		case part == thousand && thousands == 0:
			thousands, hundreds, rest = max(hundreds+rest, 1)*thousand, 0, 0
		case part == hundred && hundreds == 0 && !isJoined:
			hundreds, rest = max(rest, 1)*hundred, 0
		case part == 0 || part >= hundred:
			return 0, false
		case rest == 0 || isJoined && r.areTensAndUnits(rest, part):
			rest += part
		default:
			return 0, false
		}
		key, isJoined = key[size:], m.class&TensJoiner != 0
	}
	return thousands + hundreds + rest, !isJoined
}
