package formats

import (
	"math"
	"strconv"
)

const (
	hundred  = 100
	thousand = 1000
)

// A numeral is a number in words.
type numeral struct {
	value, end int
	apart      string // the digits of the two numbers that it could also be, as "eight hundred twenty" could
}

func (s *scan) numberAt(i int) piece {
	n := s.numberBelow(i, math.MaxInt)
	p := piece{role: number, first: i, end: n.end, text: strconv.Itoa(n.value)}
	if n.apart != "" {
		p.doubt(n.apart)
	}
	return p
}

// numberBelow reads a number whose scales are below a limit.
func (s *scan) numberBelow(i, limit int) numeral {
	n := s.tensAt(i)
	if s.isRound(i) && n.value < limit {
		n = s.withRoundRest(i)
	}
	scaleAt := s.pastHyphen(n.end)
	scale := int(s.at(scaleAt).value)
	if !s.at(scaleAt).is(Scale) || scale >= limit || n.value == 0 || n.value >= scale {
		return n
	}
	whole := s.withRest(numeral{value: n.value * scale, end: scaleAt + 1}, scale)
	if scale == hundred && s.at(scaleAt).is(Number) { // "Acht hundert" may be 8 and 100.
		whole.apart = strconv.Itoa(n.value) + strconv.Itoa(whole.value-(n.value-1)*scale)
	}
	return whole
}

// withRest adds the smaller number that follows a scale.
func (s *scan) withRest(n numeral, scale int) numeral {
	next, isJoined := n.end, s.at(n.end).is(ScaleJoiner)
	if isJoined {
		next++
	}
	if !s.startsRest(next) {
		return n
	}
	rest := s.numberBelow(next, scale)
	after := s.at(s.pastHyphen(rest.end))
	switch {
	case rest.value >= scale || after.is(Scale):
		return n
	case isJoined:
		return numeral{value: n.value + rest.value, end: rest.end}
	case rest.value < 10 && after.is(Number|Oh|Repeat):
		return n
	}
	return n.plus(rest)
}

func (n numeral) plus(rest numeral) numeral {
	return numeral{n.value + rest.value, rest.end, strconv.Itoa(n.value) + strconv.Itoa(rest.value)}
}

func (s *scan) startsRest(i int) bool {
	return s.at(i).is(Number) && s.at(i).value != 0 || s.startsWithStem(i)
}

// isRound reports whether a token is one word for some hundreds or thousands: "seiscientos".
func (s *scan) isRound(i int) bool {
	t := s.at(i)
	return t.is(Number) && t.value > 0 && t.value%hundred == 0
}

// withRoundRest reads a round number and the smaller one that goes on with it.
func (s *scan) withRoundRest(i int) numeral {
	t := s.at(i)
	n, scale := numeral{value: int(t.value), end: i + 1}, hundred
	if n.value%thousand == 0 {
		scale = thousand
	}
	if !s.startsRest(n.end) {
		return n
	}
	rest := s.numberBelow(n.end, scale)
	after := s.at(rest.end)
	isDigitByDigit := rest.value < 10 && (after.is(Repeat) || after.is(Number) && after.value < 10)
	switch {
	case rest.value >= scale:
		return n
	case t.is(Unfinished):
		return numeral{value: n.value + rest.value, end: rest.end}
	case isDigitByDigit:
		return n
	}
	return n.plus(rest)
}

// settleHundreds takes a run that has several numbers such as "seiscientos doce" to be said in threes.
func (s *scan) settleHundreds(run []piece) {
	isThree := func(p piece) bool { return p.role == number && s.isRound(p.first) && p.end > p.first+1 }
	count := 0
	for _, p := range run {
		if isThree(p) {
			count++
		}
	}
	for i, p := range run {
		if count > 1 && isThree(p) {
			run[i].inDoubt = false
		}
	}
}

// tensAt reads a number below a hundred, or one that is a single word.
func (s *scan) tensAt(i int) numeral {
	if s.at(i).isDigits() {
		value, _ := strconv.Atoi(s.word(i))
		return numeral{value: value, end: i + 1}
	}
	first := numeral{value: int(s.at(i).value), end: i + 1}
	next := s.pastHyphen(i + 1)
	if s.language.JoinsTens {
		if !s.at(next).is(TensJoiner) {
			return first
		}
		next = s.pastHyphen(next + 1)
	}
	second := s.at(next)
	if second.is(Number|NumberStem) && s.areTensAndUnits(first.value, int(second.value)) {
		return numeral{value: first.value + int(second.value), end: next + 1}
	}
	return first
}

// areTensAndUnits reports whether two numbers, in the order in which they are said, make one below a hundred.
func (r *Reader) areTensAndUnits(first, second int) bool {
	tens, units := first, second
	if r.language.UnitsFirst {
		tens, units = second, first
	}
	return tens >= 20 && tens < hundred && tens%10 == 0 && units > 0 && units < 10
}

// startsWithStem reports whether a number starts with a word that is none alone: "ein und zwanzig".
func (s *scan) startsWithStem(i int) bool {
	return s.at(i).is(NumberStem) && (s.tensAt(i).end > i+1 || s.at(i+1).is(Scale))
}

// isOnlyScale reports whether a token multiplies the digits before it, since it is no number by itself.
func (s *scan) isOnlyScale(i int) bool {
	t := s.at(i)
	return t.is(Scale) && (!t.is(Number) || t.value > hundred)
}
