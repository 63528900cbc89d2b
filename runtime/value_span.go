package runtime

import (
	"encoding/binary"
	"math"

	"github.com/dstgen/dstgen/internal/lang/values"
)

// A span is a range of any type: the numbers of its ends' scalars, and their currency.
//
// It is packed into one scalar, so that a range is told, offered, copied and
// archived like any other value. Each end takes half of the scalar's number:
//
//	bits 5-31  a signed mantissa, of up to 7 digits
//	bit  4     floatBit
//	bits 0-3   an exponent of ten, or openEnd or wideEnd
//
// Every date and time fits. An end with more digits moves to the scalar's text,
// before the currency, and making that string is a range's only allocation.
type span struct {
	from, to Optional[int64]
	currency string
}

type packedEnd int32

const (
	exponentMask packedEnd = 0b1111
	wideEnd      packedEnd = 14
	openEnd      packedEnd = 15

	floatBit packedEnd = 1 << 4 // The end is a float64, and the rest counts its millionths.

	mantissaShift = 5
	mostMantissa  = 9_999_999
	endBits       = 32
	wideEndBytes  = 8
	million       = 1e6
)

func (ends span) pack(typ Type) scalar {
	from, to := packEnd(ends.from, typ), packEnd(ends.to, typ)
	v := scalar{ends.currency, int64(from)<<endBits | int64(uint32(to))}
	if to == wideEnd {
		v.text = wideText(ends.to.Value) + v.text
	}
	if from == wideEnd {
		v.text = wideText(ends.from.Value) + v.text
	}
	return v
}

func wideText(number int64) string { return string(binary.BigEndian.AppendUint64(nil, uint64(number))) }

func packEnd(end Optional[int64], typ Type) (packed packedEnd) {
	if !end.Valid {
		return openEnd
	}
	mantissa := end.Value
	if typ == TypeNumber {
		f := values.FloatOf(end.Value)
		millionths := math.Round(f * million)
		if millionths/million != f || math.Abs(millionths) >= math.MaxInt64 {
			return wideEnd
		}
		mantissa, packed = int64(millionths), floatBit
	}
	for mantissa > mostMantissa || mantissa < -mostMantissa {
		if mantissa%10 != 0 {
			return wideEnd
		}
		mantissa /= 10
		packed++ // An int64 has at most 19 digits, so the exponent stays below wideEnd.
	}
	return packed | packedEnd(mantissa)<<mantissaShift
}

func unpackSpan(v scalar) (ends span) {
	ends.from, v.text = unpackEnd(packedEnd(v.number>>endBits), v.text)
	ends.to, ends.currency = unpackEnd(packedEnd(v.number), v.text)
	return ends
}

func unpackEnd(packed packedEnd, text string) (end Optional[int64], rest string) {
	switch packed {
	case openEnd:
		return end, text
	case wideEnd:
		return Some(int64(binary.BigEndian.Uint64([]byte(text[:wideEndBytes])))), text[wideEndBytes:]
	}
	number := int64(packed >> mantissaShift)
	for range packed & exponentMask {
		number *= 10
	}
	if packed&floatBit != 0 {
		number = values.FloatKey(float64(number) / million)
	}
	return Some(number), text
}

// given yields the ends that aren't open.
func (ends span) given(yield func(scalar) bool) {
	if ends.from.Valid && !yield(scalar{ends.currency, ends.from.Value}) {
		return
	}
	if ends.to.Valid {
		yield(scalar{ends.currency, ends.to.Value})
	}
}
