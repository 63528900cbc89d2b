package values

import (
	"math"
	"math/bits"
)

// A ratio is an exact number that isn't negative, in lowest terms. The zero
// ratio is no number: it is what overflow gives, and it spreads.
type ratio struct{ num, den int64 }

func wholeNumber(n int64) ratio { return over(n, 1) }

func over(num, den int64) ratio {
	if num < 0 || den <= 0 {
		return ratio{}
	}
	if den == 1 {
		return ratio{num, 1}
	}
	g := gcd(num, den)
	return ratio{num / g, den / g}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// product returns a×b, or tooLarge if either is or the result would be.
func product(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if a < 0 || b < 0 || high != 0 || low > math.MaxInt64 {
		return tooLarge
	}
	return int64(low)
}

func powerOfTen(n int64) int64 {
	power := int64(1)
	for ; n > 0 && power != tooLarge; n-- {
		power = product(power, 10)
	}
	return power
}

func (a ratio) isValid() bool { return a.den != 0 }
func (a ratio) isWhole() bool { return a.den == 1 }

func (a ratio) isBelow(n int64) bool { return a.isValid() && a.num/a.den < n }

func (a ratio) times(n int64) ratio {
	if !a.isValid() || n < 0 {
		return ratio{}
	}
	g := gcd(n, a.den)
	return over(product(a.num, n/g), a.den/g)
}

func (a ratio) dividedBy(n int64) ratio { return over(a.num, product(a.den, n)) }

func (a ratio) plus(b ratio) ratio {
	if !a.isValid() || !b.isValid() {
		return ratio{}
	}
	g := gcd(a.den, b.den)
	x, y := product(a.num, b.den/g), product(b.num, a.den/g)
	if x < 0 || y < 0 {
		return ratio{}
	}
	return over(x+y, product(a.den, b.den/g)) // a sum that overflows is negative
}
